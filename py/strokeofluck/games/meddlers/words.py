from ...dice import Outcome, Row
from ...words.numbers import plural
from ...words.plain import arithmetic, describe_plain
from ...words.verdict import Verdict, how_many_succeed, success_words
from .pools import D4, Mechanic, Side, had_stroke
from .rolls import Contest, Damage, GroupContest, MeddlersRoll, OnePool

MECHANIC_NAMES: dict[Mechanic, str] = {
    "highest": "Core mechanic",
    "sum": "D4 Summation",
    "stroke": "Stroke of Luck",
}
_MOST_ADDENDS = 12


def describe(roll: MeddlersRoll) -> str:
    if isinstance(roll, Damage):
        return f"Damage, never below {roll.least}: {describe_plain(roll.dice)}"
    rule = MECHANIC_NAMES[roll.mechanic] if roll.mechanic else "The campaign’s mechanic"
    if isinstance(roll, OnePool):
        return f"{rule}: one pool of {roll.pool}"
    if isinstance(roll, GroupContest):
        return f"{rule}: each of {_acting(roll)} against one {_side(roll.opposing, '')}"
    return f"{rule}: {_side(roll.aggressor)} against {_side(roll.opposing)}"


def label(roll: MeddlersRoll) -> str:
    if isinstance(roll, Damage):
        return f"Damage {roll.dice}"
    dice = str(roll.pool) if isinstance(roll, OnePool) else f"{_acting(roll)} vs {roll.opposing}"
    return f"{dice}, {MECHANIC_NAMES[roll.mechanic]}" if roll.mechanic else dice


def verdict_of(roll: MeddlersRoll, outcome: Outcome) -> Verdict:
    if isinstance(roll, Damage):
        is_least = outcome.is_raised or not outcome.value
        floor = f", and this damage is never below {outcome.value}" if is_least else ""
        working = arithmetic(roll.dice, outcome)
        ending = floor or ("" if working == str(outcome.value) else f" = {outcome.value}")
        reason = f"{working}{ending}."
        return Verdict(f"{outcome.value} damage", "", reason, working=reason if ending else "")
    strokes = sum(map(had_stroke, outcome.rows))
    if isinstance(roll, OnePool):
        reason = _pool_reason(outcome.rows[0], roll.mechanic)
        return Verdict(str(outcome.value), "", reason, strokes, banner="Stroke of Luck" * strokes)
    banner, reasons = _strokes(outcome)
    if isinstance(roll, GroupContest):
        parts = tuple(map(verdict_of, roll.parts(), outcome.rolls))
        reason = " ".join([*reasons, "; ".join(map(str, parts)) + "."])
        score = f"vs {outcome.opposing}"
        return Verdict(how_many_succeed(outcome), score, reason, strokes, parts, banner)

    ours, theirs = outcome.value, outcome.opposing
    if ours == theirs:
        reasons.append("Whoever acts wins a tie.")
    working = " ".join(reasons)
    if not reasons:
        rule = "Dice added" if roll.mechanic == "sum" else "Highest die"
        reasons.append(f"{rule}: {ours} {'beats' if outcome.success else 'loses to'} {theirs}.")
    headline, verb = success_words(outcome.success)
    score = f"{ours} vs {theirs}"
    reason = " ".join(reasons)
    return Verdict(headline, score, reason, strokes, banner=banner, verb=verb, working=working)


def _strokes(outcome: Outcome) -> tuple[str, list[str]]:
    """Return the banner for a contest's Strokes, and their sums."""
    *aggressors, opposing = outcome.rows
    ours = [_chain(row) for row in aggressors if had_stroke(row)]
    theirs = _chain(opposing) if had_stroke(opposing) else ""
    if not (strokes := len(ours) + bool(theirs)):
        return "", []
    cry = {1: "Stroke", 2: "Two Strokes"}.get(strokes, f"{strokes} Strokes")
    chains = " against ".join(filter(None, (", ".join(ours), theirs)))
    return f"{'' if ours else 'Opposing '}{cry} of Luck", [f"{chains}."]


def _acting(roll: Contest | GroupContest) -> str:
    pools = roll.aggressors if isinstance(roll, GroupContest) else (roll.aggressor,)
    return ", ".join(map(str, pools))


def _side(side: Side, article: str = "a ") -> str:
    return f"{article}result of {side}" if isinstance(side, int) else str(side)


def _chain(row: Row) -> str:
    return _added([D4, *(die.value for die in row.dice if die.bonus)])


def _added(values: list[int]) -> str:
    return f"{' + '.join(map(str, values))} = {sum(values)}"


def _pool_reason(row: Row, mechanic: Mechanic | None) -> str:
    dice = plural(len(row.dice), "die", "dice")
    if had_stroke(row):
        return f"{_chain(row)}."
    if len(row.dice) == 1:
        return "One die."
    if mechanic != "sum":
        return f"The highest of {dice}."
    if len(row.dice) > _MOST_ADDENDS:
        return f"{dice} added."
    return f"{_added([die.value for die in row.dice])}."
