"""Makes room in full storage, from what was removed lately and then the oldest rolls."""

from collections import Counter
from collections.abc import Callable, Iterator

from .history import History
from .removed import RecentlyRemoved
from .safe_store import SafeStore


class Room:
    def __init__(
        self,
        store: SafeStore,
        removed: RecentlyRemoved,
        histories: Callable[[], dict[str, History]],
    ) -> None:
        self._store = store
        self._removed = removed
        self._histories = histories
        self.gave_way: Counter[str] = Counter()
        """This counts, by campaign, the rolls that went because storage was full."""
        self.emptied = False
        """If true, something that was removed lately has gone for good."""

    def make_for(self, write: Callable[[], bool], *, with_rolls: bool = True) -> bool:
        """Try a write. If all that may give way is not enough for it, none of that is lost."""
        store = self._store
        if write():
            return True
        if store.blocked or store.sealed:
            return False
        taken: dict[str, str] = {}
        histories, made = self._histories(), False
        for keys in self._spare(histories if with_rolls else {}):
            for key in keys:
                if (text := store.get(key)) is not None:
                    taken[key] = text
                    store.remove(key)
            if made := write():
                break
        for campaign, history in histories.items():
            keys = [key for key in taken if key.startswith(history.key)]
            rolls = {key.removeprefix(history.key): taken.pop(key) for key in keys}
            if made:
                history.remove(rolls)
                self.gave_way += Counter({campaign: len(rolls)})
            else:
                history.unsaved |= rolls
                history.save_unsaved()
        self.emptied |= made and bool(taken)
        for key in () if made else taken:
            store.put(key, taken[key])
        return made

    def _spare(self, histories: dict[str, History]) -> Iterator[list[str]]:
        """Yield keys in ever larger batches. Rolls come from whichever campaign holds most."""
        yield from map(self._removed.keys_of, self._removed.oldest_first())
        sizes = {history: history.stored_sizes() for history in histories.values()}
        held = {history: sum(each.values()) for history, each in sizes.items() if each}
        batch: list[str] = []
        gone = 0
        while held:
            history = max(held, key=held.__getitem__)
            id = next(iter(sizes[history]))
            held[history] -= sizes[history].pop(id)
            if not sizes[history]:
                del held[history]
            if history.get(id):  # reading it first keeps a damaged one from being lost
                batch.append(history.key + id)
            if len(batch) > gone // 4 or not held:
                yield batch
                batch, gone = [], gone + len(batch)
