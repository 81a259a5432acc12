"""Keeps a campaign's older entries in the browser's database, under their localStorage keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from ..campaign.limits import new_id
from .safe_store import SafeStore, campaign_key
from .tasks import result_of

_AT_A_TIME = 500
_PAST_ANY_ID = "\uffff"
MOVED = "moved"
DATABASE_FAILED = "The browser would not open its store of older rolls. Reload, and try again."


class Database(Protocol):
    """Answers later, and gives None or False if it is blocked, full or has lost its connection."""

    def read(
        self, after: str, before: str, most: int, done: Callable[[dict[str, str] | None], None]
    ) -> None:
        """Give the first values whose keys lie between these two."""

    def write(self, changes: Mapping[str, str | None], done: Callable[[bool], None]) -> None:
        """Make all the changes or none, and confirm once they are on disk. None deletes a key."""


class Archive:
    """Mirrors in memory what has been read of it. Play never needs that.

    A mark in localStorage says that the campaign has an archive. It changes at every write, which
    tells other tabs that their mirrors are out of date.
    """

    def __init__(self, store: SafeStore, database: Database | None, campaign: str) -> None:
        self._store, self._database = store, database
        self._prefix = history_prefix(campaign)
        self.mark_key = campaign_key(campaign, MOVED)
        self._mark_when_read: str | None = None
        self.texts: dict[str, str] = {}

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

    async def write(self, changes: Mapping[str, str | None]) -> bool:
        """Write or delete entries by id. Call `mark` before relying on what was written."""
        if not self._database or self._store.blocked or self._store.sealed:
            return False
        keyed = {self._prefix + id: text for id, text in changes.items()}
        if not await result_of(partial(self._database.write, keyed)):
            return False
        for id, text in changes.items():
            if text is None:
                self.texts.pop(id, None)
            else:
                self.texts[id] = text
        return True

    def mark(self) -> bool:
        was_read, mark = self.exists and self.is_read, new_id()
        is_stored = self._store.put(self.mark_key, mark)
        if is_stored and was_read:
            self._mark_when_read = mark
        return is_stored


def history_prefix(campaign: str) -> str:
    return campaign_key(campaign, "roll") + ":"


def batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + _AT_A_TIME] for start in range(0, len(ids), _AT_A_TIME)]
