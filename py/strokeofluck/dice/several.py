"""Several separate rolls in one line."""

from __future__ import annotations

from .errors import RollError
from .faces import Faces
from .frozen import replace
from .plain_roll import check_dice
from .roll import Outcome, Roll, Row

MOST_ROLLS_IN_A_LINE = 100


class Several(Roll):
    rolls: tuple[Roll, ...]

    def _check(self) -> None:
        if len(self.parts()) > MOST_ROLLS_IN_A_LINE:
            raise RollError(f"A line can have at most {MOST_ROLLS_IN_A_LINE} rolls.")
        check_dice(*self.dice_used())

    def parts(self) -> tuple[Roll, ...]:
        return tuple(part for roll in self.rolls for part in roll.parts() or (roll,))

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
