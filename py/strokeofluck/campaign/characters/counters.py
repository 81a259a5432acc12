"""Declares a number that the user names, such as hit points."""

from typing import Annotated

from ...dice import replace
from ...words.numbers import number
from ..limits import Name, OptionalId
from ..records import Part

MOST_COUNTERS = 6
FATIGUE = ("fp", "fatigue", "fatigue points")
COUNTER_VALUES = range(-9_999, 10_000)
COUNTER_MAXIMUMS = range(1, COUNTER_VALUES.stop)

CounterValue = Annotated[int, COUNTER_VALUES]


class Counter(Part):
    value: CounterValue = 0
    full: Annotated[int, COUNTER_MAXIMUMS] | None = None
    """It counts down from this, or with None up from nothing."""
    id: OptionalId = ""
    dice: Name = ""
    """Each copy of its owner rolls these for its maximum."""

    def _check(self) -> None:
        super()._check()
        # Here, so that no edit, merge, undo or old file can leave it above its maximum.
        if self.full is not None and self.value > self.full:
            self.__dict__["value"] = self.full

    def play_state(self) -> dict[str, object]:
        return super().play_state() | {"value": self.full or 0}

    @property
    def is_out(self) -> bool:
        return self.full is not None and self.value <= 0

    @property
    def values(self) -> range:
        return COUNTER_VALUES if self.full is None else range(COUNTER_VALUES[0], self.full + 1)

    @property
    def reading(self) -> str:
        return number(self.value) + ("" if self.full is None else f"/{number(self.full)}")

    def restored(self) -> "Counter":
        return replace(self, value=self.full or 0)

    @property
    def damage_taken(self) -> int:
        return self.value if self.full is None else self.full - self.value

    def as_hurt_as(self, was: "Counter") -> "Counter":
        """Lose as much as `was` had, so that 7 of 13 becomes 9 of 15."""
        is_alike = (was.full is None) == (self.full is None)
        return self.restored().after(was.damage_taken * is_alike)

    def after(self, damage: int) -> "Counter":
        return self.moved(damage if self.full is None else -damage)

    def moved(self, by: int) -> "Counter":
        return replace(self, value=min(max(self.value + by, COUNTER_VALUES[0]), COUNTER_VALUES[-1]))
