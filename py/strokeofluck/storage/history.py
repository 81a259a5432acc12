"""Stores a campaign's history: recent entries in localStorage, and older ones in its archive.

Each entry has a key of its own, so logging one is a single small write that no other tab can
overwrite. One that is in both places counts as it is in localStorage, so `add` also edits.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from ..campaign.limits import TIME_DIGITS, new_id
from ..history.entries import CounterChange, Entry, is_entry_id
from .archive import MOVED, Archive, Database, batches, history_prefix
from .record_json import read_stored, write_stored
from .safe_store import SafeStore

_IN_VIEW = 4


class History:
    """Has the recent entries at once, and all of them after `load`."""

    def __init__(self, store: SafeStore, database: Database | None, campaign: str) -> None:
        self._store = store
        self.key = history_prefix(campaign)
        self.archive = Archive(store, database, campaign)
        self._known: list[str] | None = None
        self._in_view: dict[str, Entry | None] = {}
        self._just_written: dict[str, Entry] = {}
        """A wound looks at storage afresh, and need not read again what is still as written."""
        self.unsaved: dict[str, str] = {}
        self.version = 0
        """This rises whenever the entries may have changed."""
        self.loading = 0
        self.load_failed = False

    @property
    def is_whole(self) -> bool:
        return self.archive.is_read

    async def load(self) -> bool:
        """Read the archive too, and say whether that worked."""
        if not self.is_whole:
            self.loading += 1
            self.version += 1
            await self.archive.count()
            self.load_failed = not await self.archive.read()
            self.loading -= 1
            self.look_again()
        return self.is_whole

    def look_again(self) -> None:
        self._known = None
        self._in_view.clear()
        self.version += 1

    @property
    def ids(self) -> list[str]:
        if self._known is None:
            ids = self.archive.texts | dict.fromkeys(self._store.names(self.key)) | self.unsaved
            for name in self._store.unreadable:
                ids.pop(name.removeprefix(self.key), None)
            self._known = sorted(ids)
        return self._known

    def next_place(self, now: int) -> int:
        """Return a place after every roll so far, even if the clock has been set back."""
        last = next((int(id[:TIME_DIGITS]) for id in reversed(self.ids) if is_entry_id(id)), 0)
        return min(max(now, last + 1), 10**TIME_DIGITS - 1)

    def next_id(self, now: int) -> str:
        return f"{self.next_place(now):0{TIME_DIGITS}}-{new_id()[:6]}"

    def newest_first(self) -> Iterator[Entry]:
        return filter(None, map(self.get, self.ids[::-1]))

    def in_view(self, id: str) -> Entry | None:
        """Do as `get`, and remember the few entries that every redraw asks for."""
        if id not in self._in_view:
            self._in_view[id] = self.get(id)
        return self._in_view[id]

    def save_unsaved(self) -> None:
        put = self._store.put
        self.unsaved = {id: x for id, x in self.unsaved.items() if not put(self.key + id, x)}

    def later_that_mention(self, id: str, ids: Collection[str]) -> Iterator[str]:
        """Passing over an entry by its stored text is far quicker than reading it."""
        for later in self.ids[bisect_right(self.ids, id) :]:
            if any(map((self.text(later) or "").__contains__, ids)):
                yield later

    def followers(self, id: str) -> list[Entry]:
        """Return the entries that follow or undo this one, with whatever follows those."""
        ids, found = [id], []
        for entry in map(self.in_view, self.later_that_mention(id, ids)):
            if entry and entry.cause in ids:
                ids.append(entry.id)
                found.append(entry)
        return found

    def changes_since(self, change: CounterChange) -> list[CounterChange]:
        """Return that character's later changes, and any earlier ones that those undo."""
        later = list(map(self.get, self.later_that_mention(change.id, [change.who_id])))
        undone = (each.undoes for each in later if isinstance(each, CounterChange))
        found = [*(self.get(id) for id in undone if "" < id < change.id), *later]
        return [e for e in found if isinstance(e, CounterChange) and e.who_id == change.who_id]

    def text(self, id: str) -> str | None:
        recent = self.unsaved.get(id) or self._store.get(self.key + id)
        return self.archive.texts.get(id) if recent in (None, MOVED) else recent

    def get(self, id: str) -> Entry | None:
        text = self.text(id)
        return None if text is None else self._just_written.get(text) or self.read(id, text)

    def read(self, id: str, text: str) -> Entry | None:
        entry = self._store.read(self.key + id, partial(read_stored, Entry, "roll", id), text)
        if entry is None:
            self.archive.texts.pop(id, None)
            self._known = None
        return entry

    def add(self, entry: Entry) -> None:
        text = write_stored(entry)
        self._just_written = dict([*list(self._just_written.items())[-_IN_VIEW:], (text, entry)])
        self.unsaved.pop(entry.id, None)
        if not self._store.put(self.key + entry.id, text):
            self.unsaved[entry.id] = text
        self._in_view = dict([*list(self._in_view.items())[-_IN_VIEW:], (entry.id, entry)])
        place = bisect_left(self.ids, entry.id)
        if self.ids[place : place + 1] != [entry.id]:
            self.ids.insert(place, entry.id)
        self.version += 1

    def take_in(self, id: str, text: str) -> bool:
        """Store an imported entry. It is kept in memory only where nothing can be stored."""
        is_stored = self._store.put(self.key + id, text)
        if not is_stored and (self._store.blocked or self._store.sealed):
            self.unsaved[id] = text
        return is_stored or id in self.unsaved

    def remove_recent(self, ids: Iterable[str]) -> None:
        for id in ids:
            self._store.remove(self.key + id)
            self.unsaved.pop(id, None)
            self.look_again()

    async def remove(self, ids: Sequence[str]) -> bool:
        """Delete entries wherever they are. If the archive refuses, the rest stay."""
        can_write = True
        for batch in batches(ids):
            # Even with no mark: a page that was closed during a move may have left copies there.
            can_write = can_write and await self.archive.write(dict.fromkeys(batch))
            if self.archive.exists:
                if not can_write:
                    return False
                self.archive.mark()
            self.remove_recent(batch)
        return True
