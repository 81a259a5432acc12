"""What every roll is, and the data that rolling it gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .faces import Faces
from .frozen import Frozen

if TYPE_CHECKING:
    from fractions import Fraction

    from .distribution import Distribution

Critical = Literal["success", "failure"]


class Die(Frozen):
    sides: int
    value: int
    counted: bool = True
    bonus: bool = False
    """Earned by another die: part of a Stroke's chain or an explosion."""
    fate: bool = False


class Row(Frozen):
    """Dice that belong together, and their result."""

    name: str
    dice: tuple[Die, ...]
    total: int
    counted: bool = True
    given: bool = False
    """Rolled away from the app, which was told only the result."""


class Outcome(Frozen):
    rows: tuple[Row, ...]
    value: int
    opposing: int | None = None
    success: bool | None = None
    band: str | None = None
    modifier: int | None = None
    margin: int | None = None
    critical: Critical | None = None
    rolls: tuple[Outcome, ...] = ()
    """One for each of the roll's parts. `value` then means nothing."""
    faces: tuple[int, ...] = ()
    """For such a part, the faces that would give it alone."""


class Chances(Frozen):
    results: Distribution
    mean: Fraction | None
    bands: dict[str, Fraction] | None = None
    endless_below: bool = False
    endless_above: bool = False


class Roll(Frozen):
    """A roll that has yet to be made. `str()` gives its canonical line."""

    def roll(self, faces: Faces) -> Outcome:
        raise NotImplementedError

    def parts(self) -> tuple[Roll, ...]:
        """The separate rolls that it holds, each with a verdict. Empty for a single roll."""
        return ()

    def dice_used(self) -> tuple[int, float]:
        """How many it asks for, and how many it rolls on average, where a line can hold many."""
        return 0, 0

    def odds(self) -> Chances:
        """Of a single roll. One with parts has theirs."""
        raise NotImplementedError

    def chance(self) -> Fraction | None:
        """The chance of success, for a roll that can succeed or fail."""
        return None
