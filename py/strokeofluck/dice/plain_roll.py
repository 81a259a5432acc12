"""Declares a line of plain dice as a roll, which joins `plain` to its `odds`."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from .errors import OutOfReachError, RollError
from .faces import Faces
from .frozen import Frozen, replace
from .plain.expression import Expression, evaluate, losing_terms, spell_expression, terms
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


class Target(Frozen):
    number: int
    is_low: bool = False

    def margin(self, total: int) -> int:
        return self.number - total if self.is_low else total - self.number

    def __str__(self) -> str:
        return f"at {'most' if self.is_low else 'least'} {self.number}"


class Plain(Roll):
    expression: Expression
    comment: str = ""
    target: Target | None = None

    def _check(self) -> None:
        asked, expected = self.dice_used()
        if not asked:
            raise RollError("There are no dice to roll. Add some, as in 1d6+2.")
        check_dice(asked, expected)

    def dice_used(self) -> tuple[int, float]:
        dice = terms(self.expression)
        return sum(term.count for term in dice), sum(term.expected_dice() for term in dice)

    def roll(self, faces: Faces) -> Outcome:
        rows = [term.roll(faces) for term in terms(self.expression)]
        totals = [row.total for row in rows]
        for place in losing_terms(self.expression, totals):
            dice = tuple(replace(die, counted=False) for die in rows[place].dice)
            rows[place] = replace(rows[place], dice=dice)
        total = evaluate(self.expression, iter(totals).__next__)
        if self.target is None:
            return Outcome(tuple(rows), total)
        margin = self.target.margin(total)
        return Outcome(tuple(rows), total, success=margin >= 0, margin=margin)

    def odds(self) -> Chances:
        from .odds.expression import expression_odds  # not needed for the first roll

        return expression_odds(self.expression, self.target.number if self.target else None)

    def chance(self) -> Fraction | None:
        return _chance(self) if self.target else None

    def __str__(self) -> str:
        target = f" {self.target}" if self.target else ""
        return (
            spell_expression(self.expression)
            + target
            + (f" # {self.comment}" if self.comment else "")
        )


@lru_cache(maxsize=8)
def _chance(roll: Plain) -> Fraction | None:
    try:
        chances = roll.odds()
    except OutOfReachError:
        return None
    target = roll.target
    assert target
    listed = chances.results.chance(lambda total: target.margin(total) >= 0)
    tail_succeeds = chances.endless_below if target.is_low else chances.endless_above
    return listed + chances.results.rest * tail_succeeds
