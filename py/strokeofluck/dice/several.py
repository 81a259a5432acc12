from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import prod

from .errors import RollError
from .faces import Faces
from .frozen import replace
from .plain_roll import check_dice
from .roll import Outcome, Roll, Row

MOST_ROLLS_IN_A_LINE = 100


def check_rolls(count: int) -> None:
    if not 1 <= count <= MOST_ROLLS_IN_A_LINE:
        raise RollError(f"A line can have 1 to {MOST_ROLLS_IN_A_LINE} rolls.")


class Several(Roll):
    rolls: tuple[Roll, ...]

    def _check(self) -> None:
        check_rolls(len(self.parts()))
        check_dice(*self.dice_used())

    def parts(self) -> tuple[Roll, ...]:
        return tuple(part for roll in self.rolls for part in roll.parts() or (roll,))

    def with_each(self, change: Callable[[Roll], Roll]) -> Several:
        """Change each of `singles`, and keep the line's shape."""
        unlike = set(self.rolls)
        changed = {x: x.with_each(change) if isinstance(x, Several) else change(x) for x in unlike}
        return replace(self, rolls=tuple(map(changed.__getitem__, self.rolls)))

    def singles(self) -> list[Roll]:
        """Return the separate rolls as `parts` does, but leave a group whole."""
        nested = (roll.singles() if isinstance(roll, Several) else [roll] for roll in self.rolls)
        return [single for singles in nested for single in singles]

    def singles_with(self, outcome: Outcome) -> Iterator[tuple[Roll, Outcome]]:
        """Pair each of `singles` with its share of the outcome."""
        results = iter(outcome.rolls)
        for roll in self.singles():
            own = tuple(next(results) for _ in roll.parts() or (roll,))
            yield roll, Outcome((), 0, rolls=own) if roll.parts() else own[0]

    def dice_used(self) -> tuple[int, float]:
        asked, expected = zip(*(roll.dice_used() for roll in self.rolls), strict=True)
        return sum(asked), sum(expected)

    def roll(self, faces: Faces) -> Outcome:
        rows: list[Row] = []
        outcomes: list[Outcome] = []
        for roll in self.rolls:
            outcome = roll.roll(faces)
            rows += outcome.rows
            outcomes += outcome.rolls or [replace(outcome, faces=faces.end_part())]
        return Outcome(tuple(rows), 0, rolls=tuple(outcomes))

    def __str__(self) -> str:
        return "; ".join(map(str, self.rolls))


class Repeated(Several):
    def __str__(self) -> str:
        return f"{len(self.rolls)} rolls of {self.rolls[0]}"


def as_one_roll(rolls: Sequence[Roll]) -> Roll:
    return Several(tuple(rolls)) if rolls[1:] else rolls[0]


def chance_that_all_succeed(roll: Roll) -> Fraction | None:
    """Return it for separate rolls that can each succeed or fail, and otherwise None."""
    chances = [part.chance() for part in roll.parts()]
    if not chances or None in chances:
        return None
    return prod((each or Fraction(0) for each in chances), start=Fraction(1))
