"""Several characters who act together against one opposing roll."""

from __future__ import annotations

from ....dice.errors import RollError
from ....dice.frozen import replace
from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import MOST_AGGRESSORS, GroupContest
from ....table.campaign import Campaign
from ....table.characters import Character, NamedPool
from ....table.limits import check_count
from ....table.log import Member
from ...cast import toggled
from ...session import Session
from ...state import Attempt
from .changes import placed
from .setup import Change, Hand, MeddlersSetup, attempt, hand, pool_named


def group(setup: MeddlersSetup, campaign: Campaign) -> tuple[Character, ...]:
    """The aggressor and the others, or nobody if the aggressor acts alone."""
    if not (setup.party and setup.kind == "contest"):
        return ()
    leader = hand(setup, "aggressor", campaign)
    others = tuple(filter(None, map(campaign.playing, setup.party)))
    return (leader.character, *others) if leader.character and leader.saved and others else ()


def pools_named(members: tuple[Character, ...], name: str) -> list[NamedPool | None]:
    return [one.pools_by_id().get(pool_named(one, name)) for one in members]


def lacking(members: tuple[Character, ...], leader: Hand) -> str:
    """Why the group cannot roll the pool that is chosen, or ""."""
    name = leader.saved.name if leader.saved else ""
    return next((f"{one.name} has no {name}" for one in members if not pool_named(one, name)), "")


def set_up_attempt(setup: MeddlersSetup, campaign: Campaign, more_dice: int = 0) -> Attempt:
    """`more_dice` is for each of a group."""
    if not (members := group(setup, campaign)):
        return attempt(setup, campaign)
    leader, other = (hand(setup, role, campaign) for role in ("aggressor", "opposing"))
    if why := lacking(members, leader):
        raise RollError(f"{why}. Tap a pool that they all have.")
    name = leader.dice_to_roll().name
    ids = [leader.pool, *(pool_named(one, name) for one in members[1:])]
    own = [one.pools_by_id()[id] for one, id in zip(members, ids, strict=True)]
    pools = tuple(Pool(each.count + more_dice, each.sides) for each in own)
    return Attempt(
        GroupContest(pools, other.in_contest()),
        "meddlers",
        against_id=other.who_id,
        name=name,
        group=tuple(Member(one.name, one.id, id) for one, id in zip(members, ids, strict=True)),
    )


def join(session: Session, id: str) -> None:
    """Or leave. Whoever is tapped next on the screen opposes them."""
    setup = session.setup(MeddlersSetup)
    party = toggled(tuple(filter(session.campaign.playing, setup.party)), id)
    check_count(len(party) + 1, MOST_AGGRESSORS, "in one group")
    if id == setup.opposing.who:
        setup = placed(setup, "opposing", None)
    setup = setup.with_side("aggressor", change=Change(), known=False)
    session.set_up(replace(setup, party=party, picking="opposing", taken_over=False))
