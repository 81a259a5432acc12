"""Reads and writes share links, `#share=FORMAT.DATA.CHECKSUM`, which reach no server."""

import binascii
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from ..campaign.campaign import KINDS, Campaign, kind_of
from ..campaign.limits import RefusedError, new_id
from ..campaign.records import Reference, SavedThing, with_canonical_lines
from ..dice import Frozen, fields_of
from ..games.house_rules import HouseRules
from ..storage.record_json import as_data, read_record
from ..storage.strict_json import a_list, a_text, an_object, compact_json, json_object
from ..storage.upgrades.formats import FORMAT, format_of, upgrade

SHARE = "#share="
ROLL = "#roll="
LONGEST_LINK = 100_000

Shared = SavedThing | HouseRules


class Link(Frozen):
    shared: Shared
    needs: tuple[SavedThing, ...] = ()
    """These are the things that it refers to by name, however indirectly."""


def link_to(shared: Shared, campaign: Campaign) -> Link:
    """A link has no ids, so a favourite takes its characters' dice and leaves them behind."""
    if isinstance(shared, HouseRules):
        return Link(shared)
    from ..campaign.fights_named import needs_of  # not needed at launch

    shared = shared.as_it_is_now(campaign.find)
    shared = shared.with_references(lambda to: Reference(to.kind, to.name))
    needs = (each.without_play_state() for each in needs_of(shared, campaign))
    return Link(shared.without_play_state(), tuple(needs))


def _data(shared: Shared) -> dict[str, object]:
    if isinstance(shared, HouseRules):
        return {"settings": fields_of(shared)}
    data = as_data(shared.without_play_state())
    del data["id"]
    return {kind_of(shared).link_key: data}


def write_link(link: Link) -> str:
    """Return the address's fragment. Ids and play state stay behind."""
    data = _data(link.shared) | ({"needs": list(map(_data, link.needs))} if link.needs else {})
    return _fragment(data)


def link_to_text(text: str) -> str:
    """Return the fragment of a link that holds a campaign as text."""
    return _fragment({"text": text})


def _fragment(data: dict[str, object]) -> str:
    encoded = urlsafe_b64encode(compact_json(data).encode()).decode()
    body = f"{FORMAT}.{encoded.rstrip('=')}"
    return f"{SHARE}{body}.{_checksum(body)}"


def read_link(text: str) -> Link | str:
    """Read a fragment, a whole address, or a message that holds one. A campaign is its text."""
    if len(text) > LONGEST_LINK:
        raise RefusedError(f"A link can have at most {LONGEST_LINK:,} characters.")
    _, found, rest = unquote(text).partition(SHARE)
    if not found:
        raise RefusedError(f"This is not a Stroke of Luck link: it has no {SHARE} in it.")
    # E-mail wraps long links, and words may follow.
    version, _, rest = "".join(rest.split()).partition(".")
    encoded, _, ending = rest.partition(".")
    if ending[:8].lower() != _checksum(f"{version}.{encoded}"):
        said = "This link was cut short or changed on its way here."
        raise RefusedError(f"{said} Ask for it again, or scan its QR code.")
    format = format_of({"format": int(version) if version.isdecimal() and len(version) < 9 else 0})
    try:
        raw = urlsafe_b64decode(encoded + "==")
        data = json_object(raw.decode())
        if "text" in data:
            return a_text(data["text"])
        parts = (data, *a_list(data.get("needs", [])))
        shared, *needs = (_contents(upgrade("link", each, format)) for each in parts)
        return Link(shared, tuple(each for each in needs if isinstance(each, SavedThing)))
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
