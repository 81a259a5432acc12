"""What follows a wound, and the turn around it, played on the page with scripted faces."""

import re

import pytest

from tests.fights import MEDDLERS, SKILLS, prepared, table_of

CAST = """
Al: HT 12, Will 10, Dodge 9, Parry 11, Block 10, Knife-12 (1d-2 imp), Sword-14 (2d cr),
Sleep-14 (costs 4 FP), HP 12, FP 10, Speed 7, Luck
Bo: HT 10, Dodge 8, Bow-13 (2d cr), HP 10, Speed 4
Ghoul: Foe, HT 11, Dodge 8, Parry 10, Claw-13 (3d cr), HP 14, Speed 6, 2 attacks,
Note "Claw: paralysis for 1 minute"
"""
PASS, FAIL, BOTCH = (2, 3, 3), (4, 5, 5), (6, 6, 6)


@pytest.fixture
def gm():
    gm = table_of(CAST, "Skills")
    gm.tap("Fight")
    gm.tap("Start")
    return gm


def steps(gm):
    return [each for each in gm.buttons("next") if each != "more: Result"]


def take(gm, start, *faces):
    gm.will_roll(*faces)
    gm.tap_starting(start)


def hit(gm, *damage):
    gm.roll(*PASS)
    gm.will_roll(*damage)
    gm.tap(next(each for each in steps(gm) if " on " in each))


def wound(gm, name, amount):
    for tap in ("Heal", "Wound" if amount > 0 else "Heal", name):
        gm.tap(tap)
    gm.type("How much", abs(amount))
    gm.tap("Done")


def on(gm, turns=1):
    for _ in range(turns):
        gm.tap_starting(
            "Next "
            if not gm.all("button[starts-with(., 'Next attack')]")
            else gm.buttons("skills-beside")[-1]
        )


def test_a_turn_is_four_taps_and_one_for_the_ht_roll(gm):
    with gm.takes(5):
        gm.roll(*PASS)
        take(gm, "Parry", *FAIL)
        take(gm, "Sword on Ghoul", 4, 5)
        assert steps(gm)[0] == "HT for Ghoul major wound · 63%"
        take(gm, "HT for", *PASS)
        on(gm)
    assert (gm.text("result"), gm.text("skills-chance")) == ("", "9 or less, shock · 38%")


def test_shock_survives_a_relaunch_is_waived_in_a_tap_and_lasts_one_turn(gm):
    hit(gm, 1, 2)
    on(gm)
    gm.reload().roll(*FAIL)
    with gm.takes(1):
        gm.tap("−3 shock")
    gm.roll(*FAIL)
    on(gm, 3)
    gm.roll(*FAIL)
    assert gm.lines()[-3:] == ["check 13-3", "check 13", "check 13"]


def test_a_repeat_of_a_shocked_roll_takes_the_shock_only_while_it_lasts(gm):
    hit(gm, 1, 2)
    on(gm)
    gm.roll(*FAIL)
    for turns in (0, 3):
        on(gm, turns)
        gm.go("History")
        gm.will_roll(*FAIL)
        gm.press(gm.all("button[starts-with(@aria-label, 'Repeat')]")[0])
    assert gm.lines()[-3:] == ["check 13-3", "check 13-3", "check 13"]


def test_damage_that_is_repeated_from_history_stays_on_the_screen_of_the_fight(gm):
    hit(gm, 1, 2)
    gm.go("History")
    gm.press(gm.all("button[starts-with(@aria-label, 'Repeat')]")[0])
    assert (gm.lines()[-1], gm.page.screen) == ("damage 2d6[cr]", "skills")


def test_use_luck_is_not_the_bright_step_while_that_luck_is_away(gm):
    gm.roll(*FAIL)
    assert gm.find("button", "Use Luck").get("class") == "primary step"
    take(gm, "Use Luck", *FAIL, *FAIL)
    gm.roll(*FAIL)
    assert gm.find("button", "Use Luck").get("class") == "step"


def test_a_stun_costs_turns_and_defence_and_goes_with_its_wound(gm):
    hit(gm, 6, 6)
    take(gm, "HT for", *FAIL)
    gm.says("Ghoul is stunned")
    on(gm)
    gm.roll(*FAIL)
    assert gm.last("name", "line") == ["HT", "check 11"]
    on(gm, 2)
    gm.roll(*PASS)
    assert steps(gm)[:4] == ["Parry 9%", "Dodge 2%", "−4 stunned", "−4 hurt"]
    gm.go("History")
    gm.tap("Undo: Ghoul took 12")
    gm.go("Skills")
    assert steps(gm)[:2] == ["Parry 50%", "Dodge 26%"]


def test_each_parry_costs_4_there_is_one_block_and_no_parry_of_an_arrow(gm):
    on(gm)
    gm.roll(*PASS)
    assert (steps(gm)[:3], gm.text("aside")) == (
        ["Parry 63%", "Block 50%", "Dodge 38%"],
        "Paralysis for 1 minute.",
    )
    take(gm, "Parry", *PASS)
    take(gm, "Next attack 2 of 2", *PASS)
    assert steps(gm)[:4] == ["Block 50%", "Dodge 38%", "Parry 16%", "−4 parried"]
    take(gm, "Block", *PASS)
    gm.roll(*PASS)
    assert steps(gm)[:2] == ["Dodge 38%", "Parry 16%"]
    on(gm)
    gm.roll(*PASS)
    assert steps(gm) == ["Dodge 26%", "Bow on Ghoul 2d6 cr"]
    gm.more("Result")
    assert "Parry 50%" in gm.buttons("sheet")


def test_a_hero_at_0_rolls_to_stay_up_and_healing_stands_them_up(gm):
    wound(gm, "Bo", 20)
    assert steps(gm) == ["HT for Bo death · 50%"]
    take(gm, "HT for", *PASS)
    on(gm, 2)
    gm.roll(*PASS)
    assert (gm.lines()[-1], gm.text("skills-chance")) == ("check 10-1", "9 or less, shock · 38%")
    on(gm, 3)
    gm.roll(*FAIL)
    gm.says("Bo falls")
    wound(gm, "Bo", -11)
    assert gm.find("button", "Bo").get("aria-label") == "Bo, 1 HP, their turn"


def test_death_is_past_healing_but_not_the_gm(gm):
    wound(gm, "Bo", 60)
    wound(gm, "Bo", -70)
    assert gm.find("button", "Bo").get("aria-label") == "Bo, dead, 10 HP, fallen"
    gm.from_the_order("Stand up: Bo")
    gm.tap("Done")
    assert gm.find("button", "Bo").get("aria-label") == "Bo, 10 HP"


def test_a_foe_falls_at_0_once_unless_their_ht_roll_keeps_them_up(gm):
    wound(gm, "Ghoul", 7)
    hit(gm, 3, 4)
    gm.says("Ghoul falls")
    assert steps(gm)[:2] == ["End the fight", "HT for Ghoul staying up · 63%"]
    hit(gm, 1, 1)
    assert "falls" not in gm.text("result")
    take(gm, "HT for", *PASS)
    on(gm)
    assert (gm.places()[0], gm.text("skills-chance")) == ("Ghoul", "HT 11 to stay up · 63%")


def test_luck_makes_an_ht_roll_again_and_undoing_it_brings_the_first_back(gm):
    wound(gm, "Al", 7)
    take(gm, "HT for", *BOTCH)
    take(gm, "Use Luck", *PASS, *PASS)
    assert "fallen" not in gm.find("button", "Al").get("aria-label")
    gm.tap("Undo spend")
    assert "fallen" in gm.find("button", "Al").get("aria-label")


def test_with_the_house_rule_off_a_wound_only_comes_off(gm):
    gm.go("Settings")
    gm.press(*gm.all("input[@name='settings.wounds_hinder']"))
    gm.go("Skills")
    wound(gm, "Bo", 10)
    assert (steps(gm), gm.find("button", "Bo").get("aria-label")) == ([], "Bo, 0 HP, fallen")


def test_a_name_is_always_the_target_and_an_ally_is_never_the_next(gm):
    gm.roll(*FAIL)
    gm.tap("Bo")
    assert gm.places() == ["Al", "Bo"]
    gm.roll(*FAIL)
    on(gm, 3)
    assert gm.places() == ["Al", "Ghoul"]


def test_a_hit_waits_through_other_rolls_until_its_turn_ends_and_step_back_shows_it(gm):
    gm.roll(*PASS)
    gm.out_of_turn("Bo")
    gm.pick_roll("Check", "HT 10")
    gm.roll(*PASS)
    assert (gm.places()[0], "Sword on Ghoul 2d6 cr" in steps(gm)) == ("Al", True)
    on(gm)
    assert steps(gm) == []
    gm.from_the_order("Step back")
    gm.says("Bo succeeds")
    assert "Sword on Ghoul 2d6 cr" in steps(gm)


def test_acting_now_moves_only_them(gm):
    gm.from_the_order("Bo")
    seen = []
    for _ in range(5):
        seen.append(gm.places()[0])
        on(gm)
    assert seen == ["Bo", "Al", "Ghoul", "Al", "Ghoul"]


def test_a_mark_ends_by_itself(gm):
    gm.from_more("Against", "Marks")
    gm.choose("Turns", 1)
    gm.tap("prone")
    gm.tap("Done")
    seen = []
    for _ in range(3):
        seen.append("prone" in gm.reload().find("button", "Ghoul").get("aria-label"))
        on(gm)
    assert seen == [True, True, False]


def test_a_shot_at_minus_7_takes_three_taps_and_a_spell_with_its_cost_four(gm):
    with gm.takes(3):
        gm.modifier("−7")
        gm.roll(*FAIL)
    with gm.takes(4):
        gm.pick_roll("Check", "Sleep 14")
        gm.roll(*PASS)
        gm.tap("Pay 4 FP")
    assert (gm.lines()[-3], gm.notice) == ("check 14-7", "Al spent 4: FP 6/10. Undo")
    assert (gm.text("skills-form").startswith("HP 12/12 · FP 6/10"), steps(gm)) == (
        True,
        ["Use Luck"],
    )


def test_change_takes_another_multiplier_or_armour_in_a_tap_and_names_the_victim(gm):
    hit(gm, 1, 2)
    gm.tap("Change the wound")
    for name in ("Ghoul", "Bo"):
        gm.tap(name)
    gm.tap_in("Times for Bo", "4")
    gm.tap_in("Armour for Bo", "2")
    gm.tap("Done")
    assert gm.text("caption") == "Al’s Sword on Bo"
    assert gm.text("result") == "Al deals 4 3 damage − 2 armour = 1, × 4 = 4. Bo: HP 10 → 6."


def test_a_resistance_with_a_condition_offers_both_amounts():
    gm = table_of(
        "Ana: Axe +5 to hit (1d8 slashing)\nWolf: Foe, HP 11, AC 9, "
        "Resists slashing from nonmagical attacks",
        "Dice",
    )
    gm.tap("Ana")
    gm.tap("Wolf")
    gm.roll(10)
    take(gm, "Axe on Wolf", 7)
    assert steps(gm)[:2] == ["3 to Wolf if from nonmagical attacks", "7 to Wolf otherwise"]
    gm.tap_starting("7 to Wolf")
    gm.says("HP 11 → 4")


def test_the_whole_party_sneaks_checks_will_and_springs_a_trap():
    gm = table_of(SKILLS, "Skills")
    with gm.takes(5):
        gm.from_more("Check", "The party")
        gm.tap("Stealth 2 of 4")
        gm.tap("Orc 1")
        gm.roll(1, 2, 3, 4, 4, 4, 6, 6, 5, 1, 1, 2)
    assert gm.last("line", "dice") == [
        "check 12 vs check 10; check 15 vs check 10",
        "Aldric: 1 2 3; Orc 1: 4 4 4; Mira: 6 6 5; Orc 1: 1 1 2",
    ]
    assert "Brother Bartholomew, Brother Benedict sat out (no Stealth)" in gm.text("caption")
    gm.from_more("Against", "Clear")
    with gm.takes(6):
        gm.from_more("Check", "The party")
        gm.tap("Will all")
        gm.modifier("−2")
        gm.roll(*PASS * 4)
    assert re.findall(r"by \d", gm.text("thrown")) == ["by 0", "by 2", "by 4", "by 5"]
    with gm.takes(5):
        for name in ("Heal", "Wound", "The party"):
            gm.tap(name)
        gm.type("How much", "1d6")
        gm.tap("A roll for each", "checkbox")
        gm.will_roll(6, 5, 4, 3)
        gm.tap("Done")
    assert [each["verdict"] for each in gm.log()[-4:]] == ["Took 2", "Took 4", "Took 1", "Took 3"]


def test_a_contest_says_who_wins_with_which_skills():
    gm = table_of(SKILLS, "Skills")
    gm.tap("Aldric")
    gm.pick_roll("Check", "Stealth 12")
    for name in ("Orc 1", "Per 10"):
        gm.tap(name)
    gm.roll(3, 3, 2, 1, 1, 2)
    assert gm.text("result") == (
        "Aldric loses by 2 Orc 1 wins. "
        "Aldric’s Stealth: 8 vs 12, made by 4. Orc 1’s Per: 4 vs 10, made by 6."
    )


def test_any_total_is_halved_with_nobody_saved(player):
    player.open("#dice").type("Roll line", "2d6+2")
    player.roll(3, 4)
    player.from_more("Result", "Halve it")
    assert player.last("line", "faces", "value") == ["(2d6+2)/2", "3 4", 4]


def test_declared_luck_is_not_dropped_without_a_word():
    gm = table_of(SKILLS, "Skills")
    gm.tap("Aldric")
    gm.more("Check")
    gm.press(*gm.all("input[contains(@data-do, 'declare_luck')]"))
    gm.tap("Done")
    gm.tap("Knife 13")
    assert gm.notice == "Luck is no longer declared."


def test_undo_spend_puts_the_question_back_and_a_long_break_restores_serendipity():
    gm = table_of(SKILLS, "Universe")
    gm.type("What are you hoping for?", "a boat")
    for name in ("Serendipity", "Mira Serendipity 1", "Undo spend"):
        gm.tap(name)
    assert gm.value("What are you hoping for?") == "a boat"
    for name in ("Serendipity", "Mira Serendipity 1"):
        gm.tap(name)
    used = []
    for minutes in (719, 2):
        gm.wait(minutes)
        used.append(gm.table()["characters"][1].get("serendipity_used", 0))
    assert used == [1, 0]


def test_when_whoever_is_up_is_deleted_the_turn_has_moved_on_by_the_time_that_play_resumes():
    gm = table_of(MEDDLERS)
    gm.tap("Fight")
    gm.tap("Start")
    gm.go("Campaign", "Characters")
    gm.from_more("Moss", "Delete")
    gm.go("Meddlers")
    gm.roll(4, 1, 1, 1, 1, 1)
    assert gm.last("who", "against") == ["Pip", "Granary rat 1"]


def test_a_roll_is_no_longer_due_once_they_are_clear_of_it(gm):
    wound(gm, "Bo", 5)
    wound(gm, "Bo", 15)
    assert steps(gm)[0] == "HT for Bo death · 50%"
    gm.go("History")
    gm.tap("Undo: Bo took 5")
    gm.go("Skills")
    assert steps(gm)[0] == "HT for Bo major wound · 50%"
    take(gm, "HT for", *PASS)
    wound(gm, "Ghoul", 14)
    wound(gm, "Ghoul", -14)
    assert not [each for each in steps(gm) if "staying up" in each]


@pytest.mark.parametrize(("amount", "label"), [(10, "Ghoul, stunned, 4 HP"), (7, "Ghoul, 7 HP")])
def test_a_changed_wound_keeps_the_ht_roll_that_it_still_calls_for(gm, amount, label):
    hit(gm, 4, 5)
    take(gm, "HT for", *FAIL)
    gm.go("History")
    gm.tap("Change: Ghoul took 9")
    gm.type("Ghoul takes", amount)
    gm.tap("Done")
    gm.go("Skills")
    assert gm.find("button", "Ghoul").get("aria-label").startswith(label)
    assert not [each for each in steps(gm) if "HT for" in each]


def test_someone_who_is_stunned_sits_out_a_groups_attack(gm):
    wound(gm, "Bo", 6)
    take(gm, "HT for", 4, 4, 4)
    gm.more("Check")
    gm.press(gm.find("input", "Together"))
    gm.tap("Bo")
    gm.tap("Done")
    gm.roll(*PASS)
    assert gm.last("who", "sat_out", "why_sat_out") == ["Al", "Bo", "stunned"]


@pytest.mark.parametrize("taps", [("Pay 4 FP", "Use Luck"), ("Use Luck", "Pay 4 FP", "Undo spend")])
def test_a_cost_is_paid_once_whatever_luck_does(gm, taps):
    gm.pick_roll("Check", "Sleep 14")
    gm.roll(*FAIL)
    for name in taps:
        gm.tap(name)
    assert "Pay 4 FP" not in steps(gm.reload())
    assert gm.table()["characters"][0]["counters"][1]["value"] == 6


def test_a_fallen_heros_roll_comes_before_the_end_of_the_fight(gm):
    wound(gm, "Al", 60 + 12)
    wound(gm, "Bo", 10)
    take(gm, "HT for", *BOTCH)
    wound(gm, "Bo", 10)
    assert steps(gm)[:2] == ["HT for Bo death · 50%", "End the fight"]


def test_the_end_keeps_a_foe_who_was_updated_by_a_paste_and_clears_one_who_left():
    gm = prepared("Settings")
    gm.press(*gm.all("input[contains(@data-do, 'hide_foes')]"))  # it is there before any fight
    gm.go("Encounters")
    gm.will_roll(1)
    gm.tap("Start The crypt")
    gm.type_in("Ghoul 1: Bite-16 (3d imp)")
    gm.tap_starting("Save")
    gm.go("Skills")
    gm.from_the_order("Leave: Ghoul 2")
    gm.tap("End the fight")
    gm.tap("End the fight")
    assert gm.names("characters") == ["Aldric", "Mira", "Ghoul 1"]
