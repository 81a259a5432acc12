"""What was deleted or overwritten lately. Each has a key of its own, which launch never reads."""

from collections.abc import Callable, Iterator

from ..campaign.campaign import Campaign
from ..campaign.device import MOST_CAMPAIGNS, Device
from ..campaign.edits import Record, records_like
from ..campaign.limits import TIME_DIGITS, Id, RefusedError, Time, new_id
from ..dice.frozen import Frozen, replace
from .device_json import read_device
from .history import history_prefix
from .record_json import as_data, read_record, refuse
from .safe_store import SafeStore, campaign_key
from .strict_json import compact_json
from .upgrades import NewerFormatError, read_and_upgrade, with_format

DAYS_KEPT = 30
_DAY = 86_400_000
_KEY = "removed:"
# Format 1 kept a backup here, of what the last replacing import removed. It has no date.
_REPLACED = "replaced"


def _key(id: str) -> str:
    return id if id == _REPLACED else _KEY + id


def _read(id: str, text: str) -> "Removed":
    if id != _REPLACED:
        return read_record(Removed, read_and_upgrade("removed", text))
    campaign = read_device(read_and_upgrade("table", text), refuse).campaigns[0]
    return Removed(id, 0, replace(campaign, id=id, name="Before an import"), True, MOST_CAMPAIGNS)


class Removed(Frozen):
    id: Id
    time: Time
    campaign: Campaign
    """All of it, whose rolls stay under their keys meanwhile, or else just the one record."""
    whole: bool = False
    place: int = 0

    @property
    def record(self) -> Record | None:
        records: tuple[Record, ...] = (*self.campaign.favourites, *self.campaign.characters)
        return None if self.whole else next(iter(records), None)

    def is_in(self, device: Device) -> bool:
        """As it is again after Undo, or if the page was closed before it went."""
        campaign, record = device.campaign(self.campaign.id), self.record
        if not (campaign and record):
            return bool(campaign)
        return records_like(record, campaign).get(record.id) == record


class RecentlyRemoved:
    def __init__(self, store: SafeStore, device: Callable[[], Device]) -> None:
        self._store = store
        self._device = device

    def new_id(self, now: int) -> str:
        """Sorts last, even if the clock has been set back."""
        times = [id[:TIME_DIGITS] for id in self._store.names(_KEY)]
        last = max((int(time) for time in times if time.isdecimal()), default=0)
        return f"{max(now, last + 1):0{TIME_DIGITS}}-{new_id()[:6]}"

    def put(self, removed: Removed) -> bool:
        return self._store.put(_key(removed.id), compact_json(with_format(as_data(removed))))

    def forget(self, id: str) -> None:
        self._store.remove(_key(id))

    def get(self, id: str) -> Removed | None:
        if (text := self._store.get(_key(id))) is None:
            return None
        try:
            removed = _read(id, text)
            if removed.id == id:
                return removed
        except NewerFormatError:
            return None
        except RefusedError:
            pass
        if self._store.set_aside(_key(id), text):
            self.forget(id)
        return None

    def oldest_first(self) -> Iterator[Removed]:
        return filter(None, map(self.get, [_REPLACED, *self._store.names(_KEY)]))

    def keys_of(self, removed: Removed) -> list[str]:
        """Its own comes last, so that rolls are never left with nothing that names them."""
        is_gone = removed.whole and not removed.is_in(self._device())
        return [*(self._keys_in(removed.campaign.id) if is_gone else ()), _key(removed.id)]

    def _keys_in(self, campaign: str) -> list[str]:
        start = history_prefix(campaign)
        return [*(start + id for id in self._store.names(start)), campaign_key(campaign, "play")]

    def purge(self, campaign: str) -> None:
        """For one that was deleted with no room to keep it."""
        for key in self._keys_in(campaign):
            self._store.remove(key)

    def expire(self, now: int) -> None:
        for id in self._store.names(_KEY):
            began = id[:TIME_DIGITS]
            is_old = began.isdecimal() and now - int(began) > DAYS_KEPT * _DAY
            if is_old and (removed := self.get(id)):
                for key in self.keys_of(removed):
                    self._store.remove(key)
