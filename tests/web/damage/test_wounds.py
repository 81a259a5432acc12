"""Damage after an attack, and the counters that take it."""

from contextlib import suppress

import pytest

from tests.saved import full_table, with_health
from tests.stores import KilledError
from tests.web.player import Player

HIT = (4, 1, 1, 1, 2, 1, 1)
APPLY = "Hit Guard Health 12 → 5"


@pytest.fixture
def gm():
    return Player(**with_health(full_table())).open()


def health(gm, name="Guard"):
    [one] = [one for one in gm.table()["characters"] if one["name"] == name]
    return one["counters"][0].get("value", 0)


def stab(gm, victim="Guard"):
    gm.tap("Pip")
    gm.tap(victim)
    gm.roll(*HIT)
    gm.will_roll(4, 2)
    gm.tap("Knife 2d4+1")


def test_attack_damage_and_take_it_off_the_victim(gm):
    with gm.takes(5):
        stab(gm)
        gm.tap(APPLY)
    assert (health(gm), gm.text(gm.find("button", "Guard"))) == (5, "Guard 5")
    assert gm.last("who", "verdict", "name") == ["Guard", "Took 7", "Health 12 → 5"]
    gm.says("7 damage")


def test_it_cannot_be_applied_twice_by_a_reload_or_a_second_tab(gm):
    stab(gm)
    other = gm.second_tab()
    gm.tap(APPLY)
    other.tap(APPLY)
    assert health(gm) == 5
    assert "Guard took 7 Health 12 → 5" in gm.reload().text("next")
    assert not [name for name in gm.buttons("next") if name.startswith("Hit")]


@pytest.mark.parametrize("writes", range(4))
def test_a_page_closed_while_applying_has_both_the_wound_and_its_note_or_neither(gm, writes):
    stab(gm)
    gm.store.writes_before_kill = writes
    with suppress(KilledError):
        gm.tap(APPLY)
    gm.store.writes_before_kill = None
    is_offered = APPLY in gm.reload().buttons("next")
    assert (health(gm), is_offered) == ((5, False) if writes else (12, True))


def test_damage_from_two_tabs_adds_up(gm):
    other = gm.second_tab()
    stab(gm)
    stab(other)
    gm.tap(APPLY)
    other.tap(APPLY)
    assert health(gm) == -2


def test_a_counter_set_by_hand_keeps_what_another_tab_took_meanwhile(gm):
    other = gm.second_tab()
    other.go("Table", "Characters")
    other.tap("Counters of Guard")
    other.tap("Less Health")
    stab(gm)
    gm.tap(APPLY)
    other.tap("Save")
    assert health(gm) == 4


def test_undo_gives_it_back_and_offers_it_again(gm):
    stab(gm)
    gm.tap(APPLY)
    gm.tap("Undo damage")
    assert (health(gm), gm.last("verdict")) == (12, ["Damage undone"])
    gm.tap(APPLY)
    gm.roll()
    gm.go("Table", "Characters")
    gm.tap("Counters of Guard")
    gm.type("Health", 10)
    gm.tap("Save")
    gm.go("History")
    gm.tap("Undo: Guard took 7")
    assert health(gm) == 12  # and not 17
    assert [name for name in gm.buttons("page") if "Undo" in name] == ["Undo: Guard set by hand"]


def test_the_amount_and_the_victim_can_be_changed_first(gm):
    stab(gm)
    gm.tap("Change the damage")
    gm.tap("Less damage")
    gm.tap("Less damage")
    gm.tap("Guard Health 12 → 7")
    gm.tap("Apply to another")
    assert "Guard, again" in gm.text("sheet")
    gm.type("Damage", 20)
    gm.tap("Rat 1 Health 12 → −8")
    assert [health(gm, name) for name in ("Guard", "Rat 1", "Rat 2")] == [7, -8, 12]


def test_a_character_at_zero_is_marked_and_can_be_chosen_and_restored(gm):
    gm.tap("Rat 1")
    gm.more("Aggressor")
    gm.tap("Counters of Rat 1")
    gm.type("Health", 1)
    gm.tap("Less Health")
    gm.tap("Save")
    assert gm.find("button", "Rat 1").get("class") == "acts out"
    gm.roll()
    assert gm.last("who") == ["Rat 1"]
    gm.go("Table", "Characters")
    gm.tap("Duplicate Rat 1")
    assert (health(gm, "Rat 1"), health(gm, "Rat 5")) == (0, 12)
    gm.tap("Restore counters")
    assert health(gm, "Rat 1") == 12


def test_a_counter_that_counts_up_is_not_out_at_nothing(full):
    full.type_in("Guard: Defence 3d4, Wounds 0 up")
    full.tap("Save 1 character")
    full.go("Meddlers")
    assert full.find("button", "Guard").get("class") is None
    stab(full)
    full.tap("Hit Guard Wounds 0 → 7")
    assert health(full) == 7


def test_a_victim_who_was_deleted_takes_nothing_and_nobody_without_counters_sees_any(gm, full):
    stab(gm)
    gm.go("Table", "Characters")
    gm.tap("Delete Guard")
    gm.go("Meddlers")
    assert gm.buttons("next")[0] == "Apply to…"
    stab(full)
    assert full.buttons("next") == ["Share", "Swap sides", "Save"]


def test_damage_follows_an_attack_and_not_a_climb_unless_the_user_says_so(gm):
    gm.tap("Pip")
    gm.tap("Climb 3d4")
    gm.roll(4, 1, 1, 1, 1)
    assert "Knife 2d4+1" not in gm.buttons("next")
    gm.go("Table", "Characters")
    gm.tap("Edit Pip")
    gm.more("Climb")
    gm.tap("Leads to damage", "checkbox")
    gm.tap("Save")
    gm.go("Meddlers")
    assert "Knife 2d4+1" in gm.buttons("next")
    gm.will_roll(4, 1, 1, 1, 1, 1)
    gm.tap("Pick lock 3d4 vs 3d4")
    assert gm.buttons("next")[0] == "Share"


def wound(gm, victim="Guard"):
    gm.go("Meddlers")
    stab(gm, victim)
    gm.press(*gm.all("button[@aria-keyshortcuts='A']"))


def restore_counters(gm):
    gm.go("Table", "Characters")
    gm.tap("Restore counters")


def test_undoing_a_restore_keeps_what_another_tab_dealt_since(gm):
    wound(gm)
    restore_counters(gm)
    wound(gm.second_tab())
    gm.tap("Undo")
    assert health(gm) == -2


def test_a_restore_can_be_undone_from_history_after_a_relaunch_and_only_once(gm):
    wound(gm)
    restore_counters(gm)
    other = gm.second_tab()
    for tab in (gm.reload(), other):
        tab.go("Table", "History")
    for tab in (gm, other):
        tab.tap("Undo: Guard restored")
    assert health(gm) == 5


@pytest.mark.parametrize("is_logged", [True, False], ids=["now", "by release 2"])
def test_undoing_a_wound_from_before_a_restore_heals_no_later_one(gm, is_logged):
    wound(gm)
    restore_counters(gm)
    if not is_logged:
        del gm.store.data[f"strokeofluck:roll:{gm.last('id')[0]}"]
    wound(gm.reload())
    gm.go("Table", "History")
    gm.press(gm.all("button[@aria-label='Undo: Guard took 7']")[-1])
    assert (health(gm), gm.notice) == (
        5,
        "That wound has been healed already, so nothing was changed.",
    )


def test_restoring_an_earlier_version_heals_nobody(gm):
    gm.edit("Guard", ("Attack dice", 6))
    wound(gm)
    gm.go("Table")
    gm.tap("Recently removed")
    gm.tap("Restore Guard")
    assert (health(gm), gm.table()["characters"][4]["pools"][0]["count"]) == (5, 3)


def test_an_edit_and_its_undo_keep_a_wound_from_another_tab(gm):
    gm.go("Table", "Characters")
    gm.tap("Edit Guard")
    gm.type("Health counts down from", 20)
    wound(gm.second_tab())
    gm.tap("Save")
    assert health(gm) == 5
    gm.tap("Undo")
    assert gm.table()["characters"][4]["counters"] == [{"name": "Health", "value": 5, "full": 12}]


def test_damage_of_0_takes_nothing(gm):
    stab(gm)
    gm.tap("Change the damage")
    gm.type("Damage", 0)
    gm.tap("Guard Health 12 → 12")
    assert (health(gm), gm.last("verdict")) == (12, ["Took 0"])


def test_emptying_a_counters_number_deletes_nothing(gm):
    gm.go("Table", "Characters")
    gm.tap("Edit Guard")
    gm.type("Health counts down from", "")
    gm.tap("Save")
    assert (health(gm), gm.notice.startswith("Health needs a number")) == (12, True)
