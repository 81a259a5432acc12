"""Groups against one opposing roll, and several rolls in a line."""

from fractions import Fraction

import pytest

from strokeofluck import RollError, odds, roll
from strokeofluck.cli.main import main


def test_each_of_a_groups_rolls_is_that_aggressors_contest():
    group = roll("stroke 2d4, 1d4 vs 2d4", dice=[4, 4, 2, 1, 3, 2])
    assert (group.value, group.dice) == (None, (4, 4, 2, 1, 3, 2))
    assert [(each.line, each.dice, each.rolls) for each in group.rolls] == [
        ("stroke 2d4 vs 2d4", (4, 4, 2, 3, 2), None),
        ("stroke 1d4 vs 2d4", (1, 3, 2), None),
    ]
    assert group.text.splitlines() == [
        "1 of 2 succeeds, vs 3",
        "Aggressor 1: 4 4 +2",
        "Aggressor 2: 1",
        "Opposing: 3 (2)",
        "Stroke of Luck! 4 + 2 = 6. Success, 6 vs 3; Failure, 1 vs 3.",
    ]


def test_against_a_known_result_a_groups_chances_multiply():
    group = odds("stroke 2d4, 3d4, 1d12 vs 9")
    first, second, third = (each.success for each in group.rolls)
    assert group.success == first * second * third == Fraction(1, 64) * Fraction(5, 128) / 3


def test_several_rolls_come_as_one_flat_list():
    result = roll("CHECK 12 ;1d4,1d4 v 2; 1d6 [a;b] # c; d", dice=[1, 2, 3, 1, 4, 5])
    assert result.line == "check 12; highest 1d4, 1d4 vs 2; 1d6[a;b] # c; d"
    assert (result.value, result.success) == (None, None)
    assert [(each.value, each.success, each.dice) for each in result.rolls] == [
        (6, True, (1, 2, 3)),
        (1, False, (1,)),
        (4, True, (4,)),
        (5, None, (5,)),
    ]
    assert [each.mean for each in odds("1d6; 2d6; 1d6").rolls] == [3.5, 7, 3.5]


def test_the_command_prints_each_rolls_odds(capsys):
    main(["odds", "1d4, 2d4 vs 4"])
    found = [line for line in capsys.readouterr().out.splitlines() if "ucce" in line]
    assert found == ["All succeed: 10.9%", "Success: 25.0%", "Success: 43.8%"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pool 3d4, 2d4", "needs an opposing roll"),
        ("3d4, 4 vs 2d4", "Each of a group rolls a pool"),
        ("3d4, 2d4 vs 0", "1 to 10,000"),
        ("3d4 vs 2d4, 2d4", "one opposing roll"),
        (", ".join(["100d4"] * 10) + " vs 1d4", "1,000 dice"),
        ("1d6;", "after the ;"),
        ("600d6; damage 401d6", "1,000 dice"),
        ("; ".join(["1d2"] * 99 + ["1d2,1d2 v 1"]).replace(" ", ""), "100 rolls"),
    ],
)
def test_refusals_name_their_cause(line, cause):
    with pytest.raises(RollError, match=cause):
        roll(line)
