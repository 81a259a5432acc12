"""Works out what importing a backup would do, before anything changes."""

from collections.abc import Iterable, Sequence

from ...campaign.bringing_in import Incoming, Landed, bring_in
from ...campaign.campaign import FIRST_CAMPAIGN, Campaign, saved_things
from ...campaign.characters.character import Character
from ...campaign.device import Device
from ...campaign.edits import add_campaign, in_campaign
from ...campaign.limits import Id, OptionalId, RefusedError, new_id
from ...campaign.names import unused_name
from ...campaign.records import SavedThing
from ...campaign.references import ANOTHER_VERSION
from ...campaign.three_way_merge import three_way_merge
from ...dice import Frozen, replace
from ...games.house_rules import HouseRules
from ...history.entries import Entry
from ...history.notes import merged_note, note_checksum, with_note
from ...storage.archive import DATABASE_FAILED
from ...storage.device_storage import DeviceStorage
from ...storage.history import History
from .reader import Backup


class Destination(Frozen):
    into: OptionalId = ""
    """This is the id of a campaign to merge into, or "" for a new one."""
    takes_rules: bool = False
    takes_fight: bool = False


class Arrival(Frozen):
    theirs: Campaign
    before: Campaign | None
    after: Campaign
    entries: tuple[Entry, ...]
    """These are the entries that are not here yet, as the backup has them."""
    landed: tuple[Landed, ...] = ()
    """For a merge, this says what becomes of each of their saved things."""
    notes: tuple[Entry, ...] = ()
    """These entries are here already, and the backup's note on each says more than ours."""
    moves_in: bool = False
    """If true, it takes the place of the empty campaign on a device that has never been used."""

    @property
    def is_a_merge(self) -> bool:
        return bool(self.before) and not self.moves_in

    @property
    def added(self) -> list[SavedThing]:
        new = [each.record for each in self.landed if each.is_new]
        return new if self.is_a_merge else saved_things(self.after)

    @property
    def new_ids(self) -> dict[str, str]:
        """Map the id of each thing that was here already, or had a namesake, to where it landed."""
        return {e.came.id: e.record.id for e in self.landed if e.clash or not e.is_new}

    @property
    def counterparts(self) -> dict[str, str]:
        """Do likewise for entries, whose rolls go under a namesake who is on the same side."""
        pairs = ((each.came, each.clash) for each in self.landed)
        people = ((x, y) for x, y in pairs if isinstance(x, Character) and isinstance(y, Character))
        return self.new_ids | {came.id: ours.id for came, ours in people if came.foe == ours.foe}

    def apply(self, device: Device) -> Device:
        if (before := self.before) is None:
            return add_campaign(self.after)(device)
        return in_campaign(before.id, lambda now: three_way_merge(now, before, self.after))(device)


def usual_destinations(backup: Backup, storage: DeviceStorage) -> tuple[Destination, ...]:
    """Send each campaign into the same one if that is here, and otherwise beside the others."""
    theirs, ours = backup.device.campaigns, storage.device.campaigns
    if _is_unused(storage, theirs[0]):
        return Destination(ours[0].id), *[Destination()] * len(theirs[1:])
    pairs = [
        (likeness, -place, -other)
        for place, each in enumerate(theirs)
        for other, here in enumerate(ours)
        if (likeness := _likeness(each, backup.histories[place], here, storage))
    ]
    homes: dict[int, str] = {}
    for _, place, other in sorted(pairs, reverse=True):
        if ours[-other].id not in homes.values():
            homes.setdefault(-place, ours[-other].id)
    return tuple(Destination(homes.get(place, "")) for place in range(len(theirs)))


def _is_unused(storage: DeviceStorage, theirs: Campaign) -> bool:
    return storage.is_unused and storage.campaign.settings in (HouseRules(), theirs.settings)


def _likeness(
    theirs: Campaign, entries: tuple[Entry, ...], ours: Campaign, storage: DeviceStorage
) -> int:
    """Score how surely two campaigns are the same one, or return 0 if they are not."""
    if theirs.identity == ours.identity != FIRST_CAMPAIGN:
        return 4 if theirs.id == ours.id else 3
    # Every device's first campaign has one id, and release 2 kept no origin, so contents must tell.
    here = {*(each.id for each in saved_things(ours)), *storage.history_of(ours.id).ids}
    there = {each.id for each in saved_things(theirs)} | {entry.id for entry in entries}
    are_first, are_namesakes = theirs.identity == ours.identity, theirs.title == ours.title
    if not here.isdisjoint(there):
        return 2 * are_first or are_namesakes
    was_cut_off = bool(ours.origin) and not here
    return are_first and (was_cut_off or (are_namesakes and not there))


def plan_import(
    backup: Backup, destinations: Sequence[Destination], storage: DeviceStorage
) -> list[Arrival]:
    """Raise RefusedError if the result would be past a limit."""
    device, usual = storage.device, usual_destinations(backup, storage)
    arrivals: list[Arrival] = []
    had: dict[str, set[str]] = {}
    planned = zip(backup.device.campaigns, backup.histories, destinations, usual, strict=True)
    for theirs, entries, wanted, home in planned:
        ours = device.campaign(wanted.into)
        if wanted.into and not ours:
            raise RefusedError("That campaign has been deleted. Choose another.")
        if ours is None:
            titles = [each.title for each in device.campaigns]
            name = unused_name(theirs.title, titles) if theirs.title in titles else theirs.name
            is_a_copy = home.into and not _is_unused(storage, theirs)
            origin = "" if is_a_copy else theirs.identity
            after = replace(theirs, id=new_id(), name=name, origin=origin)
            arrival = Arrival(theirs, None, after, entries)
        elif not arrivals and _is_unused(storage, theirs):
            origin = "" if theirs.identity == ours.id else theirs.identity
            after = replace(theirs, id=ours.id, origin=origin)
            arrival = Arrival(theirs, ours, after, entries, moves_in=True)
        else:
            history = storage.history_of(ours.id)
            if entries and not history.is_whole:
                refusal = f"Nothing can be merged into {ours.title} now."
                raise RefusedError(f"{refusal} {DATABASE_FAILED}")
            known = had.setdefault(ours.id, set()) | set(history.ids)
            new = tuple(entry for entry in entries if entry.id not in known)
            noted = (each for each in entries if each.note and each.id in known)
            notes = [each for each in noted if added_notes(history, [each])]
            arrival = replace(_merge(theirs, ours, new, wanted.takes_rules), notes=tuple(notes))
        had.setdefault(arrival.after.id, set()).update(entry.id for entry in entries)
        device = arrival.apply(device)
        arrivals.append(arrival)
    return arrivals


def _merge(
    theirs: Campaign, ours: Campaign, entries: tuple[Entry, ...], takes_rules: bool
) -> Arrival:
    brought = bring_in(ours, list(map(Incoming, saved_things(theirs))), ending=ANOTHER_VERSION)
    after = replace(brought.after, settings=theirs.settings) if takes_rules else brought.after
    return Arrival(theirs, ours, after, entries, brought.landed)


class AddedNote(Frozen):
    entry: Id
    before: str
    checksum: str
    """This tells whether the note is still as the import left it."""


def added_notes(history: History, theirs: Iterable[Entry]) -> tuple[AddedNote, ...]:
    merged = [(ours, merged_note(ours, x)) for x in theirs if (ours := history.get(x.id))]
    return tuple(AddedNote(x.id, x.note, note_checksum(new)) for x, new in merged if new != x.note)


def add_notes(history: History, theirs: Iterable[Entry]) -> None:
    for each in theirs:
        if ours := history.get(each.id):
            history.add(with_note(ours, merged_note(ours, each)))


def take_notes_off(history: History, added: Iterable[AddedNote]) -> None:
    for each in added:
        if (entry := history.get(each.entry)) and note_checksum(entry.note) == each.checksum:
            history.add(replace(entry, note=each.before))
