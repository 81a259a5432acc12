from __future__ import annotations

import json
import re
from collections.abc import Callable

from ..campaign.campaign import Campaign
from ..campaign.device import Device
from ..campaign.entries import Entry
from ..campaign.limits import RefusedError
from ..campaign.records import Record, with_canonical_lines
from ..dice.frozen import Frozen
from ..storage.device_json import OTHER_CAMPAIGNS, campaigns_in, device_data, read_device
from ..storage.device_storage import DeviceStorage
from ..storage.record_json import as_data, read_entries, refuse
from ..storage.strict_json import (
    a_list,
    an_object,
    compact_json,
    json_object,
    leading_value,
    required,
)
from ..storage.upgrades.formats import Data, NewerFormatError, format_of, upgrade, with_format

MOST_BYTES = 25_000_000
_APP = "strokeofluck"
_PARTS = ("settings", "favourites", "characters", "history")

_FOREIGN = "This is not a Stroke of Luck backup."
# E-mail and editors leave these at the start of a line. No JSON string spans lines.
_QUOTING = "> \t\u00a0\u202f\u200b\ufeff"


class Backup(Frozen):
    device: Device
    histories: tuple[tuple[Entry, ...], ...]


def make_backup(storage: DeviceStorage, only: Campaign | None = None) -> Backup:
    """Gather every campaign or just one, in a form that is sure to import.

    Launch does not take the time to parse stored lines. A damaged one is set aside here.
    """

    def set_aside(record: Record) -> None:
        storage.store.set_aside("favourite", compact_json(as_data(record)))

    chosen = [only] if only else storage.device.campaigns
    campaigns = tuple(with_canonical_lines(each, set_aside) for each in chosen)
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
    if not data.strip():
        raise RefusedError("There is nothing to import: the backup is empty.")
    advice = " If it has text around it, or is quoted, paste it instead."
    try:
        return _read(lambda: json_object(data), advice)
    except UnicodeDecodeError as fault:
        raise RefusedError(
            f"This is not a backup, or it is damaged: byte {fault.start + 1:,} is not text. "
            "If it was edited, save it again with the encoding UTF-8."
        ) from None


def read_pasted_backup(text: str) -> Backup:
    """Read a backup out of a message, which may quote it and have a greeting and a signature."""
    check_size(len(text))
    lines = re.split(r"\r\n?|\n", text)
    text = "\n".join([line.lstrip(_QUOTING).rjust(len(line)).rstrip() for line in lines])
    keys = "|".join(
        ["app", "format", "history", OTHER_CAMPAIGNS, *Campaign._fields, *Device._fields]
    )
    start = re.search(rf'\{{\s*["“](?:{keys})["“”]', text)
    if not start:
        raise RefusedError(
            _FOREIGN if text.strip() else "There is nothing to import: paste it first."
        )

    def first_object() -> Data:
        value, rest = leading_value(text, start.start())
        if f'"{_APP}"' in rest or '":' in rest or rest.lstrip().startswith((",", "}", "]")):
            raise RefusedError("it has more data after its end.")  # a second backup would be lost
        return an_object(value)

    return _read(first_object, " A word processor has changed its quotes." * ("“" in start[0]))


def _read(load: Callable[[], Data], advice: str) -> Backup:
    found = None
    try:
        if (found := load()).get("app") == _APP:
            return _contents(found)
    except NewerFormatError:
        raise
    except RefusedError as fault:
        said = f"This backup cannot be read: {fault} Nothing was changed."
        raise RefusedError(said + advice * (found is None)) from None
    raise RefusedError(_FOREIGN)


def _contents(found: Data) -> Backup:
    format = format_of(found)
    data = upgrade("table", found, format)
    histories = tuple(_history_in(each, format) for each in campaigns_in(data, refuse))
    device = read_device(data, refuse)
    campaigns = tuple(map(with_canonical_lines, device.campaigns))
    return Backup(Device(campaigns, device.switches), histories)


def _history_in(campaign: Data, format: int) -> tuple[Entry, ...]:
    for part in _PARTS:
        if part not in campaign:
            raise RefusedError(f'"{part}" is missing')
    rolls = read_entries(required(campaign, "history", a_list), format, refuse)
    return tuple(sorted(rolls, key=lambda entry: entry.id))
