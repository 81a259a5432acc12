"""The stored campaigns with their bookkeeping, and what can be rescued when that is damaged."""

from __future__ import annotations

from contextlib import suppress

from ..campaign.campaign import FIRST_CAMPAIGN
from ..campaign.device import Device
from ..campaign.entries import Entry
from ..campaign.limits import RefusedError
from ..dice.frozen import Frozen
from .device_json import OTHER_CAMPAIGNS, device_data, read_device
from .record_json import as_data, read_entries
from .strict_json import (
    a_list,
    a_text,
    an_integer,
    an_object,
    compact_json,
    json_object,
    leading_value,
)
from .upgrades import FORMAT, Data, NewerFormatError, format_of, upgrade, with_format

_RECORD = '{"id":'


class HistoryChange(Frozen):
    add: tuple[Entry, ...] = ()
    remove: tuple[str, ...] = ()
    campaign: str = FIRST_CAMPAIGN


class StoredDevice(Frozen):
    device: Device
    writers: dict[str, int]
    """For each tab that wrote lately, the number of its latest change that is in here."""
    pending: HistoryChange | None = None
    damaged: bool = False


def write_stored_device(envelope: StoredDevice) -> str:
    data = with_format({**device_data(envelope.device), "writers": envelope.writers})
    if envelope.pending:
        data["pending"] = as_data(envelope.pending)
    return compact_json(data)


def read_stored_device(text: str | None) -> StoredDevice:
    """Whatever can be read. Raises only NewerFormatError."""
    if text is None:
        return StoredDevice(Device(), {})
    faults: list[RefusedError] = []
    try:
        data = json_object(text)
    except RefusedError as fault:
        faults.append(fault)
        data = _rescued(text)
    device, writers, pending = Device(), {}, None
    try:
        format = format_of(data)
    except NewerFormatError:
        raise
    except RefusedError as fault:
        faults.append(fault)
        format = FORMAT
    try:
        device = read_device(upgrade("table", data, format), faults.append)
        writers = {tab: an_integer(n) for tab, n in an_object(data.get("writers", {})).items()}
        if "pending" in data:
            change = an_object(data["pending"])
            added = read_entries(change.get("add", []), format, faults.append)
            removed = map(a_text, a_list(change.get("remove", [])))
            campaign = a_text(change.get("campaign", FIRST_CAMPAIGN))
            pending = HistoryChange(tuple(added), tuple(removed), campaign)
    except RefusedError as fault:
        faults.append(fault)
    return StoredDevice(device, writers, pending, damaged=bool(faults))


def _rescued(text: str) -> Data:
    """Each piece that is still whole. Quotes inside names are escaped, so cannot mislead."""
    start, *pieces = text.split(_RECORD)
    campaigns = [_campaign_at(start)]
    for piece in pieces:
        if '"settings":' in piece:
            campaigns.append(_campaign_at(f'"id":{piece}'))
            continue
        with suppress(RefusedError):
            record = an_object(leading_value(_RECORD + piece)[0])
            if "verdict" not in record:
                campaigns[-1]["favourites" if "line" in record else "characters"].append(record)
        campaigns[-1] |= _values(piece, "night")
    return {**campaigns[0], OTHER_CAMPAIGNS: campaigns[1:]}


def _campaign_at(text: str) -> Data:
    found = _values(text, "format", "id", "name", "settings", "night")
    return {**found, "favourites": [], "characters": []}


def _values(text: str, *keys: str) -> Data:
    found = {}
    for key in keys:
        with suppress(RefusedError):
            found[key] = leading_value(text.partition(f'"{key}":')[2])[0]
    return found
