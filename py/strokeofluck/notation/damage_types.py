"""Reads the 3d6 damage types, by their short or long names, and an armour divisor before one."""

import re
from fractions import Fraction
from functools import lru_cache

from ..dice import Frozen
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
D20_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing"),
    *("poison", "psychic", "radiant", "slashing", "thunder"),
)
EXPLOSION = r"ex(?:plosion)?(?![a-z])"
_DIVISOR = r"\(\s*(?=[\d.]*[1-9])(\d{1,3}(?:\.\d{1,3})?|\.\d{1,3})\s*\)\s*"
_LONG = "|".join(_LONG_NAMES).replace(" ", r"\s+")
ANY_TYPE = rf"(?:{_LONG}|cr|cut|imp|burn|tox|cor|fat|pi)(?![a-z])"


class DamageType(Frozen):
    name: str = ""
    """This is its short name, or "" for damage with no 3d6 type."""
    divisor: Fraction = Fraction(1)
    is_explosion: bool = False

    @property
    def least(self) -> int:
        return 0 if self.name in ("", "cr") else 1


@lru_cache(maxsize=64)
def damage_type(labels: tuple[str, ...]) -> DamageType:
    """Return the first 3d6 type among a roll's labels, or else just any divisor."""
    untyped = DamageType()
    for label in labels:
        plain = " ".join("".join(map(plain_character, label)).split())
        found = re.fullmatch(rf"(?:{_DIVISOR})?(.*?)( {EXPLOSION})?(?: damage)?", plain)
        if found and (name := _LONG_NAMES.get(found[2], found[2])) in SHORT_NAMES:
            return DamageType(name, Fraction(found[1] or 1), bool(found[3]))
        untyped = DamageType(divisor=Fraction(found[1])) if found and found[1] else untyped
    return untyped


def sees_divisor(reader: Reader) -> re.Match[str] | None:
    """With no type after it, it is a divisor only at the end of a line of damage."""
    if not reader.sees("("):
        return None
    at_the_end = r"|;|$" * ("damage" in reader.typed(0, reader.at).lower().rpartition(";")[2])
    return reader.ahead(rf"{_DIVISOR}(?={ANY_TYPE}|{'|'.join(D20_TYPES)}{at_the_end})")


def parse_long_name(reader: Reader) -> str:
    """Read a type's long name, if one comes next, and return its short one."""
    if not (found := reader.ahead(rf"(?:{_LONG})(?![a-z])")):
        return ""
    reader.take(found[0])
    return _LONG_NAMES[" ".join(found[0].split())]
