"""Changes to a campaign or to the device.

Each is a function that touches only what it means to, so it can be applied again on top of what
another tab has stored meanwhile.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..dice.frozen import replace
from .campaign import Campaign, Favourite
from .characters import Character
from .counters import Counter
from .device import Device
from .limits import RefusedError
from .three_way_merge import by_id, three_way_merge

Edit = Callable[[Campaign], Campaign]
DeviceEdit = Callable[[Device], Device]
Record = Favourite | Character

_LISTS = {Favourite: "favourites", Character: "characters"}


def records_like(record: Record, campaign: Campaign) -> dict[str, Record]:
    return by_id(getattr(campaign, _LISTS[type(record)]))


def _on_list(kind: type[Record], change: Callable[[list[Any]], object]) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        records = list(getattr(campaign, _LISTS[kind]))
        change(records)
        return replace(campaign, **{_LISTS[kind]: tuple(records)})

    return edit


def _place(records: list[Record], id: str) -> int | None:
    return next((place for place, record in enumerate(records) if record.id == id), None)


def set_house_rules(**changes: object) -> Edit:
    return lambda campaign: replace(campaign, settings=replace(campaign.settings, **changes))


def save_record(record: Record, original: Record | None = None, at: int | None = None) -> Edit:
    """Add a record, or carry over what was changed since `original`."""

    def change(records: list[Record]) -> None:
        place = _place(records, record.id)
        if place is None:
            records.insert(len(records) if at is None else at, record)
        else:
            records[place] = three_way_merge(records[place], original or records[place], record)

    return _on_list(type(record), change)


def delete_record(record: Record) -> Edit:
    def change(records: list[Record]) -> None:
        records[:] = [each for each in records if each.id != record.id]

    return _on_list(type(record), change)


def move_record(record: Record, by: int) -> Edit:
    def change(records: list[Record]) -> None:
        place = _place(records, record.id)
        if place is not None:
            records.insert(max(0, place + by), records.pop(place))

    return _on_list(type(record), change)


def change_characters(change: Callable[[Character], Character], only: str | None = None) -> Edit:
    def each(characters: list[Character]) -> None:
        characters[:] = [change(one) if only in (None, one.id) else one for one in characters]

    return _on_list(Character, each)


def change_counters(
    change: Callable[[Counter], Counter], whose: str | None = None, only: str | None = None
) -> Edit:
    def each(one: Character) -> Character:
        counters = by_id(one.counters).items()
        changed = [change(counter) if only in (None, id) else counter for id, counter in counters]
        return replace(one, counters=tuple(changed))

    return change_characters(each, whose)


def combine_edits(*edits: Edit) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        for each in edits:
            campaign = each(campaign)
        return campaign

    return edit


def in_campaign(id: str, change: Edit) -> DeviceEdit:
    def edit(device: Device) -> Device:
        if not device.campaign(id):
            raise RefusedError("That campaign has been deleted.")
        campaigns = [change(each) if each.id == id else each for each in device.campaigns]
        return replace(device, campaigns=tuple(campaigns))

    return edit


def add_campaign(campaign: Campaign, at: int | None = None) -> DeviceEdit:
    def edit(device: Device) -> Device:
        campaigns = list(device.campaigns)
        if not device.campaign(campaign.id):
            campaigns.insert(len(campaigns) if at is None else at, campaign)
        return replace(device, campaigns=tuple(campaigns))

    return edit


def delete_campaign(id: str) -> DeviceEdit:
    return lambda device: replace(
        device, campaigns=tuple(each for each in device.campaigns if each.id != id)
    )


def set_switches(**changes: object) -> DeviceEdit:
    return lambda device: replace(device, switches=replace(device.switches, **changes))


def set_times(**times: int) -> DeviceEdit:
    return lambda device: replace(device, **times)


def undo_change(before: Device, after: Device) -> DeviceEdit:
    """Take back one change, and leave alone whatever has been done since."""
    return lambda device: three_way_merge(device, after, before)
