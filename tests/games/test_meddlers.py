from fractions import Fraction

import icepool
from hypothesis import given
from hypothesis import strategies as st

from strokeofluck import odds
from strokeofluck.games.meddlers.odds import stroke_chance
from strokeofluck.games.meddlers.pools import MECHANICS, Pool
from strokeofluck.games.meddlers.rolls import Contest

SIDES = st.one_of(st.builds(Pool, st.integers(1, 9), st.sampled_from([2, 4, 4, 4, 6, 20])))


def icepool_side(side, mechanic):
    if isinstance(side, int):
        return icepool.Die([side])
    die = icepool.d(side.sides)
    if mechanic == "sum":
        return side.count @ die
    if mechanic == "highest" or side.sides != 4 or side.count == 1:
        return die.highest(side.count)
    bonus = 4 + icepool.d4.explode(depth=30)
    top_two = die.pool(side.count).highest(2).expand()
    return top_two.map(lambda low, high: bonus if low == 4 else high)


@given(SIDES, st.one_of(SIDES, st.integers(1, 20)), st.sampled_from(MECHANICS), st.booleans())
def test_contests_agree_with_icepool(one, other, mechanic, swap):
    aggressor, opposing = (other, one) if swap else (one, other)
    theirs = (icepool_side(aggressor, mechanic) >= icepool_side(opposing, mechanic)).probability(
        True
    )
    both_endless = stroke_chance(one, mechanic) and stroke_chance(other, mechanic)
    allowed = Fraction(1, 4**30) if both_endless else 0
    assert abs(Contest(aggressor, opposing, mechanic).chance() - theirs) <= allowed


def test_a_stroke_has_no_cut_off():
    assert odds("stroke 2d4 vs 401").success == Fraction(1, 16) / 4**99


def test_a_stroke_never_totals_a_multiple_of_four():
    found = odds("stroke 100d4")
    assert [value for value in found.values if value % 4 == 0] == [4]
    assert 0 < found.rest < Fraction(1, 10**9)
