"""Reads and writes share links, `#share=FORMAT.DATA.CHECKSUM`, which reach no server."""

import binascii
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from ..campaign.campaign import KINDS, kind_of
from ..campaign.limits import RefusedError, new_id
from ..campaign.records import SavedThing, with_canonical_lines
from ..dice.frozen import fields_of
from ..games.house_rules import HouseRules
from ..storage.record_json import as_data, read_record
from ..storage.strict_json import an_object, compact_json, json_object
from ..storage.upgrades.formats import FORMAT, format_of, upgrade

SHARE = "#share="
ROLL = "#roll="
LONGEST_LINK = 100_000

Shared = SavedThing | HouseRules


def write_link(shared: Shared) -> str:
    """Return the address's fragment. Ids and play state stay behind."""
    if isinstance(shared, HouseRules):
        kind, data = "settings", fields_of(shared)
    else:
        kind, data = kind_of(shared).link_key, as_data(shared.without_play_state())
        del data["id"]
    encoded = urlsafe_b64encode(compact_json({kind: data}).encode()).decode()
    body = f"{FORMAT}.{encoded.rstrip('=')}"
    return f"{SHARE}{body}.{_checksum(body)}"


def read_link(text: str) -> Shared:
    """Read a fragment, a whole address, or a message that holds one."""
    if len(text) > LONGEST_LINK:
        raise RefusedError(f"A link can have at most {LONGEST_LINK:,} characters.")
    _, found, rest = unquote(text).partition(SHARE)
    if not found:
        raise RefusedError(f"This is not a Stroke of Luck link: it has no {SHARE} in it.")
    # E-mail wraps long links, and words may follow.
    version, _, rest = "".join(rest.split()).partition(".")
    encoded, _, ending = rest.partition(".")
    if ending[:8].lower() != _checksum(f"{version}.{encoded}"):
        raise RefusedError(
            "This link was cut short or changed on its way here. "
            "Ask for it again, or scan its QR code."
        )
    format = format_of({"format": int(version) if version.isdecimal() and len(version) < 9 else 0})
    try:
        raw = urlsafe_b64decode(encoded + "==")
        return _contents(upgrade("link", json_object(raw.decode()), format))
    except ValueError as fault:
        cause = fault if isinstance(fault, RefusedError) else "its data is not text."
        raise RefusedError(f"This link cannot be read: {cause}") from None


def _checksum(body: str) -> str:
    return f"{binascii.crc32(body.encode(errors='replace')):08x}"


def _contents(data: dict[str, object]) -> Shared:
    for kind in KINDS:
        if kind.link_key in data:
            fields = {**an_object(data[kind.link_key]), "id": new_id()}
            return with_canonical_lines(read_record(kind.record, fields))
    if "settings" in data:
        return read_record(HouseRules, data["settings"])
    raise RefusedError("it holds nothing that can be saved.")
