"""Declares a line of plain dice as a roll, which joins `plain` to its `odds`."""

from fractions import Fraction
from functools import lru_cache

from .errors import OutOfReachError, RollError
from .faces import Faces
from .frozen import Frozen, replace
from .plain.expression import (
    Expression,
    Labelled,
    evaluate,
    losing_terms,
    pieces,
    shares_by_label,
    spell_expression,
    terms,
    with_terms,
)
from .plain.operations import Keep, Reroll
from .plain.term import MOST_DICE, Term
from .roll import Chances, Outcome, Roll

MOST_EXPECTED_DICE = 10_000
_NATURALS = {1: False, 20: True}


def check_dice(asked: int, expected: float) -> None:
    if asked > MOST_DICE:
        raise RollError(f"A line can have at most {MOST_DICE:,} dice in all.")
    if expected > MOST_EXPECTED_DICE:
        cause = f"this line would roll over {MOST_EXPECTED_DICE:,} dice, which is the limit"
        raise RollError(f"With its rerolls and explosions {cause}. Reroll fewer faces.")


class Target(Frozen):
    number: int
    is_low: bool = False
    is_armor_class: bool = False
    """If true, a natural 20 succeeds and a natural 1 fails, whatever the total."""

    def margin(self, total: int) -> int:
        return self.number - total if self.is_low else total - self.number

    def __str__(self) -> str:
        if self.is_armor_class:
            return f"to hit {self.number}"
        return f"at {'most' if self.is_low else 'least'} {self.number}"


def attack_die(expression: Expression) -> Term | None:
    """Return the one d20 that counts in a roll, if it has one whose face is what it adds."""
    twenties = [each for each in terms(expression) if isinstance(each, Term) and each.sides == 20]
    if len(twenties) != 1 or twenties[0].kept != 1:
        return None
    is_plain = all(isinstance(each, Keep | Reroll) for each in twenties[0].operations)
    return twenties[0] if is_plain else None


class Plain(Roll):
    expression: Expression
    comment: str = ""
    target: Target | None = None

    def _check(self) -> None:
        asked, expected = self.dice_used()
        if not asked:
            raise RollError("There are no dice to roll. Add some, as in 1d6+2.")
        check_dice(asked, expected)
        if self.target and self.target.is_armor_class and not attack_die(self.expression):
            raise RollError("A roll to hit needs exactly one d20 that counts, as in 1d20+5.")

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple([each.label for each in pieces(self.expression) if isinstance(each, Labelled)])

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
            shares = shares_by_label(self.expression, totals) if self.labels[1:] else ()
            return Outcome(tuple(rows), total, labels=self.labels, shares=shares)
        margin = self.target.margin(total)
        success = margin >= 0
        if self.target.is_armor_class and (die := attack_die(self.expression)):
            success = _NATURALS.get(totals[terms(self.expression).index(die)], success)
        return Outcome(tuple(rows), total, success=success, margin=margin)

    def odds(self) -> Chances:
        from .odds.expression import expression_odds  # not needed for the first roll

        return expression_odds(self.expression, self.target.number if self.target else None)

    def chance(self) -> Fraction | None:
        return _chance(self.expression, self.target) if self.target else None

    def __str__(self) -> str:
        target = f" {self.target}" if self.target else ""
        comment = f" # {self.comment}" if self.comment else ""
        return spell_expression(self.expression) + target + comment


@lru_cache(maxsize=8)
def _chance(expression: Expression, target: Target) -> Fraction | None:
    try:
        chance = _chance_of_reaching(expression, target)
        if target.is_armor_class and (die := attack_die(expression)):
            for face, hits in _NATURALS.items():
                by_total = _chance_of_reaching(_showing(expression, die, face), target)
                chance += Plain(die).odds().results.chance(face.__eq__) * (hits - by_total)
    except OutOfReachError:
        return None
    return chance


def _showing(expression: Expression, die: Term, face: int) -> Expression:
    return with_terms(expression, lambda term: face if term == die else term)


def _chance_of_reaching(expression: Expression, target: Target) -> Fraction:
    from .odds.expression import expression_odds  # not needed for the first roll

    chances = expression_odds(expression, target.number)
    listed = chances.results.chance(lambda total: target.margin(total) >= 0)
    tail_succeeds = chances.endless_below if target.is_low else chances.endless_above
    return listed + chances.results.rest * tail_succeeds
