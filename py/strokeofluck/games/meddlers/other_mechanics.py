"""Judges the same faces under another mechanic, and invents no die."""

from fractions import Fraction

from ...dice import Outcome, Row
from ...words.numbers import percent
from .odds import stroke_succeeds
from .pools import D4, MECHANICS, Mechanic, had_stroke, has_strokes
from .rolls import Contest, GroupContest

_NAMES: dict[Mechanic, str] = {
    "highest": "the core rule",
    "sum": "Summation",
    "stroke": "Stroke of Luck",
}
_LONGEST_ODDS = 10_000


def chance_under(mechanic: Mechanic, contest: Outcome) -> Fraction | None:
    """Return 0 or 1, or a chance if a bonus die was never rolled, or None if a result was known."""
    if any(row.given for row in contest.rows):
        return None
    aggressor, opposing = (_result(row, mechanic) for row in contest.rows)
    return stroke_succeeds(aggressor, opposing)


def _result(row: Row, mechanic: Mechanic) -> int | None:
    faces = [die.value for die in row.dice if not die.bonus]
    if mechanic == "sum":
        return sum(faces)
    if has_strokes(row.dice[0].sides, mechanic) and faces.count(D4) >= 2:
        return row.total if had_stroke(row) else None
    return max(faces)


def second_opinion(roll: Contest | GroupContest, outcome: Outcome) -> str:
    """Say in one line what other mechanics would have done, or nothing where all agree."""
    said: dict[str, list[str]] = {}
    for mechanic in MECHANICS:
        if mechanic != roll.mechanic and (words := _differs(mechanic, outcome)):
            said.setdefault(words, []).append(_NAMES[mechanic])
    return " ".join(f"Under {' or '.join(names)} {words}." for words, names in said.items())


def _differs(mechanic: Mechanic, outcome: Outcome) -> str:
    contests = outcome.rolls or (outcome,)
    chances = [(chance_under(mechanic, each), each.success) for each in contests]
    other = [chance for chance, success in chances if chance not in (None, success)]
    if not other:
        return ""
    if outcome.rolls:
        is_sure = all(chance in (0, 1) for chance in other)
        return f"it {'would' if is_sure else 'could'} go the other way for {len(other)} of them"
    chance = other[0] or Fraction(0)
    if chance in (0, 1):
        return "this succeeds" if chance else "this fails"
    if chance.denominator > _LONGEST_ODDS:
        return f"it is {percent(chance)} to succeed"
    return f"it succeeds {chance.numerator} in {chance.denominator}"
