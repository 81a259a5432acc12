from ..dice import Outcome, Plain, replace
from ..dice.plain.digits import Digits
from ..dice.plain.expression import Dice, Quotient, pieces, spell_expression, terms
from ..dice.plain.operations import Condition, CountDice, Explode, Keep, Minimum, Operation, Reroll
from ..dice.plain.term import Term
from .numbers import number
from .verdict import Verdict, success_words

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
_D20 = 20


def describe_plain(roll: Plain) -> str:
    said = spell_expression(roll.expression, _term, gap=" ")
    found = list(pieces(roll.expression))
    if any(isinstance(piece, Quotient) and not piece.rounds_up for piece in found):
        said += ", where / rounds down"
    if any(isinstance(piece, Quotient) and piece.rounds_up for piece in found):
        said += ", where ceil rounds up"
    if roll.target and roll.target.is_armor_class:
        said += f"; {roll.target.number} or more hits, a natural 20 always and a natural 1 never"
    elif roll.target:
        way = "less" if roll.target.is_low else "more"
        said += f"; {number(roll.target.number)} or {way} succeeds"
    return said


def arithmetic(roll: Plain, outcome: Outcome) -> str:
    """Return the line with each term's dice, or its total, in its place."""
    if isinstance(roll.expression, Term):
        row = outcome.rows[0]
        values = [die.value for die in row.dice if die.counted]
        if values and sum(values) == row.total and len(values) <= _MOST_ADDENDS:
            return " + ".join(map(number, values))
    rows = iter(outcome.rows)
    return spell_expression(roll.expression, lambda _: number(next(rows).total), gap=" ")


def plain_verdict(roll: Plain, outcome: Outcome) -> Verdict:
    total, working = number(outcome.value), arithmetic(roll, outcome)
    dice, natural = describe_plain(roll), _natural(roll, outcome)
    reason = f"{dice[0].upper()}{dice[1:]}." if working == total else f"{working} = {total}."
    headline, score, verb, how = total, "", "", ""
    if roll.target:
        headline, verb = success_words(outcome.success)
        score = f"{total} vs {number(roll.target.number)}"
        how = f"{'Made' if outcome.success else 'Missed'} by {abs(outcome.margin or 0)}."
        if roll.target.is_armor_class:
            headline, verb = ("Hit", "hits") if outcome.success else ("Miss", "misses")
            how = f"It always {verb}." if natural else how
        reason = how if working == total else f"{reason} {how}"
    reason = " ".join(filter(None, (reason, roll.comment)))
    sums = "" if working == total else working + "." * bool(how or roll.comment)
    unsaid = " ".join(filter(None, (sums, how, roll.comment)))
    banner = f"Natural {natural}" if natural else ""
    words = Verdict(headline, score, reason, verb=verb, working=unsaid)
    return replace(words, banner=banner, natural=natural)


def _natural(roll: Plain, outcome: Outcome) -> int | None:
    rolled = zip(terms(roll.expression), outcome.rows, strict=True)
    twenties = [(x, row) for x, row in rolled if isinstance(x, Term) and x.sides == _D20]
    if len(twenties) != 1 or twenties[0][0].kept != 1:
        return None
    faces = [die.value for die in twenties[0][1].dice if die.counted and not die.bonus]
    return faces[0] if faces in ([1], [_D20]) else None


def _term(term: Dice) -> str:
    if isinstance(term, Digits):
        return f"the digits shown by {', '.join(f'd{size}' for size in term.sizes)}"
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
            face = "a top face" if operation.least is None else f"{operation.least} or more"
            return f"{face} {'adds to the same' if operation.compound else 'earns another'} die"
        case Reroll():
            faces = " or ".join(map(_condition, operation.conditions))
            return f"reroll {faces} {'once' if operation.once else 'until it is something else'}"
        case Minimum():
            return f"a lower die counts as {operation.face}"
        case CountDice():
            return f"count those showing {_condition(operation.condition)}"


def _condition(condition: Condition) -> str:
    return _CONDITIONS[condition.sign].format(condition.number)
