"""Decides which rolls lead to damage, going by their names, until the user says otherwise."""

import re
from collections.abc import Sequence

_ATTACKS = (
    "attack|ambush|fight|combat|melee|ranged|missile|brawl|wrestl|boxing|karate|strike|shoot|stab"
    "|slash|punch|kick|bite|claw|sting|sword|blade|knife|dagger|rapier|sab[er]{2}|scimitar|axe"
    "|hammer|mace|maul|flail|club|staff|spear|javelin|lance|polearm|halberd|whip|bow|sling|gun"
    "|pistol|rifle|weapon|unarmed|bolt"
)
_PEACEFUL = (
    "defen|dodg|parry|block|climb|sneak|stealth|hid|notic|percep|spot|search|listen|swim|jump|run"
    "|forag|lock|persua|talk|lore|track|heal|aid|craft|rid|will|sav|init"
)


def _has_any_of(words: str, name: str) -> bool:
    return bool(re.search(rf"\b(?:{words})|(?:{words})s?\b", name.casefold()))


def is_peaceful(name: str) -> bool:
    return bool(name) and _has_any_of(_PEACEFUL, name) and not _has_any_of(_ATTACKS, name)


def usual_attacks(names: Sequence[str], damage: Sequence[str]) -> list[bool]:
    """Mark the names of weapons and of the character's damage rolls, or else the first name."""
    weapons = {name.casefold() for name in damage}
    found = [_has_any_of(_ATTACKS, name) or name.casefold() in weapons for name in names]
    if names and not any(found):
        found[0] = not is_peaceful(names[0])
    return found
