"""Writes a backup, as several files if one would be too large to import."""

import json
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from ...campaign.campaign import Campaign
from ...campaign.device import Device
from ...campaign.limits import RefusedError, new_id
from ...campaign.records import Record, with_canonical_lines
from ...dice import replace
from ...fight.turns import Fight
from ...history.entries import Entry
from ...storage.device_json import device_data
from ...storage.device_storage import DeviceStorage
from ...storage.record_json import as_data
from ...storage.strict_json import compact_json
from ...storage.upgrades.formats import with_format
from .reader import APP, MOST_BYTES, Backup

_INDENT = "\n    "


def exportable(storage: DeviceStorage, campaigns: Iterable[Campaign]) -> Device:
    """Launch does not take the time to parse stored lines. A damaged one is set aside here."""

    def set_aside(record: Record, _: RefusedError) -> None:
        storage.store.set_aside("favourite", compact_json(as_data(record)))

    checked = tuple(with_canonical_lines(each, set_aside) for each in campaigns)
    return Device(checked, storage.device.switches)


def entry_line(entry: Entry) -> str:
    return json.dumps(as_data(replace(entry, imported="")), ensure_ascii=False)


def write_backups(
    device: Device,
    fights: Sequence[Fight | None],
    histories: Sequence[Sequence[str]],
    most: int = MOST_BYTES,
) -> list[str]:
    """Take each campaign's entries as lines, oldest first.

    Every file has every campaign with its first entry. So each imports alone, and the next is
    known for the same campaign even if that has nothing but rolls.
    """
    room = most - len(_write(device, fights, [lines[:1] for lines in histories]).encode())
    files, used = [[[*lines[:1]] for lines in histories]], 0
    for place, lines in enumerate(histories):
        for line in lines[1:]:
            size = len(line.encode()) + len(_INDENT) + 1
            if used and used + size > room:
                files.append([[*each[:1]] for each in histories])
                used = 0
            files[-1][place].append(line)
            used += size
    return [_write(device, fights, each) for each in files]


def write_backup(backup: Backup) -> str:
    histories = [list(map(entry_line, each)) for each in backup.histories]
    return _write(backup.device, backup.fights, histories)


def _write(
    device: Device, fights: Sequence[Fight | None], histories: Sequence[Sequence[str]]
) -> str:
    gaps = [new_id() for _ in histories]
    pairs = zip_longest(gaps, fights)
    extras = (({"fight": as_data(x)} if x else {}) | {"history": gap} for gap, x in pairs)
    data = {"app": APP, **with_format(device_data(device, *extras))}
    text = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    for gap, lines in zip(gaps, histories, strict=True):
        listed = _INDENT + f",{_INDENT}".join(lines) + "\n  " if lines else ""
        text = text.replace(f'"{gap}"', f"[{listed}]")
    return text
