"""Offers the rolls that are one tap away: a die more or fewer, and damage by nobody saved."""

from ....campaign.attacks import is_peaceful
from ....campaign.characters import NamedPool
from ....campaign.entries import LoggedRoll
from ....dice.frozen import replace
from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import Contest
from ...core.attempt import Attempt
from ...core.markup import Content
from ...core.session import Session
from ...ui.widgets import stacked, step_button
from .group import current_attempt, group_members
from .setup import MeddlersSetup, Role, side_in_play, single_attempt
from .setup_changes import with_dice


def roll_one_die_changed(session: Session, by: str) -> Attempt:
    """Roll at once with one die more or fewer in the acting pool, and leave the form as it is."""
    setup, campaign = session.setup_of(MeddlersSetup), session.campaign
    if group_members(setup, campaign):
        return current_attempt(setup, campaign, int(by))
    known = setup.kind == "contest" and setup.aggressor.known
    role: Role = "damage" if setup.kind == "damage" else "opposing" if known else "aggressor"
    pool = Pool(side_in_play(setup, role, campaign).dice_to_roll().count + int(by))
    return single_attempt(with_dice(setup, role, campaign, "count", pool.count), campaign)


def _damage_on_offer(session: Session, rolled: LoggedRoll) -> NamedPool | None:
    """Return the dice last set for damage, unless a character hit: they only get their own."""
    entry, own = rolled.entry, session.setup_of(MeddlersSetup).damage
    is_hit = (
        isinstance(rolled.roll, Contest) and entry.success and not is_peaceful(entry.context.name)
    )
    if not is_hit or entry.context.who or entry.context.who_id:
        return None
    return NamedPool("", own.count, own.sides, True, own.modifier)


def roll_damage(session: Session, _: str) -> Attempt | None:
    if not ((hit := session.rolled) and (pool := _damage_on_offer(session, hit))):
        return None
    return Attempt(pool.damage_roll, context=replace(hit.entry.context, name="", question=""))


def damage_button(session: Session, rolled: LoggedRoll) -> Content:
    pool = _damage_on_offer(session, rolled)
    return step_button(stacked("Damage", pool.dice), roll_damage, "D") if pool else None
