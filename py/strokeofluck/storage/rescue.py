"""Rescues each piece that is still whole from stored campaigns whose JSON is broken."""

import re
from collections.abc import Iterable
from contextlib import suppress

from ..campaign.campaign import KINDS, Campaign, Kind
from ..campaign.limits import RefusedError
from .strict_json import Data, leading_value
from .upgrades.formats import OTHER_CAMPAIGNS

# Every campaign but the first, and every saved thing, begins so. Quotes inside names are escaped.
_RECORD = '{"id":'
_HEAD = ("format", "id", "name", "settings")


def rescue(text: str) -> Data:
    lists = {kind.field: kind for kind in KINDS}
    other_fields = Campaign._fields.keys() - lists.keys() - set(_HEAD)
    campaigns: list[Data] = []
    kind = KINDS[0]
    for piece in text.split(_RECORD):
        rest = piece
        if not campaigns or '"settings":' in piece:
            campaigns.append(_values(f'"id":{piece}' if campaigns else piece, _HEAD))
        else:
            with suppress(RefusedError):
                record, rest = leading_value(_RECORD + piece)
                # The name of its list may be the very thing that is damaged.
                if fitting := [each for each in (kind, *KINDS) if _fits(each, record)]:
                    campaigns[-1].setdefault(fitting[0].field, []).append(record)
        campaigns[-1] |= _values(rest, other_fields)
        for key in re.findall(r'"(\w+)":\[', rest):
            kind = lists.get(key, kind)
    return {**campaigns[0], OTHER_CAMPAIGNS: campaigns[1:]}


def _fits(kind: Kind, record: Data) -> bool:
    return kind.record._required <= record.keys() <= kind.record._fields.keys()


def _values(text: str, keys: Iterable[str]) -> Data:
    found = {}
    for key in keys:
        with suppress(RefusedError):
            found[key] = leading_value(text.partition(f'"{key}":')[2])[0]
    return found
