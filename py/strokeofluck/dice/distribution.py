"""Holds exact distributions, as whole-number weights over one total."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import gcd, lcm
from operator import mul

from .frozen import Frozen


class Distribution(Frozen):
    """Holds results in rising order, each with a weight above 0.

    The weights fall short of the total where an endless tail is left out.
    """

    weights: dict[int, int]
    total: int

    @property
    def low(self) -> int:
        return next(iter(self.weights))

    @property
    def high(self) -> int:
        return next(reversed(self.weights))

    @property
    def rest(self) -> Fraction:
        return Fraction(self.total - sum(self.weights.values()), self.total)

    def chance(self, passes: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(w for value, w in self.weights.items() if passes(value)), self.total)

    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.weights, self.weights.values())), self.total)

    def mapped(self, change: Callable[[int], int]) -> Distribution:
        return from_pairs(((change(value), w) for value, w in self.weights.items()), self.total)

    def where(self, passes: Callable[[int], bool]) -> Distribution:
        return Distribution({v: w for v, w in self.weights.items() if passes(v)}, self.total)

    def reduced(self) -> Distribution:
        common = gcd(self.total, *self.weights.values())
        if common == 1:
            return self
        weights = {value: weight // common for value, weight in self.weights.items()}
        return Distribution(weights, self.total // common)

    def best_of(self, tries: int, *, lowest: bool = False) -> Distribution:
        """Return the highest of several tries, or the lowest."""
        pairs = []
        so_far = 0
        for value in reversed(self.weights) if lowest else self.weights:
            worse, so_far = so_far, so_far + self.weights[value]
            pairs.append((value, so_far**tries - worse**tries))
        return Distribution(dict(reversed(pairs) if lowest else pairs), self.total**tries)


def from_pairs(pairs: Iterable[tuple[int, int]], total: int) -> Distribution:
    """Return a distribution from (result, weight) pairs that come in any order and may repeat."""
    weights: dict[int, int] = {}
    for value, weight in pairs:
        if weight:
            weights[value] = weights.get(value, 0) + weight
    return Distribution(dict(sorted(weights.items())), total)


def certain(value: int) -> Distribution:
    return Distribution({value: 1}, 1)


def uniform(values: Iterable[int]) -> Distribution:
    weights = dict.fromkeys(values, 1)
    return Distribution(weights, len(weights))


def mixture(parts: Iterable[tuple[int, Distribution]], total: int) -> Distribution:
    """Return one of several distributions, each picked with its weight out of `total`."""
    picks = [(weight, part) for weight, part in parts if weight]
    common = lcm(*(part.total for _, part in picks))
    scaled = [(weight * (common // part.total), part) for weight, part in picks]
    pairs = ((value, w * scale) for scale, part in scaled for value, w in part.weights.items())
    return from_pairs(pairs, total * common)


def sum_of_dice(count: int, sides: int) -> Distribution:
    """Add up `count` dice, in one step per result.

    The weights are the coefficients of P = ((1 - x^s) / (1 - x))^n. Comparing P' with P gives
    each one from three earlier ones, and the second half mirrors the first.
    """
    span = count * (sides - 1)
    ways = [0] * sides + [1]  # zeros stand in for the weights before the first
    for k in range(1, span // 2 + 1):
        nearest = (k - 1 + count) * ways[-1] + (k - sides - count * sides) * ways[-sides]
        ways.append((nearest + (span - k + sides + 1) * ways[-sides - 1]) // k)
    half = ways[sides:]
    mirror = half[: span + 1 - len(half)][::-1]
    return Distribution(dict(enumerate(half + mirror, count)), sides**count)
