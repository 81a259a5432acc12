"""Reads what a roll is for from its name, once, as it is entered. Play never comes here."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import cast

from ...dice import Frozen, replace
from .character import Use

_ATTACKS = (
    "attack|ambush|fight|combat|melee|ranged|missile|brawl|wrestle|wrestling|boxing|karate|strike"
    "|striking|shoot|stab|slash|punch|kick|bite|biting|claw|sting|sword|blade|knife|knives|dagger"
    "|rapier|sabre|saber|scimitar|axe|hammer|mace|maul|flail|club|staff|spear|javelin|lance"
    "|polearm|halberd|whip|bow|sling|gun|pistol|rifle|weapon|unarmed|bolt"
)
# Weapons' names are often compounds. These parts make them, where "Balance" and "Elbow" are none.
_BEFORE = (
    "broad|long|short|small|great|bastard|cross|war|battle|quarter|hand|back|counter|pick|pole"
    "|sledge|shot|blow|sharp|bull|gun|fist|knife|sword|frost|fire|ice|thunder|lightning"
)
_AFTER = "e?s|[bp]?ing|ers?|play|work|s?manship|nery|ner|shot|slinger"
_AN_ATTACK = rf"(?:{_BEFORE})?(?:{_ATTACKS})(?:{_AFTER})?"
_ABOUT_WEAPONS = "armou?ry|draw"  # as in Fast-Draw (Knife)
_A_DEFENCE = "defen[cs]es?|defend(?:ing)?|dodge|dodging|parry(?:ing)?|block(?:ing)?"
_PEACEFUL = (
    "(?:climb|sneak|stealth|hide|hiding|notice|perception|spot|search|listen|swim|jump|run|forage"
    "|foraging|lock|lockpick|persuade|persuasion|talk|lore|track|heal|aid|craft|ride|riding|will"
    "|save|saving|init|initiative|balance|spellcasting|st|dx|iq|ht|per)(?:s|[mn]?ing)?"
)


class Meaning(Frozen):
    """Says what one roll is for. Damage is named by any key that the caller likes."""

    name: str
    use: Use | None = None
    """With None, nobody has said yet."""
    leads_to: tuple[str, ...] = ()
    open_to: tuple[str, ...] = ()
    """Nobody has said yet whether it leads to this damage too."""


@lru_cache(maxsize=512)
def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]+", name.casefold()))


def _has_word(pattern: str, name: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in _words(name))


@lru_cache(maxsize=512)
def use_by_name(name: str) -> Use:
    """A "Sword parry" is a defence."""
    if _has_word(_A_DEFENCE, name):
        return "defence"
    return "attack" if _has_word(_AN_ATTACK, name) and not _has_word(_ABOUT_WEAPONS, name) else ""


def is_peaceful(name: str) -> bool:
    use = use_by_name(name)
    return use == "defence" or (not use and _has_word(_PEACEFUL, name))


def read_meanings(rolls: Sequence[Meaning], damage: Mapping[str, str]) -> list[Meaning]:
    """Settle all that is open about a character's rolls. `damage` has their damage's names."""
    weapons = {_words(name) - {"damage"} for name in damage.values()} - {frozenset()}
    by_name = [use_by_name(x.name) or "attack" * (_words(x.name) in weapons) for x in rolls]
    uses = [cast("Use", by_name[at]) if x.use is None else x.use for at, x in enumerate(rolls)]
    if damage and rolls and "attack" not in uses:  # their names may be in another language
        is_first = rolls[0].use is None and not is_peaceful(rolls[0].name)
        uses[0] = "attack" if is_first else uses[0]
    declared = {place for place, each in enumerate(rolls) if each.use == "attack"}
    read = [replace(each, use=use) for each, use in zip(rolls, uses, strict=True)]
    return _with_links(read, damage, declared)


def _with_links(
    rolls: list[Meaning], damage: Mapping[str, str], declared: set[int]
) -> list[Meaning]:
    """An attack takes the damage that is named for it. The rest goes to attacks that have none."""
    attacks = {place: each for place, each in enumerate(rolls) if each.use == "attack"}
    own = {at: [x for x in damage if is_named_for(damage[x], y.name)] for at, y in attacks.items()}
    taken = {key for place, each in attacks.items() for key in (*own[place], *each.leads_to)}
    spare = [key for key in damage if key not in taken]
    takers = [place for place, each in attacks.items() if not own[place] and each.open_to]
    for place, each in attacks.items():
        wanted = own[place] + (spare if place in takers or not takers else [])
        is_any_attack = _words(each.name) == {"attack"} or (place in declared)
        if is_any_attack and not (wanted or each.leads_to) and len(each.open_to) == len(damage):
            wanted = list(damage)
        more = [key for key in damage if key in wanted and key in each.open_to]
        rolls[place] = replace(each, leads_to=tuple(dict.fromkeys([*each.leads_to, *more])))
    return rolls


def is_named_for(damage: str, attack: str) -> bool:
    ours, theirs = _words(damage) - {"damage"}, _words(attack) - {"attack"}
    return damage == attack or (bool(ours and theirs) and (ours <= theirs or theirs <= ours))


def usual_by_name(rolls: Sequence[Meaning], use: Use) -> str:
    """Name the roll called just "Attack" or "Defence", unless it is the usual one anyway."""
    words = {use, "defense"} if use == "defence" else {use}
    named = [each for each in rolls if each.name.casefold() in words]
    first = [*(each for each in rolls if each.use == use), *rolls][:1]
    return named[0].name if named and named[:1] != first else ""
