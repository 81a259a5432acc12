"""Makes fresh foes from the bestiary for a fight, and sorts out what becomes of them after it."""

import collections
from collections.abc import Iterable, Sequence

from ..campaign.bringing_in import Brought, Incoming, bring_in
from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character
from ..campaign.encounters.counts import rolled_count
from ..campaign.encounters.encounter import MOST_FOES, Group
from ..campaign.encounters.monster import (
    Monster,
    as_monster,
    with_hit_points_rolled,
    without_number,
)
from ..campaign.fights_named import monster_named
from ..campaign.limits import RefusedError, check_count, new_id
from ..campaign.names import names_for_copies
from ..dice import Faces, replace


def monster_for(group: Group, campaign: Campaign) -> Monster:
    if not (monster := monster_named(group.monster, campaign)):
        advice = "Add it there, or edit the encounter."
        raise RefusedError(f"The bestiary has no “{group.monster}”. {advice}")
    return monster


def fresh_foes(groups: Sequence[Group], campaign: Campaign, faces: Faces) -> list[Character]:
    """Roll every count, and then the hit points of each monster that has dice for them."""
    counts, monsters = dict[str, int](), dict[str, Character]()
    for each in groups:
        monster = monster_for(each, campaign)
        monsters[monster.id] = monster.as_foe()
        counts[monster.id] = counts.get(monster.id, 0) + rolled_count(each.count, faces)
    check_count(sum(counts.values()), MOST_FOES, "foes at once")
    foes = list[Character]()
    for id, foe in monsters.items():
        taken = [one.name for one in (*campaign.characters, *foes)]
        for name in names_for_copies(foe.name, counts[id], taken):
            foes.append(replace(with_hit_points_rolled(foe, faces), id=new_id(), name=name))
    return foes


def counted_by_name(foes: Iterable[Character]) -> str:
    counts = collections.Counter(without_number(one.name) for one in foes)
    return ", ".join(str(Group(name, str(count))) for name, count in counts.items())


def is_a_spare_copy(one: Character, campaign: Campaign) -> bool:
    return bool(one.monster) and one.monster in campaign.bestiary.ids


def moved_to_bestiary(foes: Sequence[Character], campaign: Campaign) -> Brought:
    """Orc 1 to Orc 5 become one Orc, unless they differ or the bestiary has that already."""
    brought = Brought(campaign, campaign, ())
    for one in foes:
        monster = replace(as_monster(one), id=new_id(), name=without_number(one.name) or one.name)
        step = bring_in(brought.after, [Incoming(monster)])
        brought = Brought(campaign, step.after, (*brought.landed, *step.landed))
    staying = tuple(one for one in campaign.characters if one not in foes)
    return replace(brought, after=replace(brought.after, characters=staying))
