"""Plain dice in words."""

from __future__ import annotations

from ..dice.plain.expression import spelled
from ..dice.plain.operations import Condition, Count, Explode, Keep, Operation, Reroll
from ..dice.plain.term import Term
from ..dice.plain_roll import Plain
from ..dice.roll import Outcome
from .numbers import number
from .verdict import Verdict

_CONDITIONS = {
    "=": "{}",
    "<": "less than {}",
    "<=": "{} or less",
    ">": "more than {}",
    ">=": "{} or more",
}
_KEEPS = {
    "kh": "keep the highest",
    "kl": "keep the lowest",
    "dh": "drop the highest",
    "dl": "drop the lowest",
}
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_ADDENDS = 12


def describe_plain(roll: Plain) -> str:
    return spelled(roll.expression, _term, gap=" ")


def arithmetic(roll: Plain, outcome: Outcome) -> str:
    """The line with each term's dice, or its total, in its place."""
    if isinstance(roll.expression, Term):
        row = outcome.rows[0]
        values = [die.value for die in row.dice if die.counted]
        if values and sum(values) == row.total and len(values) <= _MOST_ADDENDS:
            return " + ".join(map(number, values))
    rows = iter(outcome.rows)
    return spelled(roll.expression, lambda _: number(next(rows).total), gap=" ")


def tell_plain(roll: Plain, outcome: Outcome) -> Verdict:
    total, working = number(outcome.value), arithmetic(roll, outcome)
    dice = describe_plain(roll)
    reason = f"{dice[0].upper()}{dice[1:]}." if working == total else f"{working} = {total}."
    return Verdict(total, "", f"{reason} {roll.comment}".rstrip())


def _term(term: Term) -> str:
    kind = "Fate" if term.fate else f"{term.sides}-sided"
    # Words keep the count apart from the sides that follow it.
    count = _COUNTS[term.count - 1] if term.count <= len(_COUNTS) else f"{term.count:,} ×"
    dice = f"{count} {kind} {'die' if term.count == 1 else 'dice'}"
    steps = ", then ".join(map(_operation, term.operations))
    return f"{dice} ({steps})" if steps else dice


def _operation(operation: Operation) -> str:
    match operation:
        case Keep():
            return _KEEPS[operation.word] + (f" {operation.count}" if operation.count > 1 else "")
        case Explode():
            return f"a top face {'adds to the same' if operation.compound else 'earns another'} die"
        case Reroll():
            faces = " or ".join(map(_condition, operation.conditions))
            return f"reroll {faces} {'once' if operation.once else 'until it is something else'}"
        case Count():
            return f"count those showing {_condition(operation.condition)}"


def _condition(condition: Condition) -> str:
    return _CONDITIONS[condition.sign].format(condition.number)
