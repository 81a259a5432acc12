"""Finds the entries that History lists, from the latest or from a chosen night."""

from collections.abc import Iterator

from ...campaign.characters import Character
from ...dice.frozen import Frozen
from ...storage.strict_json import compact_json
from ..core.background import BackgroundJob
from ..core.markup import memoize_last
from ..core.session import Session
from ..parts.nights import Night, Nights

_TO_A_STEP = 5


class HistoryFilter(Frozen):
    who: str = ""
    search: str = ""
    start: str = ""
    """The list begins at the entry with this id, or with "" at the latest."""


class Search:
    def __init__(self, nights: Nights, one: Character | None, words: list[str], start: str) -> None:
        self._history, self._one, self._words = nights.history, one, words
        self.is_narrowed = bool(one or words)
        self.found: list[tuple[str, Night]] = []
        self.job = BackgroundJob(self._steps(nights, start))

    def _steps(self, nights: Nights, start: str) -> Iterator[None]:
        for count, (stamp, night) in enumerate(nights.newest_first(), 1):
            if not (start and stamp.id > start) and self._matches(stamp.id):
                self.found.append((stamp.id, night))
            if count % _TO_A_STEP == 0:
                yield

    def _matches(self, id: str) -> bool:
        if not self.is_narrowed:
            return True
        entry = self._history.get(id) if self._could_match(self._history.text(id) or "") else None
        if entry is None:
            return False
        context, one = entry.context, self._one
        people = [(each.who_id, each.who) for each in context.members]
        people.append((context.against_id, context.against))
        # Format 1 logged names, and no ids.
        if one and not any(who == one.id if who else name == one.name for who, name in people):
            return False
        text = " ".join([*context.heading, entry.verdict, "stroke" * entry.strokes]).casefold()
        return all(word in text for word in self._words)

    def _could_match(self, stored: str) -> bool:
        """Rule most entries out by their stored text, which is far quicker than reading them."""
        if self._one and not (self._one.id in stored or compact_json(self._one.name) in stored):
            return False
        folded = f"{stored} vs".casefold()
        return all(word in folded for word in self._words if word.isalnum())


_search = memoize_last(Search)


def jumped_to(nights: Nights, wanted: HistoryFilter) -> str:
    """A search covers every night, and a night that has been cleared is no place to start."""
    is_there = nights.history.text(wanted.start) if wanted.start else None
    return wanted.start if is_there and not wanted.search.strip() else ""


def search(session: Session, nights: Nights, wanted: HistoryFilter) -> Search:
    """Look as far as fills the list, a slice at a time."""
    one = session.campaign.character(wanted.who)
    words = wanted.search.casefold().split()
    found = _search(nights, one, words, jumped_to(nights, wanted))

    def is_wanted() -> bool:
        is_current = nights.is_in_view(session) and session.views.get("history") == wanted
        return is_current and len(found.found) <= session.list_length

    found.job.keep_running(session, is_wanted)
    return found
