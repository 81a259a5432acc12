"""Reads what format 3 left unsaid: characters' traits from their notes, and each entry's kind."""

import re

from ...campaign.characters.traits import other_armour, sounds_ranged, traits_in
from ..strict_json import Data
from .format_2 import each_in


def table(data: Data) -> Data:
    return each_in(each_in(data, "characters", character), "other_campaigns", table)


def link(data: Data) -> Data:
    found = table({"characters": [data.get("character")]})["characters"][0]
    return data | {"character": found} if found else data


def character(data: Data) -> Data:
    note = data.get("note", "")

    def roll(own: Data) -> Data:
        start = re.escape(own["name"]) + r"(?: \(\d+\))?:"
        about = "".join(line for line in note.split("\n") if re.match(start, line))
        is_ranged = own["line"].startswith("check ") and sounds_ranged(own["name"], about)
        return own | {"is_ranged": True} if is_ranged else own

    traits = traits_in(note)
    if split := re.search(rf"\bDR:? {data.get('armour', 0):d}/(\d{{1,3}})\*?(?:[;.\n]|$)", note):
        traits |= other_armour(int(split[1]), ("cr",))
    as_json = {key: list(each) if isinstance(each, tuple) else each for key, each in traits.items()}
    return each_in(data, "rolls", roll) | as_json


def play(data: Data) -> Data:
    latest = data.get("latest")
    if not isinstance(latest, dict):
        return data
    screen = latest.get("screen") or data.get("game", "meddlers")
    return data | {"results": [latest | {"screen": screen}]}


def entry(data: Data) -> Data:
    verdict, follows = str(data.get("verdict")), data.get("follows", "")
    if data.get("line"):
        return data | {"kind": "draw"} if data.get("table") else data
    if verdict == "Note":
        return data | {"kind": "note"}
    if verdict.endswith(" refunded"):
        return data | {"kind": "refund", "undoes": follows}
    if not data.get("counter"):
        data = data | {"follows": "", "undoes": follows}
    if data.get("effect") == "wound":
        damage = re.match(r"([0-9]{1,9}) damage", str(data.get("reason")))
        data = data | {"before_armour": int(damage[1]) if damage else data.get("amount", 0)}
    return data | {"kind": "counter"}
