"""Dice as players say them: each kind, beyond the spellings that the cases list."""

from fractions import Fraction

import pytest

from strokeofluck import RollError, odds, roll
from strokeofluck.games.lines import parse


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("2 # 3 Rolls of reaction; d4", "6 rolls of reaction; 1d4"),
        ("Advantage d20 + 1d4 AC 12", "2d20kh1+1d4 at least 12"),
        ("d20 adv + 5", "2d20kh1+5"),
        ("d20+5 dc15 dis # door", "2d20kl1+5 at least 15 # door"),
        ("5 + dis", "5+2d20kl1"),
        ("8d6 ÷ 2 fire", "8d6/2[fire]"),
        ("3 * floor(1d6/2)", "3*(1d6/2)"),
        ("CEIL((2d6+1)/2)*2", "ceil((2d6+1)/2)*2"),
        ("{1d8, d6+1, 3}kl", "min(1d8,1d6+1,3)"),
        ("5d10 !! ≥ 8 kh3", "5d10!!>=8kh3"),
        ("4dF at most -1", "4df at most -1"),
        ("DD 468", "dd468"),
        ("2d Fire damage", "2d6[Fire]"),
        ("2d fat", "2d6[fat]"),
        ("3d pi++ + 1d pi- - 1", "3d6[pi++]+1d6[pi-]-1"),
        ("2d pi+1", "2d6[pi]+1"),
        ("10 (2d6 + 3) piercing + 3 (1d6) fire", "2d6+3[piercing]+1d6[fire]"),
        ("1 (1d4 − 1) cold", "1d4-1[cold]"),
        ("7 (2d6) / 2", "(2d6)/2"),
        ("damage 7 (2d6) fire", "damage 2d6[fire]"),
        ("damage 2d x 3 / 2 cr", "damage 2d6*3/2[cr]"),
        ("5dcs>3", "5d6cs>3"),
    ],
)
def test_each_is_read_and_its_canonical_line_reads_back(typed, canonical):
    assert (str(parse(typed)), parse(canonical)) == (canonical, parse(typed))


@pytest.mark.parametrize(
    ("line", "cause", "offers"),
    [
        ("3d6!>4", "whether 4 itself explodes", ["3d6!>=4", "3d6!>=5"]),
        ("(1d6, 1d6)kh1", "best of several", ["max(1d6,1d6)"]),
        ("d20+5, 2d6+3, d4", "Separate rolls", ["1d20+5; 2d6+3; 1d4"]),
        ("4d6 // fire", "note begins with #", ["4d6 # fire"]),
        ("1d20+@str", "no variables.*@str", []),
        ("6d6>4", "total or counts dice", ["6d6 at least 5", "6d6cs>4"]),
        ("4d6 drop lowest", "dropping", ["4d6dl1"]),
        ("4d6 keep highest 3", "Keeping", ["4d6kh3"]),
        ("d20+5 vs DC 15", "no word before it", ["1d20+5 at least 15"]),
        ("d20+5 vs 15", "which way", ["1d20+5 at least 15", "1d20+5 at most 15"]),
        ("d100 under 45", "itself succeeds", ["1d100 at most 45", "1d100 at most 44"]),
        ("d20 dc 15 + 2", "comes after", ["1d20+2 at least 15"]),
        ("2d20+5 adv", "exactly one", ["2d20kh1+5"]),
        ("d20+5 (adv)", "written adv", ["2d20kh1+5"]),
        ("d20+5 disadv", "written adv", ["2d20kl1+5"]),
        ("8d6+1 fire half", "halve", ["(8d6+1[fire])/2"]),
        ("half 8d6", "Expected dice", ["8d6/2"]),
        ("+5 to hit", "Expected dice", ["1d20+5"]),
        ("Hit: 7 (2d6) fire", "Expected dice", ["2d6[fire] # Hit"]),
        ("d20 with advantage", "Leave out", ["2d20kh1"]),
        ("2d6 adv", "exactly one 1d20", ["max(2d6,2d6)"]),
        ("adv+1d20", "exactly one 1d20", []),
        ("d20 adv dis", "only once", []),
        ("3 (2d6)", "rounds down to 7, not 3", ["2d6", "3*(2d6)"]),
        ("6 4d6kh3", "separate rolls, or a product", ["6 rolls of 4d6kh3", "6*4d6kh3"]),
        ("Attack: d20+5", "Expected dice", ["1d20+5 # Attack"]),
        ("2d6*1.5", "whole numbers", []),
        ("ceil(1d6/2+1)", "exactly one division", []),
        ("{1d8,1d6}kh2", "kh1", []),
        ("max(1d8)", "two or more", []),
        ("1d6min7", "go up to 6", []),
        ("dd61", "2 to 9", []),
        ("damage (2d4)", "Damage is plain", ["(2d4)"]),
    ],
)
def test_a_refusal_names_the_obstacle_and_offers_lines_that_parse(line, cause, offers):
    with pytest.raises(RollError, match=cause) as refusal:
        parse(line)
    assert list(refusal.value.offers) == offers


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("4d6kh3 x 6 # stats", ["6 rolls of 4d6kh3 # stats", "4d6kh3*6 # stats"]),
        ("d4; 4d6dl1×6", ["1d4; 6 rolls of 4d6dl1", "1d4; 4d6dl1*6"]),
        ("6 × 4D6KH3", ["6 rolls of 4d6kh3", "6*4d6kh3"]),
        ("2xd66", ["2 rolls of dd66", "2*dd66"]),
        ("3d+2x5", ["(3d6+2)*5", "3d6+2*5"]),
        ("1d20+5 x3", ["(1d20+5)*3", "3 rolls of 1d20+5", "1d20+5*3"]),
        ("max(2d-1x3,4)", ["max((2d6-1)*3,4)", "max(2d6-1*3,4)"]),
        ("damage 2d-1x3 cr", ["damage 2d6*3-3[cr]", "damage 2d6-1*3[cr]"]),
        ("damage d66+d44 [d88]", ["damage 1d66+1d44[d88]"]),
        ("d66 vs d66", ["pool 1d66 vs 1d66"]),
        ("d666kh1", ["1d666kh1"]),
    ],
)
def test_a_line_with_two_readings_offers_each(line, offers):
    with pytest.raises(RollError) as refusal:
        parse(line)
    assert list(refusal.value.offers) == offers


@pytest.mark.parametrize(
    ("line", "canonical"),
    [
        ("1d666+1", "1d666+1"),
        ("D88 + d44", "dd88+dd44"),
        ("d661", "1d661"),
        ("2dx3", "2d6*3"),
        ("3d6 × 6", "3d6*6"),
        ("3d6 *6", "3d6*6"),
        ("3x(1d6+1)", "3*(1d6+1)"),
        ("2x3+1d6", "2*3+1d6"),
        ("damage 3x 1d6", "damage 3*1d6"),
        ("2d6 # 3x d66", "2d6 # 3x d66"),
    ],
)
def test_a_line_near_those_has_one_reading(line, canonical):
    assert str(parse(line)) == canonical


@pytest.mark.parametrize(
    ("line", "dice", "told"),
    [
        (
            "d20+5 adv dc 15",
            [3, 20],
            "Success, 25 vs 15|2d20kh1: (3) 20|Natural 20! 20 + 5 = 25. Made by 10.",
        ),
        ("d20+d4", [1, 2], "3|1d20: 1|1d4: 2|Natural 1! 1 + 2 = 3."),
        ("2d20", [20, 1], "21|2d20: 20 1|20 + 1 = 21."),
        ("max(d8,d6+1)", [3, 4], "5|1d8: (3)|1d6: 4|max(3, 4 + 1) = 5."),
        ("2d6min3", [1, 5], "8|2d6min3: (1) 3 5|3 + 5 = 8."),
        ("(1d4-4)/2", [1], "−2|1d4: 1|(1 - 4) / 2 = −2."),
        ("dd66", [3, 5], "35|dd66: 3 5|The digits shown by d6, d6."),
    ],
)
def test_each_explains_itself(line, dice, told):
    assert roll(line, dice=dice).text.replace("\n", "|") == told


def test_a_target_far_up_an_endless_tail_is_still_exact():
    assert odds("1d6! at least 301").success == Fraction(1, 6**50)
    assert odds("1d6! at most 6").success == Fraction(5, 6)


def test_a_rare_combination_has_no_odds_and_still_rolls():
    with pytest.raises(RollError, match="explodes on several faces and keeps some"):
        odds("3d6!>=5kh2 at least 9")
    assert roll("3d6!>=5kh2 at least 9", dice=[5, 1, 2, 4]).success
