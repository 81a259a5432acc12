"""A character or a campaign in a line."""

from __future__ import annotations

from ...table.campaign import Campaign
from ...table.characters import Character, Named, NamedRoll
from ...table.luck import LUCK_LEVELS
from ...words.numbers import plural
from ..markup import Content, Html, joined, typed
from ..widgets import listed


def summary(one: Character) -> Html:
    counters = [(typed(each.name), f" {each.reading}") for each in one.counters]
    luck = LUCK_LEVELS[one.luck] if one.luck else None
    serendipity = f"Serendipity {one.serendipity}" if one.serendipity else None
    named = sorted(one.named().values(), key=lambda each: each.damage)
    return listed([*map(_named, named), *counters, luck, serendipity]) or joined("No pools")


def _named(each: Named) -> Content:
    if isinstance(each, NamedRoll) and each.skill:
        return typed(each.name), f"-{each.skill}"
    says_damage = each.damage and "damage" not in each.name.casefold()
    return typed(each.name), " damage " if says_damage else " ", typed(each.dice)


def counts(campaign: Campaign, rolls: int) -> str:
    return (
        f"{plural(len(campaign.favourites), 'favourite')}, "
        f"{plural(len(campaign.characters), 'character')} and {plural(rolls, 'roll')}"
    )
