"""Each step of an odds calculation is priced before it runs, so a long one never starts.

Prices are rough nanoseconds of desktop CPython. They depend on sizes alone, so a line is in
reach on every device or on none.
"""

from ..errors import OutOfReachError

_ALLOWANCE = 250e6
_DIGIT_BITS = 30
_KARATSUBA_DIGITS = 70
# Python refuses to print a number of more than 4,300 digits.
_MOST_BITS = 14_000


class Budget:
    def __init__(self) -> None:
        self._left = _ALLOWANCE
        self._report = 0.0

    def expect(self, results: int, bits: float) -> None:
        """Keep back what an answer this large will cost to report, before working towards it."""
        self._report = max(self._report, _price_of_reporting(results, bits))
        self.afford(0)

    def afford(self, price: float) -> None:
        if price + self._report > self._left:
            raise OutOfReachError

    def spend(self, price: float) -> None:
        self.afford(price)
        self._left -= price


def price_of_multiplying(bits: float, other_bits: float) -> float:
    small, large = sorted((bits / _DIGIT_BITS + 1, other_bits / _DIGIT_BITS + 1))
    if small < _KARATSUBA_DIGITS:
        return 40 + large * (small + 1) * 1.3
    return float(large * small**0.585 * 9)


def price_of_a_pass(results: int, bits: float) -> float:
    # A count too large for a float is past any allowance.
    return min(results, 10**12) * (500 + bits / 6)


def _price_of_reporting(results: int, bits: float) -> float:
    if bits > _MOST_BITS:
        raise OutOfReachError
    return price_of_a_pass(results, bits) * 4 + min(results, 10**12) * bits * (3 + bits / 400)
