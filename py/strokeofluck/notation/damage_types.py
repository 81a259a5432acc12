"""Reads the 3d6 damage types, by their short or long names, and an armour divisor before one."""

import re
from collections.abc import Iterable
from fractions import Fraction

from ..dice.frozen import Frozen
from .reader import Reader, plain_character

_LONG_NAMES = {
    "crushing": "cr",
    "cutting": "cut",
    "impaling": "imp",
    "burning": "burn",
    "toxic": "tox",
    "corrosion": "cor",
    "fatigue": "fat",
    "small piercing": "pi-",
    "large piercing": "pi+",
    "huge piercing": "pi++",
}
SHORT_NAMES = (*_LONG_NAMES.values(), "pi")
_DIVISOR = r"\(\s*(?=[\d.]*[1-9])(\d{1,3}(?:\.\d{1,3})?|\.\d{1,3})\s*\)\s*"
_LONG = "|".join(_LONG_NAMES).replace(" ", r"\s+")
ANY_TYPE = rf"(?:{_LONG}|cr|cut|imp|burn|tox|cor|fat|pi)(?![a-z])"


class DamageType(Frozen):
    name: str = ""
    """This is its short name, or "" for damage with no 3d6 type."""
    divisor: Fraction = Fraction(1)

    @property
    def least(self) -> int:
        return 0 if self.name in ("", "cr") else 1


def damage_type(labels: Iterable[str]) -> DamageType:
    """Return the first 3d6 type among a roll's labels."""
    for label in labels:
        plain = " ".join("".join(map(plain_character, label)).split())
        found = re.fullmatch(rf"(?:{_DIVISOR})?(.+?)(?: damage)?", plain)
        if found and (name := _LONG_NAMES.get(found[2], found[2])) in SHORT_NAMES:
            return DamageType(name, Fraction(found[1] or 1))
    return DamageType()


def sees_divisor(reader: Reader) -> re.Match[str] | None:
    return reader.ahead(rf"{_DIVISOR}(?={ANY_TYPE})") if reader.sees("(") else None


def parse_long_name(reader: Reader) -> str:
    """Read a type's long name, if one comes next, and return its short one."""
    if not (found := reader.ahead(rf"(?:{_LONG})(?![a-z])")):
        return ""
    reader.take(found[0])
    return _LONG_NAMES[" ".join(found[0].split())]
