"""Changes and merges the note that the user keeps on an entry."""

from binascii import crc32

from ..dice import replace
from .entries import Entry


def note_checksum(note: str) -> str:
    return f"{crc32(note.encode()):08x}"


def with_note(entry: Entry, note: str) -> Entry:
    earlier = [*entry.earlier_notes, *[note_checksum(entry.note)] * bool(entry.note)]
    return replace(entry, note=note, earlier_notes=tuple(dict.fromkeys(earlier)))


def merged_note(ours: Entry, theirs: Entry) -> str:
    """Keep all that either says, unless one is an earlier version of the other."""
    if theirs.note in ours.note or note_checksum(theirs.note) in ours.earlier_notes:
        return ours.note
    if ours.note in theirs.note or note_checksum(ours.note) in theirs.earlier_notes:
        return theirs.note
    return f"{ours.note}\n\n{theirs.note}"


def note_undone(now: str, written: str, before: str) -> str:
    """Take back a change to a note, and keep what has been written there since."""
    if written and written in now:
        return now.replace(written, before, 1)
    return now if before in now else f"{before}\n\n{now}".strip()
