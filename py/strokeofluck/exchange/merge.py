"""Works out what importing a backup would do, before anything changes. It only ever adds."""

from __future__ import annotations

from binascii import crc32
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from ..campaign.campaign import FIRST_CAMPAIGN, KINDS, Campaign, saved_things
from ..campaign.device import Device, Switches
from ..campaign.edits import DeviceEdit, add_campaign, in_campaign
from ..campaign.entries import Entry
from ..campaign.limits import LONGEST_NAME, new_id
from ..campaign.names import unused_name
from ..campaign.records import SavedThing
from ..dice.frozen import Frozen, replace
from ..games.house_rules import HouseRules
from ..storage.device_storage import DeviceStorage
from .backup import Backup

_OTHER_VERSION = " (backup)"
# A new phone may have been tried out before its backup arrives.
_A_TRY_OUT = 30

Way = Literal["home", "beside", "here"]
"""Each campaign goes to the one that it came from, to a new one, or into the open one."""


class Arrival(Frozen):
    """Holds one campaign of a backup."""

    theirs: Campaign
    """This has the id and name that it will have here."""
    how: Literal["new", "merged", "moves in"]
    """It moves in to a device that has saved nothing, and so brings its house rules."""
    add: tuple[Entry, ...]
    left_out: int
    """This many of its rolls would not fit in history."""

    def edit(self, device: Device) -> Device:
        if self.how == "new":
            return add_campaign(self.theirs)(device)
        return in_campaign(self.theirs.id, self.merged_into)(device)

    def merged_into(self, ours: Campaign) -> Campaign:
        theirs = self.theirs
        takes_rules = self.how == "moves in" or ours.settings == HouseRules()
        merged = theirs if self.how == "moves in" else ours
        for kind in KINDS:
            merged = kind.put(merged, merge_records(kind.get(ours), kind.get(theirs)))
        settings = theirs.settings if takes_rules else ours.settings
        return replace(merged, settings=settings, night=ours.night or theirs.night)


def plan_import(backup: Backup, storage: DeviceStorage, way: Way) -> list[Arrival]:
    found: list[Arrival] = []
    free = list(storage.device.campaigns)
    taken = {each.title for each in free}
    for theirs, rolls in zip(backup.device.campaigns, backup.histories, strict=True):
        home = {"home": _same_campaign(theirs, rolls, free, storage), "here": storage.campaign}.get(
            way
        )
        how: Literal["new", "merged", "moves in"] = "merged" if home else "new"
        if way == "home" and not found and _has_saved_nothing(storage):
            home, how, taken = free[0], "moves in", set()
        if home:
            free.remove(home)
            theirs = replace(
                theirs, id=home.id, name=theirs.name if how == "moves in" else home.name
            )
        else:
            name = unused_name(theirs.title, taken, 2) if theirs.title in taken else theirs.name
            theirs = replace(theirs, id=new_id(), name=name)
        taken.add(theirs.title)
        history = storage.history_of(theirs.id)
        had = set(history.ids)
        add = history.fitting(new := [entry for entry in rolls if entry.id not in had])
        found.append(Arrival(theirs, how, add, len(new) - len(add)))
    return found


def import_edit(backup: Backup, arriving: list[Arrival]) -> DeviceEdit:
    def edit(device: Device) -> Device:
        for arrival in arriving:
            device = arrival.edit(device)
        if arriving[0].how == "moves in" and device.switches == Switches():
            return replace(device, switches=backup.device.switches)
        return device

    return edit


def _has_saved_nothing(storage: DeviceStorage) -> bool:
    only, *others = storage.device.campaigns
    saved = others or only.name or saved_things(only)
    return not saved and len(storage.history.ids) <= _A_TRY_OUT


def _same_campaign(
    theirs: Campaign, rolls: tuple[Entry, ...], ours: list[Campaign], storage: DeviceStorage
) -> Campaign | None:
    """Find a campaign by the ids in it too, since every device's first campaign has one id."""
    marks = {each.id for each in saved_things(theirs)} | {entry.id for entry in rolls}

    def likeness(each: Campaign) -> tuple[bool, int, bool]:
        shared = marks & {
            *(record.id for record in saved_things(each)),
            *storage.history_of(each.id).ids,
        }
        return (
            theirs.id == each.id != FIRST_CAMPAIGN,
            len(shared),
            not marks and each.name == theirs.name,
        )

    best = max(ours, key=likeness, default=None)
    return best if best and any(likeness(best)) else None


def merge_records(
    ours: Sequence[SavedThing], theirs: Iterable[SavedThing]
) -> tuple[SavedThing, ...]:
    """Add those of theirs that are not here. Where two versions of a record differ, keep both."""
    # Counted, so that two identical monsters stay two.
    unmatched = Counter(map(_content, ours))
    records = {record.id: record for record in ours}
    for record in theirs:
        if unmatched[content := _content(record)]:
            unmatched[content] -= 1
            continue
        if record.id in records:
            name = record.name[: LONGEST_NAME - len(_OTHER_VERSION)] + _OTHER_VERSION
            record = replace(record, id=_version_id(record, records), name=name)
        records.setdefault(record.id, record)
    return tuple(records.values())


def _version_id(record: SavedThing, here: Mapping[str, SavedThing]) -> str:
    """Derive the id for another version of a record, so that a second merge finds the first's."""
    id = record.id
    while True:
        id = f"{record.id[:30]}-{crc32(id.encode()):08x}"
        if id not in here or _content(replace(here[id], name=record.name)) == _content(record):
            return id


def _content(record: SavedThing) -> SavedThing:
    return replace(record.without_play_state(), id="")
