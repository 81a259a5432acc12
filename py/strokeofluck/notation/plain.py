"""Lines of plain dice."""

from __future__ import annotations

from ..dice.errors import RollError
from ..dice.plain.expression import Expression, Group, Labelled, Product, Sum, signed
from ..dice.plain.operations import Condition, Count, Explode, Keep, Operation, Reroll
from ..dice.plain.term import FATE_SIDES, Term
from ..dice.plain_roll import Plain
from .reader import Reader

MOST_DEPTH = 20
_KEEPS = ("kh", "kl", "dh", "dl")

# What other tools write, and what to write here.
_HINTS = (
    (("<", ">", "="), "Tools disagree on what this means. To count dice, write cs>4 or cs>=8."),
    (("r",), "Tools disagree on r. Write ro1 to reroll once, or rr1 to reroll until it is gone."),
    (("e",), "Tools disagree on e. Write ! for exploding dice, as in 3d6!."),
    (("d",), "Join dice with +, as in 2d6+1d4. To drop dice, write dl1 or dh1."),
    (("/", "\u00f7"), "There is no division. Use +, - and *."),
    ((".", ","), "Only whole numbers work, with no point or comma, as in 1d1000."),
    ((")",), "This closes nothing. Add a ( before it, or take it out."),
    (("v",), "Each side of a contest is one pool of one size of die, as in 3d4 vs 2d4."),
    (("k", "!", "cs"), "This goes straight after the dice, as in 4d6kh3+2."),
    ((*"0123456789(",), "An operator is missing. Put +, - or * before this."),
)


def parse_plain(reader: Reader) -> Plain:
    start = reader.at
    expression = _sum(reader, 0)
    comment = reader.text_until(None) if reader.sees("#") else ""
    if not reader.done:
        raise _leftover(reader)
    return reader.made_at(start, Plain, expression, comment or "")


def parse_dice(reader: Reader) -> Term | int | None:
    """Dice with no operations, or a number, if one comes next."""
    start = reader.at
    count = reader.number()
    if reader.sees(*_KEEPS) or not reader.take("d"):
        return count
    fate = bool(reader.take("f"))
    sides = FATE_SIDES if fate else 100 if reader.take("%") else reader.number()
    if count is None and sides is None:
        reader.at = start
        return None
    count, sides = 1 if count is None else count, 6 if sides is None else sides
    return reader.made_at(start, Term, count, sides, fate)


def parse_sign(reader: Reader) -> int:
    """1 or -1 for the + or - that comes next, with any unary minus after it; else 0."""
    sign = {"+": 1, "-": -1, "": 0}[reader.take("+", "-")]
    return -sign if sign and reader.take("-") else sign


def _leftover(reader: Reader) -> RollError:
    for starts, hint in _HINTS:
        if reader.sees(*starts):
            return reader.error(hint)
    return reader.error("This is not part of a roll. Put a note after #, or a label in [ ].")


def _sum(reader: Reader, depth: int) -> Expression:
    parts = [signed(-1 if reader.take("-") else 1, _product(reader, depth))]
    while sign := parse_sign(reader):
        parts.append(signed(sign, _product(reader, depth)))
    return Sum(tuple(parts)) if len(parts) > 1 else parts[0]


def _product(reader: Reader, depth: int) -> Expression:
    parts = [_factor(reader, depth)]
    while reader.take("*", "x"):
        parts.append(signed(-1 if reader.take("-") else 1, _factor(reader, depth)))
    return Product(tuple(parts)) if len(parts) > 1 else parts[0]


def _factor(reader: Reader, depth: int) -> Expression:
    part = _group(reader, depth + 1) if reader.sees("(") else _term(reader)
    if not reader.sees("["):
        return part
    label = reader.text_until("]")
    if label is None:
        raise reader.error("This label is never closed. End it with ].")
    return Labelled(part, label) if label else part


def _group(reader: Reader, depth: int) -> Group:
    start = reader.at
    if depth > MOST_DEPTH:
        raise reader.error(f"Parentheses can be at most {MOST_DEPTH} levels deep.")
    reader.take("(")
    inside = _sum(reader, depth)
    if reader.done:
        raise reader.error("This ( is never closed. Add a ).", start)
    if not reader.take(")"):
        raise _leftover(reader)
    return Group(inside)


def _term(reader: Reader) -> Term | int:
    term = parse_dice(reader)
    if term is None:
        raise reader.error("Expected dice or a number, as in 2d6+1, or a roll such as 3d4 vs 2d4.")
    while isinstance(term, Term):
        start = reader.at
        operation = _operation(reader)
        if operation is None:
            break
        term = reader.made_at(start, term.then, operation)
    return term


def _operation(reader: Reader) -> Operation | None:
    if word := reader.take(*_KEEPS, "k"):
        count = reader.number()
        return Keep("kh" if word == "k" else word, 1 if count is None else count)
    if reader.take("!"):
        return Explode(compound=bool(reader.take("!")))
    if word := reader.take("ro", "rr"):
        condition = Condition(_comparison(reader) or "=", reader.need_number(f"{word}1"))
        return Reroll((condition,), once=word == "ro")
    if reader.take("cs"):
        sign = _comparison(reader)
        if not sign:
            raise reader.error("Say which dice to count, as in cs>=8 or cs=6.")
        return Count(Condition(sign, reader.need_number("cs>=8")))
    return None


def _comparison(reader: Reader) -> str:
    return reader.take("<", ">") + reader.take("=")
