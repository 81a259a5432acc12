"""Works out the odds of keeping some like dice, without listing the ways that they can fall."""

from collections.abc import Callable
from math import comb, lcm

from ..distribution import Distribution, certain
from .arithmetic import pack, slot_for, unpack
from .budget import Budget, price_of_a_pass, price_of_multiplying


def kept_sum(
    die: Distribution,
    count: int,
    window: range,
    score: Callable[[int], Distribution],
    budget: Budget,
) -> Distribution:
    """Return the summed scores of the dice at the window's places, counted from the lowest die.

    Goes through the values from one end and settles how many dice show each. All that has to
    be remembered is how many dice are placed, and for each such number the packed sum so far.
    """
    if not window:
        return certain(0)
    values = list(die.weights)
    if count - window.start < window.stop:  # start from the end that is nearer the window
        values.reverse()
        window = range(count - window.stop, count - window.start)
    steps = len(values) * window.stop * (window.stop + 1) // 2
    budget.spend(6 * price_of_a_pass(len(values), 0) + steps * 1_000)
    scores = {value: score(value) for value in values}
    common = lcm(*(each.total for each in scores.values()))
    low = min(each.low for each in scores.values())
    bits = (die.total - 1).bit_length() * count + (common - 1).bit_length() * len(window)
    budget.expect(len({each.low for each in scores.values()}) * len(window), bits)
    budget.spend(_price(scores, steps, len(window), bits))

    slot = slot_for(bits)
    sums = [1] + [0] * (window.stop - 1)
    done = 0
    later = die.total
    for value in values:
        weight, each = die.weights[value], scores[value]
        later -= weight
        shift = (each.low - low) * slot * 8
        factor = pack(each, slot) * (common // each.total)
        factors = [factor**times for times in range(len(window) + 1)]
        for placed in reversed(range(window.stop)):
            so_far, left = sums[placed], count - placed
            if not so_far:
                continue
            first = max(placed, window.start)
            filling = (weight + later) ** left - later**left
            for showing in range(1, window.stop - placed):
                ways = comb(left, showing) * weight**showing
                filling -= ways * later ** (left - showing)
                scored = max(0, placed + showing - first)
                sums[placed + showing] += so_far * (ways * factors[scored]) << shift * scored
            scored = window.stop - first
            done += so_far * (filling * factors[scored]) << shift * scored
    total = die.total**count * common ** len(window)
    return unpack(done, slot, low * len(window), total)


def _price(scores: dict[int, Distribution], steps: int, kept: int, bits: int) -> float:
    span = max(each.high for each in scores.values()) - min(each.low for each in scores.values())
    size = span * kept * (bits + 8)
    step = size / 60 + 3 * price_of_multiplying(bits, bits)
    price = price_of_a_pass(span * kept, bits) + steps * step
    for each in scores.values():
        factor = (each.high - each.low) * kept * (bits + 8) + bits
        price += steps / len(scores) * price_of_multiplying(size / 3, factor / 3)
        price += price_of_multiplying(factor / 2, factor / 2) * kept / 2
    return price
