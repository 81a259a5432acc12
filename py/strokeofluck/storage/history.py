"""Stores a campaign's history.

Each roll has a key of its own, so logging one is a single small write that no other tab can
overwrite, and launch reads only those that are on the screen.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from ..campaign.entries import Entry, is_entry_id
from ..campaign.limits import TIME_DIGITS, new_id, stored_length
from .record_json import read_stored, write_stored
from .safe_store import SafeStore, campaign_key

MOST_ROLLS = 2_000
MOST_STORED = 1_000_000
_AT_A_TIME = 100
_IN_VIEW = 4

WithRoom = Callable[[Callable[[], bool]], bool]


def history_prefix(campaign: str) -> str:
    return campaign_key(campaign, "roll") + ":"


def _within_limits(
    ids: Iterable[str], size: Callable[[str], int], most: int = MOST_ROLLS, room: int = MOST_STORED
) -> set[str]:
    """Pick the latest entries that fit. One too large on its own does not push the others out."""
    kept: set[str] = set()
    for id in sorted(ids, reverse=True):
        needs = size(id)
        if needs > MOST_STORED:
            continue
        if needs > room or len(kept) >= most:
            break
        room -= needs
        kept.add(id)
    return kept


class _Sizes(dict[str, int]):
    """Reads each entry's stored length once."""

    def __init__(self, stored: Callable[[str], str | None]) -> None:
        self._stored = stored

    def __missing__(self, id: str) -> int:
        size = self[id] = stored_length(self._stored(id) or "")
        return size


class History:
    def __init__(self, store: SafeStore, campaign: str, with_room: WithRoom) -> None:
        self._store = store
        self._with_room = with_room
        self.key = history_prefix(campaign)
        self._known: list[str] | None = None
        self._sizes = _Sizes(self._stored)
        self._in_view: dict[str, Entry | None] = {}
        self.unsaved: dict[str, str] = {}

    @property
    def ids(self) -> list[str]:
        if self._known is None:
            stored = self._store.names(self.key)
            readable = [id for id in stored if self.key + id not in self._store.unreadable]
            self._known = sorted({*readable, *self.unsaved})
        return self._known

    def measure_some(self) -> bool:
        """Measure a few stored rolls ahead of the first trim, and say whether there were any."""
        waiting = [id for id in self.ids if id not in self._sizes][:_AT_A_TIME]
        return sum(map(self._sizes.__getitem__, waiting)) > 0

    def changed_elsewhere(self) -> None:
        self._known = None
        self._in_view.clear()

    def next_place(self, now: int) -> int:
        """Return a place after every roll so far, even if the clock has been set back."""
        last = next((int(id[:TIME_DIGITS]) for id in reversed(self.ids) if is_entry_id(id)), 0)
        return min(max(now, last + 1), 10**TIME_DIGITS - 1)

    def next_id(self, now: int) -> str:
        return f"{self.next_place(now):0{TIME_DIGITS}}-{new_id()[:6]}"

    def newest_first(self) -> Iterator[Entry]:
        return filter(None, map(self.get, self.ids[::-1]))

    def oldest_first(self) -> list[Entry]:
        return list(self.newest_first())[::-1]

    def since(self, id: str) -> list[Entry]:
        later = self.ids[bisect_right(self.ids, id) :]
        return list(filter(None, map(self.in_view, later)))

    def in_view(self, id: str) -> Entry | None:
        """Do as `get`, and remember the few entries that every redraw asks for."""
        if id not in self._in_view:
            self._in_view[id] = self.get(id)
        return self._in_view[id]

    def get(self, id: str) -> Entry | None:
        read = partial(read_stored, Entry, "roll", id)
        entry = (
            read(self.unsaved[id]) if id in self.unsaved else self._store.read(self.key + id, read)
        )
        if entry is None:
            self._known = None
        return entry

    def add(self, entry: Entry) -> None:
        text = write_stored(entry)
        if not self._with_room(lambda: self._store.put(self.key + entry.id, text)):
            self.unsaved[entry.id] = text
        elif self.unsaved:
            self.save_unsaved()
        self._in_view = dict([*list(self._in_view.items())[-_IN_VIEW:], (entry.id, entry)])
        place = bisect_left(self.ids, entry.id)
        if self.ids[place : place + 1] != [entry.id]:
            self.ids.insert(place, entry.id)

    def fitting(self, oldest_first: Sequence[Entry]) -> tuple[Entry, ...]:
        """Return the latest of these that the limits allow, beside all that is here."""
        sizes = {entry.id: stored_length(write_stored(entry)) for entry in oldest_first}
        room = MOST_STORED - sum(map(self._sizes.__getitem__, self.ids))
        kept = _within_limits(sizes, sizes.__getitem__, MOST_ROLLS - len(self.ids), room)
        return tuple(entry for entry in oldest_first if entry.id in kept)

    def take_in(self, oldest_first: Sequence[Entry]) -> int:
        """Store as many of the latest as fit, with nothing giving way, and return how many."""
        store, taken = self._store, 0
        for entry in reversed(oldest_first):
            if not store.put(self.key + entry.id, text := write_stored(entry)):
                if not (store.blocked or store.sealed):
                    break
                self.unsaved[entry.id] = text
            taken += 1
        self.changed_elsewhere()
        return taken

    def remove(self, ids: Iterable[str]) -> None:
        for id in ids:
            self._store.remove(self.key + id)
            self.unsaved.pop(id, None)
            self._sizes.pop(id, None)
            self._in_view.pop(id, None)
            if id in self.ids:
                self.ids.remove(id)

    def trim(self) -> None:
        """Drop what is past the limits. Reading each first keeps a damaged one from being lost."""
        ids, size = self.ids, self._sizes.__getitem__
        if sum(map(size, ids)) <= MOST_STORED:  # as nearly always, so only the count can be over
            past = ids[:-MOST_ROLLS]
        else:
            past = sorted(set(ids) - _within_limits(ids, size))
        self.remove([id for id in past if self.get(id)])

    def stored_sizes(self) -> dict[str, int]:
        return {id: self._sizes[id] for id in self.ids if id not in self.unsaved}

    def save_unsaved(self) -> None:
        put = self._store.put
        self.unsaved = {
            id: text for id, text in self.unsaved.items() if not put(self.key + id, text)
        }

    def _stored(self, id: str) -> str | None:
        return self.unsaved.get(id) or self._store.get(self.key + id)
