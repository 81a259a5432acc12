"""Carries out an import, and takes back what one merged, but for what has been changed since."""

from binascii import crc32
from collections.abc import Callable, Iterator
from functools import partial

from ...campaign.campaign import KINDS, Campaign, saved_things, without_saved_things
from ...campaign.device import Device, Switches
from ...campaign.edits import in_campaign
from ...campaign.limits import TIME_DIGITS, Id, RefusedError, Time, new_id
from ...campaign.records import SavedThing
from ...campaign.references import finder, needed_by
from ...campaign.three_way_merge import three_way_merge
from ...dice import Frozen, replace
from ...history.entries import Entry
from ...storage.archive import DATABASE_FAILED
from ...storage.device_storage import TOO_FULL, DeviceStorage
from ...storage.history import History
from ...storage.record_json import as_data, read_stored, write_stored
from ...storage.removed import has_expired
from ...storage.strict_json import compact_json
from .import_plan import AddedNote, Arrival, add_notes, added_notes, take_notes_off
from .reader import Backup

_KEY = "import:"
# Where the database refuses, localStorage takes this much of a campaign's entries instead.
_MOST_UNARCHIVED = 1_000_000
_LATEST = 10
_AT_A_TIME = 200


class Fingerprint(Frozen):
    """Tells whether a saved thing is still as it was imported."""

    id: Id
    checksum: int


class Arrived(Frozen):
    after: Campaign
    """This and `before` leave out the saved things."""
    before: Campaign | None = None
    """With None, the import began this campaign."""
    added: tuple[Fingerprint, ...] = ()
    notes: tuple[AddedNote, ...] = ()


class ImportRecord(Frozen):
    id: Id
    time: Time
    arrivals: tuple[Arrived, ...]
    backup: str = ""
    """This is the backup's checksum."""


def fingerprint(record: SavedThing) -> Fingerprint:
    data = as_data(record)
    data.pop("luck_spent", None)  # a wait ends by itself
    return Fingerprint(record.id, crc32(compact_json(data).encode()))


def import_campaigns(
    storage: DeviceStorage, backup: Backup, arrivals: list[Arrival]
) -> ImportRecord:
    """Store all but the entries. The record comes first, so even a cut-off import can be undone."""
    arrived = tuple(
        Arrived(
            without_saved_things(each.after),
            without_saved_things(each.before) if each.before and each.is_a_merge else None,
            tuple(map(fingerprint, each.added if each.is_a_merge else ())),
            added_notes(storage.history_of(each.after.id), each.notes),
        )
        for each in arrivals
    )
    takes_switches = arrivals[0].moves_in and storage.device.switches == Switches()
    store, now, unfinished = storage.store, storage.clock(), storage.unfinished_imports
    record = ImportRecord(f"{now:0{TIME_DIGITS}}-{new_id()[:6]}", now, arrived, backup.checksum)

    def edit(device: Device) -> Device:
        for arrival in arrivals:
            device = arrival.apply(device)
        return replace(device, switches=backup.device.switches) if takes_switches else device

    try:
        if not (store.put(_KEY + record.id, write_stored(record)) or store.blocked or store.sealed):
            raise RefusedError(TOO_FULL)
        storage.unfinished_imports = [*unfinished, record.backup]
        storage.change_device(edit, or_nothing=True)
    except RefusedError:
        storage.unfinished_imports = unfinished
        store.remove(_KEY + record.id)
        raise
    return record


async def import_entries(
    storage: DeviceStorage,
    record: ImportRecord,
    arrivals: list[Arrival],
    show: Callable[[float], None],
) -> int:
    """Store the entries newest first, and count those with no room. Importing again adds them."""
    left_out, done, total = 0, 0, sum(len(each.entries) for each in arrivals)
    for arrival in arrivals:
        history, newest_first = storage.history_of(arrival.after.id), arrival.entries[::-1]
        add_notes(history, arrival.notes)
        counterparts, out_before = arrival.counterparts, left_out
        # A short history goes where the latest rolls are, and spares the database.
        recent = len(newest_first) if len(newest_first) <= _AT_A_TIME else _LATEST
        room, can_archive = _MOST_UNARCHIVED, True
        for start in range(0, len(newest_first), _AT_A_TIME):
            batch = newest_first[start : start + _AT_A_TIME]
            entries = (each.merged(counterparts) for each in batch)
            texts = {each.id: write_stored(replace(each, imported=record.id)) for each in entries}
            for id in list(texts)[: 0 if start else recent]:
                if history.take_in(id, texts[id]):
                    del texts[id]
            can_archive = can_archive and bool(texts) and await history.archive.write(texts)
            can_archive = can_archive and history.archive.mark()
            for id, text in () if can_archive else texts.items():
                history.archive.texts.pop(id, None)
                room -= len(text)
                left_out += not (room >= 0 and history.take_in(id, text))
            show((done := done + _AT_A_TIME) / max(done, total))
        history.archive.forget_lost(len(newest_first) - (left_out - out_before))
        history.look_again()
    if not left_out:
        end_import(storage, record)
    return left_out


def end_import(storage: DeviceStorage, record: ImportRecord) -> None:
    storage.unfinished_imports = [e for e in storage.unfinished_imports if e != record.backup]


def forget_import(storage: DeviceStorage, record: ImportRecord) -> None:
    storage.store.remove(_KEY + record.id)


def recent_imports(storage: DeviceStorage) -> list[ImportRecord]:
    """List the imports that can be undone, newest first, and forget those that are too old."""
    store, found = storage.store, []
    for id in reversed(store.names(_KEY)):
        if has_expired(id, storage.clock()):
            store.remove(_KEY + id)
        elif record := store.read(_KEY + id, partial(read_stored, ImportRecord, "import", id)):
            found.append(record)
    return [x for x in found if any(storage.device.campaign(one.after.id) for one in x.arrivals)]


def things_going(campaign: Campaign, arrived: Arrived) -> list[SavedThing]:
    """One that is as it came stays too, if something that stays refers to it."""
    added, things = set(arrived.added), saved_things(campaign)
    staying = [each for each in things if fingerprint(each) not in added]
    ids = {each.keys[1] for each in (*staying, *needed_by(staying, finder(things)))}
    return [each for each in things if each.keys[1] not in ids]


def entries_going(history: History, record: ImportRecord) -> Iterator[Entry]:
    return filter(None, map(history.get, _ids_going(history, record)))


def _ids_going(history: History, record: ImportRecord) -> Iterator[str]:
    """An entry names the import that brought it, until it is given a note."""
    return history.later_that_mention("", [record.id])


async def undo_merge(storage: DeviceStorage, record: ImportRecord, arrived: Arrived) -> None:
    def edit(campaign: Campaign) -> Campaign:
        old, new = arrived.before or campaign, arrived.after
        rules = three_way_merge(campaign.settings, new.settings, old.settings, is_undo=True)
        going = {each.keys[1] for each in things_going(campaign, arrived)}
        for kind in KINDS:
            campaign = kind.put(campaign, [e for e in kind.get(campaign) if e.keys[1] not in going])
        return replace(campaign, settings=rules)

    history = storage.history_of(arrived.after.id)
    history.look_again()
    if not (await history.load() and await history.remove([*_ids_going(history, record)])):
        raise RefusedError(f"The import was not wholly undone. {DATABASE_FAILED}")
    take_notes_off(history, arrived.notes)
    storage.change_device(in_campaign(arrived.after.id, edit))
