"""The backup file."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, TypeVar

from ..campaign.campaign import Campaign, Favourite
from ..campaign.characters import NamedRoll
from ..campaign.device import Device
from ..campaign.entries import Entry
from ..campaign.limits import RefusedError
from ..dice.errors import RollError
from ..dice.frozen import Frozen, replace
from ..games.lines import parse
from ..storage.device_json import campaigns_in, device_data, read_device
from ..storage.device_storage import DeviceStorage
from ..storage.record_json import as_data, read_entries, refuse
from ..storage.strict_json import a_list, an_object, compact_json, leading_value, required
from ..storage.upgrades import Data, NewerFormatError, format_of, upgrade, with_format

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


def make_backup(storage: DeviceStorage, only: Campaign | None = None) -> Backup:
    """Every campaign or just one, in a form that is sure to import.

    Launch does not take the time to parse stored lines. A damaged one is set aside here.
    """

    def sound(records: tuple[_Lined, ...]) -> tuple[_Lined, ...]:
        found = []
        for record in records:
            try:
                found.append(checked(record))
            except RefusedError:
                storage.store.set_aside("favourite", compact_json(as_data(record)))
        return tuple(found)

    campaigns = tuple(
        _with_lines(each, sound) for each in ([only] if only else storage.device.campaigns)
    )
    histories = (tuple(storage.history_of(each.id).oldest_first()) for each in campaigns)
    return Backup(Device(campaigns, storage.device.switches), tuple(histories))


def write_backup(backup: Backup) -> str:
    histories = ({"history": list(map(as_data, each))} for each in backup.histories)
    data = {"app": _APP, **with_format(device_data(backup.device, *histories))}
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusedError(f"A backup can be at most {MOST_BYTES // 10**6} MB, and this is larger.")


def read_backup(data: bytes) -> Backup:
    check_size(len(data))
    lines = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    text = "\n".join([line.lstrip(_MARGIN).rjust(len(line)).rstrip() for line in lines])
    if not text.strip():
        raise RefusedError("There is nothing to import: the backup is empty.")
    foreign = RefusedError("This is not a Stroke of Luck backup.")
    if "{" not in text or _APP not in text:
        raise foreign
    try:
        # A greeting or a signature around it does no harm, but a second backup would be lost.
        value, rest = leading_value(text, text.index("{"))
        if f'"{_APP}"' in rest or '":' in rest or rest.lstrip().startswith((",", "}", "]")):
            raise RefusedError("it has more data after its end")
        found = an_object(value)
        backup = _contents(found) if found.get("app") == _APP else None
    except NewerFormatError:
        raise
    except RefusedError as fault:
        cause = str(fault).rstrip(".")
        if "“" in text.partition(_APP)[0] or text.startswith("{\\rtf"):
            cause = "a word processor has changed it. Use the file as it was exported"
        raise RefusedError(f"This backup cannot be read: {cause}. Nothing was changed.") from None
    if backup is None:
        raise foreign
    return backup


def checked(record: _Lined) -> _Lined:
    """With its line in canonical spelling. Refuses one that cannot be rolled."""
    try:
        return replace(record, line=str(parse(record.line)))
    except RollError as refusal:
        raise RefusedError(f'the line of "{record.name}" is no roll. {refusal}') from None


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
            raise RefusedError(f'"{part}" is missing')
    rolls = read_entries(required(campaign, "history", a_list), format, refuse)
    return tuple(sorted(rolls, key=lambda entry: entry.id))


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as fault:
        raise RefusedError(
            f"This is not a backup, or it is damaged: byte {fault.start + 1:,} is not text. "
            "If it was edited, save it again with the encoding UTF-8."
        ) from None
