"""Changes to the table.

Each is a function that touches only what it means to, so it can be applied again on top of what
another tab has stored meanwhile.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..dice.frozen import Frozen, fields_of, replace
from .characters import Character
from .table import Favourite, Table

Edit = Callable[[Table], Table]
Record = Favourite | Character

_Value = TypeVar("_Value", bound=Frozen)
_LISTS = {Favourite: "favourites", Character: "characters"}


def _on_list(kind: type[Record], change: Callable[[list[Any]], object]) -> Edit:
    def edit(table: Table) -> Table:
        records = list(getattr(table, _LISTS[kind]))
        change(records)
        return replace(table, **{_LISTS[kind]: tuple(records)})

    return edit


def _place(records: list[Record], id: str) -> int | None:
    return next((place for place, record in enumerate(records) if record.id == id), None)


def _carried(value: _Value, old: _Value, new: _Value) -> _Value:
    """`value`, with just the fields that differ between `old` and `new` taken from `new`."""
    changes = {key: field for key, field in fields_of(new).items() if field != getattr(old, key)}
    return replace(value, **changes)


def setting(**changes: object) -> Edit:
    return lambda table: replace(table, settings=replace(table.settings, **changes))


def noting(**times: int) -> Edit:
    return lambda table: replace(table, **times)


def saving(record: Record, original: Record | None = None, after: str = "") -> Edit:
    """Add a record, or carry over what was changed since `original`."""

    def change(records: list[Record]) -> None:
        place = _place(records, record.id)
        if place is not None:
            records[place] = _carried(records[place], original or records[place], record)
        else:
            neighbour = _place(records, after)
            records.insert(len(records) if neighbour is None else neighbour + 1, record)

    return _on_list(type(record), change)


def deleting(record: Record) -> Edit:
    def change(records: list[Record]) -> None:
        records[:] = [each for each in records if each.id != record.id]

    return _on_list(type(record), change)


def moving(record: Record, by: int) -> Edit:
    def change(records: list[Record]) -> None:
        place = _place(records, record.id)
        if place is not None:
            records.insert(max(0, place + by), records.pop(place))

    return _on_list(type(record), change)


def on_characters(change: Callable[[Character], Character], only: str | None = None) -> Edit:
    def each(characters: list[Character]) -> None:
        characters[:] = [change(one) if only in (None, one.id) else one for one in characters]

    return _on_list(Character, each)


def undoing(before: Table, after: Table) -> Edit:
    """Take back one change, and leave alone whatever has been done since."""

    def edit(table: Table) -> Table:
        if table == after:
            return before
        lists = {
            name: _undone(getattr(table, name), getattr(before, name), getattr(after, name))
            for name in _LISTS.values()
        }
        settings = _carried(table.settings, after.settings, before.settings)
        return replace(_carried(table, after, before), settings=settings, **lists)

    return edit


def _undone(
    now: tuple[Record, ...], before: tuple[Record, ...], after: tuple[Record, ...]
) -> tuple[Record, ...]:
    was, became = ({record.id: record for record in each} for each in (before, after))
    records = [
        _carried(record, became[record.id], was[record.id])
        if record.id in became and record.id in was
        else record
        for record in now
        if record.id in was or record != became.get(record.id)  # one edited since is kept
    ]
    present = {record.id for record in records}
    for place, record in enumerate(before):
        if record.id not in became and record.id not in present:
            records.insert(place, record)
    return tuple(records)
