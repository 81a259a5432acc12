"""A character or a campaign in a line."""

from __future__ import annotations

from ...campaign.campaign import Campaign
from ...campaign.characters import Character, NamedRoll, OwnRoll
from ...campaign.luck import LUCK_LEVELS
from ...words.numbers import plural
from ..core.markup import Content, Html, joined, user_text
from ..ui.widgets import dotted_list


def character_summary(one: Character) -> Html:
    counters = [(user_text(each.name), f" {each.reading}") for each in one.counters]
    luck = LUCK_LEVELS[one.luck] if one.luck else None
    serendipity = f"Serendipity {one.serendipity}" if one.serendipity else None
    named = sorted(one.named().values(), key=lambda each: each.damage)
    return dotted_list([*map(_named, named), *counters, luck, serendipity]) or joined("No pools")


def _named(each: OwnRoll) -> Content:
    if isinstance(each, NamedRoll) and each.skill:
        return user_text(each.name), f"-{each.skill}"
    says_damage = each.damage and "damage" not in each.name.casefold()
    return user_text(each.name), " damage " if says_damage else " ", user_text(each.dice)


def campaign_summary(campaign: Campaign, rolls: int) -> str:
    return (
        f"{plural(len(campaign.favourites), 'favourite')}, "
        f"{plural(len(campaign.characters), 'character')} and {plural(rolls, 'roll')}"
    )
