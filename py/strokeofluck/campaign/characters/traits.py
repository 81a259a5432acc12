"""Reads and writes the traits that change a wound or a turn, such as Unliving or Resists fire.

They are read once: from a typed piece, or from the note that a block or a sheet leaves.
"""

import re
from typing import Any

from ...notation.damage_types import ANY_TYPE, D20_TYPES, damage_type
from .character import ATTACKS_A_TURN, Character

Traits = dict[str, Any]

RESPONSES = {"resists": "Resists", "immune_to": "Immune to", "vulnerable_to": "Vulnerable to"}
_TYPE = rf"(?:(?:{'|'.join(D20_TYPES)})\b|{ANY_TYPE}[+-]{{0,2}})"
TYPES = rf"{_TYPE}(?:(?:,? (?:and|or) |, ?|/| ){_TYPE})*(?: damage)?"
_NEXT_KEY = r"(?:damage|condition) (?:res|imm|vul)|immunities|senses|languages"
_CLAUSE = rf"({TYPES})( \(?(?:from|that|except|while|unless)\b(?:(?! (?:{_NEXT_KEY}))[^;.\n])*)?"
_RESPONSE = (
    r"(?:damage )?(resist(?:s|ances)|immun(?:e to|ities)|vulnerab(?:le to|ilities)):? "
    rf"((?:{_CLAUSE})(?:; {_CLAUSE})*)"
)
_BODY = r"(?:injury tolerance\b[^.\n]{0,80}?\b)?(unliving|homogene?ous|diffuse)\b(?! [a-z])"
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MULTIATTACK = r"multiattack\b[^:]{0,200}?\bmakes "
_AN_ITEM = r"(?m)(?:^|[;:,.] ?)"
_RANGED = r"\b(?:\w*bow|sling|\w*gun|guns|pistol|rifle|musket|thrown|shoot|ranged|missile)s?\b"


def traits_in(text: str) -> Traits:
    """Each must begin a line or an item of a list, so that a sentence about one is passed over."""
    flat, found = text.casefold().replace("*", ""), Traits()
    if body := re.search(_AN_ITEM + _BODY, flat):
        found["body"] = body[1].replace("eous", "ous")
    if re.search(_AN_ITEM + r"high pain threshold\b", flat):
        found["has_high_pain_threshold"] = True
    start = rf"(?:{_AN_ITEM.removeprefix('(?m)')}|\n| (?=damage|imm|res))"
    for response in re.finditer(start + _RESPONSE, flat):
        field = next(each for each in RESPONSES if each[:3] == response[1][:3])
        for types, condition in re.findall(_CLAUSE, response[2]):
            when = " ".join(re.sub(r"[^\w'’ -]|\d", " ", condition).split())[:100]
            items = (f"{each} {when}".strip() for each in types_in(types))
            found[field] = tuple(dict.fromkeys((*found.get(field, ()), *items)))
    if (attacks := _attacks_in(flat)) in ATTACKS_A_TURN[1:]:
        found["attacks"] = attacks
    if split := re.search(r"other dr:.*?\btorso (\d{1,3}) ([+-]\d{1,3}) (\S[^;.]*)", flat):
        alike = re.findall(rf"\{split[2]} ([a-z ]+)", f"{split[2]} {split[3]}")
        if types := types_in(", ".join(alike)):
            found |= other_armour(max(0, int(split[1]) + int(split[2])), types)
    return found


def _attacks_in(flat: str) -> int:
    if typed := re.fullmatch(r"(\d) attacks?", flat):
        return int(typed[1])
    if extra := re.search(_AN_ITEM + r"extra attacks?\b(?: \(?x?(\d)\b)?", flat):
        return 1 + int(extra[1] or 1)
    made = re.search(_MULTIATTACK + r"((?:(?!,? or )[^.:])*)", flat)
    counts = re.findall(rf"\b({'|'.join(_NUMBERS)})\b[^,]*?(?:attack|$)", made[1] if made else "")
    return sum(1 + _NUMBERS.index(each) for each in counts)


def routine_in(note: str) -> list[str]:
    """List each attack that "one with its bite and two with its claws" names, in the singular."""
    made = re.search(_MULTIATTACK + r"((?:(?!,? or )[^.])*)", note.casefold())
    number = "|".join(_NUMBERS)
    each = rf"\b({number}) (?:with \w+ )?(?!attacks?\b)([a-z ]+?)s?(?= attack| and |,|$)"
    found = re.findall(each, made[1] if made else "")
    return [name for count, name in found for _ in range(1 + _NUMBERS.index(count))]


def types_in(flat: str) -> tuple[str, ...]:
    found = re.findall(_TYPE, flat)
    return tuple(dict.fromkeys(damage_type((each,)).name or each for each in found))


def other_armour(armour: int, types: tuple[str, ...]) -> Traits:
    return {"other_armour": armour, "other_armour_against": types}


def typed_trait(flat: str) -> Traits:
    """Read a piece that is a trait and nothing else."""
    against = rf"(?:dr|armou?r)[ :]*(\d{{1,4}}) \(?(?:vs\.?|against) ({TYPES})\)?"
    if armour := re.fullmatch(against, flat):
        return other_armour(int(armour[1]), types_in(armour[2]))
    whole = rf"{_BODY}\)?|high pain threshold|{_RESPONSE}|\d attacks|extra attack(?: \d)?"
    return traits_in(flat) if re.fullmatch(whole, flat) else {}


def with_traits(found: Traits, more: Traits) -> Traits:
    """Lists of types are joined, and any other trait is replaced."""
    in_both = found.keys() & more.keys() & RESPONSES.keys()
    joined = {key: tuple(dict.fromkeys((*found[key], *more[key]))) for key in in_both}
    return found | more | joined


def guards_of(one: Character) -> list[str]:
    """Word their resistances and other armour, each as a piece that reads back."""
    found = [f"{verb} {each}" for key, verb in RESPONSES.items() for each in getattr(one, key)]
    against = "/".join(one.other_armour_against)
    return [f"DR {one.other_armour} vs {against}"] * bool(against) + found


def traits_of(one: Character) -> list[str]:
    tough = "High Pain Threshold" * one.has_high_pain_threshold
    said = one.body.title(), tough, f"{one.attacks} attacks" * (one.attacks > 1)
    return [*filter(None, said), *guards_of(one)]


def sounds_ranged(name: str, about: str = "") -> bool:
    """`about` is the rest of its text, in which only a missile has a range or an accuracy."""
    has_a_range = re.search(r"(?i)\b(?:ranged|(?:range|acc(?:uracy)?|1/2d|max):? [x×]?\d)", about)
    return bool(has_a_range or re.search(_RANGED, name.casefold().replace("elbow", "")))
