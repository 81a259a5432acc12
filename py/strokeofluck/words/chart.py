"""Turns a distribution into the few bars of a chart, for the page and the terminal alike."""

from fractions import Fraction
from itertools import accumulate
from math import gcd

from ..dice import Chances, Frozen
from ..dice.distribution import Distribution
from .numbers import number

MOST_BARS = 24
VIEWS = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
# A tail thinner than one in this many becomes one bar.
_THIN = 1_000


class Bar(Frozen):
    """Covers the results from `low` to `high`. None leaves that end open."""

    low: int | None
    high: int | None
    exactly: Fraction
    at_least: Fraction
    at_most: Fraction
    is_short: bool = False

    @property
    def label(self) -> str:
        if self.low is None:
            return "any" if self.high is None else f"{number(self.high)} or less"
        if self.high is None:
            return f"{number(self.low)} or more"
        if self.low == self.high:
            return number(self.low)
        return f"{number(self.low)} to {number(self.high)}"

    def label_in(self, view: str) -> str:
        if view == "exactly":
            return self.label + " only" * self.is_short
        end, word = (self.low, "more") if view == "at_least" else (self.high, "less")
        return "any" if end is None else f"{number(end)} or {word}"


def bars(chances: Chances) -> list[Bar]:
    """Chart every result if they fit, or else equal ranges with thin tails folded into the ends."""
    odds = chances.results
    results = list(odds.weights)
    crowded = len(results) > MOST_BARS
    first = _tail(odds, results) if crowded or chances.endless_below else 0
    last = _tail(odds, results[::-1]) if crowded or chances.endless_above else 0
    shown = results[first : len(results) - last]
    open_below = bool(first or chances.endless_below)
    open_above = bool(last or chances.endless_above)
    step = gcd(*(value - odds.low for value in results)) or 1
    slots = (shown[-1] - shown[0]) // step + 1
    each = 1 if len(shown) <= MOST_BARS else _width(slots, is_whole=not (open_below or open_above))
    width = each * step
    # A closed end begins a range, so that only an open one can be of another size.
    anchor = odds.low if not open_below else odds.low % step if open_above else odds.high + step

    weights: dict[int, int] = {}
    for value, weight in odds.weights.items():
        start = (min(max(value, shown[0]), shown[-1]) - anchor) // width * width + anchor
        weights[start] = weights.get(start, 0) + weight
    starts = list(weights)
    weights[starts[-1 if chances.endless_above else 0]] += odds.total - sum(weights.values())

    chart = []
    below = 0
    for start, weight in weights.items():
        end = start + width - step
        low = None if open_below and start == starts[0] else start
        high = None if open_above and start == starts[-1] else min(end, odds.high)
        shares = [Fraction(n, odds.total) for n in (weight, odds.total - below, below + weight)]
        is_short = high is not None and high < end
        chart.append(Bar(low, high, shares[0], shares[1], shares[2], is_short))
        below += weight
    return chart


def median(chances: Chances) -> int:
    odds = chances.results
    below = zip(odds.weights, accumulate(odds.weights.values()), strict=True)
    return next(value for value, weight in below if 2 * weight >= odds.total)


def chances_of_total(chances: Chances, total: int) -> tuple[list[Fraction], bool]:
    """Return its chance in each view, and whether those are exact: an endless tail is cut."""
    odds = chances.results
    exactly, below = odds.chance(total.__eq__), odds.chance(total.__gt__)
    below += odds.rest if chances.endless_below and not chances.endless_above else 0
    is_cut = (chances.endless_above and total > odds.high) or chances.endless_below
    return [exactly, 1 - below, below + exactly], not is_cut


def _tail(odds: Distribution, results: list[int]) -> int:
    """Return how many results at this end are too thin for bars of their own."""
    weight = 0
    for place, value in enumerate(results):
        weight += odds.weights[value]
        if weight * _THIN >= odds.total:
            return place
    return 0


def _width(slots: int, *, is_whole: bool) -> int:
    """Pick a round width. With both ends closed, prefer one that leaves no short range."""
    least = -(-slots // (MOST_BARS - 2))
    powers = range(len(str(least)) + 1)
    round_ones: list[int] = [n * 10**power for power in powers for n in (1, 2, 5)]
    widths = [width for width in round_ones if width >= least]
    nearby = [*widths[:2], *range(least, least + min(2 * least, 1_000))] if is_whole else []
    return next((width for width in nearby if slots % width == 0), widths[0])
