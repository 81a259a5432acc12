"""Reads dice and what is done to them, and the words that may follow."""

import re

from ..dice import LineError
from ..dice.plain.digits import Digits
from ..dice.plain.operations import Condition, CountDice, Explode, Keep, Minimum, Operation, Reroll
from ..dice.plain.term import FATE_SIDES, Term
from .damage_types import D20_TYPES, SHORT_NAMES, parse_long_name, sees_divisor
from .reader import Reader

VERSUS = ("versus", "vs.", "vs", "v.", "v")
_KEEPS = ("kh", "kl", "dh", "dl")
# A closed list, because an unknown word may be a rule.
_DAMAGE_WORDS = (*D20_TYPES, *(name for name in SHORT_NAMES if name.isalpha()))
_DIGIT_DICE = r"d\s*(44|66|88|666)(?!\d)"
_NOT_DICE = (*_KEEPS, "dis", "damage", "dmg", "drop")


def parse_dice(reader: Reader) -> Term | int | None:
    """Read dice with no operations, or a number, if one comes next."""
    start = reader.at
    count = reader.number()
    is_a_word = reader.sees(*_NOT_DICE) or (reader.sees("dc") and reader.ahead(r"dc\s*-?\d"))
    if is_a_word or not reader.take("d"):
        return count
    fate = not reader.sees("fire", "force", "fat") and bool(reader.take("f"))
    sides = FATE_SIDES if fate else 100 if reader.take("%") else reader.number()
    if count is None and sides is None:
        reader.at = start
        return None
    count, sides = 1 if count is None else count, 6 if sides is None else sides
    return reader.build_at(start, Term, count, sides, fate)


def parse_sign(reader: Reader) -> int:
    """Read a + or -, with any unary minus after it, as 1 or -1. With neither, return 0."""
    sign = {"+": 1, "-": -1, "": 0}[reader.take("+", "-")]
    return -sign if sign and reader.take("-") else sign


def parse_term(reader: Reader) -> Term | Digits | int | None:
    start = reader.at
    if reader.sees("dd") and (digits := reader.ahead(r"dd\s*([0-9]+)")):
        reader.take(digits[0])
        return reader.build_at(start, Digits, tuple(map(int, digits[1])))
    if reader.sees("d") and (digits := reader.ahead(_DIGIT_DICE)):
        reader.take(digits[0])
        if _operation(reader):
            raise digit_dice_error(reader, start)
        return Digits(tuple(map(int, digits[1])))
    term = parse_dice(reader)
    while isinstance(term, Term):
        start = reader.at
        operation = _operation(reader)
        if operation is None:
            break
        term = reader.build_at(start, term.then, operation)
    return term


def refuse_digit_dice(reader: Reader) -> None:
    """Refuse a d66 that comes next, where only dice of that size could stand."""
    if reader.sees("d") and reader.ahead(_DIGIT_DICE):
        raise digit_dice_error(reader, reader.at)


def digit_dice_error(reader: Reader, start: int) -> LineError:
    # Any that follow get their count too, or the offer would be refused in turn.
    uncounted = rf"(?i)(\[.*?\]|#.*)|(?<![\dd])(?={_DIGIT_DICE})"
    rest = re.sub(uncounted, lambda found: found[1] or "1", reader.typed(start))
    cause = "With no count this is digit dice, which cannot stand here."
    cause += " For one large die, put 1 first."
    return reader.error(cause, start, reader.rewritten(start, None, rest))


def parse_damage_word(reader: Reader) -> str:
    """Read a damage word as typed. In pi+ the sign is part of it, unless it adds something."""
    if divisor := sees_divisor(reader):
        reader.take(divisor[0])
        return f"({float(divisor[1]):g}) {parse_damage_word(reader)}".strip()
    start = reader.at
    signed = r"pi(\+\+?|-)(?!\s*(?:[\d({]|d[\d%fd]|m[ai]|ceil|floor))"
    if reader.sees("pi+", "pi-") and (found := reader.ahead(signed)):
        word = reader.typed(start, found.end())
        reader.take(found[0])
    else:
        word = parse_long_name(reader) or reader.word(*_DAMAGE_WORDS)
    if word.lower() in SHORT_NAMES and reader.word("explosion", "ex"):
        word += " ex"
    if word:
        reader.word("damage")
    return word


def _operation(reader: Reader) -> Operation | None:
    if not reader.sees("keep") and (word := reader.take(*_KEEPS, "k")):
        count = reader.number()
        return Keep("kh" if word == "k" else word, 1 if count is None else count)
    if reader.take("!"):
        return Explode(bool(reader.take("!")), _threshold(reader))
    if not reader.sees("min(") and reader.take("min", "mi"):
        return Minimum(reader.need_number("2d6min3"))
    if word := reader.take("ro", "rr"):
        condition = Condition(_comparison(reader) or "=", reader.need_number(f"{word}1"))
        return Reroll((condition,), once=word == "ro")
    if reader.take("cs"):
        sign = _comparison(reader)
        if not sign:
            raise reader.error("Say which dice to count, as in cs>=8 or cs=6.")
        return CountDice(Condition(sign, reader.need_number("cs>=8")))
    return None


def _threshold(reader: Reader) -> int | None:
    if reader.take(">="):
        return reader.need_number("5d10!>=8")
    if reader.sees(">") and (found := reader.ahead(r">\s*([0-9]+)")):
        face = int(found[1])
        offers = reader.rewritten(*found.span(), f">={face}", f">={face + 1}")
        raise reader.error(f"Tools disagree on whether {face} itself explodes.", None, offers)
    return None


def _comparison(reader: Reader) -> str:
    return reader.take("<", ">") + reader.take("=")
