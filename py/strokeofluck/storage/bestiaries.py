"""Stores each campaign's bestiary under a key of its own, with one monster to a line.

The stored campaigns have only a label for each, so a launch or a wound never touches one.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import cached_property

from ..campaign.device import Device, text_length
from ..campaign.encounters.monster import Monster
from ..campaign.limits import RefusedError, new_id
from ..campaign.lists import Shelf
from ..dice import Frozen, replace
from .record_json import as_json, read_record
from .safe_store import SafeStore, campaign_key
from .strict_json import a_text, compact_json, json_object
from .upgrades.formats import with_format

_KEY = "bestiary"
_LETTER = r'(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-f]{4})'
_START = rf'\{{"id":"([0-9A-Za-z-]{{1,40}})","name":("{_LETTER}{{0,200}}")'
_UNREADABLE = "This monster could not be read. Backup has what was stored, under Kept aside."


class Label(Frozen):
    version: str
    count: int
    text_length: int


class _StoredBestiary(Shelf[Monster]):
    def __init__(self, store: SafeStore, key: str, label: Label) -> None:
        self._store, self._key, self._label = store, key, label
        self.text_length = label.text_length
        self._read: dict[int, Monster] = {}

    @cached_property
    def _text(self) -> str:
        text = self._store.get(self._key)
        if text is None and self._store.blocked:  # or it would be saved again as empty
            raise RefusedError("The bestiary cannot be read while storage is blocked.")
        return text or ""

    @cached_property
    def _lines(self) -> list[re.Match[str]]:
        lines = self._text.split("\n")
        found = list(filter(None, map(re.compile(_START).match, lines)))
        if len(found) != len(lines) - 1:
            self._store.set_aside(self._key, self._text)
        return list({each[1]: each for each in found}.values())

    @cached_property
    def ids(self) -> list[str]:
        return [each[1] for each in self._lines]

    @cached_property
    def names(self) -> list[str]:
        return list(map(a_text, json.loads(f"[{','.join(each[2] for each in self._lines)}]")))

    def __len__(self) -> int:
        return len(self._lines) if "_lines" in vars(self) else self._label.count

    def __eq__(self, other: object) -> bool:
        """Two that are stored are told apart by their labels, so that neither has to be read."""
        is_stored = isinstance(other, _StoredBestiary)
        return vars(other)["_label"] == self._label if is_stored else super().__eq__(other)

    __hash__ = Shelf.__hash__

    def __getitem__(self, place: int) -> Monster:  # type: ignore[override]
        if place not in self._read:
            try:
                self._read[place] = read_record(Monster, json_object(self._lines[place].string))
            except RefusedError:
                self._store.set_aside(self._key, self._text)
                id, name = self.ids[place], self.names[place]
                self._read[place] = Monster(id, name, foe=True, note=_UNREADABLE)
        return self._read[place]


class Bestiaries:
    def __init__(self, store: SafeStore) -> None:
        self._store = store
        self._stored: dict[str, tuple[Label, Shelf[Monster]]] = {}

    def put_into(self, device: Device, labels: Mapping[str, Label], *, is_damaged: bool) -> Device:
        """Give each campaign its bestiary. After damage, one may be stored that has no label."""
        before, self._stored, campaigns = self._stored, {}, []
        for each in device.campaigns:
            key, label = campaign_key(each.id, _KEY), labels.get(each.id)
            if is_damaged and not label and (text := self._store.get(key)):
                label = Label(new_id(), text.count("\n"), 0)
            if label:
                was, shelf = before.get(each.id, (None, each.bestiary))
                shelf = shelf if was == label else _StoredBestiary(self._store, key, label)
                self._stored[each.id], each = (label, shelf), replace(each, bestiary=shelf)
            campaigns.append(each)
        return replace(device, campaigns=tuple(campaigns)) if self._stored else device

    def write(self, device: Device, write_rest: Callable[[dict[str, Label]], bool]) -> bool:
        """Store those that have changed, and then the rest. If any fails, all is as it was."""
        now, overwritten, has_room = dict(self._stored), dict[str, str | None](), True
        for each in filter(lambda each: each.bestiary, device.campaigns):
            label, shelf = self._stored.get(each.id, (None, None))
            if not (label and shelf) or shelf != each.bestiary:
                list(shelf.ids if shelf else ())  # it is read now, since Undo may want it
                key, lines = campaign_key(each.id, _KEY), map(as_json, each.bestiary)
                overwritten[key] = self._store.get(key)
                text = "\n".join(map(compact_json, [with_format({}), *lines]))
                has_room = has_room and self._store.put(key, text)
                label = Label(new_id(), len(each.bestiary), text_length(Monster, each.bestiary))
            now[each.id] = label, each.bestiary
        gone = now.keys() - {each.id for each in device.campaigns if each.bestiary}
        if not (has_room and write_rest({id: now[id][0] for id in now if id not in gone})):
            for key, was in overwritten.items():
                self._store.put(key, was) if was else self._store.remove(key)
            return False
        for id in gone:
            list(now.pop(id)[1].ids)
            self._store.remove(campaign_key(id, _KEY))
        self._stored = now
        return True
