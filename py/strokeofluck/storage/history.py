"""A campaign's log of rolls.

Each roll has a key of its own, so logging one is a single small write that no other tab can
overwrite, and launch reads only those that are on the screen.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence

from ..campaign.entries import Entry, is_entry_id
from ..campaign.limits import TIME_DIGITS, RefusedError, new_id, stored_length
from .record_json import as_data, read_record
from .safe_store import SafeStore, campaign_key
from .strict_json import compact_json
from .upgrades import NewerFormatError, read_and_upgrade, with_format

MOST_ROLLS = 2_000
MOST_STORED = 1_000_000
_AT_A_TIME = 100
_IN_VIEW = 4

WithRoom = Callable[[Callable[[], bool]], bool]
"""Tries a write, and makes room for it if it must."""


def history_prefix(campaign: str) -> str:
    """How their keys begin."""
    return campaign_key(campaign, "roll") + ":"


def _text(entry: Entry) -> str:
    return compact_json(with_format(as_data(entry)))


def _within_limits(
    ids: Iterable[str], size: Callable[[str], int], most: int = MOST_ROLLS, room: int = MOST_STORED
) -> set[str]:
    """The latest that fit. One too large on its own does not push the others out."""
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
    """Each roll's stored length, read once: a roll never changes."""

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
        self._unreadable: set[str] = set()
        self._in_view: dict[str, Entry | None] = {}
        self.unsaved: dict[str, str] = {}

    @property
    def ids(self) -> list[str]:
        """Oldest first."""
        if self._known is None:
            self._known = sorted({*self._store.names(self.key), *self.unsaved} - self._unreadable)
        return self._known

    def measure_some(self) -> bool:
        """Measure a few stored rolls ahead of the first trim. False once there are none left."""
        waiting = [id for id in self.ids if id not in self._sizes][:_AT_A_TIME]
        return sum(map(self._sizes.__getitem__, waiting)) > 0

    def changed_elsewhere(self) -> None:
        self._known = None
        self._in_view.clear()

    def next_place(self, now: int) -> int:
        """After every roll so far, even if the clock has been set back."""
        last = next((int(id[:TIME_DIGITS]) for id in reversed(self.ids) if is_entry_id(id)), 0)
        return min(max(now, last + 1), 10**TIME_DIGITS - 1)

    def next_id(self, now: int) -> str:
        return f"{self.next_place(now):0{TIME_DIGITS}}-{new_id()[:6]}"

    def newest_first(self) -> Iterator[Entry]:
        return filter(None, map(self.get, self.ids[::-1]))

    def oldest_first(self) -> list[Entry]:
        return list(self.newest_first())[::-1]

    def since(self, id: str) -> list[Entry]:
        """Those after one, oldest first."""
        later = self.ids[bisect_right(self.ids, id) :]
        return list(filter(None, map(self.in_view, later)))

    def in_view(self, id: str) -> Entry | None:
        """As `get`, for the few entries that every redraw asks for."""
        if id not in self._in_view:
            self._in_view[id] = self.get(id)
        return self._in_view[id]

    def get(self, id: str) -> Entry | None:
        text = self._stored(id)
        if text is None:
            return None
        try:
            entry = read_record(Entry, read_and_upgrade("roll", text))
            if entry.id == id:
                return entry
        except NewerFormatError:
            text = None
        except RefusedError:
            pass
        if text is not None and self._store.set_aside(self.key + id, text):
            self._store.remove(self.key + id)
        else:
            self._unreadable.add(id)
        self._known = None
        return None

    def add(self, entry: Entry) -> None:
        text = _text(entry)
        if not self._with_room(lambda: self._store.put(self.key + entry.id, text)):
            self.unsaved[entry.id] = text
        elif self.unsaved:
            self.save_unsaved()
        self._in_view = dict([*list(self._in_view.items())[-_IN_VIEW:], (entry.id, entry)])
        place = bisect_left(self.ids, entry.id)
        if self.ids[place : place + 1] != [entry.id]:
            self.ids.insert(place, entry.id)

    def fitting(self, oldest_first: Sequence[Entry]) -> tuple[Entry, ...]:
        """The latest of these that the limits allow, beside all that is here."""
        sizes = {entry.id: stored_length(_text(entry)) for entry in oldest_first}
        room = MOST_STORED - sum(map(self._sizes.__getitem__, self.ids))
        kept = _within_limits(sizes, sizes.__getitem__, MOST_ROLLS - len(self.ids), room)
        return tuple(entry for entry in oldest_first if entry.id in kept)

    def take_in(self, oldest_first: Sequence[Entry]) -> int:
        """As many of the latest as fit, with nothing giving way. Returns how many."""
        store, taken = self._store, 0
        for entry in reversed(oldest_first):
            if not store.put(self.key + entry.id, text := _text(entry)):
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
        """Oldest first."""
        return {id: self._sizes[id] for id in self.ids if id not in self.unsaved}

    def save_unsaved(self) -> None:
        put = self._store.put
        self.unsaved = {
            id: text for id, text in self.unsaved.items() if not put(self.key + id, text)
        }

    def _stored(self, id: str) -> str | None:
        return self.unsaved.get(id) or self._store.get(self.key + id)
