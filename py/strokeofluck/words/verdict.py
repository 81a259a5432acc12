from __future__ import annotations

from ..dice import Die, Frozen, Outcome, Row
from .numbers import MINUS


class Verdict(Frozen):
    headline: str
    """This is read across the table: "Success", "Good", "14"."""
    score: str
    reason: str
    strokes: int = 0
    parts: tuple[Verdict, ...] = ()
    banner: str = ""
    """This is exclaimed before the reason, as "Stroke of Luck" is."""
    natural: int | None = None
    """The one d20 that counts showed this 1 or 20."""
    verb: str = ""
    """This stands for the headline after the name of whoever rolled: "succeeds", "misses"."""
    sides: tuple[str, ...] = ()
    """This says how each side of a contest did."""
    hope: str = ""
    """This says whether the hope behind a question to the Universe is met."""
    strength: str = ""
    working: str | None = None
    """The headline and score leave this much of the reason unsaid. None is all of it."""

    @property
    def answer(self) -> str:
        return ", ".join(filter(None, (self.hope, self.strength)))

    @property
    def full_reason(self) -> str:
        return f"{self.banner}! {self.reason}" if self.banner else self.reason

    def __str__(self) -> str:
        return f"{self.headline}, {self.score}" if self.score else self.headline


def success_words(success: bool | None) -> tuple[str, str]:
    """Return the headline and the verb."""
    return ("Success", "succeeds") if success else ("Failure", "fails")


def tone(outcome: Outcome, *, by_a_foe: bool = False) -> str:
    """Return a verdict's colour, wherever it shows: "good" or "bad" for the party, or neither."""
    if by_a_foe:
        return {"good": "bad", "bad": "good", "": ""}[tone(outcome)]
    if outcome.margin == 0 and outcome.opposing is not None:
        return ""
    if outcome.rolls:
        tones = set(map(tone, outcome.rolls))
        return tones.pop() if len(tones) == 1 else ""
    if outcome.success is not None:
        return "good" if outcome.success else "bad"
    modifier = outcome.modifier or 0
    return "good" if modifier > 0 else "bad" if modifier < 0 else ""


def how_many_succeed(outcome: Outcome) -> str:
    successes = sum(bool(each.success) for each in outcome.rolls)
    return f"{successes} of {len(outcome.rolls)} succeed{'s' * (successes == 1)}"


def face_text(die: Die) -> str:
    return {-1: MINUS, 0: "0", 1: "+"}[die.value] if die.fate else str(die.value)


def row_text(row: Row) -> str:
    """Dice that did not count are in parentheses, and a bonus die follows a +."""
    shown = []
    for die in row.dice:
        face = face_text(die) if die.counted else f"({face_text(die)})"
        shown.append(f"+{face}" if die.bonus and not die.fate else face)
    return f"{row.name}: {' '.join(shown) or row.total}{' (given)' if row.given else ''}"
