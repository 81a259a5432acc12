"""Adds and multiplies distributions.

A distribution can be packed into one huge integer, a slot of bytes per result. Multiplying two
such integers adds the distributions, in C and in fewer steps than pair by pair.
"""

from ..distribution import Distribution, from_pairs
from .budget import Budget, price_of_a_pass, price_of_multiplying


def slot_for(bits: int) -> int:
    """Return the bytes that hold a weight of this many bits."""
    return bits // 8 + 1


def pack(odds: Distribution, slot: int) -> int:
    results = range(odds.low, odds.high + 1)
    slots = [odds.weights.get(value, 0).to_bytes(slot, "little") for value in results]
    return int.from_bytes(b"".join(slots), "little")


def unpack(number: int, slot: int, low: int, total: int) -> Distribution:
    data = number.to_bytes(slot_for(number.bit_length()), "little")
    slots = (int.from_bytes(data[at : at + slot], "little") for at in range(0, len(data), slot))
    return Distribution({value: w for value, w in enumerate(slots, low) if w}, total)


def _price_of_pairing(one: Distribution, other: Distribution) -> float:
    each = 350 + price_of_multiplying(one.total.bit_length(), other.total.bit_length())
    return len(one.weights) * len(other.weights) * each


def _price_of_packing(span: int, other_span: int, bits: int) -> float:
    spans = [min(each + 1, 10**12) for each in (span, other_span)]
    product = price_of_multiplying(spans[0] * (bits + 8), spans[1] * (bits + 8))
    return product + 2 * price_of_a_pass(sum(spans), bits)


def add_distributions(one: Distribution, other: Distribution, budget: Budget) -> Distribution:
    total = one.total * other.total
    bits = total.bit_length()
    packing = _price_of_packing(one.high - one.low, other.high - other.low, bits)
    pairing = _price_of_pairing(one, other)
    budget.spend(min(packing, pairing))
    if packing < pairing:
        slot = slot_for(bits)
        return unpack(pack(one, slot) * pack(other, slot), slot, one.low + other.low, total)
    pairs = ((a + b, v * w) for a, v in one.weights.items() for b, w in other.weights.items())
    return from_pairs(pairs, total)


def multiply_distributions(one: Distribution, other: Distribution, budget: Budget) -> Distribution:
    bits = (one.total * other.total).bit_length()
    budget.expect(len(one.weights) * len(other.weights) // 4, bits)
    budget.spend(2 * _price_of_pairing(one, other))
    pairs = ((a * b, v * w) for a, v in one.weights.items() for b, w in other.weights.items())
    return from_pairs(pairs, one.total * other.total)


def sum_of_tries(odds: Distribution, times: int, ceiling: int, budget: Budget) -> Distribution:
    """Return the sum of several tries, without the results above the ceiling."""
    low = odds.low

    def within(partial: Distribution, tries: int) -> Distribution:
        # Cutting early keeps the weights short. The other tries add at least their lowest.
        most = ceiling - low * (times - tries)
        budget.spend(3 * price_of_a_pass(len(partial.weights), partial.total.bit_length()))
        return partial.where(lambda value: value <= most).reduced()

    result = odds = within(odds, 1)
    _afford_repeating(odds, times, ceiling - low * times, budget)
    tries = 1
    for bit in f"{times:b}"[1:]:
        tries *= 2
        result = within(add_distributions(result, result, budget), tries)
        if bit == "1":
            tries += 1
            result = within(add_distributions(result, odds, budget), tries)
    return result


def _afford_repeating(odds: Distribution, times: int, reach: int, budget: Budget) -> None:
    """Price all of `sum_of_tries` before its first step."""
    each = odds.total.bit_length()
    # Where a tail is cut off, one try's long weights are shared and the rest add little.
    further = (odds.total // max(odds.weights.values())).bit_length() if odds.rest else each

    def size(tries: int) -> tuple[int, int]:
        return min((odds.high - odds.low) * tries, reach), each + further * (tries - 1)

    def adding(tries: int, more: int) -> float:
        (span, bits), (other_span, other_bits) = size(tries), size(more)
        return _price_of_packing(span, other_span, bits + other_bits) if more else 0

    budget.expect(*size(times))
    steps = [times >> shift for shift in range(times.bit_length() - 1)]
    budget.afford(sum(adding(n // 2, n // 2) + adding(n - 1, n % 2) for n in steps))
