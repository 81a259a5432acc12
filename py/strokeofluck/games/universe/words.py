from ...dice import Outcome, replace
from ...words.numbers import number, signed
from ...words.verdict import Verdict, success_words
from .rolls import SERENDIPITY_TOTAL, Check, Destiny, Reaction, SkillContest, UniverseRoll

LUCK_NAMES = {
    "luck": "Luck",
    "extraordinary": "Extraordinary Luck",
    "ridiculous": "Ridiculous Luck",
}

_HOPE = {True: "As hoped", None: "Neither way", False: "Not as hoped"}
_STRENGTHS = {10: "and far {}", 8: "and much {}", 5: "and {}", 3: "", 0: "only just"}
"""Each is for a modifier of at least this size."""


def describe(roll: UniverseRoll) -> str:
    if isinstance(roll, Destiny):
        return "Die of Destiny: 1 to 3 is good, 4 to 6 is bad"
    if isinstance(roll, SkillContest):
        sides = roll.first, roll.second
        first, second = (f"{side.target}{' with Luck' * side.with_luck}" for side in sides)
        return f"Contest of skill: {first} against {second}, and the higher margin wins"
    luck = ", best of 3" if roll.with_luck else ""
    if isinstance(roll, Reaction):
        bonus = f" {signed(roll.bonus)}" if roll.bonus else ""
        return f"Reaction from the Universe: 3d6{bonus}{luck}"
    if isinstance(roll, Check):
        return f"Check: 3d6 against {roll.target}{luck}"
    dice = f"Serendipity, which counts as {SERENDIPITY_TOTAL}," if roll.serendipity else "3d6"
    extremes = ", with extremes" if roll.extremes else ""
    return f"Luck roll: {dice} against {roll.target}{extremes}{luck}"


def label(roll: UniverseRoll) -> str:
    if isinstance(roll, Destiny):
        return "Die of Destiny"
    if isinstance(roll, SkillContest):
        return f"{label(roll.first)} vs {label(roll.second).lower()}"
    luck = ", best of 3" if roll.with_luck else ""
    if isinstance(roll, Check):
        return f"Check {roll.base}{''.join(map(signed, roll.modifiers))}{luck}"
    bonus = f" {signed(roll.bonus)}" if roll.bonus else ""
    if isinstance(roll, Reaction):
        return f"Reaction{bonus}{luck}"
    extremes = {None: "", True: ", extremes on", False: ", extremes off"}[roll.extremes]
    return f"{'Serendipity' if roll.serendipity else 'Luck roll'}{bonus}{extremes}{luck}"


def verdict_of(roll: UniverseRoll, outcome: Outcome) -> Verdict:
    total = outcome.value
    if isinstance(roll, Destiny):
        reason = "1 to 3 is good." if outcome.success else "4 to 6 is bad."
        headline = "Good" if outcome.success else "Bad"
        return Verdict(headline, str(total), reason, hope=_HOPE[outcome.success], working=reason)
    if isinstance(roll, SkillContest):
        return _contest_verdict(roll, outcome)

    luck = "Best of three. " if roll.with_luck else ""
    modifier = signed(outcome.modifier or 0)
    follows = f"{modifier} to what comes next" if outcome.modifier else "no modifier"
    if isinstance(roll, Reaction):
        working = f"{total - roll.bonus} {signed(roll.bonus)} = " if roll.bonus else ""
        reason = f"{luck}{working}{number(total)}: {outcome.band}, {follows}."
        score = modifier if outcome.modifier else ""
        working = f"{luck}{working or 'Rolled '}{number(total)}."
        return _answering(Verdict(outcome.band or "", score, reason, working=working), outcome)

    headline, verb = success_words(outcome.success)
    if outcome.critical:
        headline, verb = f"Critical {outcome.critical}", f"{verb} critically"
    margin = outcome.margin or 0
    if outcome.success != (margin >= 0):
        how = f"{total} always {'succeeds' if outcome.success else 'fails'}"
    else:
        how = _by(margin)
    if isinstance(roll, Check):
        parts = "".join(f" {signed(each)}" for each in roll.modifiers)
        target = f"Target {roll.base}{parts} = {roll.target}" if parts else f"Target {roll.target}"
        working = f"{luck}{target}: {how}." if parts else f"{luck}{how.capitalize()}."
        score, reason = f"{total} vs {roll.target}", f"{luck}{target}: {how}."
        return Verdict(headline, score, reason, verb=verb, working=working)
    start = "Serendipity counts as " if roll.serendipity else luck
    extreme = "extremes make it " if outcome.modifier != margin else ""
    reason = f"{start}{total} vs {roll.target}: {how}, {extreme}{follows}."
    working = f"{start or 'Rolled '}{total} vs {roll.target}{', with extremes' * bool(extreme)}."
    score = modifier if outcome.modifier else ""
    return _answering(Verdict(headline, score, reason, working=working), outcome)


def _answering(words: Verdict, outcome: Outcome) -> Verdict:
    modifier = outcome.modifier or 0
    is_met = modifier > 0 if outcome.success is None and modifier else outcome.success
    if is_met is None:
        return replace(words, hope=_HOPE[None])
    strength = next(said for least, said in _STRENGTHS.items() if abs(modifier) >= least)
    strength = strength.format("more" if is_met else "worse")
    return replace(words, hope=_HOPE[is_met], strength=strength)


def _by(margin: int) -> str:
    return f"{'missed' if margin < 0 else 'made'} by {abs(margin)}"


def _contest_verdict(roll: SkillContest, outcome: Outcome) -> Verdict:
    totals = ((roll.first.target, outcome.value), (roll.second.target, outcome.opposing or 0))
    sides = tuple(f"{total} vs {target}, {_by(target - total)}" for target, total in totals)
    reason = f"{sides[0]}; against {sides[1]}."
    if not outcome.margin:
        return Verdict("Tie", "", f"{reason} Nobody wins.", verb="ties", sides=sides)
    verb = "wins" if outcome.success else "loses"
    return Verdict(verb.title(), f"by {abs(outcome.margin)}", reason, verb=verb, sides=sides)
