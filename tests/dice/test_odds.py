from fractions import Fraction

import icepool
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from strokeofluck import RollError, odds, roll
from strokeofluck.dice.plain.expression import terms
from strokeofluck.games.lines import parse
from tests import lines
from tests.dice.oracle import die_of

BILLIONTH = Fraction(1, 10**9)


def chances(die):
    return {value: Fraction(weight, die.denominator()) for value, weight in die.items()}


def agrees_with_icepool(line):
    try:
        ours = odds(line)
    except RollError:
        reject()
    expression = parse(line).expression
    exploding = [term for term in terms(expression) if term.explodes]
    depth = 12 if all(len(term.hot) == 1 for term in exploding) else 2  # or hands are too many
    die = die_of(expression, depth)
    theirs = chances(die)
    assert sum(ours.values.values()) + ours.rest == 1
    if not exploding:
        assert (ours.values, ours.rest, ours.mean) == (theirs, 0, die.mean())
        return
    # The oracle's chains stop at its depth, which moves this much chance at most.
    cut_off = sum(
        term.count * Fraction(len(term.hot), term.sides) ** (depth + 1) for term in exploding
    )
    assert ours.rest < BILLIONTH
    for value in ours.values.keys() | theirs.keys():
        assert abs(ours.values.get(value, 0) - theirs.get(value, 0)) <= cut_off + ours.rest
    if ours.mean is not None:
        assert abs(ours.mean - die.mean()) <= cut_off * 1_000 * (1 + abs(ours.mean))


@settings(max_examples=200)
@given(lines.terms(most_dice=3))
def test_terms_agree_with_icepool(line):
    agrees_with_icepool(line)


@given(lines.expressions(lines.terms(most_dice=2, sides=(4, 6), most_operations=1), most=3))
def test_arithmetic_agrees_with_icepool(line):
    agrees_with_icepool(line)


@given(st.integers(1, 12), st.integers(1, 12), st.integers(1, 12), st.booleans())
def test_keeping_agrees_with_icepools_own_pools(count, sides, keep, highest):
    keep = min(keep, count)
    pool = icepool.d(sides).pool(count)
    theirs = (pool.highest(keep) if highest else pool.lowest(keep)).sum()
    assert odds(f"{count}d{sides}k{'h' if highest else 'l'}{keep}").values == chances(theirs)


@pytest.mark.parametrize(
    ("line", "theirs"),
    [
        ("3d6!", lambda deep: 3 @ deep),
        ("1d6!+1d100", lambda deep: deep + icepool.d100),
        ("1d6!-1d100", lambda deep: deep - icepool.d100),
        ("1d6!*1d4", lambda deep: deep * icepool.d4),
        ("3d6!!kh2", lambda deep: deep.highest(3, 2)),
        ("2d6!!kl1", lambda deep: deep.lowest(2)),
    ],
)
def test_every_listed_result_of_an_explosion_is_exact(line, theirs):
    ours = odds(line)
    exact = chances(theirs(icepool.d6.explode(depth=70)))
    assert 0 < ours.rest < BILLIONTH
    assert ours.values == {value: p for value, p in exact.items() if value <= max(ours.values)}


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("1d6!-1d6!", "0"),
        ("5d10!cs>=8", "5/3"),
        ("1d6!!ro1", "277/60"),
        ("1d6!!cs>=12", "1/36"),
        ("1df!", "0"),
        ("2d6!kh1", "161/36"),
        ("2d6!!kh1", "None"),
    ],
)
def test_means_are_exact(line, mean):
    assert str(odds(line).mean) == mean


@pytest.mark.parametrize(
    "line", ["100d100", "20d10kh10", "10d10!!kh3", "10d10!kh3", "4d6ro1!kh3", "20d6!", "500d6"]
)
def test_within_reach(line):
    found = odds(line)
    assert sum(found.values.values()) + found.rest == 1


@pytest.mark.parametrize(
    "line",
    [
        "1000d1000000",
        "1d1000000",
        "1000d100kh500",
        "1000d6!",
        "1d1000*1d1000*1d1000",
        "30d20kh20ro1kh10",
        "1d6!!cs>=" + "9" * 400,
        "1d6!+1d6*" + "9" * 400,
        "1d6!kh1+1d6*" + "9" * 400,
    ],
    ids=lambda line: line[:20],
)
def test_out_of_reach_is_said_and_the_line_still_rolls(line):
    with pytest.raises(RollError, match=r"would take too long.*can still be rolled"):
        odds(line)
    assert roll(line, source=lambda _: 2).line == line
