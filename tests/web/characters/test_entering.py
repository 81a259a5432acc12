"""Entering characters: in the editor, as text, and by link."""

import pytest

from strokeofluck.campaign.characters import Character, NamedPool
from strokeofluck.campaign.counters import Counter
from strokeofluck.exchange.link import write_link
from strokeofluck.exchange.typed.parts import readings_of
from tests.exchange.test_typed import TEXT
from tests.saved import PARTY, full_table, with_health
from tests.web.player import Player


@pytest.fixture
def hurt():
    table = with_health(full_table())
    table["characters"][0]["counters"] = [{"name": "Health", "value": 5, "full": 12}]
    return Player(**table).open()


def saved(gm, name):
    return next(one for one in gm.table()["characters"] if one["name"] == name)


def test_a_new_character_has_a_row_for_each_usual_name_and_takes_a_tap_for_each(hurt):
    hurt.go("Table", "Characters")
    with hurt.takes(9):
        hurt.tap("New character")
        hurt.type("Name", "Fern")
        for name, dice in (("Attack", 3), ("Notice", 4), ("Damage", 2)):
            hurt.choose(name, dice)
        hurt.tap("Add Sneak")
        hurt.choose("Sneak", 6)
        hurt.type("Health counts down from", 8)
        hurt.tap("Add counter")
        hurt.tap("Save")
    fern = saved(hurt, "Fern")
    assert [(each["name"], each["count"]) for each in fern["pools"]] == [
        ("Attack", 3),
        ("Notice", 4),
        ("Sneak", 6),
        ("Damage", 2),
    ]
    assert fern["counters"] == [{"name": "Health", "value": 8, "full": 8}]


def test_skills_other_rolls_and_counters_in_the_editor(player):
    player.open("#characters").tap("New character")
    player.tap("Add 3d6 skill")
    player.type("Name of row 3", "Judo")
    player.tap("Save")
    assert player.notice == "Judo needs a target."
    player.choose("Judo", 14)
    player.tap("Add other roll")
    player.type("Name of row 4", "Luck die")
    player.type("Luck die roll", "d20 +")
    player.tap("Save")
    assert player.notice.startswith("Luck die: At the end of the line")
    player.type("Luck die roll", "D20 + 5")
    player.tap("Add counter")
    player.type("Name of row 6", "Wounds")
    player.tap("Up from 0", "checkbox")
    player.tap("Save")
    one = saved(player, "Character 1")
    assert [each["line"] for each in one["rolls"]] == ["check 14", "1d20+5"]
    assert one["counters"] == [{"name": "Wounds"}]


def test_a_new_maximum_fills_a_full_counter_and_leaves_a_hurt_one(hurt):
    for name in ("Pip", "Moss"):
        hurt.edit(name, ("Health counts down from", 20))
    assert [saved(hurt, name)["counters"][0]["value"] for name in ("Pip", "Moss")] == [5, 20]


def test_two_tabs_that_edit_different_parts_of_a_character_both_hold():
    one = Player(characters=PARTY).open("#characters")
    two = one.second_tab()
    two.go("Table", "Characters")
    for tab in (one, two):
        tab.tap("Edit Mira")
        tab.unfold()
    one.tap("Remove Broadsword")
    one.type("HP counts down from", 15)
    two.choose("Stealth", 10)
    two.type("Name of row 6", "Scars")
    one.tap("Save")
    two.tap("Save")
    mira = saved(one, "Mira")
    assert [each["line"] for each in mira["rolls"]] == ["check 10", "1d20+5"]
    assert [(each["name"], each.get("full")) for each in mira["counters"]] == [
        ("HP", 15),
        ("Scars", None),
    ]


def test_typed_characters_are_previewed_and_then_saved_together(player):
    player.open().type_in(TEXT)
    assert "Rat 1 to Rat 4 Attack 2d4 · Defence 1d4 · Bite damage 1d4" in player.text("preview")
    assert "strokeofluck:table" not in player.storage()
    player.tap("Save 6 characters")
    assert player.names("characters") == ["Pip", "Rat 1", "Rat 2", "Rat 3", "Rat 4", "Aldric"]
    assert len({one["id"] for one in player.table()["characters"]}) == 6
    player.tap("Share Pip")
    player.tap("Copy as text")
    assert player.page.clipboard == TEXT.splitlines()[0]


def test_a_bare_number_is_asked_about_and_a_fault_stops_the_save(player):
    player.open().type_in("Pip: Climb 3\nMoss: Brave")
    assert player.text("preview").startswith("Line 2, “Brave”")
    assert player.find("button", "Save").get("disabled") is not None
    player.type("Characters", "Pip: Climb 3")
    assert "Climb 3d4 What is “Climb 3”?" in player.text("preview")
    player.tap("Counter")
    player.tap("Save 1 character")
    assert saved(player, "Pip")["counters"] == [{"name": "Climb", "value": 3, "full": 3}]


def test_a_typed_namesake_updates_the_first_who_stays_chosen_or_joins_them(hurt):
    hurt.tap("Pip")
    hurt.tap("Climb 3d4")
    hurt.type_in("pip: climb 6d4, Attack 1d4\nRat x2: Attack 1d4")
    assert "Attack 1d4 · Defence 2d4 · Sneak 5d4 · climb 6d4" in hurt.text("preview")
    hurt.press(hurt.all("button[. = 'Replace']")[0])
    assert "Replacing removes Defence, Sneak, Notice, Knife, Sling, Health" in hurt.text("preview")
    hurt.press(hurt.all("button[. = 'Add another']")[1])
    hurt.tap("Save 3 characters")
    assert hurt.names("characters")[-3:] == ["Barn cat", "Rat 5", "Rat 6"]
    hurt.go("Meddlers")
    hurt.roll()
    assert hurt.last("who", "line") == ["Pip", "stroke 6d4 vs 2d4"]


def test_an_update_by_text_changes_only_what_is_typed_and_heals_nobody(hurt):
    before = saved(hurt, "Pip")
    hurt.type_in("Pip: Health 15/15, Mana 2/3")
    hurt.tap("Save 1 character")
    pip = saved(hurt, "Pip")
    assert [(each["value"], each["full"]) for each in pip["counters"]] == [(5, 15), (2, 3)]
    assert {**pip, "counters": []} == {**before, "counters": []}


@pytest.mark.parametrize("choice", ["Update", "Add another"])
def test_a_namesake_by_link_gets_the_same_offer_and_heals_nobody(hurt, choice):
    pip = Character("x", "Pip", (NamedPool("Attack", 6),), counters=(Counter("Health", 1, 14),))
    hurt.follow(write_link(pip))
    hurt.tap(choice)
    name, health = ("Pip", 5) if choice == "Update" else ("Pip 2", 14)
    others = full_table()["characters"][0]["pools"][1:] if choice == "Update" else []
    assert saved(hurt, name)["pools"] == [{"name": "Attack", "count": 6}, *others]
    assert saved(hurt, name)["counters"] == [{"name": "Health", "value": health, "full": 14}]


def test_characters_are_reordered_and_benched(full):
    full.tap("Pip")
    full.go("Table", "Characters")
    for action in ("Move Thistle up", "Move Thistle up", "Bench Pip", "Meddlers"):
        full.tap(action, "link" if action == "Meddlers" else "button")
    assert full.buttons("meddlers-form")[:3] == ["Thistle", "Bramble", "Moss"]
    full.roll()
    assert (full.log(), len(full.names("characters"))) == ([], 10)
    full.go("Table", "Characters")
    full.tap("Bring back Pip")
    full.go("Meddlers")
    full.roll()
    assert full.last("who") == ["Pip"]


@pytest.mark.parametrize(("again", "part"), [("Sneak 6d4", "Sneak 6d4"), ("Sneak-12", "Sneak-12")])
def test_retyping_a_roll_keeps_what_it_leads_to(player, again, part):
    for text in ("Pip: Sneak pool 5d8 (attack)", f"Pip: {again}"):
        player.open().type_in(text)
        player.tap("Save 1 character")
    player.tap("Share Pip")
    player.tap("Copy as text")
    assert player.page.clipboard == f"Pip: {part} (attack)"


def test_a_long_paste_is_read_once_and_a_slice_at_a_time(player, monkeypatch):
    reads = []
    monkeypatch.setattr(
        "strokeofluck.exchange.typed.reader.readings_of",
        lambda text: reads.append(text) or readings_of(text),
    )
    skills = ", ".join(f"Skill{chr(97 + n % 26)}{chr(97 + n // 26)}-12" for n in range(40))
    player.open().type_in("")
    player._early = True  # so that the work between frames is left waiting
    player.type("Characters", "\n".join(f"Orc {n}: {skills}" for n in range(100)))
    assert (len(reads) < 200, player.text("preview")) == (True, "Reading…")
    player._early = False
    for _ in range(3):
        player.wait(1)
    player.tap("Save 100 characters")
    assert (len(reads), len(player.names("characters"))) == (4000, 100)
