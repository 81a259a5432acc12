"""Works out the exact odds of pools and contests, Strokes included, with no cut-off."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import mul

from ...dice import Chances
from ...dice.distribution import Distribution, certain, sum_of_dice
from .pools import D4, Mechanic, Pool, Side, has_strokes, succeeds

# Two Strokes tie one time in five, and the aggressor takes the ties and half of the rest.
_STROKE_BEATS_STROKE = (3, 5)
# The 4, and a bonus die that is rolled 4/3 times on average.
_STROKE_MEAN = D4 + Fraction(5, 2) * Fraction(4, 3)
# A longer chain is rarer than one in a billion. Only the list of results stops here.
_LISTED_CHAIN = 15
# The odds take the rule on ties from the verdict.
_LEAD_NEEDED = 0 if succeeds(D4, D4) else 1


def stroke_chance(side: Side, mechanic: Mechanic | None) -> Fraction:
    return _ordinary(side, mechanic).rest


def stroke_succeeds(aggressor: int | None, opposing: int | None) -> Fraction:
    """Return the chance of success where None is a Stroke whose bonus dice are yet to be rolled."""
    if aggressor is not None and opposing is not None:
        return Fraction(succeeds(aggressor, opposing))
    if opposing is not None:
        return _stroke_over(opposing + _LEAD_NEEDED - 1)
    if aggressor is not None:
        return 1 - _stroke_over(aggressor - _LEAD_NEEDED)
    return Fraction(*_STROKE_BEATS_STROKE)


def against_a_stroke(aggressor: Side) -> Fraction:
    ordinary = _ordinary(aggressor, "stroke")
    wins = sum(ways * stroke_succeeds(result, None) for result, ways in ordinary.weights.items())
    return ordinary.rest * stroke_succeeds(None, None) + Fraction(wins, ordinary.total)


def _stroke_over(result: int) -> Fraction:
    scale = D4 ** (result // D4 + 1)
    return Fraction(_strokes_above(result, scale), scale)


def success_chance(aggressor: Side, opposing: Side, mechanic: Mechanic | None) -> Fraction:
    ours, theirs = _spread(aggressor, mechanic), _spread(opposing, mechanic)
    # Line up each of our results with the highest of theirs that it beats.
    offset = ours.low - _LEAD_NEEDED - theirs.low
    weights, beaten = ours.weights, theirs.at_most
    if offset < 0:
        weights = weights[-offset:]
    else:
        beaten = beaten[offset:]
    wins = sum(map(mul, weights, beaten)) + sum(weights[len(beaten) :]) * theirs.at_most[-1]
    ways = ours.total * theirs.total
    if not (ours.strokes or theirs.strokes):
        return Fraction(wins, ways)

    won, of = _STROKE_BEATS_STROKE
    wins = (wins * of + ours.strokes * theirs.strokes * won) * ours.scale * theirs.scale
    wins += ours.beats_a_stroke * theirs.strokes * theirs.scale * of
    wins += ours.strokes * theirs.loses_to_a_stroke * ours.scale * of
    return Fraction(wins, ways * of * ours.scale * theirs.scale)


def all_succeed(
    aggressors: tuple[Pool, ...], opposing: Side, mechanic: Mechanic | None
) -> Fraction:
    """The aggressors face the same opposing result, so their chances do not simply multiply."""
    ours, theirs = [_spread(pool, mechanic) for pool in aggressors], _spread(opposing, mechanic)
    # Past `top` there are only Strokes, and each further 4 makes one a quarter as likely.
    top = D4 * (max(each.low + len(each.weights) for each in (*ours, theirs)) // D4 + 1)
    scale = D4 ** (top // D4 + 1) if any(each.strokes for each in (*ours, theirs)) else 1

    def all_beat(result: int) -> int:
        return prod([each.above(result + _LEAD_NEEDED - 1, scale) for each in ours])

    def strokes_beaten(results: range) -> int:
        ways = [_strokes_above(n - 1, scale) - _strokes_above(n, scale) for n in results]
        return theirs.strokes * sum(map(mul, ways, map(all_beat, results)))

    wins = scale * sum(ways * all_beat(n) for n, ways in enumerate(theirs.weights, theirs.low))
    ways = prod([each.total * scale for each in (*ours, theirs)])
    if not theirs.strokes:
        return Fraction(wins, ways)
    wins += strokes_beaten(range(D4 + 1, top + 1))
    rarer = D4 ** (len(ours) + 1)
    endless = strokes_beaten(range(top + 1, top + D4 + 1)) * rarer
    return Fraction(wins * (rarer - 1) + endless, ways * (rarer - 1))


def _ordinary(side: Side, mechanic: Mechanic | None) -> Distribution:
    """Return a side's results without a Stroke. The weight that is missing is its Strokes."""
    if isinstance(side, int):
        return certain(side)
    count, sides = side.count, side.sides
    if mechanic == "sum":
        return sum_of_dice(count, sides)
    weights = {face: face**count - (face - 1) ** count for face in range(1, sides + 1)}
    if has_strokes(sides, mechanic):
        weights[D4] = count * (D4 - 1) ** (count - 1)  # just one 4
    return Distribution(weights, sides**count)


class _Spread:
    """Holds all that a contest needs to know of one side, worked out once for any opponent."""

    def __init__(self, side: Side, mechanic: Mechanic | None) -> None:
        ordinary = _ordinary(side, mechanic)
        self.low, self.total = ordinary.low, ordinary.total
        self.weights = list(ordinary.weights.values())  # its results have no gaps
        self.at_most = list(accumulate(self.weights))
        self.strokes = self.total - self.at_most[-1]
        if mechanic == "stroke":
            # Weights against a Stroke on the other side, times the scale.
            self.scale = scale = D4 ** (ordinary.high // D4)
            self.beats_a_stroke = self.loses_to_a_stroke = 0
            for result, weight in ordinary.weights.items():
                lost = _strokes_above(result - _LEAD_NEEDED, scale)
                self.beats_a_stroke += weight * (scale - lost)
                self.loses_to_a_stroke += weight * _strokes_above(result + _LEAD_NEEDED - 1, scale)

    def above(self, result: int, scale: int) -> int:
        """Return the weight of its results over this one, times the scale."""
        place = min(result - self.low, len(self.at_most) - 1)
        ordinary = self.at_most[-1] - (self.at_most[place] if place >= 0 else 0)
        return ordinary * scale + (self.strokes and self.strokes * _strokes_above(result, scale))


def _spread(side: Side, mechanic: Mechanic | None) -> _Spread:
    if isinstance(side, int):
        return _Spread(side, mechanic)
    return _pool_spread(side.count, side.sides, mechanic)


@lru_cache(maxsize=32)
def _pool_spread(count: int, sides: int, mechanic: Mechanic | None) -> _Spread:
    return _Spread(Pool(count, sides), mechanic)


def _strokes_above(result: int, scale: int) -> int:
    if result <= D4:
        return scale
    fours, face = divmod(result, D4)
    return scale * (D4 - face) >> 2 * fours


def side_odds(side: Side, mechanic: Mechanic | None) -> Chances:
    ordinary = _ordinary(side, mechanic)
    strokes = ordinary.total - sum(ordinary.weights.values())
    if not strokes:
        return Chances(ordinary, ordinary.mean())
    scale = D4**_LISTED_CHAIN
    weights = {result: weight * scale for result, weight in ordinary.weights.items()}
    for result in range(D4 + 1, D4 * (_LISTED_CHAIN + 1)):
        if ways := _strokes_above(result - 1, scale) - _strokes_above(result, scale):
            weights[result] = strokes * ways
    mean = ordinary.mean() + ordinary.rest * _STROKE_MEAN
    return Chances(Distribution(weights, ordinary.total * scale), mean, endless_above=True)
