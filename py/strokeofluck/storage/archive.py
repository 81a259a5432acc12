"""Keeps a campaign's older entries in the browser's database, under their localStorage keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from ..campaign.limits import new_id
from ..words.numbers import plural
from .safe_store import SafeStore, campaign_key
from .tasks import result_of

_AT_A_TIME = 500
_PAST_ANY_ID = "\uffff"
MOVED = "moved"
DATABASE_FAILED = "The browser would not open its store of older rolls. Reload, and try again."


Changes = Mapping[str, str | None]
"""None deletes a key."""


class Database(Protocol):
    """Answers later, and gives None if it is blocked, full or has lost its connection."""

    def read(
        self, after: str, before: str, most: int, done: Callable[[dict[str, str] | None], None]
    ) -> None:
        """Give the first values whose keys lie between these two."""

    def write(
        self, after: str, before: str, changes: Changes, done: Callable[[list[int] | None], None]
    ) -> None:
        """Make all the changes or none, and answer once they are on disk.

        The answer says how many keys lay between these two beforehand, and how many do now.
        """


class Archive:
    """Mirrors in memory what has been read of it. Play never needs that.

    A mark in localStorage says that the campaign has an archive. It changes at every write, which
    tells other tabs that their mirrors are out of date. It also counts the entries, since a browser
    can empty the database and leave localStorage as it is.
    """

    def __init__(self, store: SafeStore, database: Database | None, campaign: str) -> None:
        self._store, self._database = store, database
        self._prefix = history_prefix(campaign)
        self.mark_key = campaign_key(campaign, MOVED)
        self._mark_when_read: str | None = None
        self.texts: dict[str, str] = {}
        self._held = self.lost = 0
        """So many entries have gone from the database, and the user has not dismissed that."""

    @property
    def exists(self) -> bool:
        return self._store.get(self.mark_key) is not None

    @property
    def is_read(self) -> bool:
        return self._store.get(self.mark_key) == self._mark_when_read

    async def read(self) -> bool:
        while not self.is_read:
            mark, after = self._store.get(self.mark_key), self._prefix
            texts: dict[str, str] = {}
            while self._database:
                read = partial(self._database.read, after, self._prefix + _PAST_ANY_ID, _AT_A_TIME)
                if (found := await result_of(read)) is None:
                    return False
                texts |= {key.removeprefix(self._prefix): text for key, text in found.items()}
                if len(found) < _AT_A_TIME:
                    break
                after = max(found)
            self.texts, self._mark_when_read = texts, mark
        return True

    def _marked_counts(self) -> tuple[int, int]:
        """Format 3's mark had none."""
        counts = (self._store.get(self.mark_key) or "").split()[1:]
        held, lost, *_ = [int(each) for each in counts if each.isdecimal()] + [0, 0]
        return held, lost

    async def write(self, changes: Changes) -> bool:
        """Write or delete entries by id. Call `mark` before relying on what was written."""
        if not self._database or self._store.blocked or self._store.sealed:
            return False
        (held, self.lost), deleted = self._marked_counts(), [*changes.values()].count(None)
        is_first = not self.exists and len(changes) > deleted
        # If the page is closed meanwhile, no entry is then without a mark, or missed when deleted.
        if is_first or (deleted and self.exists):
            self._held = max(0, held - deleted)
            self.mark()
        mark = self._store.get(self.mark_key)
        keyed = {self._prefix + id: text for id, text in changes.items()}
        span = self._prefix, self._prefix + _PAST_ANY_ID
        counts = await result_of(partial(self._database.write, *span, keyed))
        is_alone = self._store.get(self.mark_key) == mark
        if counts is None:
            if is_first and is_alone:
                self._store.remove(self.mark_key)
            return False
        if is_alone:
            self._held, self.lost = counts[1], self._marked_counts()[1] + max(0, held - counts[0])
        else:  # too low a count raises no false alarm, and the next write mends it
            held, self.lost = self._marked_counts()
            self._held = min(held, counts[1])
        for id, text in changes.items():
            if text is None:
                self.texts.pop(id, None)
            else:
                self.texts[id] = text
        return True

    async def count(self) -> None:
        """Find out whether entries have gone, and put back any that are still mirrored here."""
        (held, lost), mark = self._marked_counts(), self._store.get(self.mark_key)
        if not (self.exists and await self.write({})):
            return
        if self.lost > lost and mark == self._mark_when_read and await self.write(dict(self.texts)):
            self.lost = lost + max(0, held - self._held)
        if (self._held, self.lost) != self._marked_counts():
            self.mark()

    def forget_lost(self, count: int) -> None:
        self._held, self.lost = self._marked_counts()
        if self.lost and count:
            self.lost = max(0, self.lost - count)
            self.mark()

    def mark(self) -> bool:
        was_read, mark = self.exists and self.is_read, f"{new_id()} {self._held} {self.lost}"
        is_stored = self._store.put(self.mark_key, mark)
        if is_stored and was_read:
            self._mark_when_read = mark
        return is_stored


def history_prefix(campaign: str) -> str:
    return campaign_key(campaign, "roll") + ":"


def batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + _AT_A_TIME] for start in range(0, len(ids), _AT_A_TIME)]


def entries_lost(count: int) -> str:
    return f"The browser has deleted {plural(count, 'older entry', 'older entries')} of history."
