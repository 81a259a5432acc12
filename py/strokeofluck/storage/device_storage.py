"""Holds the campaigns in memory and keeps storage in step with them, whatever goes wrong."""

from collections.abc import Callable
from contextlib import suppress

from ..campaign.campaign import FIRST_CAMPAIGN, Campaign, count_of_things
from ..campaign.device import Device
from ..campaign.edits import DeviceEdit, Edit, in_campaign
from ..campaign.limits import TIMES, RefusedError, new_id
from ..dice import replace
from ..history.entries import Entry
from .archive import Database
from .bestiaries import Bestiaries, Label
from .device_json import HistoryChange, StoredDevice, read_stored_device, write_stored_device
from .history import History
from .removed import RecentlyRemoved
from .safe_store import NoStore, SafeStore, Store, campaign_key
from .upgrades.formats import FORMAT, NewerFormatError

Clock = Callable[[], int]

DEVICE_KEY = "table"
_OPEN_CAMPAIGN_KEY = "campaign"
_IMPORTING_KEY = "importing"
TOO_FULL = "This browser's storage is too full for that. Nothing was changed."
# How long a saved change is remembered, in case another tab was writing at the same moment.
_OVERLAP_MS = 10_000
_MOST_WRITERS = 8


class _Change:
    def __init__(self, number: int, edit: DeviceEdit) -> None:
        self.number = number
        self.edit = edit
        self.saved_at: int | None = None


class DeviceStorage:
    """The device is always what is stored, plus this tab's changes that the stored one lacks."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        tab_store: Store | None = None,
        database: Database | None = None,
    ) -> None:
        self.store = SafeStore(store)
        self.device = Device()
        self.clock: Clock = lambda: min(max(clock(), TIMES[0]), TIMES[-1])
        self.removed = RecentlyRemoved(self.store, lambda: self.device, self.history_of)
        self._database = database
        self._histories: dict[str, History] = {}
        self._tab, self.tab_store = new_id(), SafeStore(tab_store or NoStore())
        self.is_importing = False
        self._count = 0
        self._changes: list[_Change] = []
        self._text: str | None = None
        self._stored, self._bestiaries = read_stored_device(None), Bestiaries(self.store)
        self.refresh()
        if self._stored.pending and self._text != (self._text or "").rstrip():
            self._write(self.device, self._stored.pending)  # format 1 claimed room with spaces
        self._finish_pending()
        last = self.tab_store.get(_OPEN_CAMPAIGN_KEY) or self.store.get(_OPEN_CAMPAIGN_KEY)
        self.open_id = last or FIRST_CAMPAIGN
        self.open_id = self.campaign.id
        self.tab_store.put(_OPEN_CAMPAIGN_KEY, self.open_id)

    @property
    def campaign(self) -> Campaign:
        """Return the campaign that this tab has open, or the first if that has been deleted."""
        return self.device.campaign(self.open_id) or self.device.campaigns[0]

    def open(self, id: str) -> None:
        self.open_id = id
        for store in (self.tab_store, self.store):
            store.put(_OPEN_CAMPAIGN_KEY, id)

    @property
    def history(self) -> History:
        return self.history_of(self.campaign.id)

    def history_of(self, campaign: str) -> History:
        if campaign not in self._histories:
            self._histories[campaign] = History(self.store, self._database, campaign)
        return self._histories[campaign]

    def histories(self) -> dict[str, History]:
        return {each.id: self.history_of(each.id) for each in self.device.campaigns}

    @property
    def unsaved(self) -> bool:
        return any(change.saved_at is None for change in self._changes)

    @property
    def is_unused(self) -> bool:
        """Say whether there is just one campaign, with no name, nothing saved and no history."""
        (only, *others), history = self.device.campaigns, self.history
        holds_something = others or only.name or count_of_things(only) or history.ids
        return not holds_something and history.is_whole

    @property
    def unfinished_imports(self) -> list[str]:
        """List the checksums of backups whose import has begun and not ended."""
        return (self.store.get(_IMPORTING_KEY) or "").split()

    @unfinished_imports.setter
    def unfinished_imports(self, checksums: list[str]) -> None:
        if checksums:
            self.store.put(_IMPORTING_KEY, " ".join(checksums))
        else:
            self.store.remove(_IMPORTING_KEY)

    def next_id(self) -> str:
        return self.history.next_id(max(self.clock(), self.campaign.night))

    def retry(self) -> None:
        """Store what there was no room for, if there is now."""
        if self.unsaved:
            self.refresh()
        if self.unsaved:
            self._write(self.device, None)
        for history in self._histories.values():
            history.save_unsaved()

    def claim_format(self) -> None:
        """Stop any tab of an older release, which knows no archive and would export without it."""
        self.refresh()
        if self._text is None or self._stored.format < FORMAT:
            self._write(self.device, self._stored.pending)

    def refresh(self) -> None:
        """Take in what another tab stored, and store again any change that it wrote over."""
        text = self.store.get(DEVICE_KEY)
        if text == self._text or self.store.sealed or (text is None and self.store.blocked):
            return
        try:
            self._stored = read_stored_device(text)
        except NewerFormatError:
            self.store.sealed = True
            return
        self._text = text
        labels, is_damaged = self._stored.bestiaries or {}, self._stored.damaged
        self.device = self._bestiaries.put_into(self._stored.device, labels, is_damaged=is_damaged)
        self._forget_old_changes()
        seen = self._stored.writers.get(self._tab, 0)
        missing = [change for change in self._changes if change.number > seen]
        for change in missing:
            change.saved_at = None
            with suppress(RefusedError):  # the other tab's change took the last of a limit
                self.device = change.edit(self.device)
        if missing or self._stored.damaged:
            self._write(self.device, self._stored.pending)

    def change(self, edit: Edit, *log: Entry, play: str = "") -> tuple[Device, Device]:
        """Change the open campaign, and in the same step its history and stored state of play."""
        along = HistoryChange(log, (), self.open_id, play) if log or play else None
        return self.change_device(in_campaign(self.open_id, edit), along)

    def change_device(
        self, edit: DeviceEdit, history: HistoryChange | None = None, *, or_nothing: bool = False
    ) -> tuple[Device, Device]:
        """Apply and store an edit, and return the device before and after.

        If storage is full the change holds in memory, unless `or_nothing` refuses it.
        """
        self.refresh()
        self._finish_pending()
        before, after = self.device, edit(self.device)
        self._count += 1
        self._forget_old_changes()
        self._changes.append(_Change(self._count, edit))
        stored = self._write(after, history)
        if or_nothing and not (stored or self.store.blocked or self.store.sealed):
            self._changes.pop()
            raise RefusedError(TOO_FULL)
        self.device = after
        if stored:
            self._finish_pending()
        elif history:
            self._apply(history)
        return before, after

    def _forget_old_changes(self) -> None:
        now = self.clock()
        self._changes = [
            change
            for change in self._changes
            if change.saved_at is None or abs(now - change.saved_at) < _OVERLAP_MS
        ]

    def _finish_pending(self) -> None:
        """A change to history is first stored with the campaigns, so a kill cannot halve it."""
        if self._stored.pending:
            self._apply(self._stored.pending)
            if not self._write(self.device, None):
                self._stored = replace(self._stored, pending=None)

    def _apply(self, change: HistoryChange) -> None:
        history = self.history_of(change.campaign)
        history.remove_recent(change.remove)
        for entry in change.add:
            history.add(entry)
        if change.play:
            self.store.put(campaign_key(change.campaign, "play"), change.play)

    def _write(self, device: Device, pending: HistoryChange | None) -> bool:
        others = [(tab, n) for tab, n in self._stored.writers.items() if tab != self._tab]
        writers = dict([*others[1 - _MOST_WRITERS :], (self._tab, self._count)])

        def write_campaigns(labels: dict[str, Label]) -> bool:
            envelope = StoredDevice(device, writers, pending, bestiaries=labels)
            if is_stored := self.store.put(DEVICE_KEY, text := write_stored_device(envelope)):
                self._text, self._stored = text, envelope
            return is_stored

        is_safe = not self._stored.damaged or self.store.set_aside(DEVICE_KEY, self._text or "")
        if not (is_safe and self._bestiaries.write(device, write_campaigns)):
            return False
        for change in self._changes:
            if change.saved_at is None:
                change.saved_at = self.clock()
        return True
