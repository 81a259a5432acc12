"""Stores what format 2 left to be guessed from names, and lays out its state of play anew.

The data has not been checked yet. Whatever is damaged is left as it is, for its reader to name.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...campaign.characters.character import Use
from ...campaign.characters.name_meanings import (
    Meaning,
    is_peaceful,
    read_meanings,
    use_by_name,
    usual_by_name,
)
from ..strict_json import Data

# Release 2 found these at either end of any word. None of them begins or ends a peaceful one.
_IN_ANY_WORD = (
    "attack|ambush|fight|combat|melee|missile|brawl|wrestl|karate|strike|shoot|slash|punch|kick|bite"
    "|claw|sword|blade|knife|dagger|rapier|scimitar|axe|hammer|maul|flail|club|staff|spear|javelin"
    "|polearm|halberd|whip|gun|pistol|rifle|weapon|unarmed|bolt|sling"
)
_DAMAGED = (AttributeError, KeyError, TypeError, ValueError)


def each_in(data: Data, key: str, step: Callable[[Data], Data]) -> Data:
    def tried(item: Any) -> object:
        with suppress(*_DAMAGED):
            return step(item)
        return item

    return data | {key: list(map(tried, data[key]))} if isinstance(data.get(key), list) else data


def table(data: Data) -> Data:
    data = each_in(each_in(data, "characters", character), "favourites", favourite)
    return each_in(data, "other_campaigns", table)


def in_removed(step: Callable[[Data], Data], data: Data) -> Data:
    held = data.get("campaign")
    return data | {"campaign": step(held)} if isinstance(held, dict) else data


def link(data: Data) -> Data:
    for key, step in (("character", character), ("roll", favourite)):
        with suppress(*_DAMAGED):
            return data | {key: step(data[key])}
    return data


def entry(data: Data) -> Data:
    if data.get("counter") and isinstance(data.get("value"), int):
        return data | {"effect": "wound", "amount": data["value"]}
    line = data.get("line")
    is_typed_damage = isinstance(line, str) and "[" in line and "damage" in line
    return data | {"could_be_0": True} if is_typed_damage else data


def favourite(data: Data) -> Data:
    is_harmless = " vs " in data["line"] and is_peaceful(data["name"])
    return data | {"is_harmless": True} if is_harmless else data


def character(data: Data) -> Data:
    lists = {key: [dict(each) for each in data[key]] for key in ("pools", "rolls") if key in data}
    parts = [each for own in lists.values() for each in own]
    damage = {each["name"]: each["name"] for each in parts if _is_damage(each)}
    rolls = [each for each in parts if not _is_damage(each)]
    open_ones = [Meaning(each["name"], _use(each), open_to=tuple(damage)) for each in rolls]
    meanings = read_meanings(open_ones, damage)
    for part, meaning in zip(rolls, meanings, strict=True):
        part |= {"use": meaning.use} if meaning.use else {}
        if meaning.use == "attack" and damage:
            part["leads_to"] = list(meaning.leads_to or damage)  # each attack led to all of it
    usual = {f"usual_{use}": usual_by_name(meanings, use) for use in ("attack", "defence")}
    return data | lists | {key: name for key, name in usual.items() if name}


def _is_damage(part: Data) -> bool:
    line = part.get("line", "")
    return bool(part.get("damage") or (line.startswith("damage ") and ";" not in line))


def _use(part: Data) -> Use | None:
    """Keep the user's own "Leads to damage", and real attacks that whole words would miss."""
    name, said = part["name"], part.get("attack")
    by_name = use_by_name(name)
    if said is not None:
        return "attack" if said else "defence" if by_name == "defence" else ""
    in_a_word = re.search(rf"\b(?:{_IN_ANY_WORD})|(?:{_IN_ANY_WORD})s?\b", name.casefold())
    return "attack" if in_a_word and not by_name else None


def play(data: Data) -> Data:
    with suppress(*_DAMAGED):
        return data | _play(data.get("game"), data.get("screen"), data["setups"])
    return data


def _play(game: object, screen: object, setups: Data) -> Data:
    """Each screen had its own characters. Those of the last one take the places."""
    meddlers, universe, dice = (setups.get(name, {}) for name in ("meddlers", "universe", "dice"))
    changes: Data = {}
    skills = {key: universe[key] for key in ("target", "modifier") if key in universe}
    if universe.get("ask") == "check":
        universe = universe | {"ask": None}
        shown = {"game": game, "screen": screen}
        changes = {key: "skills" for key, was in shown.items() if was == "universe"}
    own = {"universe": universe, "dice": dice}.get(str(game), {})
    scene: Data
    if own.get("who"):
        scene = {"actor": _place(own["who"], own.get("own"), own.get("party", []))}
    else:
        actor, opponent = (meddlers.get(side, {}) for side in ("aggressor", "opposing"))
        scene = {
            "actor": _place(actor.get("who"), actor.get("pool"), meddlers.get("party", [])),
            "opponent": _place(opponent.get("who"), opponent.get("pool"), []),
            "marker": "opponent" if meddlers.get("picking") == "opposing" else "actor",
        }
    return changes | {"scene": scene, "setups": setups | {"universe": universe, "skills": skills}}


def _place(who: str | None, own: str | None, others: list[str]) -> Data:
    chosen = {"choice": {"who": who, "id": own, "name": ""}} if own else {}
    return {"who": [who, *others], **chosen} if who else {}
