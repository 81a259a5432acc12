"""The backup file."""

from __future__ import annotations

import json

from ..dice.errors import RollError
from ..dice.frozen import Frozen, replace
from ..games.lines import parse
from ..storage.keeper import Keeper
from ..storage.shapes import as_data, read_rolls, read_table, refuse
from ..storage.strict_json import an_object, compact, leading_value
from ..storage.upgrades import NewerFormatError, format_of, stamped
from ..table.limits import TableError
from ..table.log import Entry
from ..table.table import Favourite, Table

MOST_BYTES = 25_000_000
_APP = "strokeofluck"
_PARTS = ("settings", "favourites", "characters", "history")
# What e-mail and editors leave at the start of a line. No JSON string spans lines.
_MARGIN = "> \t\u00a0\u202f\u200b\ufeff"


class Backup(Frozen):
    table: Table
    history: tuple[Entry, ...]
    """Oldest first."""


def sound_backup(keeper: Keeper) -> Backup:
    """Everything, in a form that is sure to import.

    Launch does not take the time to parse stored lines. A damaged one is set aside here.
    """
    favourites = []
    for favourite in keeper.table.favourites:
        try:
            favourites.append(checked(favourite))
        except TableError:
            keeper.store.set_aside("favourite", compact(as_data(favourite)))
    table = replace(keeper.table, favourites=tuple(favourites))
    return Backup(table, tuple(keeper.history.oldest_first()))


def write_backup(backup: Backup) -> str:
    table = as_data(backup.table)
    del table["backed_up"], table["reminded"]  # these belong to one device
    history = [as_data(entry) for entry in backup.history]
    data = {"app": _APP, **stamped(table), "history": history}
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TableError(f"A backup can be at most {MOST_BYTES // 10**6} MB, and this is larger.")


def read_backup(data: bytes) -> Backup:
    check_size(len(data))
    lines = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    text = "\n".join([line.lstrip(_MARGIN).rjust(len(line)).rstrip() for line in lines])
    if not text.strip():
        raise TableError("There is nothing to import: the backup is empty.")
    foreign = TableError("This is not a Stroke of Luck backup.")
    if "{" not in text or _APP not in text:
        raise foreign
    try:
        # A greeting or a signature around it does no harm, but a second backup would be lost.
        value, rest = leading_value(text, text.index("{"))
        if f'"{_APP}"' in rest or '":' in rest or rest.lstrip().startswith((",", "}", "]")):
            raise TableError("it has more data after its end")
        found = an_object(value)
        backup = _contents(found) if found.get("app") == _APP else None
    except NewerFormatError:
        raise
    except TableError as fault:
        cause = str(fault).rstrip(".")
        raise TableError(f"This backup cannot be read: {cause}. Nothing was changed.") from None
    if backup is None:
        raise foreign
    return backup


def checked(favourite: Favourite) -> Favourite:
    """With its line in canonical spelling. Refuses one that cannot be rolled."""
    try:
        return replace(favourite, line=str(parse(favourite.line)))
    except RollError as refusal:
        raise TableError(f'the line of "{favourite.name}" is no roll. {refusal}') from None


def _contents(data: dict[str, object]) -> Backup:
    format = format_of(data)
    for part in _PARTS:
        if part not in data:
            raise TableError(f'"{part}" is missing')
    if not isinstance(rolls := data["history"], list):
        raise TableError('"history": it should be a list')
    table = read_table(data, format, refuse)
    history = sorted(read_rolls(rolls, format, refuse), key=lambda entry: entry.id)
    return Backup(replace(table, favourites=tuple(map(checked, table.favourites))), tuple(history))


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    # Older Windows editors save as "ANSI". Valid UTF-8 in it shows that it is not that.
    is_ansi = encoding == "utf-8" and data.decode(errors="ignore").isascii()
    try:
        return data.decode("cp1252" if is_ansi else encoding)
    except UnicodeDecodeError as fault:
        raise TableError(
            f"This is not a backup, or it is damaged: byte {fault.start + 1:,} is not text."
        ) from None
