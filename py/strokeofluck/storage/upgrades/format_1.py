from ...campaign.campaign import Campaign
from ...campaign.device import MOST_CAMPAIGNS
from ...dice import fields_of
from ..strict_json import Data, a_text, an_object
from .formats import upgrade

FORMS_KEY = "screen"
"""This held the forms' fields as text, where later formats have the state of play."""
REPLACED_KEY = "replaced"
"""This held a backup, with no date, of what the last replacing import removed."""

_MOST_MODIFIER = 20


def removed_from_replaced(backup: Data) -> Data:
    campaign = backup | {"id": REPLACED_KEY, "name": "Before an import"}
    where = {"whole": True, "place": MOST_CAMPAIGNS}
    return {"id": REPLACED_KEY, "time": 0, "campaign": campaign, **where}


def play_from_forms(data: Data, campaign: Campaign) -> Data:
    fields = {name: a_text(text) for name, text in an_object(data.get("fields")).items()}
    meddlers = _picked(fields, kind=str) | {
        "picking": "opposing" if fields.get("pick") == "o" else "aggressor",
        "aggressor": _side(fields, "a_", 3, campaign),
        "opposing": _side(fields, "o_", 2, campaign),
        "damage": _picked(fields, "d_", count=int, sides=int, modifier=int),
    }
    universe = _picked(fields, question=str, target=int, modifier=int)
    # A carried modifier was a bare number with no answer behind it, so it joins the check's own.
    if carried := int(fields.get("carried", 0)):
        modifier = min(max(universe.get("modifier", 0) + carried, -_MOST_MODIFIER), _MOST_MODIFIER)
        preferred = fields_of(campaign.settings)["universe"]
        universe |= {"ask": "check", "preferred": preferred, "modifier": modifier}
    setups = {"meddlers": meddlers, "universe": universe, "dice": _picked(fields, line=str)}
    return upgrade("play", {"setups": setups}, 2)


def _side(fields: dict[str, str], prefix: str, count: int, campaign: Campaign) -> Data:
    """A pool was stored by its place, which is its id until the character is next edited."""
    side: Data = {"count": count}
    side |= _picked(fields, prefix, count=int, sides=int, known=bool, result=int)
    if one := campaign.character_in_play(fields.get(f"{prefix}who", "")):
        side |= _picked(fields, prefix, who=str, pool=str)
        side |= {} if one.pools_by_id(damage=False) else {"change": {"count": side["count"]}}
    return side


def _picked(fields: dict[str, str], prefix: str = "", **types: type) -> Data:
    texts = {name: fields[prefix + name] for name in types if prefix + name in fields}
    return {name: types[name](text) if text else types[name]() for name, text in texts.items()}
