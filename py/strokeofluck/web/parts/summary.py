from ...campaign.campaign import KINDS, Campaign
from ...campaign.characters import Character, NamedRoll, OwnRoll
from ...campaign.favourites import Favourite
from ...campaign.luck import LUCK_LEVELS
from ...campaign.records import SavedThing
from ...words.numbers import plural
from ..core.markup import Content, Html, joined, user_text
from ..ui.widgets import dotted_list


def summary(one: SavedThing) -> Html:
    if not isinstance(one, Character):
        return joined(one.label if isinstance(one, Favourite) else None)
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
    counts = ", ".join(plural(len(kind.get(campaign)), kind.noun) for kind in KINDS)
    return f"{counts} and {plural(rolls, 'roll')}"
