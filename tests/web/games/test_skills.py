"""A character's 3d6 skills and other roll lines."""

import pytest

from tests.saved import NOW, PARTY
from tests.web import shown
from tests.web.player import Player


@pytest.fixture
def gm():
    return Player(characters=PARTY, reminded=NOW).open("#universe")


def pick(gm, name):
    gm.press(*gm.all(f"ul[@class='clocks']//button[span/bdi = '{name}']"))


def carry_minus_3(gm):
    gm.roll(2, 5, 1)
    gm.tap("Check at −3")


def test_a_skill_takes_the_carried_modifier_and_its_owners_luck(gm):
    carry_minus_3(gm)
    with gm.takes(3):
        pick(gm, "Aldric")
        gm.tap("Stealth 12")
        gm.roll(6, 6, 1)
    assert gm.last("who", "name", "line") == ["Aldric", "Stealth", "check 12-3"]
    with gm.takes(1):
        gm.will_roll(1, 2, 3, 6, 6, 6)
        gm.tap("Use Luck")
    assert gm.last("who", "name", "verdict") == ["Aldric", "Stealth", "Success, 6 vs 9"]
    assert [one.get("luck_spent") for one in gm.table()["characters"]] == [NOW, None, None]
    assert (shown.carried(gm), gm.buttons("next")[:2]) == (None, ["Undo spend", "Share"])


def test_luck_that_is_not_back_is_asked_about_and_nobody_borrows_anothers(gm):
    pick(gm, "Aldric")
    for _ in range(2):
        gm.roll()
        gm.tap("Use Luck")
    assert gm.buttons("sheet") == ["Close", "Aldric Luck: 60 min: overrule"]
    gm.back()
    pick(gm, "Oswin")
    gm.roll()
    assert "Use Luck" not in gm.buttons("next")


def test_luck_declared_first_is_the_characters_own(gm):
    pick(gm, "Mira")
    gm.more("Options")
    gm.tap("Declare Luck first Roll three times, and the best counts.", "checkbox")
    gm.tap("Done")
    gm.roll()
    assert gm.last("who", "line", "spent") == ["Mira", "check 11 best of 3", "luck"]
    assert gm.table()["characters"][1]["luck_spent"] == NOW


def test_a_weapon_skill_leads_to_damage_for_any_counter(gm):
    pick(gm, "Aldric")
    gm.roll(6, 6, 5)
    assert "Swing 2d6+1" not in gm.buttons("next")
    gm.roll(3, 3, 3)
    gm.will_roll(2, 2)
    gm.tap("Swing 2d6+1")
    gm.tap("Apply to…")
    gm.tap("Oswin Wounds 0 → 5")
    assert (gm.page.screen, gm.table()["characters"][2]["counters"][1]["value"]) == ("universe", 5)


def test_the_next_character_tries_the_same_skill_as_it_is_now(gm):
    pick(gm, "Aldric")
    gm.tap("Stealth 12")
    pick(gm, "Mira")
    gm.edit("Mira", ("Stealth target", 17))
    gm.reload().roll()
    assert gm.last("who", "line") == ["Mira", "check 17"]
    gm.tap("Check: no character")
    gm.roll()
    assert gm.last("who", "line") == [None, "check 12"]


def test_several_make_one_check_and_each_can_spend_their_own_luck(gm):
    carry_minus_3(gm)
    pick(gm, "Aldric")
    gm.more("Options")
    for name in ("Mira", "Oswin", "Stealth 12"):
        gm.tap(name)
    assert gm.text("universe-chance") == "3% that all succeed"
    gm.roll(6, 6, 1, 5, 5, 4, 1, 2, 3)
    assert gm.last("line", "verdict") == ["check 12-3; check 15-3; check 9-3", "1 of 3 succeeds"]
    assert shown.carried(gm) is None
    for name in ("Aldric", "Mira"):
        gm.tap("Use Luck")
        gm.will_roll(2, 2, 3, 6, 6, 6)
        gm.tap(f"{name} Luck ready")
    gm.says(
        "3 of 3 succeed Oswin: Success, 6 vs 6; Aldric: Success, 7 vs 9; Mira: Success, 7 vs 12"
    )
    gm.tap("Undo spend")
    gm.says("2 of 3 succeed")
    assert [one.get("luck_spent") for one in gm.table()["characters"]] == [NOW, None, None]
    gm.go("Table", "History")
    gm.press(gm.all("button[starts-with(@aria-label, 'Repeat')]")[0])
    assert gm.last("line", "spent") == ["check 9; check 12; check 15", None]


def test_other_lines_are_buttons_on_the_dice_screen_beside_its_keypad(gm):
    gm.go("Dice")
    gm.tap("Mira")
    gm.roll(12)
    assert gm.last("who", "name", "value") == ["Mira", "Bow", 17]
    assert gm.buttons("next")[0] == "Swing 2d6+1"
    gm.tap("Keypad")
    gm.type("Roll line", "3d8")
    gm.reload().roll()
    assert gm.last("who", "line") == [None, "3d8"]
    gm.tap("Characters")
    gm.follow("#roll=2d12")
    gm.roll()
    assert gm.last("who", "line") == [None, "2d12"]
