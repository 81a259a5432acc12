"""Moves older entries of history to the archives: written, confirmed, and only then removed."""

from collections.abc import Callable

from ..campaign.campaign import FIRST_CAMPAIGN
from ..campaign.limits import stored_length
from .archive import MOVED, batches
from .device_storage import DeviceStorage
from .history import History
from .safe_store import campaign_key
from .tasks import pause

RECENT_TEXT = 300_000
_LATEST_OF_EACH = 10
_LOOK_EVERY = 20_000
_RETRY_MS = 30_000
_MEASURED_AT_A_TIME = 300


class HistoryMover:
    def __init__(self, storage: DeviceStorage, ask_to_persist: Callable[[], None]) -> None:
        self._ask_to_persist = ask_to_persist
        self._storage, self._store = storage, storage.store
        self._sizes: dict[str, int] = {}
        self._looked_at = -_LOOK_EVERY
        self._is_running = False
        self.failed_at: int | None = None

    @property
    def is_due(self) -> bool:
        store = self._store
        if self._is_running or store.blocked or store.sealed:
            return False
        if self.failed_at is not None:
            return abs(self._storage.clock() - self.failed_at) >= _RETRY_MS
        return store.wants_room or store.written - self._looked_at >= _LOOK_EVERY

    async def run(self) -> None:
        store, self._is_running = self._store, True
        is_full, store.wants_room, self._looked_at = store.wants_room, False, store.written
        try:
            room, latest = (0, 1) if is_full else (RECENT_TEXT, _LATEST_OF_EACH)
            older = await self._older(room, latest)
            if older or is_full:
                self._ask_to_persist()
            moved = all([await self._move(*each) for each in older.items()])
            if is_full:
                self._storage.retry()
                for history in self._storage.histories().values():
                    moved &= await self._move_unsaved(history)
            self.failed_at = None if moved else self._storage.clock()
        finally:
            self._is_running = False

    async def _older(self, room: int, latest: int) -> dict[History, list[str]]:
        """Pick what lies past the device's latest text, apart from what play still needs."""
        by_campaign: dict[str, list[str]] = {}
        for name in self._store.names("roll"):
            campaign, _, id = name.partition(":")
            by_campaign.setdefault(campaign.removeprefix("-") or FIRST_CAMPAIGN, []).append(id)
        await self._measure(by_campaign)
        movable = []
        for campaign, ids in by_campaign.items():
            history = self._storage.history_of(campaign)
            play = self._store.get(campaign_key(campaign, "play")) or ""
            for place, id in enumerate(reversed(ids)):
                size = self._sizes.get(history.key + id, 0)
                if place < latest or id in play:
                    room -= size
                else:
                    movable.append((id, campaign, size))
        older: dict[History, list[str]] = {}
        for id, campaign, size in sorted(movable, reverse=True):
            if (room := room - size) < 0:
                older.setdefault(self._storage.history_of(campaign), []).append(id)
        return older

    async def _measure(self, by_campaign: dict[str, list[str]]) -> None:
        known, self._sizes, measured = self._sizes, {}, 0
        for campaign, ids in by_campaign.items():
            history = self._storage.history_of(campaign)
            for key in (history.key + id for id in ids):
                if key not in known:
                    known[key] = stored_length(text := self._store.get(key) or "")
                    if text == MOVED:
                        self._mark(history, key)
                    if (measured := measured + 1) % _MEASURED_AT_A_TIME == 0:
                        await pause()
                self._sizes[key] = known[key]

    async def _move(self, history: History, newest_first: list[str]) -> bool:
        for ids in batches(newest_first[::-1]):
            found = {id: self._store.get(history.key + id) for id in ids}
            texts = {id: text for id, text in found.items() if text not in (None, MOVED)}
            if not texts:  # another tab has moved them
                continue
            if not await history.archive.write(texts):
                return False
            keyed = {history.key + id: text for id, text in texts.items()}
            same = [key for key, text in keyed.items() if self._store.get(key) == text]
            self._storage.claim_format()
            if same and not self._mark(history, same[0]):
                return False
            for key in same:
                self._store.remove(key)
            self._storage.claim_format()
        return True

    def _mark(self, history: History, moved_key: str) -> bool:
        """In full storage a moved entry shrinks to a stand-in, which the next launch would find."""
        if not history.archive.mark():
            self._store.put(moved_key, MOVED)
            if not history.archive.mark():
                return False
        self._store.remove(moved_key)
        return True

    async def _move_unsaved(self, history: History) -> bool:
        if not (texts := dict(history.unsaved)):
            return True
        if not (await history.archive.write(texts) and history.archive.mark()):
            return False
        history.unsaved = {id: x for id, x in history.unsaved.items() if texts.get(id) != x}
        return True
