"""Sets up several characters who act together against one opposing roll."""

from ....campaign.campaign import Campaign
from ....campaign.characters import Character, NamedPool
from ....campaign.entries import Member, RollContext
from ....campaign.limits import check_count
from ....dice.errors import RollError
from ....dice.frozen import replace
from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import MOST_AGGRESSORS, GroupContest
from ...core.attempt import Attempt
from ...core.session import Session
from ...parts.character_buttons import toggled
from .setup import (
    MeddlersSetup,
    OneRollChange,
    SideInPlay,
    pool_named,
    side_in_play,
    single_attempt,
)
from .setup_changes import place_character


def group_members(setup: MeddlersSetup, campaign: Campaign) -> tuple[Character, ...]:
    """Return the aggressor and the others, or nobody if the aggressor acts alone."""
    if not (setup.party and setup.kind == "contest"):
        return ()
    leader = side_in_play(setup, "aggressor", campaign)
    others = tuple(filter(None, map(campaign.character_in_play, setup.party)))
    return (leader.character, *others) if leader.character and leader.saved and others else ()


def pools_named(members: tuple[Character, ...], name: str) -> list[NamedPool | None]:
    return [one.pools_by_id().get(pool_named(one, name)) for one in members]


def missing_pool_message(members: tuple[Character, ...], leader: SideInPlay) -> str:
    name = leader.saved.name if leader.saved else ""
    return next((f"{one.name} has no {name}" for one in members if not pool_named(one, name)), "")


def current_attempt(setup: MeddlersSetup, campaign: Campaign, more_dice: int = 0) -> Attempt:
    if not (members := group_members(setup, campaign)):
        return single_attempt(setup, campaign)
    leader, other = (side_in_play(setup, role, campaign) for role in ("aggressor", "opposing"))
    if why := missing_pool_message(members, leader):
        raise RollError(f"{why}. Tap a pool that they all have.")
    name = leader.dice_to_roll().name
    ids = [leader.pool, *(pool_named(one, name) for one in members[1:])]
    own = [one.pools_by_id()[id] for one, id in zip(members, ids, strict=True)]
    pools = tuple(Pool(each.count + more_dice, each.sides) for each in own)
    group = tuple(Member(one.name, one.id, id) for one, id in zip(members, ids, strict=True))
    context = RollContext(against_id=other.who_id, name=name, group=group)
    return Attempt(GroupContest(pools, other.in_contest()), "meddlers", context)


def toggle_member(session: Session, id: str) -> None:
    """Let someone join or leave the group. Whoever is tapped next on the screen opposes it."""
    setup = session.setup_of(MeddlersSetup)
    party = toggled(tuple(filter(session.campaign.character_in_play, setup.party)), id)
    check_count(len(party) + 1, MOST_AGGRESSORS, "in one group")
    if id == setup.opposing.who:
        setup = place_character(setup, "opposing", None)
    setup = setup.with_side("aggressor", change=OneRollChange(), known=False)
    session.change_setup(replace(setup, party=party, picking="opposing", taken_over=False))
