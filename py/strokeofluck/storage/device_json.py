"""Lays out a device's campaigns in JSON, both stored and in a backup.

The first is at the top level, where format 1 had its only one. So that data opens as it is, takes
no more room, and a program that reads backups finds what it did.
"""

from collections.abc import Mapping

from ..campaign.campaign import FIRST_CAMPAIGN, Campaign
from ..campaign.device import Device, Switches
from ..campaign.limits import RefusedError
from ..dice import Frozen, replace
from ..history.entries import Entry
from . import strict_json
from .bestiaries import Label
from .record_json import OnFault, as_data, read_entries, read_leniently, read_record
from .rescue import rescue
from .upgrades import formats

_TIMES = ("backed_up", "reminded")


def campaigns_in(data: strict_json.Data, on_fault: OnFault) -> list[strict_json.Data]:
    found = [data]
    try:
        if formats.OTHER_CAMPAIGNS in data:
            for each in strict_json.required(data, formats.OTHER_CAMPAIGNS, strict_json.a_list):
                found.append(strict_json.an_object(each))
    except RefusedError as fault:
        on_fault(fault)
    return found


def read_device(data: strict_json.Data, on_fault: OnFault) -> Device:
    campaigns: dict[str, Campaign] = {}
    for place, each in enumerate(campaigns_in(data, on_fault), 1):
        campaign = read_leniently(Campaign, each, faults_in_campaign(place, on_fault))
        while campaign.id in campaigns:  # one was copied in an editor
            campaign = replace(campaign, id=f"{campaign.id[:30]}-{place}")
            place += 1
        campaigns[campaign.id] = campaign
    settings = data.get("settings")
    switches = read_leniently(Switches, settings if isinstance(settings, dict) else {}, on_fault)
    device = read_leniently(Device, {key: data[key] for key in _TIMES if key in data}, on_fault)
    return replace(device, campaigns=tuple(campaigns.values()), switches=switches)


def faults_in_campaign(place: int, on_fault: OnFault) -> OnFault:
    named = f"campaign {place}: "
    return on_fault if place == 1 else lambda fault: on_fault(RefusedError(f"{named}{fault}"))


def device_data(device: Device, *extras: Mapping[str, object]) -> strict_json.Data:
    """`extras` adds keys to each campaign in turn."""
    first, *others = map(_campaign_data, device.campaigns)
    for data, extra in zip((first, *others), extras, strict=False):
        data.update(extra)
    others = [{"id": x.id} | data for x, data in zip(device.campaigns[1:], others, strict=True)]
    first["settings"] |= as_data(device.switches)
    first |= {key: time for key in _TIMES if (time := getattr(device, key))}
    return first | ({formats.OTHER_CAMPAIGNS: others} if others else {})


def _campaign_data(campaign: Campaign) -> strict_json.Data:
    data = as_data(campaign)
    names = {key: data.pop(key) for key in ("id", "name") if key in data}
    settings = as_data(campaign.settings)
    always = {"settings": settings, "favourites": [], "characters": [], "night": 0}
    return names | always | data


class HistoryChange(Frozen):
    add: tuple[Entry, ...] = ()
    remove: tuple[str, ...] = ()
    campaign: str = FIRST_CAMPAIGN
    play: str = ""
    """If given, this is stored as the campaign's state of play."""


class StoredDevice(Frozen):
    device: Device
    writers: dict[str, int]
    """This has, for each tab that wrote lately, the number of its latest change that is in here."""
    pending: HistoryChange | None = None
    damaged: bool = False
    format: int = formats.FORMAT
    bestiaries: dict[str, Label] | None = None
    """These are stored apart, and each has a label here under its campaign's id."""


def write_stored_device(envelope: StoredDevice) -> str:
    device, labels = envelope.device, envelope.bestiaries
    if labels:
        device = replace(device, campaigns=tuple(replace(x, bestiary=()) for x in device.campaigns))
    data = formats.with_format({**device_data(device), "writers": envelope.writers})
    if labels:
        data["bestiaries"] = {id: as_data(each) for id, each in labels.items()}
    if envelope.pending:
        data["pending"] = as_data(envelope.pending)
    return strict_json.compact_json(data)


def read_stored_device(text: str | None) -> StoredDevice:
    """Return whatever can be read, and raise only NewerFormatError."""
    if text is None:
        return StoredDevice(Device(), {})
    faults: list[RefusedError] = []
    try:
        data = strict_json.json_object(text)
    except RefusedError as fault:
        faults.append(fault)
        data = rescue(text)
    device, writers, pending, labels = Device(), {}, None, {}
    try:
        format = formats.format_of(data)
    except formats.NewerFormatError:
        raise
    except RefusedError as fault:
        faults.append(fault)
        format = formats.FORMAT
    try:
        device = read_device(formats.upgrade("table", data, format), faults.append)
        by_tab = strict_json.an_object(data.get("writers", {}))
        writers = {tab: strict_json.an_integer(n) for tab, n in by_tab.items()}
        for id, each in strict_json.an_object(data.get("bestiaries", {})).items():
            labels[id] = read_record(Label, each)
        if "pending" in data:
            change = strict_json.an_object(data["pending"])
            added = read_entries(change.get("add", []), format, faults.append)
            removed = map(strict_json.a_text, strict_json.a_list(change.get("remove", [])))
            campaign = strict_json.a_text(change.get("campaign", FIRST_CAMPAIGN))
            play = strict_json.a_text(change.get("play", ""))
            pending = HistoryChange(tuple(added), tuple(removed), campaign, play)
    except RefusedError as fault:
        faults.append(fault)
    return StoredDevice(device, writers, pending, bool(faults), format, labels)
