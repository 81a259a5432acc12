"""What importing a backup would do, worked out before anything changes. It only ever adds."""

from __future__ import annotations

from collections import Counter
from typing import Literal, TypeVar

from ..campaign.campaign import FIRST_CAMPAIGN, Campaign, Favourite
from ..campaign.characters import Character, unused_name
from ..campaign.device import Device, Switches
from ..campaign.edits import DeviceEdit, add_campaign, in_campaign
from ..campaign.entries import Entry
from ..campaign.limits import LONGEST_NAME, new_id
from ..dice.frozen import Frozen, replace
from ..games.house_rules import HouseRules
from ..storage.device_storage import DeviceStorage
from .backup import Backup

_Record = TypeVar("_Record", Favourite, Character)
_OTHER_VERSION = " (backup)"
# A new phone may have been tried out before its backup arrives.
_A_TRY_OUT = 30

Way = Literal["home", "beside", "here"]
"""Into the campaign that each came from if there is one, as new campaigns, or into the open one."""


class Arrival(Frozen):
    """One campaign of a backup."""

    theirs: Campaign
    """With the id and name that it will have here."""
    how: Literal["new", "merged", "moves in"]
    """It moves in to a device that has saved nothing, and so brings its house rules."""
    add: tuple[Entry, ...]
    left_out: int
    """How many of its rolls would not fit in history."""

    def edit(self, device: Device) -> Device:
        if self.how == "new":
            return add_campaign(self.theirs)(device)
        return in_campaign(self.theirs.id, self.merged_into)(device)

    def merged_into(self, ours: Campaign) -> Campaign:
        theirs = self.theirs
        takes_rules = self.how == "moves in" or ours.settings == HouseRules()
        return replace(
            ours,
            name=theirs.name,
            settings=theirs.settings if takes_rules else ours.settings,
            favourites=merge_records(ours.favourites, theirs.favourites),
            characters=merge_records(ours.characters, theirs.characters),
            night=ours.night or theirs.night,
        )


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
    saved = others or only.name or only.favourites or only.characters
    return not saved and len(storage.history.ids) <= _A_TRY_OUT


def _same_campaign(
    theirs: Campaign, rolls: tuple[Entry, ...], ours: list[Campaign], storage: DeviceStorage
) -> Campaign | None:
    """Every device's first campaign has one id, so the ids of what is in it are what tell."""
    marks = _ids_in(theirs) | {entry.id for entry in rolls}

    def likeness(each: Campaign) -> tuple[bool, int, bool]:
        shared = marks & {*_ids_in(each), *storage.history_of(each.id).ids}
        return (
            theirs.id == each.id != FIRST_CAMPAIGN,
            len(shared),
            not marks and each.name == theirs.name,
        )

    best = max(ours, key=likeness, default=None)
    return best if best and any(likeness(best)) else None


def _ids_in(campaign: Campaign) -> set[str]:
    return {each.id for each in campaign.favourites} | {one.id for one in campaign.characters}


def merge_records(ours: tuple[_Record, ...], theirs: tuple[_Record, ...]) -> tuple[_Record, ...]:
    """Where the two versions of a record differ, both are kept."""
    # Counted, so that two identical monsters stay two.
    unmatched = Counter(map(_content, ours))
    ids = {record.id for record in ours}
    records = list(ours)
    for record in theirs:
        content = _content(record)
        if unmatched[content]:
            unmatched[content] -= 1
        elif record.id in ids:
            name = record.name[: LONGEST_NAME - len(_OTHER_VERSION)] + _OTHER_VERSION
            records.append(replace(record, id=new_id(), name=name))
        else:
            records.append(record)
    return tuple(records)


def _content(record: Favourite | Character) -> object:
    name = record.name.removesuffix(_OTHER_VERSION)[: LONGEST_NAME - len(_OTHER_VERSION)]
    if isinstance(record, Favourite):
        return name, record.line
    return replace(record.fresh(""), name=name)
