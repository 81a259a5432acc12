"""Makes changes to a campaign or to the device.

Each is a function that touches only what it means to, so it can be applied again on top of what
another tab has stored meanwhile.
"""

from collections.abc import Callable

from ..dice import replace
from .campaign import Campaign, after_renaming, kind_of, version_in
from .characters.character import Character
from .characters.luck import serendipity_left, with_correct_clock
from .device import Device
from .encounters.monster import Monster
from .fights_named import with_monsters_as_saved
from .limits import RefusedError
from .records import SavedThing
from .three_way_merge import three_way_merge

Edit = Callable[[Campaign], Campaign]
DeviceEdit = Callable[[Device], Device]


def _on_list(like: SavedThing, change: Callable[[list[SavedThing]], object]) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        records = list(kind_of(like).get(campaign))
        change(records)
        return kind_of(like).put(campaign, records)

    return edit


def _place(records: list[SavedThing], id: str) -> int | None:
    return next((place for place, record in enumerate(records) if record.id == id), None)


def set_house_rules(**changes: object) -> Edit:
    return lambda campaign: replace(campaign, settings=replace(campaign.settings, **changes))


def save_record(record: SavedThing, original: SavedThing | None = None) -> Edit:
    """Add a record, or carry over what was changed since `original`."""

    def change(records: list[SavedThing]) -> None:
        place = _place(records, record.id)
        if place is None:
            records.append(record)
        else:
            records[place] = three_way_merge(records[place], original or records[place], record)

    def edit(campaign: Campaign) -> Campaign:
        old = version_in(campaign, record)
        if isinstance(old, Monster) and old.name != record.name:
            campaign = with_monsters_as_saved(campaign)
        campaign = _on_list(record, change)(campaign)
        new = version_in(campaign, record) or record
        return after_renaming(campaign, old or new, new)

    return edit


def delete_record(record: SavedThing) -> Edit:
    def change(records: list[SavedThing]) -> None:
        records[:] = [each for each in records if each.id != record.id]

    return _on_list(record, change)


def move_record(record: SavedThing, by: int) -> Edit:
    def change(records: list[SavedThing]) -> None:
        place = _place(records, record.id)
        if place is not None:
            records.insert(max(0, place + by), records.pop(place))

    return _on_list(record, change)


def change_characters(change: Callable[[Character], Character], only: str | None = None) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        changed = [change(one) if only in (None, one.id) else one for one in campaign.characters]
        return replace(campaign, characters=tuple(changed))

    return edit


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
    return lambda now: replace(now, campaigns=tuple(x for x in now.campaigns if x.id != id))


def set_switches(**changes: object) -> DeviceEdit:
    return lambda device: replace(device, switches=replace(device.switches, **changes))


def set_times(**times: int) -> DeviceEdit:
    return lambda device: replace(device, **times)


def undo_change(before: Device, after: Device) -> DeviceEdit:
    """Take back one change, and leave alone whatever has been done since."""
    return lambda device: three_way_merge(device, after, before, is_undo=True)


def spend_luck(id: str, now: int | None) -> Edit:
    """Start the wait, or with None end it."""
    return change_characters(lambda one: replace(one, luck_spent=now), only=id)


def spend_serendipity(id: str, uses: int = 1) -> Edit:
    def spend(one: Character) -> Character:
        left = min(one.serendipity, max(0, serendipity_left(one) - uses))
        return replace(one, serendipity_used=one.serendipity - left)

    return change_characters(spend, only=id)


def refund_luck(id: str, spent_at: int, before: int | None) -> Edit:
    """Put back the wait that a spend replaced, unless the clock was restored or spent since."""

    def refund(one: Character) -> Character:
        stands = one.luck_spent is not None and one.luck_spent <= spent_at
        return replace(one, luck_spent=before) if stands else one

    return change_characters(refund, only=id)


def refund_serendipity(id: str, used_before: int) -> Edit:
    """A use that the GM has restored already, or that was overruled, is not given back again."""

    def refund(one: Character) -> Character:
        used = min(one.serendipity_used, one.serendipity)
        return replace(one, serendipity_used=used - 1) if used > used_before else one

    return change_characters(refund, only=id)


def restore_serendipity(campaign: Campaign) -> Campaign:
    return change_characters(lambda one: replace(one, serendipity_used=0))(campaign)


def start_night(now: int) -> Edit:
    return lambda campaign: replace(restore_serendipity(campaign), night=now)


def correct_clocks(clock: Callable[[], int]) -> Edit:
    """Forget finished waits, and start any that began in the future from now.

    Both keep a clock that is set back from making anyone wait longer.
    """
    return change_characters(lambda one: with_correct_clock(one, clock()))
