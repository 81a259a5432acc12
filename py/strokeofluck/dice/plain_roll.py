"""A line of plain dice as a roll, which joins `plain` to its `odds`."""

from __future__ import annotations

from .errors import RollError
from .faces import Faces
from .plain.expression import Expression, evaluated, spelled, terms
from .plain.term import MOST_DICE
from .roll import Chances, Outcome, Roll

MOST_EXPECTED_DICE = 10_000


def check_dice(asked: int, expected: float) -> None:
    if asked > MOST_DICE:
        raise RollError(f"A line can have at most {MOST_DICE:,} dice in all.")
    if expected > MOST_EXPECTED_DICE:
        raise RollError(
            f"With its rerolls and explosions this line would roll over "
            f"{MOST_EXPECTED_DICE:,} dice, which is the limit. Reroll fewer faces."
        )


class Plain(Roll):
    expression: Expression
    comment: str = ""

    def _check(self) -> None:
        if not terms(self.expression):
            raise RollError("There are no dice to roll. Add some, as in 1d6+2.")
        check_dice(*self.dice_used())

    def dice_used(self) -> tuple[int, float]:
        dice = terms(self.expression)
        return sum(term.count for term in dice), sum(term.expected_dice() for term in dice)

    def roll(self, faces: Faces) -> Outcome:
        rows = tuple(term.roll(faces) for term in terms(self.expression))
        totals = iter(row.total for row in rows)
        return Outcome(rows, evaluated(self.expression, totals.__next__))

    def odds(self) -> Chances:
        from .odds.expression import expression_odds  # not needed for the first roll

        return expression_odds(self.expression)

    def __str__(self) -> str:
        return spelled(self.expression) + (f" # {self.comment}" if self.comment else "")
