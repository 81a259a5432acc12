"""The stored campaigns with their bookkeeping, and what can be rescued when that is damaged."""

from __future__ import annotations

from contextlib import suppress

from ..dice.frozen import Frozen
from ..table.campaign import FIRST
from ..table.device import Device
from ..table.limits import TableError
from ..table.log import Entry
from .layout import OTHERS, device_data, read_device
from .shapes import as_data, read_rolls
from .strict_json import a_list, a_text, an_integer, an_object, compact, json_object, leading_value
from .upgrades import FORMAT, Data, NewerFormatError, format_of, stamped, upgrade

_RECORD = '{"id":'


class HistoryChange(Frozen):
    add: tuple[Entry, ...] = ()
    remove: tuple[str, ...] = ()
    campaign: str = FIRST


class Envelope(Frozen):
    device: Device
    writers: dict[str, int]
    """For each tab that wrote lately, the number of its latest change that is in here."""
    pending: HistoryChange | None = None
    damaged: bool = False


def write_envelope(envelope: Envelope) -> str:
    data = stamped({**device_data(envelope.device), "writers": envelope.writers})
    if envelope.pending:
        data["pending"] = as_data(envelope.pending)
    return compact(data)


def read_envelope(text: str | None) -> Envelope:
    """Whatever can be read. Raises only NewerFormatError."""
    if text is None:
        return Envelope(Device(), {})
    faults: list[TableError] = []
    try:
        data = json_object(text)
    except TableError as fault:
        faults.append(fault)
        data = _rescued(text)
    device, writers, pending = Device(), {}, None
    try:
        format = format_of(data)
    except NewerFormatError:
        raise
    except TableError as fault:
        faults.append(fault)
        format = FORMAT
    try:
        device = read_device(upgrade("table", data, format), faults.append)
        writers = {tab: an_integer(n) for tab, n in an_object(data.get("writers", {})).items()}
        if "pending" in data:
            change = an_object(data["pending"])
            added = read_rolls(change.get("add", []), format, faults.append)
            removed = map(a_text, a_list(change.get("remove", [])))
            campaign = a_text(change.get("campaign", FIRST))
            pending = HistoryChange(tuple(added), tuple(removed), campaign)
    except TableError as fault:
        faults.append(fault)
    return Envelope(device, writers, pending, damaged=bool(faults))


def _rescued(text: str) -> Data:
    """Each piece that is still whole. Quotes inside names are escaped, so cannot mislead."""
    start, *pieces = text.split(_RECORD)
    campaigns = [_campaign_at(start)]
    for piece in pieces:
        if '"settings":' in piece:
            campaigns.append(_campaign_at(f'"id":{piece}'))
            continue
        with suppress(TableError):
            record = an_object(leading_value(_RECORD + piece)[0])
            if "verdict" not in record:
                campaigns[-1]["favourites" if "line" in record else "characters"].append(record)
        campaigns[-1] |= _values(piece, "night")
    return {**campaigns[0], OTHERS: campaigns[1:]}


def _campaign_at(text: str) -> Data:
    found = _values(text, "format", "id", "name", "settings", "night")
    return {**found, "favourites": [], "characters": []}


def _values(text: str, *keys: str) -> Data:
    found = {}
    for key in keys:
        with suppress(TableError):
            found[key] = leading_value(text.partition(f'"{key}":')[2])[0]
    return found
