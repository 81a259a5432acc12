"""Keeps what was deleted or overwritten lately, each under a key that launch never reads."""

from collections.abc import Callable, Iterator
from functools import partial

from ..campaign.bringing_in import Brought, Incoming, bring_in
from ..campaign.campaign import Campaign, saved_things, version_in
from ..campaign.device import Device
from ..campaign.limits import TIME_DIGITS, Id, Time, new_id
from ..campaign.records import Reference, SavedThing
from ..dice import Frozen, replace
from .history import History
from .record_json import read_record, read_stored, write_stored
from .safe_store import SafeStore, campaign_key
from .upgrades.format_1 import REPLACED_KEY, removed_from_replaced
from .upgrades.formats import read_and_upgrade

DAYS_KEPT = 30
_DAY = 86_400_000
_KEY = "removed:"


def _key(id: str) -> str:
    return id if id == REPLACED_KEY else _KEY + id


def _read(id: str, text: str) -> "Removed":
    if id == REPLACED_KEY:
        return read_record(Removed, removed_from_replaced(read_and_upgrade("table", text)))
    return read_stored(Removed, "removed", id, text)


class Named(Frozen):
    name: str
    id: Id


class Removed(Frozen):
    id: Id
    time: Time
    campaign: Campaign
    """This is a whole campaign, whose rolls stay under their keys, or holds just the one record."""
    whole: bool = False
    place: int = 0
    rules: bool = False
    """If true, what went is the campaign's house rules."""

    refers_to: tuple[Named, ...] = ()
    """The record referred by name to these, which may be renamed while it is away."""

    @property
    def record(self) -> SavedThing | None:
        return None if self.whole else next(iter(saved_things(self.campaign)), None)

    def put_back(self, home: Campaign) -> Brought:
        """Bring its record into a campaign. It keeps the wounds of a later version there."""
        record, ids = self.record, {each.name: each.id for each in self.refers_to}
        assert record

        def follow(reference: Reference) -> Reference:
            other = home.find(Reference(reference.kind, id=ids.get(reference.name, "")))
            return reference.moved(other, other) if other and other.id != record.id else reference

        now = record.with_references(follow)
        if later := version_in(home, record):
            now = now.with_play_state_of(later)
        elif home.id != self.campaign.id:  # or this would pass for the campaign that has gone
            now = replace(now, id=new_id())
        return bring_in(home, [Incoming(now, "in place", self.place)])

    def is_in(self, device: Device) -> bool:
        """Say whether it is back on the device, as after Undo or a page closed before it went."""
        campaign, record = device.campaign(self.campaign.id), self.record
        if campaign and self.rules:
            return campaign.settings == self.campaign.settings
        if not (campaign and record):
            return bool(campaign)
        return version_in(campaign, record) == record


class RecentlyRemoved:
    def __init__(
        self, store: SafeStore, device: Callable[[], Device], history_of: Callable[[str], History]
    ) -> None:
        self._history_of = history_of
        self._store = store
        self._device = device

    def new_id(self, now: int) -> str:
        """Return an id that sorts last, even if the clock has been set back."""
        times = [id[:TIME_DIGITS] for id in self._store.names(_KEY)]
        last = max((int(time) for time in times if time.isdecimal()), default=0)
        return f"{max(now, last + 1):0{TIME_DIGITS}}-{new_id()[:6]}"

    def put(self, removed: Removed) -> bool:
        return self._store.put(_key(removed.id), write_stored(removed))

    def forget(self, id: str) -> None:
        self._store.remove(_key(id))

    def get(self, id: str) -> Removed | None:
        return self._store.read(_key(id), partial(_read, id))

    def oldest_first(self) -> Iterator[Removed]:
        return filter(None, map(self.get, [REPLACED_KEY, *self._store.names(_KEY)]))

    async def erase(self, removed: Removed) -> bool:
        """Delete it for good, its own key last, so that no roll is left without its campaign."""
        is_gone = removed.whole and not removed.is_in(self._device())
        if is_gone and not await self.erase_play(removed.campaign.id):
            return False
        self.forget(removed.id)
        return True

    async def erase_play(self, campaign: str) -> bool:
        """Delete the history and the state of play of a campaign that has gone."""
        history = self._history_of(campaign)
        if not await history.load() or self._device().campaign(campaign):
            return False
        if not await history.remove([*history.ids]):
            return False
        for key in (history.archive.mark_key, campaign_key(campaign, "play")):
            self._store.remove(key)
        return True

    async def expire(self, now: int) -> None:
        for id in self._store.names(_KEY):
            if has_expired(id, now) and (removed := self.get(id)):
                await self.erase(removed)


def has_expired(id: str, now: int) -> bool:
    began = id[:TIME_DIGITS]
    return began.isdecimal() and now - int(began) > DAYS_KEPT * _DAY
