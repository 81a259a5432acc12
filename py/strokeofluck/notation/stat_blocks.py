"""Reads damage as a stat block gives it, `10 (2d6 + 3)`, where 10 is the mean, rounded down."""

from collections.abc import Callable
from fractions import Fraction
from math import floor

from ..dice.plain.expression import Expression, Negative, Sum, spell_expression, terms
from ..dice.plain.term import Term
from .damage_types import sees_divisor
from .reader import Reader


def stat_block(reader: Reader, in_parentheses: Callable[[], Expression]) -> Expression | None:
    """Read its dice. Without a number and a (, return None and leave the reader where it was."""
    start = reader.at
    number, is_opened = reader.number(), reader.sees("(")
    if number is None or not is_opened or reader.ahead(r"\(\s*(adv|dis)") or sees_divisor(reader):
        reader.at = start
        return None
    is_spaced, inside = reader.after_a_space, in_parentheses()
    mean = _mean(inside) if terms(inside) else None
    if is_spaced and mean is not None and floor(mean) == number:
        return inside
    dice, cause = spell_expression(inside), "This could be a product, or a stat block's average."
    if is_spaced and mean is not None:
        cause = f"The average of {dice} rounds down to {floor(mean)}, not {number}."
    offers = reader.rewritten(start, reader.at, f"{dice} ", f"{number}*({dice}) ")
    raise reader.error(cause, start, offers)


def _mean(expression: Expression) -> Fraction | None:
    """Return the mean of plain dice and numbers added up, which is all that a stat block holds."""
    match expression:
        case int():
            return Fraction(expression)
        case Term(operations=(), fate=False):
            return Fraction(expression.count * (expression.sides + 1), 2)
        case Negative():
            return None if (mean := _mean(expression.part)) is None else -mean
        case Sum():
            means = [mean for mean in map(_mean, expression.parts) if mean is not None]
            return Fraction(sum(means)) if len(means) == len(expression.parts) else None
    return None
