"""Puts characters in order, by Speed or by a roll that they have."""

import collections
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from ..campaign.characters.character import Character, id_named
from ..campaign.encounters.monster import without_number
from ..dice import Outcome, Roll


def roll_named(one: Character, name: str) -> tuple[str, Roll] | None:
    rolls = {id: own for id, own in one.named().items() if not own.damage}
    id = id_named(rolls, name)
    roll = rolls[id].roll if id else None
    return (id, roll) if roll and not roll.parts() else None


def order_options(characters: Sequence[Character]) -> dict[str, str]:
    """Offer what most of them have, with the one that fits first. Speed is under ""."""
    spellings, uses = dict[str, str](), collections.Counter[str]()
    for one in characters:
        own = {x.name.casefold(): x.name for x in one.named().values() if not (x.damage or x.use)}
        spellings, uses = own | spellings, uses + collections.Counter(own.keys())
    usual = [key for key, count in uses.most_common() if key and 2 * count > len(characters)]
    rolls = {spellings[key]: f"A roll of {spellings[key]}" for key in usual}
    if 2 * sum(one.speed is not None for one in characters) > len(characters):
        return {"": "Speed"} | rolls
    initiative = {name: rolls[name] for name in rolls if name.casefold().startswith("init")}
    has_speed = any(one.speed is not None for one in characters)
    return initiative | {"": "Speed" if has_speed else "As they are listed"} | rolls


def place_of(one: Character, scores: Mapping[str, int]) -> tuple[bool, int, float]:
    """Return what sorts them. Speed settles ties, and orders those who made no roll."""
    return one.id not in scores, -scores.get(one.id, 0), 1 if one.speed is None else -one.speed


def in_order(characters: Iterable[Character], scores: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(one.id for one in sorted(characters, key=partial(place_of, scores=scores)))


def score_of(outcome: Outcome) -> int:
    """Checks go by margin, and other rolls by total."""
    return outcome.value if outcome.margin is None else outcome.margin


def sharing_a_roll(characters: Iterable[Character], name: str) -> list[list[Character]]:
    """Gather those who have the roll of this name. Copies of one monster make it together."""
    found: dict[object, list[Character]] = {}
    for one in characters:
        if name and (own := roll_named(one, name)):
            kind = (one.monster or without_number(one.name)) if one.foe else one.id
            found.setdefault((kind, own[1]), []).append(one)
    return list(found.values())
