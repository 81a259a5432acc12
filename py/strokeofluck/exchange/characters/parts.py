"""Reads one thing between a character's commas: a pool, damage, a skill, a roll or a counter."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from ...campaign.characters.character import NamedPool, NamedRoll, OwnRoll, pool_for
from ...campaign.characters.counters import COUNTER_MAXIMUMS, COUNTER_VALUES, Counter
from ...campaign.limits import RefusedError
from ...dice import RollError
from ...games.lines import parse, parse_or_none
from ...notation.damage_types import ANY_TYPE, EXPLOSION
from .text import TypedText
from .words import DICE, TYPES_D20

CharacterPart = NamedPool | NamedRoll | Counter
PartKind = Literal["pool", "damage", "skill", "roll", "counter"]
Readings = dict[PartKind, CharacterPart]
"""These are the things that it could be, likeliest first."""

PART_NAMES: dict[PartKind, str] = {
    "pool": "Pool",
    "skill": "3d6 skill",
    "roll": "Other roll",
    "damage": "Damage",
    "counter": "Counter",
}
GAP = r"[\s:=-]*"
_NUMBER = r"\d{1,9}"
# A dash is a minus only where it stands apart from the name and touches the number.
_SIGNED = rf"(?:(?<=[\s:=])-)?{_NUMBER}"
_KEYWORDS = "damage|dmg|pool|highest|sum|stroke"
_LARGEST_USUAL_POOL = 7
_LEAST_SKILL = 3
_LEAST_USUAL_SKILL = 6
_NO_NAME_FOLLOWS = r"[\[#]|versus|to hit"
_COUNTERS = "hp|hit points|health|fp"
_ATTRIBUTES = ("st", "dx", "iq", "ht", "per")
_USUALLY_SKILLS = ("will", "dodge", "parry", "block")
_WITH_A_TYPE = rf"[\d\s)d](?:{ANY_TYPE}[+-]*(?: {EXPLOSION})?|{TYPES_D20})$"
_NO_COMMA = "A comma may be missing. If this is all one name, put it in quotes."
_EXAMPLES = "Write it like Attack 4d4, Knife damage 2d4+1, Stealth-12, Bow 1d20+5 or Health 9/9."


def readings_of(text: TypedText) -> Readings:
    if said := text.match(rf"(.*?)\broll\b{GAP}(.+)"):
        with suppress(RollError):
            return {"roll": NamedRoll(name_of(said[0], "Roll"), _line(str(said[1])))}
    return _with_dice(text) if re.search(DICE, text.flat) else _with_a_number(text)


def as_damage(roll: OwnRoll) -> OwnRoll | None:
    """Return the same dice as damage, if they can be."""
    with suppress(RollError):  # as for a skill, which has no dice
        return pool_or_roll(roll.name, _line(f"damage {roll.dice}"))
    return None


def _with_dice(text: TypedText) -> Readings:
    found = text.match(rf"(.*?){GAP}(?:\b({_KEYWORDS}){GAP})?({DICE}.*?)(\bdamage|\bdmg)?")
    assert found
    named, word, dice, after = found
    if re.search(r"\s[^\W\d]{3,}[\s:-]*\d", re.split(_NO_NAME_FOLLOWS, dice.flat)[0]):
        raise RefusedError(_NO_COMMA)
    is_typed = not word.flat and re.search(_WITH_A_TYPE, dice.flat.split("#")[0])
    if word.flat in ("damage", "dmg") or after.flat or is_typed:
        return {"damage": pool_or_roll(name_of(named, "Damage"), _line(f"damage {dice}"))}
    line = _line(f"{word} {dice}".strip())
    name = name_of(named, line)
    if word.flat:
        return {"pool": pool_or_roll(name, line)}
    if re.fullmatch(r"\d+d4", line):
        return {"pool": pool_or_roll(name, _line(f"pool {line}"))}
    pool, damage = (pool_or_roll(name, f"{word} {line}") for word in ("pool", "damage"))
    could_be: Readings = {"roll": NamedRoll(name, line)}
    if isinstance(damage, NamedPool) and (damage.count, damage.sides) not in ((1, 20), (1, 100)):
        could_be |= {"pool": pool} if isinstance(pool, NamedPool) else {}
        could_be["damage"] = damage
    return could_be


def _with_a_number(text: TypedText) -> Readings:
    before = text.match(rf"({_NUMBER})\s*(health)")
    if found := text.match(rf"({_COUNTERS}){GAP}({_NUMBER})") or (before and before[::-1]):
        full = int(found[1].flat)
        return {"counter": counter_of(name_of(found[0]), full, full or None)}
    if found := text.match(rf"(.+?){GAP}?({_SIGNED})\s*/\s*({_NUMBER})"):
        return {"counter": counter_of(name_of(found[0]), int(found[1].flat), int(found[2].flat))}
    if found := text.match(rf"(.+?){GAP}?({_SIGNED})\s*up"):
        return {"counter": counter_of(name_of(found[0]), int(found[1].flat), None)}
    if found := text.match(r"(.+?)[\s:=-]+((?:reaction|destiny|check)\b(?!-\d).*)"):
        with suppress(RollError):
            return {"roll": NamedRoll(name_of(found[0]), _line(str(found[1])))}
    if found := text.match(rf"(.+?)[\s:]*([+-])\s*({_NUMBER})"):
        return _with_a_sign(name_of(found[0]), found[1].flat, int(found[2].flat))
    if found := text.match(rf"(.*?[^\s:=+\d])[\s:=]*({_NUMBER})"):
        return _with_a_bare_number(name_of(found[0]), int(found[1].flat))
    raise RefusedError(_EXAMPLES)


def _with_a_sign(name: str, sign: str, number: int) -> Readings:
    """Stealth-12 is a skill, and Stealth -3 may as well be added to a d20."""
    if sign == "+" or number < _LEAST_SKILL:
        raise RefusedError(f"Say which dice, as in {name} 1d20{sign}{number}.")
    found: Readings = {"skill": _skill(name, number)}
    if number < _LEAST_USUAL_SKILL:
        found["roll"] = NamedRoll(name, f"1d20-{number}")
    return found


def _with_a_bare_number(name: str, number: int) -> Readings:
    makers: dict[PartKind, Callable[[], CharacterPart]] = {
        "pool": lambda: pool_or_roll(name, _line(f"pool {number}d4")),
        "skill": lambda: _skill(name, number),
        "counter": lambda: counter_of(name, number, number or None),
    }
    word = name.casefold()
    is_skill = word in _USUALLY_SKILLS and number >= _LEAST_USUAL_SKILL
    if is_skill or (word in _ATTRIBUTES and number >= _LEAST_SKILL):
        return {"skill": _skill(name, number)}
    is_pool = number <= _LARGEST_USUAL_POOL and word not in _USUALLY_SKILLS
    likeliest: PartKind = "counter" if word == "wounds" else "pool" if is_pool else "skill"
    found: Readings = {}
    for kind in (likeliest, *makers):
        with suppress(RollError, RefusedError):
            found[kind] = makers[kind]()
    return found or {"counter": makers["counter"]()}


def name_of(text: TypedText, otherwise: str = "") -> str:
    if text.quotation is not None:
        return text.quotation
    if re.search(r":|[-/]\s*\d|\b\d+\s+\S", text.flat):
        raise RefusedError(_NO_COMMA)
    return "HP" if text.flat == "hit points" else str(text) or otherwise


def _line(typed: str) -> str:
    return str(parse(typed))


def _skill(name: str, target: int) -> NamedRoll:
    return NamedRoll(name, _line(f"check {target}"))


def counter_of(name: str, value: int, full: int | None) -> Counter:
    if value not in COUNTER_VALUES or (full is not None and full not in COUNTER_MAXIMUMS):
        holds = f"A counter holds {COUNTER_VALUES[0]:,} to {COUNTER_VALUES[-1]:,}"
        raise RefusedError(f"{holds}, and counts down from 1 or more.")
    return Counter(name, value, full)


def pool_or_roll(name: str, line: str) -> NamedPool | NamedRoll:
    with suppress(RollError):
        if pool := pool_for(name, parse(line)):
            return pool
    return NamedRoll(name, line)


def are_damage_dice(typed: str, *, was_damage: bool) -> bool:
    """Say whether a roll that is typed with no name is damage, as dice with a type are."""
    flat = TypedText.of(typed).flat
    is_meant = was_damage or re.search(_WITH_A_TYPE, flat.split("#")[0])
    return bool(is_meant and re.match(DICE, flat) and parse_or_none(f"damage {typed}"))
