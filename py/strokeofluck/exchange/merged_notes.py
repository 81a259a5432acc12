"""Adds a backup's notes to the entries that are here already, and takes them off again."""

from binascii import crc32
from collections.abc import Iterable

from ..campaign.entries import Entry, both_notes
from ..campaign.limits import Id
from ..dice.frozen import Frozen, replace
from ..storage.history import History


class AddedNote(Frozen):
    entry: Id
    length_before: int
    checksum: int
    """This tells whether the note is still as the import left it."""


def added_notes(history: History, theirs: Iterable[Entry]) -> tuple[AddedNote, ...]:
    return tuple(
        AddedNote(ours.id, len(ours.note), crc32(both_notes(ours.note, each.note).encode()))
        for each in theirs
        if (ours := history.get(each.id))
    )


def add_notes(history: History, theirs: Iterable[Entry]) -> None:
    for each in theirs:
        if ours := history.get(each.id):
            history.add(replace(ours, note=both_notes(ours.note, each.note)))


def take_notes_off(history: History, added: Iterable[AddedNote]) -> None:
    for each in added:
        if (entry := history.get(each.entry)) and crc32(entry.note.encode()) == each.checksum:
            history.add(replace(entry, note=entry.note[: each.length_before]))
