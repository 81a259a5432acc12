"""The stored table with its bookkeeping, and what can be rescued from a damaged one."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ..dice.frozen import Frozen
from ..table.limits import TableError
from ..table.log import Entry
from ..table.table import Table
from .shapes import as_data, read_rolls, read_table
from .strict_json import a_list, a_text, an_integer, an_object, compact, json_object, leading_value
from .upgrades import FORMAT, NewerFormatError, format_of, stamped


class HistoryChange(Frozen):
    add: tuple[Entry, ...] = ()
    remove: tuple[str, ...] = ()


class Envelope(Frozen):
    table: Table
    writers: dict[str, int]
    """For each tab that wrote lately, the number of its latest change that is in here."""
    pending: HistoryChange | None = None
    damaged: bool = False


def write_envelope(envelope: Envelope) -> str:
    data = stamped({**as_data(envelope.table), "writers": envelope.writers})
    if pending := envelope.pending:
        data["pending"] = {"add": [as_data(each) for each in pending.add], "remove": pending.remove}
    return compact(data)


def read_envelope(text: str | None) -> Envelope:
    """Whatever can be read. Raises only NewerFormatError."""
    if text is None:
        return Envelope(Table(), {})
    faults: list[TableError] = []
    try:
        data = json_object(text)
    except TableError as fault:
        faults.append(fault)
        data = _rescued(text)
    table, writers, pending = Table(), {}, None
    try:
        format = format_of(data)
    except NewerFormatError:
        raise
    except TableError as fault:
        faults.append(fault)
        format = FORMAT
    try:
        table = read_table(data, format, faults.append)
        writers = {tab: an_integer(n) for tab, n in an_object(data.get("writers", {})).items()}
        if "pending" in data:
            change = an_object(data["pending"])
            added = read_rolls(change.get("add"), format, faults.append)
            pending = HistoryChange(tuple(added), tuple(map(a_text, a_list(change.get("remove")))))
    except TableError as fault:
        faults.append(fault)
    return Envelope(table, writers, pending, damaged=bool(faults))


def _rescued(text: str) -> dict[str, Any]:
    """Each piece that is still whole. Quotes inside names are escaped, so cannot mislead."""
    data: dict[str, Any] = {"favourites": [], "characters": []}
    for key in ("format", "settings", "night"):
        with suppress(TableError):
            data[key] = leading_value(text.partition(f'"{key}":')[2].partition('{"id":')[0])[0]
    for piece in text.split('{"id":')[1:]:
        with suppress(TableError):
            record = an_object(leading_value('{"id":' + piece)[0])
            if "verdict" not in record:
                data["favourites" if "line" in record else "characters"].append(record)
    return data
