"""What importing a backup would do, worked out before anything changes."""

from __future__ import annotations

from collections import Counter
from typing import TypeVar

from ..dice.frozen import Frozen, replace
from ..storage.envelope import HistoryChange
from ..storage.history import fitting
from ..table.characters import Character
from ..table.edits import Edit
from ..table.limits import new_id
from ..table.log import Entry
from ..table.table import Favourite, Settings, Table
from .backup import Backup

_Record = TypeVar("_Record", Favourite, Character)


class Plan(Frozen):
    edit: Edit
    add: tuple[Entry, ...]
    remove: tuple[Entry, ...]

    @property
    def history(self) -> HistoryChange:
        return HistoryChange(self.add, tuple(entry.id for entry in self.remove))

    @property
    def history_undone(self) -> HistoryChange:
        return HistoryChange(self.remove, tuple(entry.id for entry in self.add))


def merging(backup: Backup, history: list[Entry]) -> Plan:
    """Adds what is not here yet. Where the two versions of a record differ, both are kept."""

    def edit(table: Table) -> Table:
        theirs = backup.table
        return replace(
            table,
            settings=theirs.settings if table.settings == Settings() else table.settings,
            favourites=merged(table.favourites, theirs.favourites),
            characters=merged(table.characters, theirs.characters),
            night=table.night or theirs.night,
        )

    return _plan(edit, history, [*backup.history, *history])


def replacing(backup: Backup, history: list[Entry]) -> Plan:
    def edit(table: Table) -> Table:
        return replace(backup.table, backed_up=table.backed_up, reminded=table.reminded)

    return _plan(edit, history, list(backup.history))


def merged(ours: tuple[_Record, ...], theirs: tuple[_Record, ...]) -> tuple[_Record, ...]:
    # Counted, so that two identical monsters stay two.
    unmatched = Counter(map(_content, ours))
    ids = {record.id for record in ours}
    records = list(ours)
    for record in theirs:
        content = _content(record)
        if unmatched[content]:
            unmatched[content] -= 1
        else:
            records.append(replace(record, id=new_id()) if record.id in ids else record)
    return tuple(records)


def _content(record: Favourite | Character) -> object:
    if isinstance(record, Favourite):
        return record.name, record.line
    return record.fresh("")


def _plan(edit: Edit, before: list[Entry], wanted: list[Entry]) -> Plan:
    had, after = {entry.id: entry for entry in before}, fitting(wanted)
    add = tuple(entry for entry in after.values() if had.get(entry.id) != entry)
    return Plan(edit, add, tuple(entry for entry in before if after.get(entry.id) != entry))
