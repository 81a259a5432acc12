"""Lays out a device's campaigns in JSON, both stored and in a backup.

The first is at the top level, where format 1 had its only one. So that data opens as it is, takes
no more room, and a program that reads backups finds what it did.
"""

from collections.abc import Mapping

from ..campaign.campaign import Campaign
from ..campaign.device import Device, Switches
from ..campaign.limits import RefusedError
from ..dice.frozen import replace
from .record_json import OnFault, as_data, read_leniently
from .strict_json import Data, a_list, an_object, required

OTHER_CAMPAIGNS = "other_campaigns"
_TIMES = ("backed_up", "reminded")


def campaigns_in(data: Data, on_fault: OnFault) -> list[Data]:
    found = [data]
    try:
        for each in required(data, OTHER_CAMPAIGNS, a_list) if OTHER_CAMPAIGNS in data else ():
            found.append(an_object(each))
    except RefusedError as fault:
        on_fault(fault)
    return found


def read_device(data: Data, on_fault: OnFault) -> Device:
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
    return lambda fault: on_fault(
        RefusedError(f"campaign {place}: {fault}") if place > 1 else fault
    )


def device_data(device: Device, *extras: Mapping[str, object]) -> Data:
    """`extras` adds keys to each campaign in turn."""
    first, *others = map(_campaign_data, device.campaigns)
    for data, extra in zip((first, *others), extras, strict=False):
        data.update(extra)
    others = [
        {"id": each.id} | data for each, data in zip(device.campaigns[1:], others, strict=True)
    ]
    first["settings"] |= as_data(device.switches)
    first |= {key: time for key in _TIMES if (time := getattr(device, key))}
    return first | ({OTHER_CAMPAIGNS: others} if others else {})


def _campaign_data(campaign: Campaign) -> Data:
    data = as_data(campaign)
    names = {key: data.pop(key) for key in ("id", "name") if key in data}
    always = {
        "settings": as_data(campaign.settings),
        "favourites": [],
        "characters": [],
        "night": 0,
    }
    return names | always | data
