"""Reads a backup from a file or a message, a step at a time since it can be long."""

import re
from binascii import crc32
from collections.abc import Callable, Generator
from itertools import count, product
from operator import attrgetter
from typing import cast

from ...campaign.campaign import Campaign
from ...campaign.device import Device
from ...campaign.limits import RefusedError
from ...campaign.records import with_canonical_lines
from ...dice import Frozen
from ...fight.turns import Fight
from ...history.entries import Entry
from ...storage.device_json import campaigns_in, faults_in_campaign, read_device
from ...storage.record_json import read_entries, read_leniently, refuse
from ...storage.strict_json import Data, a_list, an_object, json_object, leading_value, required
from ...storage.upgrades.formats import OTHER_CAMPAIGNS, NewerFormatError, format_of, upgrade

MOST_BYTES = 25_000_000
APP = "strokeofluck"
_PARTS = {"settings": an_object, "favourites": a_list, "characters": a_list, "history": a_list}

_FOREIGN = "This is not a Stroke of Luck backup."
# E-mail and editors leave these at the start of a line. No JSON string spans lines.
_QUOTING = "> \t\u00a0\u202f\u200b\ufeff"


class Backup(Frozen):
    device: Device
    histories: tuple[tuple[Entry, ...], ...]
    damage: tuple[str, ...] = ()
    """Each of these names something that could not be read, and is left out."""
    fights: tuple[Fight | None, ...] = ()

    @property
    def checksum(self) -> str:
        """Tell it from other backups, and from the other files of the same one."""
        ids = " ".join(entry.id for history in self.histories for entry in history)
        return f"{crc32(ids.encode()):08x}"


Reading = Generator[float, None, Backup]
"""This yields the share that has been read, and ends with the backup."""


class _InPlay(Frozen):
    fight: Fight | None = None


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusedError(f"A backup can be at most {MOST_BYTES // 10**6} MB, and this is larger.")


def read_backup(source: bytes | str) -> Backup:
    reading = reading_of(source)
    while True:
        try:
            next(reading)
        except StopIteration as end:
            return cast("Backup", end.value)


def reading_of(source: bytes | str) -> Reading:
    """Bytes are a file's, and text has been pasted."""
    return _read_pasted(source) if isinstance(source, str) else _read_file(source)


def _read_file(data: bytes) -> Reading:
    check_size(len(data))
    if not data.strip():
        raise RefusedError("There is nothing to import: the backup is empty.")
    advice = " If it has text around it, or is quoted, paste it instead."
    try:
        return (yield from _read(lambda: json_object(data), advice))
    except UnicodeDecodeError as fault:
        cause = f"This is not a backup, or it is damaged: byte {fault.start + 1:,} is not text."
        advice = "If it was edited, save it again with the encoding UTF-8."
        raise RefusedError(f"{cause} {advice}") from None


def _read_pasted(text: str) -> Reading:
    """Read a backup out of a message, which may quote it and have a greeting and a signature."""
    check_size(len(text))
    lines = re.split(r"\r\n?|\n", text)
    text = "\n".join([line.lstrip(_QUOTING).rjust(len(line)).rstrip() for line in lines])
    known = "app", "format", "history", OTHER_CAMPAIGNS, *Campaign._fields, *Device._fields
    keys = "|".join(known)
    start = re.search(rf'\{{\s*["“](?:{keys})["“”]', text)
    if not start:
        empty = "There is nothing to import: paste it first."
        raise RefusedError(_FOREIGN if text.strip() else empty)

    def first_object() -> Data:
        value, rest = leading_value(text, start.start())
        if f'"{APP}"' in rest or '":' in rest or rest.lstrip().startswith((",", "}", "]")):
            raise RefusedError("it has more data after its end.")  # a second backup would be lost
        return an_object(value)

    return _read(first_object, " A word processor has changed its quotes." * ("“" in start[0]))


def _read(load: Callable[[], Data], advice: str) -> Reading:
    found = None
    try:
        if (found := load()).get("app") == APP:
            return (yield from _contents(found))
    except NewerFormatError:
        raise
    except RefusedError as fault:
        said = f"This backup cannot be read: {fault} Nothing was changed."
        raise RefusedError(said + advice * (found is None)) from None
    raise RefusedError(_FOREIGN)


def _contents(found: Data) -> Reading:
    format, faults = format_of(found), list[RefusedError]()
    data, histories, fights = upgrade("table", found, format), [], []
    campaigns = campaigns_in(data, refuse)
    for campaign, (part, check) in product(campaigns, _PARTS.items()):
        required(campaign, part, check)
    total, done = sum(len(each["history"]) for each in campaigns), count(1)
    for place, campaign in enumerate(campaigns, 1):
        on_fault, entries = faults_in_campaign(place, faults.append), []
        for entry in read_entries(campaign["history"], format, on_fault):
            entries.append(entry)
            yield next(done) / total
        histories.append(tuple(sorted(entries, key=attrgetter("id"))))
        fights.append(read_leniently(_InPlay, campaign, on_fault).fight)
    device = read_device(data, faults.append)
    checked = (with_canonical_lines(x, lambda _, why: faults.append(why)) for x in device.campaigns)
    device = Device(tuple(checked), device.switches)
    return Backup(device, tuple(histories), tuple(map(str, faults)), tuple(fights))
