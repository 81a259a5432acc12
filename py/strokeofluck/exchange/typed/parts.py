"""Reads one thing between a character's commas: a pool, damage, a skill, a roll or a counter."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from ...campaign.characters import NamedPool, NamedRoll, pool_for
from ...campaign.counters import COUNTER_MAXIMUMS, COUNTER_VALUES, Counter
from ...campaign.limits import RefusedError
from ...dice.errors import RollError
from ...dice.frozen import replace
from ...games.lines import parse
from .text import TypedText

CharacterPart = NamedPool | NamedRoll | Counter
PartKind = Literal["pool", "damage", "skill", "roll", "counter"]
Readings = dict[PartKind, CharacterPart]
"""These are the things that it could be, likeliest first."""

GAP = r"[\s:=-]*"
_NUMBER = r"\d{1,9}"
# A dash is a minus only where it stands apart from the name and touches the number.
_SIGNED = rf"(?:(?<=[\s:=])-)?{_NUMBER}"
_DICE = r"\(*(?:\d+\s*d(?![a-eg-z])|(?<![a-z])d[\d%])"
_KEYWORDS = "damage|dmg|pool|highest|sum|stroke"
_LARGEST_USUAL_POOL = 7
_LEAST_SKILL = 3
_LEAST_USUAL_SKILL = 6
_HEALTH = ("hp", "health", "hit points", "fp", "wounds")
_NO_COMMA = "A comma may be missing. If this is all one name, put it in quotes."
_EXAMPLES = "Write it like Attack 4d4, Knife damage 2d4+1, Stealth-12, Bow 1d20+5 or Health 9/9."


def readings_of(text: TypedText) -> Readings:
    if flagged := text.match(r"(.*)\(\s*(attack|no\s+damage)\s*\)"):
        attack, found = flagged[1].flat == "attack", readings_of(flagged[0]).items()
        return {
            kind: part if isinstance(part, Counter) else replace(part, attack=attack)
            for kind, part in found
        }
    if said := text.match(rf"(.*?)\broll\b{GAP}(.+)"):
        with suppress(RollError):
            return {"roll": NamedRoll(_name(said[0], "Roll"), _line(str(said[1])))}
    return _with_dice(text) if re.search(_DICE, text.flat) else _with_a_number(text)


def _with_dice(text: TypedText) -> Readings:
    found = text.match(rf"(.*?){GAP}(?:\b({_KEYWORDS}){GAP})?({_DICE}.*?)(\bdamage|\bdmg)?")
    assert found
    named, word, dice, after = found
    if re.search(r"\s[^\W\d]{3,}[\s:-]*\d", re.split(r"[\[#]|versus", dice.flat)[0]):
        raise RefusedError(_NO_COMMA)
    if word.flat in ("damage", "dmg") or after.flat:
        return {"damage": _pool_or_roll(_name(named, "Damage"), _line(f"damage {dice}"))}
    line = _line(f"{word} {dice}".strip())
    name = _name(named, line)
    if word.flat:
        return {"pool": _pool_or_roll(name, line)}
    if re.fullmatch(r"\d+d4", line):
        return {"pool": _pool_or_roll(name, _line(f"pool {line}"))}
    pool, damage = (_pool_or_roll(name, f"{word} {line}") for word in ("pool", "damage"))
    could_be: Readings = {"roll": NamedRoll(name, line)}
    if isinstance(damage, NamedPool) and (damage.count, damage.sides) not in ((1, 20), (1, 100)):
        could_be |= {"pool": pool} if isinstance(pool, NamedPool) else {}
        could_be["damage"] = damage
    return could_be


def _with_a_number(text: TypedText) -> Readings:
    if found := text.match(rf"(.+?){GAP}?({_SIGNED})\s*/\s*({_NUMBER})"):
        return {"counter": _counter(_name(found[0]), int(found[1].flat), int(found[2].flat))}
    if found := text.match(rf"(.+?){GAP}?({_SIGNED})\s*up"):
        return {"counter": _counter(_name(found[0]), int(found[1].flat), None)}
    if found := text.match(r"(.+?)[\s:=-]+((?:reaction|destiny|check)\b(?!-\d).*)"):
        with suppress(RollError):
            return {"roll": NamedRoll(_name(found[0]), _line(str(found[1])))}
    if found := text.match(rf"(.+?)[\s:]*([+-])\s*({_NUMBER})"):
        return _with_a_sign(_name(found[0]), found[1].flat, int(found[2].flat))
    if found := text.match(rf"(.*?[^\s:=+\d])[\s:=]*({_NUMBER})"):
        return _with_a_bare_number(_name(found[0]), int(found[1].flat))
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
        "pool": lambda: _pool_or_roll(name, _line(f"pool {number}d4")),
        "skill": lambda: _skill(name, number),
        "counter": lambda: _counter(name, number, number or None),
    }
    likeliest: PartKind = "pool" if number <= _LARGEST_USUAL_POOL else "skill"
    found: Readings = {}
    for kind in ("counter" if name.casefold() in _HEALTH else likeliest, *makers):
        with suppress(RollError, RefusedError):
            found[kind] = makers[kind]()
    return found or {"counter": makers["counter"]()}


def _name(text: TypedText, otherwise: str = "") -> str:
    if text.quotation is not None:
        return text.quotation
    if re.search(r":|[-/]\s*\d|\b\d+\s+\S", text.flat):
        raise RefusedError(_NO_COMMA)
    return str(text) or otherwise


def _line(typed: str) -> str:
    return str(parse(typed))


def _skill(name: str, target: int) -> NamedRoll:
    return NamedRoll(name, _line(f"check {target}"))


def _counter(name: str, value: int, full: int | None) -> Counter:
    if value not in COUNTER_VALUES or (full is not None and full not in COUNTER_MAXIMUMS):
        raise RefusedError(
            f"A counter holds {COUNTER_VALUES[0]:,} to {COUNTER_VALUES[-1]:,}, "
            "and counts down from 1 or more."
        )
    return Counter(name, value, full)


def _pool_or_roll(name: str, line: str) -> NamedPool | NamedRoll:
    with suppress(RollError):
        if pool := pool_for(name, parse(line)):
            return pool
    return NamedRoll(name, line)
