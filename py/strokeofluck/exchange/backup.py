"""The backup file."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, TypeVar

from ..dice.errors import RollError
from ..dice.frozen import Frozen, replace
from ..games.lines import parse
from ..storage.keeper import Keeper
from ..storage.layout import campaigns_in, device_data, read_device
from ..storage.shapes import as_data, read_rolls, refuse
from ..storage.strict_json import a_list, an_object, compact, leading_value, required
from ..storage.upgrades import Data, NewerFormatError, format_of, stamped, upgrade
from ..table.campaign import Campaign, Favourite
from ..table.characters import NamedRoll
from ..table.device import Device
from ..table.limits import TableError
from ..table.log import Entry

_Lined = TypeVar("_Lined", Favourite, NamedRoll)
MOST_BYTES = 25_000_000
_APP = "strokeofluck"
_PARTS = ("settings", "favourites", "characters", "history")
# What e-mail and editors leave at the start of a line. No JSON string spans lines.
_MARGIN = "> \t\u00a0\u202f\u200b\ufeff"


class Backup(Frozen):
    device: Device
    histories: tuple[tuple[Entry, ...], ...]
    """Each campaign's, oldest first."""


def sound_backup(keeper: Keeper, only: Campaign | None = None) -> Backup:
    """Every campaign or just one, in a form that is sure to import.

    Launch does not take the time to parse stored lines. A damaged one is set aside here.
    """

    def sound(records: tuple[_Lined, ...]) -> tuple[_Lined, ...]:
        found = []
        for record in records:
            try:
                found.append(checked(record))
            except TableError:
                keeper.store.set_aside("favourite", compact(as_data(record)))
        return tuple(found)

    campaigns = tuple(
        _with_lines(each, sound) for each in ([only] if only else keeper.device.campaigns)
    )
    histories = (tuple(keeper.history_of(each.id).oldest_first()) for each in campaigns)
    return Backup(Device(campaigns, keeper.device.switches), tuple(histories))


def write_backup(backup: Backup) -> str:
    histories = ({"history": list(map(as_data, each))} for each in backup.histories)
    data = {"app": _APP, **stamped(device_data(backup.device, *histories))}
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
        if "“" in text.partition(_APP)[0] or text.startswith("{\\rtf"):
            cause = "a word processor has changed it. Use the file as it was exported"
        raise TableError(f"This backup cannot be read: {cause}. Nothing was changed.") from None
    if backup is None:
        raise foreign
    return backup


def checked(record: _Lined) -> _Lined:
    """With its line in canonical spelling. Refuses one that cannot be rolled."""
    try:
        return replace(record, line=str(parse(record.line)))
    except RollError as refusal:
        raise TableError(f'the line of "{record.name}" is no roll. {refusal}') from None


def all_checked(records: tuple[_Lined, ...]) -> tuple[_Lined, ...]:
    return tuple(map(checked, records))


def _with_lines(campaign: Campaign, check: Callable[[Any], Any]) -> Campaign:
    characters = tuple(replace(one, rolls=check(one.rolls)) for one in campaign.characters)
    return replace(campaign, favourites=check(campaign.favourites), characters=characters)


def _contents(found: Data) -> Backup:
    format = format_of(found)
    data = upgrade("table", found, format)
    histories = tuple(_history_in(each, format) for each in campaigns_in(data, refuse))
    device = read_device(data, refuse)
    campaigns = tuple(_with_lines(each, all_checked) for each in device.campaigns)
    return Backup(Device(campaigns, device.switches), histories)


def _history_in(campaign: Data, format: int) -> tuple[Entry, ...]:
    for part in _PARTS:
        if part not in campaign:
            raise TableError(f'"{part}" is missing')
    rolls = read_rolls(required(campaign, "history", a_list), format, refuse)
    return tuple(sorted(rolls, key=lambda entry: entry.id))


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as fault:
        raise TableError(
            f"This is not a backup, or it is damaged: byte {fault.start + 1:,} is not text. "
            "If it was edited, save it again with the encoding UTF-8."
        ) from None
