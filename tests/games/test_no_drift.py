"""Drives the real rolling code through every sequence of faces, and compares with the odds."""

from collections import Counter
from fractions import Fraction

import pytest

from strokeofluck import odds
from strokeofluck.dice.faces import Faces, MissingFaceError
from strokeofluck.games.lines import parse


def every_way(line, most_faces):
    """Each outcome with its chance, and the chance of needing more faces than this."""
    roll, outcomes, unfinished = parse(line), [], Fraction(0)
    waiting = [((), 1)]
    while waiting:
        given, ways = waiting.pop()
        try:
            outcomes.append((roll.roll(Faces(given)), Fraction(1, ways)))
        except MissingFaceError as missing:
            if len(given) == most_faces:
                unfinished += Fraction(1, ways)
            else:
                faces = range(1, missing.sides + 1)
                waiting += [((*given, face), ways * missing.sides) for face in faces]
    return outcomes, unfinished


def tally(outcomes, field):
    chances = Counter()
    for outcome, chance in outcomes:
        chances[getattr(outcome, field)] += chance
    return chances


FINITE = """
    highest 3d4 vs 2d4; sum 2d4 vs 3d4; highest 2d6 vs 2d4; sum 2d4 vs 5; highest 3 vs 2d4;
    stroke 1d4 vs 1d4; stroke 2d6 vs 1d4; highest 4d4; sum 3d6; damage 2d4-3; damage 1d6-1d4+1;
    reaction; reaction +2; reaction -4; luck; luck +6; luck -6 extremes; luck serendipity;
    check 3; check 12+3; check 20; destiny; 3d6; 3df; 4d4kh3; 3d4kl2; 4d3dh1dl1; 2d6ro<3;
    3d4cs>=3; 3d4ro1kh2; 3d4kh2ro2; 3d3kh2ro2kl1; 3d4kh2cs>2; (1d4+1)*1d3-2d2; 2d4ro1ro2;
    3d6/2; ceil((2d6-7)/3); max(2d4,1d6+1,3); min(1d8,2d4)*2; 3d4min2kh2; 3d4kh2min3kl1; dd46;
    2d6+1 at least 8; 1d20 at most 7; 1d20+5 dis dc 15; damage 2d4*3/2-4;
    check 13 vs check 10; check 5-2 vs check 18; damage 1d-3 imp; damage 2d-4(2) cr;
    1d20+5 to hit 15; 1d20+5 to hit 3; 2d20kh1-1d4 to hit 25; 1d20ro1+1d6 to hit 12
"""
ENDLESS = """
    stroke 2d4; stroke 3d4 vs 2d4; stroke 2d4 vs 7; stroke 9 vs 2d4; stroke 2d4 vs 1d12;
    stroke 1d12 vs 2d4; 2d4!; 2d4!!kh1; 2d4kh1!; 2d4!kh2; 2d4!dl1; 2d4ro1!kl1; 2d4!cs>=3; 2d4rr1;
    1d6rr1rr3; 1d4!-1d4; 2df!; 1d4!ro4; 2d10!>=9; 1d8!!>=7; 2d10kh1!>=9; max(1d8!,1d6!);
    min(1d4!,1d6!); 1d6!/2; 1d4min2!; 2d4! at least 9; 1d6! at most 14
"""


def each(lines):
    return [line.strip() for line in lines.split(";")]


@pytest.mark.parametrize("line", each(FINITE))
def test_finite_rolls_give_the_same_fractions(line):
    outcomes, unfinished = every_way(line, most_faces=9)
    expected = odds(line)
    assert unfinished == expected.rest == 0
    assert tally(outcomes, "value") == expected.values
    assert sum(outcome.value * chance for outcome, chance in outcomes) == expected.mean
    assert tally(outcomes, "success")[True] == (expected.success or 0)
    if expected.bands:
        assert tally(outcomes, "band") == Counter(expected.bands)


@pytest.mark.parametrize("line", each(ENDLESS))
def test_endless_rolls_lie_within_what_is_unfinished(line):
    most_faces = 6 if "!>=" in line else 9 if "rr" in line or "ro4" in line else 14
    outcomes, unfinished = every_way(line, most_faces)
    expected, values = odds(line), tally(outcomes, "value")
    assert 0 < unfinished < Fraction(1, 250)
    for value in values.keys() | expected.values.keys():
        assert -expected.rest <= expected.values.get(value, 0) - values[value] <= unfinished
    assert 0 <= (expected.success or 0) - tally(outcomes, "success")[True] <= unfinished


GROUPS = """
    highest 2d4, 1d4 vs 2d4; sum 2d4, 1d8, 1d4 vs 1d6; sum 2d4, 2d4 vs 5; stroke 2d4, 1d4 vs 2d4;
    stroke 2d4, 1d12 vs 2d4; stroke 2d4, 2d4 vs 1d12; stroke 2d4, 2d4 vs 9
"""


@pytest.mark.parametrize("line", each(GROUPS))
def test_a_group_and_each_of_it_succeed_as_often_as_the_odds_say(line):
    outcomes, unfinished = every_way(line, most_faces=11)
    expected = odds(line)
    assert unfinished < Fraction(1, 4000)
    assert 0 <= expected.success - tally(outcomes, "success")[True] <= unfinished
    for place, its in enumerate(expected.rolls):
        own = [(outcome.rolls[place], chance) for outcome, chance in outcomes]
        assert 0 <= its.success - tally(own, "success")[True] <= unfinished


@pytest.mark.parametrize("line", ["stroke 3d4", "2d4!", "2d4kh1!"])
def test_low_results_of_endless_rolls_give_the_same_fractions(line):
    values = tally(every_way(line, most_faces=10)[0], "value")
    expected = odds(line).values
    assert all(values[value] == expected.get(value, 0) for value in range(25))


@pytest.mark.parametrize("line", ["reaction best of 3", "luck best of 3", "check 7 best of 3"])
def test_luck_gives_the_same_fractions(line):
    # Nine dice fall ten million ways. One hand stands for all that have its total.
    hands = {}
    for outcome, chance in every_way("3d6", 3)[0]:
        faces, so_far = hands.get(outcome.value, ([die.value for die in outcome.rows[0].dice], 0))
        hands[outcome.value] = (faces, so_far + chance)
    roll, tries = parse(line), hands.values()
    outcomes = [
        (roll.roll(Faces(a + b + c)), p * q * r)
        for a, p in tries
        for b, q in tries
        for c, r in tries
    ]
    assert tally(outcomes, "value") == odds(line).values
    assert tally(outcomes, "success")[True] == (odds(line).success or 0)
