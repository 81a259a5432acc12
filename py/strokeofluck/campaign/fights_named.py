"""Finds a campaign's monsters and encounters by the words of a group or of a table's row."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..dice import replace
from .campaign import Campaign
from .encounters.encounter import Encounter, Group, Offer
from .encounters.mentions import Mention, Names, counted
from .encounters.monster import Monster
from .records import Reference, SavedThing
from .references import needed_by
from .tables.table import Table

_names = lru_cache(maxsize=3)(Names)


def monster_names(campaign: Campaign) -> Names:
    return _names(tuple(campaign.bestiary.names))


def monster_named(name: str, campaign: Campaign) -> Monster | None:
    names = campaign.bestiary.names
    saved = name if name in names else monster_names(campaign).named(name)
    return campaign.bestiary[names.index(saved)] if saved else None


def missing_from(encounter: Encounter, campaign: Campaign) -> list[str]:
    names = (each.monster for each in encounter.groups)
    unknown = dict.fromkeys(each for each in names if each not in campaign.bestiary.names)
    return [each for each in unknown if not monster_names(campaign).named(each)]


def mentions_in(row: str, campaign: Campaign) -> list[Mention]:
    names = _names((*campaign.bestiary.names, *(each.name for each in campaign.encounters)))
    return counted(row, list(names.spans(row)))


def offers_in(row: str, campaign: Campaign) -> tuple[Offer, ...]:
    """Return a fight for each encounter that a drawn row names, and for each side of an "or"."""
    choices, encounters, done = list[list[Group]](), list[Offer](), 0
    for each in mentions_in(row, campaign):
        if each.name not in campaign.bestiary.names:
            encounters.append(Offer(each.name, encounter=each.name))
            continue
        if not choices or re.search(r"(?i)\bor\b", row[done : each.start]):
            choices.append([])
        choices[-1].append(Group(each.name, each.count))
        done = each.end
    offers = (Offer(_title(groups), tuple(groups)) for groups in choices)
    return tuple(dict.fromkeys((*offers, *encounters)))


def _title(groups: Sequence[Group]) -> str:
    if all(each.count.isdecimal() for each in groups) and groups[1:]:
        return f"{sum(int(each.count) for each in groups)} foes"
    return ", ".join(f"{each.count} × {each.monster}" for each in groups)


def needs_of(record: SavedThing, campaign: Campaign) -> list[SavedThing]:
    """List what it refers to, however indirectly, and the fights that any such table names."""
    found = [record, *needed_by([record], campaign.find)]
    rows = (row.text for each in found if isinstance(each, Table) for row in each.rows)
    for name in dict.fromkeys(each.name for row in rows for each in mentions_in(row, campaign)):
        other = campaign.find(Reference(Monster, name)) or campaign.find(Reference(Encounter, name))
        found += [other] if other else []
    return [*found[1:], *needed_by(found, campaign.find)]


def with_monsters_as_saved(campaign: Campaign) -> Campaign:
    """An encounter that came before its monsters has them as they were typed, such as "ogres"."""

    def as_saved(reference: Reference) -> Reference:
        name = monster_names(campaign).named(reference.name)
        return replace(reference, name=name or reference.name)

    encounters = tuple(each.with_references(as_saved) for each in campaign.encounters)
    return replace(campaign, encounters=encounters)
