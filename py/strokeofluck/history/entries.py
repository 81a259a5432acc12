"""Declares each kind of entry in history."""

import collections
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, Self

from ..campaign.characters.rollers import Member
from ..campaign.encounters.encounter import Offer
from ..campaign.limits import TIME_DIGITS, OptionalId, RefusedError, Time, check_id, check_name
from ..dice import MOST_ROLLS_IN_A_LINE, Frozen, replace
from ..words.direction import without_overrides
from ..words.numbers import plural
from .roll_context import RollContext


def is_entry_id(text: str) -> bool:
    start = text[:TIME_DIGITS]
    return len(start) == TIME_DIGITS and start.isascii() and start.isdigit()


def _check_entry_id(text: str) -> None:
    check_id(text)
    if not is_entry_id(text):
        raise RefusedError(f"it should begin with a time of {TIME_DIGITS} digits.")


Effect = Literal["wound", "heal", "spend"]
MULTIPLIERS = ("1/2", "1", "3/2", "2", "3", "4")
VERBS = {"wound": "Took", "heal": "Healed", "spend": "Spent"}


class Entry(Frozen):
    """Records something that happened, in the words that were shown at the time."""

    kind = ""
    """Each kind is stored under this word."""
    noun = ""
    id: Annotated[str, _check_entry_id]
    time: Time
    verdict: str
    note: str = ""
    earlier_notes: tuple[str, ...] = ()
    """These checksums keep a merge from bringing back what the note used to say."""
    imported: OptionalId = ""
    """The import with this id brought it, and undoing that takes it away."""
    night: Time = 0
    """Its game night began then, if one had been started."""

    @property
    def people(self) -> tuple[Member, ...]:
        return ()

    @property
    def heading(self) -> list[str]:
        return []

    @property
    def said(self) -> tuple[str, str]:
        """Return what a list says of it first, and what second."""
        return self.verdict, ""

    @property
    def cause(self) -> str:
        """Return the id of the entry that it follows or undoes, if any."""
        return ""

    def merged(self, ids: Mapping[str, str]) -> Self:
        """Put it under another campaign's characters and tables. `ids` maps ours to theirs."""
        return self


class RollEntry(Entry):
    kind = noun = "roll"
    line: str = ""
    context: RollContext = RollContext()
    faces: str = ""
    dice: str = ""
    reason: str = ""
    answer: str = ""
    """This says whether the hope behind a question to the Universe was met."""
    value: int | None = None
    opposing: int | None = None
    success: bool | None = None
    strokes: Annotated[int, range(2 * MOST_ROLLS_IN_A_LINE + 1)] = 0
    entered: bool = False
    spent: Literal["", "luck", "serendipity"] = ""
    improves: OptionalId = ""
    """It was made with Luck, and counts in place of the entry with this id."""
    carried: int = 0
    """This part of the line came from an earlier answer."""
    could_be_0: bool = False
    """If true, it was rolled before typed damage was at least 1."""
    beside = ""

    def _check(self) -> None:
        check_name(self.context.question, "A question")

    @property
    def people(self) -> tuple[Member, ...]:
        return *self.context.members, Member(self.context.against, self.context.against_id)

    @property
    def heading(self) -> list[str]:
        return self.context.heading

    @property
    def said(self) -> tuple[str, str]:
        return (self.answer, self.verdict) if self.answer else (self.verdict, "")

    @property
    def cause(self) -> str:
        return self.context.follows

    @property
    def is_an_answer(self) -> bool:
        """Say whether it came out as words, where other rolls give a total or a success."""
        return bool(self.answer)

    @property
    def chat_line(self) -> str:
        start, line = ", ".join(self.heading), self.line and f"[{self.line}]"
        real = " (real dice)" if self.entered else ""
        said = " ".join(filter(None, (self.verdict, self.beside and f"({self.beside})")))
        rest = f"{self.answer and self.answer + '.'} {said} {line} {self.dice}{real}"
        rest += f" Note: {self.note}" * bool(self.note)
        return " ".join(without_overrides(f"{start}: {rest}" if start else rest).split())

    def merged(self, ids: Mapping[str, str]) -> Self:
        context = self.context.with_people(lambda who, own: (ids.get(who, who), own))
        return replace(self, context=replace(context, table=ids.get(context.table, context.table)))


class Draw(RollEntry):
    """Records a roll on a table. Its verdict is the text that was drawn."""

    kind = "draw"
    beside: str = ""
    """These are the totals of the bare dice in that text."""
    offers: tuple[Offer, ...] = ()

    @property
    def said(self) -> tuple[str, str]:
        return self.verdict, self.answer

    @property
    def is_an_answer(self) -> bool:
        return True


class ChangeToCharacter(Entry):
    who: str = ""
    who_id: OptionalId = ""
    undoes: OptionalId = ""

    @property
    def people(self) -> tuple[Member, ...]:
        return (Member(self.who, self.who_id),)

    def merged(self, ids: Mapping[str, str]) -> Self:
        return replace(self, who_id=ids.get(self.who_id, self.who_id))


class Ruling(Frozen):
    """Holds what the GM has set in place of the usual, as for a hit location."""

    armour: Annotated[int, range(20_000)] | None = None
    multiplier: Annotated[str, ("", *MULTIPLIERS)] = ""
    meets_conditions: bool = True
    """If false, a resistance that has a condition does not hold."""


class CounterChange(ChangeToCharacter):
    """Records a wound, healing, spending, a counter that was set by hand, or the undoing of one."""

    kind = "counter"
    noun = "counter change"
    name: str = ""
    """This names the counter, with its value before and after."""
    follows: OptionalId = ""
    """The roll with this id said how much."""
    counter: OptionalId = ""
    """It can be undone on the counter with this id. An undo has none, nor has a merged change."""
    effect: Effect | None = None
    amount: int = 0
    before_armour: int = 0
    value: int = 0
    """The counter took this much damage, which a limit can make less than `amount`."""
    fells: bool = False
    ruling: Ruling = Ruling()
    reason: str = ""

    @property
    def heading(self) -> list[str]:
        return list(filter(None, (self.who, self.name)))

    @property
    def said(self) -> tuple[str, str]:
        return self.verdict + " and fell" * self.fells, ""

    @property
    def cause(self) -> str:
        return self.follows or self.undoes

    def merged(self, ids: Mapping[str, str]) -> Self:
        """It never changed the counter of a character who was there already."""
        is_inert = ids.get(self.who_id) is not None
        return replace(super().merged(ids), follows="", undoes="", counter="") if is_inert else self


class Refund(ChangeToCharacter):
    """Records that the Luck or Serendipity which a roll spent was given back."""

    kind = noun = "refund"
    question: str = ""

    @property
    def heading(self) -> list[str]:
        return list(filter(None, (self.who, self.question)))

    @property
    def cause(self) -> str:
        return self.undoes


class Note(Entry):
    """Holds a note that is on no roll. One whose text has been removed shows nowhere."""

    kind = noun = "note"
    verdict: str = "Note"


class FightStart(Entry):
    """Marks where a fight began. Its verdict names the fight, and `reason` those who came."""

    kind = noun = "fight"
    reason: str = ""

    @property
    def heading(self) -> list[str]:
        return [self.reason] if self.reason else []


class FightEnd(FightStart):
    """Marks where a fight ended. Its verdict says how, and `reason` who fell."""

    kind = "end"
    noun = ""


_KINDS = (RollEntry, Draw, CounterChange, Refund, Note, FightStart, FightEnd)
ENTRY_KINDS = {each.kind: each for each in _KINDS}


def without_refunded(entries: Sequence[Entry]) -> list[Entry]:
    """Leave out each refund with its roll."""
    ids = {each.id for each in entries}
    refunds = [each for each in entries if isinstance(each, Refund) and each.undoes in ids]
    return leaving_out(entries, {id for each in refunds for id in (each.id, each.undoes)})


def leaving_out(entries: Sequence[Entry], gone: set[str]) -> list[Entry]:
    """A note on an entry that goes stays, and stands alone."""
    kept = (each for each in entries if each.note or each.id not in gone)
    return [Note(each.id, each.time, note=each.note) if each.id in gone else each for each in kept]


def counted_as(kind: type[Entry], *, has_a_note: bool) -> list[str]:
    """Name what an entry adds to a count. A note counts as one wherever it stands."""
    return [kind.noun] * (kind is not Note) + [Note.noun] * has_a_note


def entry_counts(entries: Iterable[Entry]) -> list[str]:
    nouns = (noun for x in entries for noun in counted_as(type(x), has_a_note=bool(x.note)))
    return counts_in_words(collections.Counter(nouns))


def counts_in_words(counts: Mapping[str, int]) -> list[str]:
    nouns = dict.fromkeys(each.noun for each in ENTRY_KINDS.values())
    return [plural(counts[noun], noun) for noun in nouns if noun and counts.get(noun)]
