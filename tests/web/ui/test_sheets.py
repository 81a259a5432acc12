"""Leaving a sheet, by Back, a tap outside it or a link, never drops work silently."""

import pytest


def edit_pip(gm):
    gm.go("Campaign", "Characters")
    gm.tap("Edit Pip")


@pytest.mark.parametrize("leave", ["Back", "Close", "a link"])
def test_unsaved_edits_can_be_gone_back_to(full, leave):
    edit_pip(full)
    full.type("Name", "Pippin")
    {
        "Back": full.back,
        "Close": lambda: full.tap("Close"),
        "a link": lambda: full.follow("#roll=2d6"),
    }[leave]()
    assert (full.in_sheet, full.names("characters")[0]) == (False, "Pip")
    assert full.notice.startswith("That was not saved.")
    full.tap("Go back to it")
    full.tap("Save")
    assert full.names("characters")[0] == "Pippin"


def test_a_sheet_with_no_edits_closes_quietly(full):
    edit_pip(full)
    full.back()
    assert (full.in_sheet, full.notice, full.page.screen) == (False, "", "characters")


def test_faces_entered_so_far_outlast_a_stray_tap_outside(player):
    for step in ("Enter real dice", "4", "1"):
        (player.open() if step.startswith("Enter") else player).tap(step)
    player.back()
    for step in ("Go back to it", "1", "2", "3"):
        player.tap(step)
    assert player.last("faces") == ["4 1 1 2 3"]


def test_the_licences_open_in_a_sheet_or_say_why_not(player):
    player.open("#rules").tap("Licences")
    assert "did not download" in player.notice
    player.page.files["licences.txt"] = "Mozilla Public License"
    player.tap("Licences")
    assert "Mozilla Public License" in player.text("sheet")
    assert player.page.tree.xpath("//a[not(starts-with(@href, '#') or @target='_blank')]") == []
