"""An entry of history, and the roll that it records."""

from functools import lru_cache
from typing import Annotated, Literal

from ..dice.faces import Faces
from ..dice.frozen import Frozen
from ..dice.roll import Outcome, Roll
from ..dice.several import MOST_ROLLS_IN_A_LINE
from ..games.lines import parse
from .limits import TIME_DIGITS, Reference, RefusedError, Time, check_id, check_name


def is_entry_id(text: str) -> bool:
    start = text[:TIME_DIGITS]
    return len(start) == TIME_DIGITS and start.isascii() and start.isdigit()


def _check_entry_id(text: str) -> None:
    check_id(text)
    if not is_entry_id(text):
        raise RefusedError(f"it should begin with a time of {TIME_DIGITS} digits")


class Member(Frozen):
    """One of a group, and the id of their own roll that they made."""

    who: str
    who_id: Reference = ""
    own: str = ""


class Entry(Frozen):
    """A roll as it was told at the time. With no line, it is a note such as a refund."""

    id: Annotated[str, _check_entry_id]
    time: Time
    verdict: str
    line: str = ""
    who: str = ""
    against: str = ""
    name: str = ""
    """The favourite or pool that was rolled."""
    question: str = ""
    faces: str = ""
    dice: str = ""
    reason: str = ""
    value: int | None = None
    opposing: int | None = None
    success: bool | None = None
    strokes: Annotated[int, range(2 * MOST_ROLLS_IN_A_LINE + 1)] = 0
    entered: bool = False
    spent: Literal["", "luck", "serendipity"] = ""
    who_id: Reference = ""
    against_id: Reference = ""
    carried: int = 0
    """The part of the line that came from an earlier answer."""
    own: str = ""
    """The id of the character's own roll that this was."""
    group: tuple[Member, ...] = ()
    follows: Reference = ""
    """The entry that led to it: damage follows a hit, and is applied and undone by notes."""
    counter: Reference = ""
    """On such a note, the counter that took `value` in damage."""
    night: Time = 0
    """When the game night that it was rolled in began, if one had been started."""

    def _check(self) -> None:
        check_name(self.question, "A question")

    @property
    def place(self) -> int:
        """Its time, unless the clock had been set back."""
        return int(self.id[:TIME_DIGITS])

    @property
    def members(self) -> tuple[Member, ...]:
        return self.group or (Member(self.who, self.who_id, self.own),)

    @property
    def heading(self) -> list[str]:
        """Who rolled and what for, as far as that is known."""
        against = f"vs {self.against}" if self.against else ""
        return list(filter(None, (f"{self.who} {against}".strip(), self.name, self.question)))

    @property
    def chat_line(self) -> str:
        start = ", ".join(self.heading)
        real = " (real dice)" if self.entered else ""
        line = f"{self.verdict} [{self.line}] {self.dice}{real}"
        return " ".join((f"{start}: {line}" if start else line).split())


class LoggedRoll(Frozen):
    entry: Entry
    roll: Roll
    outcome: Outcome
    faces: tuple[int, ...]


@lru_cache(maxsize=4)
def replay(entry: Entry) -> LoggedRoll | None:
    """The roll again, from its line and faces. None for a note, or an entry that was edited."""
    try:
        roll, faces = parse(entry.line), Faces(map(int, entry.faces.split()))
        if entry.group and len(entry.group) != len(roll.parts()):
            return None
        return LoggedRoll(entry, roll, roll.roll(faces), faces.finish())
    except ValueError:
        return None
