"""Works out how far a count of successes may stray from its prediction by ordinary luck."""

from collections.abc import Sequence
from itertools import accumulate

ONE_IN = 20
"""Fair dice leave the ordinary range at most one time in this many."""
_NEGLIGIBLE = 1e-14
# Below this variance, almost no count could be called unusual. It is ten even chances.
_LEAST_VARIANCE = 2.5


def add_a_roll(weights: Sequence[float], chances: Sequence[float]) -> list[float]:
    """Return each count's chance after one more roll, which adds 0, 1, 2… with `chances`."""
    total = [0.0] * (len(weights) + len(chances) - 1)
    for added, chance in enumerate(chances):
        for count, weight in enumerate(weights, added):
            total[count] += weight * chance
    return total


class SuccessCount:
    """Holds the whole distribution of a count over independent rolls, with no normal curve."""

    def __init__(self) -> None:
        self._least = 0
        self._weights = [1.0]

    def add(self, chances: Sequence[float]) -> None:
        weights = add_a_roll(self._weights, chances)
        likely = [count for count, weight in enumerate(weights) if weight > _NEGLIGIBLE]
        self._least += likely[0]
        self._weights = weights[likely[0] : likely[-1] + 1]

    def ordinary(self) -> range | None:
        """Return the counts that are ordinary luck, or None with too few rolls to tell."""
        weights, tail = self._weights, 1 / (2 * ONE_IN)
        mean = sum(count * weight for count, weight in enumerate(weights))
        variance = sum((count - mean) ** 2 * weight for count, weight in enumerate(weights))
        if variance < _LEAST_VARIANCE - 1e-9:
            return None
        low = sum(share <= tail for share in accumulate(weights))
        high = sum(share <= tail for share in accumulate(weights[::-1]))
        return range(self._least + low, self._least + len(weights) - high)
