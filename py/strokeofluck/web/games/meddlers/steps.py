"""The rolls that are one tap away: a die more or fewer, and damage after a hit by nobody saved."""

from __future__ import annotations

from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import Contest
from ....table.attacks import is_peaceful
from ....table.characters import NamedPool
from ....table.log import Rolled
from ...markup import Content
from ...session import Session
from ...state import Attempt
from ...widgets import stacked, step
from .changes import with_dice
from .group import group, set_up_attempt
from .setup import MeddlersSetup, Role, attempt, hand


def nudge(session: Session, by: str) -> Attempt:
    """Roll at once with one die more or fewer in the acting pool, and leave the form as it is."""
    setup, campaign = session.setup(MeddlersSetup), session.campaign
    if group(setup, campaign):
        return set_up_attempt(setup, campaign, int(by))
    known = setup.kind == "contest" and setup.aggressor.known
    role: Role = "damage" if setup.kind == "damage" else "opposing" if known else "aggressor"
    pool = Pool(hand(setup, role, campaign).dice_to_roll().count + int(by))
    return attempt(with_dice(setup, role, campaign, "count", pool.count), campaign)


def _on_offer(session: Session, rolled: Rolled) -> NamedPool | None:
    """The dice that were last set for damage. A character is only ever given their own."""
    entry, own = rolled.entry, session.setup(MeddlersSetup).damage
    is_hit = isinstance(rolled.roll, Contest) and entry.success and not is_peaceful(entry.name)
    if not is_hit or entry.who or entry.who_id:
        return None
    return NamedPool("", own.count, own.sides, True, own.modifier)


def damage(session: Session, _: str) -> Attempt | None:
    if not ((hit := session.rolled) and (pool := _on_offer(session, hit))):
        return None
    return Attempt(pool.damage_roll, against_id=hit.entry.against_id, against=hit.entry.against)


def steps(session: Session, rolled: Rolled) -> Content:
    pool = _on_offer(session, rolled)
    return step(stacked("Damage", pool.dice), damage, "D") if pool else None
