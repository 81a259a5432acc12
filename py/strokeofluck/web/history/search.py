"""Finds the entries that History lists, from the latest or from a chosen night."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...dice import Frozen
from ...games import label
from ...games.lines import parse_or_none
from ...history.entries import CounterChange, Entry, Note, RollEntry
from ...history.players_view import seen_entry
from ...storage.strict_json import compact_json
from ...words.finding import folded
from ..core import Session, memoize_last
from ..core.background import BackgroundJob
from ..entries.nights import Night, Nights
from .entry_list import marks_of

_TO_A_STEP = 5
_EDGES = {"2d20kh1": "advantage", "2d20kl1": "disadvantage"}
_STORED_LINE = re.compile(r'"line": ?"((?:[^"\\]|\\.)*)"')
_NOT_STORED = "vs from real note"


class HistoryFilter(Frozen):
    who: str = ""
    search: str = ""
    start: str = ""
    """The list begins at the entry with this id, or with "" at the latest."""


class Narrowing(Frozen):
    """Says which entries pass: those of one character, whose row shows each of the words."""

    one: Character | None
    words: tuple[str, ...]
    campaign: Campaign

    @property
    def is_narrowed(self) -> bool:
        return bool(self.one or self.words)

    def passes(self, entry: Entry) -> bool:
        # Format 1 logged names, and no ids.
        if (one := self.one) and not any(
            e.who_id == one.id if e.who_id else e.who == one.name for e in entry.people
        ):
            return False
        if isinstance(entry, Note) and not entry.note:
            return False
        if not self.words:
            return True
        seen = seen_entry(entry, self.campaign)
        parts = [*seen.heading, *seen.said, seen.note]
        if isinstance(seen, RollEntry):
            parts += [seen.beside, seen.dice, seen.reason, _spellings(seen.line)]
            parts += [*marks_of(seen), "stroke" * seen.strokes]
        elif isinstance(seen, CounterChange):
            parts.append(seen.reason)
        text = folded(" ".join(parts))
        return all(_has_word(text, word) for word in self.words)

    def could_pass(self, stored: str) -> bool:
        """Rule most entries out by their stored text, which is far quicker than reading them."""
        if self.one and not (self.one.id in stored or compact_json(self.one.name) in stored):
            return False
        if self.campaign.hides_foes:  # a row may then show words that were not stored
            return True
        line = _STORED_LINE.search(stored) if self.words else None
        text = folded(f"{stored} {_NOT_STORED} {_spellings(line[1]) if line else ''}")
        return all(word in text for word in self.words if word.isalnum())


def _has_word(text: str, word: str) -> bool:
    """A number is matched whole, so that 1d10 does not find 1d100."""
    start, end = (r"(?<!\d)" * word[0].isdecimal(), r"(?!\d)" * word[-1].isdecimal())
    start += "(?<!dis)" * word.startswith("adv")
    return bool(re.search(start + re.escape(word) + end, text))


def narrowing_of(campaign: Campaign, wanted: HistoryFilter) -> Narrowing:
    return Narrowing(campaign.character(wanted.who), tuple(folded(wanted.search).split()), campaign)


@lru_cache(maxsize=512)
def _spellings(line: str) -> str:
    edges = [said for dice, said in _EDGES.items() if dice in line]
    return " ".join([line, label(roll), *edges]) if (roll := parse_or_none(line)) else line


class Search:
    def __init__(self, nights: Nights, narrowing: Narrowing, start: str) -> None:
        self._history, self.narrowing = nights.history, narrowing
        self.found: list[tuple[str, Night]] = []
        self.job = BackgroundJob(self._steps(nights, start))

    def _steps(self, nights: Nights, start: str) -> Iterator[None]:
        for count, (stamp, night) in enumerate(nights.newest_first(), 1):
            if not (start and stamp.id > start) and self._matches(stamp.id):
                self.found.append((stamp.id, night))
            if count % _TO_A_STEP == 0:
                yield

    def _matches(self, id: str) -> bool:
        if not self.narrowing.is_narrowed:
            return True
        could_pass = self.narrowing.could_pass(self._history.text(id) or "")
        entry = self._history.get(id) if could_pass else None
        return entry is not None and self.narrowing.passes(entry)


_search = memoize_last(Search)


def jumped_to(nights: Nights, wanted: HistoryFilter) -> str:
    """A search covers every night, and a night that has been cleared is no place to start."""
    is_there = nights.history.text(wanted.start) if wanted.start else None
    return wanted.start if is_there and not wanted.search.strip() else ""


def search(session: Session, nights: Nights, wanted: HistoryFilter) -> Search:
    """Look as far as fills the list, a slice at a time."""
    found = _search(nights, narrowing_of(session.campaign, wanted), jumped_to(nights, wanted))

    def is_wanted() -> bool:
        is_current = nights.is_in_view(session) and session.views.get("history") == wanted
        return is_current and len(found.found) <= session.list_length

    found.job.keep_running(session, is_wanted)
    return found
