"""Refuses the shapes in which players mean different things by x, and offers each reading."""

from ..dice import LineError, replace
from ..dice.plain.expression import Expression, Labelled, Negative, Product, Sum, spell_expression
from ..dice.plain.operations import Keep
from ..dice.plain.term import Term
from .reader import Reader

_ROLLS_OR_PRODUCT = (
    "This could be separate rolls, as in 2 rolls of 1d20, or a product, as in 2*1d20."
)


def refuse_times_before(reader: Reader) -> None:
    """Refuse a roll that begins as 6x 4d6kh3 does."""
    start, times = reader.at, reader.number()
    x, is_x = reader.at, times is not None and reader.sees_an_x
    if is_x and reader.take("x", "*") and reader.ahead(r"\d*\s*d[\d%fd]|\d+\s*d|(?:adv|dis)"):
        offers = reader.rewritten(start, reader.at, f"{times} rolls of ", f"{times}*")
        raise reader.error(_ROLLS_OR_PRODUCT, x, offers)
    reader.at = start


def as_separate_rolls(reader: Reader, start: int, before: Expression) -> list[str]:
    """Offer that reading for a roll which ends at this x as 4d6kh3x6 or 3d6 x6 does."""
    ending = reader.ahead(r".(\s*)(\d+)\s*(?=[;#]|$)")
    keeps = isinstance(before, Term) and any(isinstance(each, Keep) for each in before.operations)
    if not (ending and (keeps or (reader.after_a_space and not ending[1]))):
        return []
    repeated = f"{ending[2]} rolls of {reader.typed(start, reader.at)} "
    return reader.rewritten(start, ending.end(), repeated)


def as_a_multiplied_total(
    reader: Reader, start: int, parts: list[Expression], *, is_damage: bool
) -> list[str]:
    """Offer that reading for an x which follows a modifier, as in 2d-1x3."""
    if not is_damage:
        return reader.rewritten(start, reader.at + 1, f"({reader.typed(start, reader.at)})*")
    factor = reader.ahead(r".\s*(\d+)(?!\s*d[\d%]|\d|d)")
    if not factor:
        return []
    scaled = Sum(tuple(_times(part, int(factor[1])) for part in parts))  # damage has no parentheses
    return reader.rewritten(start, factor.end(), spell_expression(scaled))


def _times(part: Expression, factor: int) -> Expression:
    if isinstance(part, Negative | Labelled):
        return replace(part, part=_times(part.part, factor))
    return part * factor if isinstance(part, int) else Product((part, factor))


def two_readings_error(
    reader: Reader, readings: list[str], *, follows_a_modifier: bool
) -> LineError:
    cause = "This could multiply the total, or just the modifier. To multiply, write *."
    product = reader.rewritten(reader.at, reader.at + 1, "*")
    cause = cause if follows_a_modifier else _ROLLS_OR_PRODUCT
    return reader.error(cause, None, readings + product)
