"""Putting characters on the sides, and choosing their pools."""

from __future__ import annotations

from typing import cast

from ....dice.frozen import replace
from ....games.lines import parse
from ....table.campaign import Campaign
from ....table.characters import Character
from ...cast import toggled
from ...session import Session
from ...state import Attempt
from .changes import placed
from .setup import Change, MeddlersSetup, Role, hand, next_side, pool_named


def pick(session: Session, id: str) -> None:
    """The first tap is who acts, and the second who opposes. A roll starts that afresh."""
    setup, campaign = session.setup(MeddlersSetup), session.campaign
    if (character := campaign.playing(id)) is None:
        return
    if next_side(setup, campaign) == "aggressor":
        session.set_up(_acting(setup, character, campaign))
    elif id == setup.aggressor.who:
        session.set_up(replace(placed(setup, "aggressor", None), picking="aggressor"))
    elif id in setup.party:
        session.set_up(replace(setup, party=toggled(setup.party, id)))
    else:
        if setup.taken_over:  # naming both sides starts a fight, and not another try
            setup = placed(setup, "aggressor", campaign.character(setup.aggressor.who))
        setup = placed(setup, "opposing", character)
        session.set_up(replace(setup, picking="aggressor", taken_over=False))


def _acting(setup: MeddlersSetup, character: Character, campaign: Campaign) -> MeddlersSetup:
    """They try what the last one tried, against the same opponent. That opponent strikes back."""
    last = hand(setup, "aggressor", campaign)
    same = pool_named(character, last.saved.name) if last.saved else ""
    if character.id == setup.opposing.who:
        setup, same = placed(setup, "opposing", last.character), ""
    setup = placed(setup, "aggressor", character)
    if same:
        setup = setup.with_side("aggressor", pool=same)
    picking = "opposing" if setup.kind == "contest" else "aggressor"
    return replace(setup, picking=picking, taken_over=bool(same))


def choose_pool(session: Session, role_and_id: str) -> None:
    """Damage and the other pools are different kinds of roll, so this may change the kind."""
    role, _, id = role_and_id.partition(" ")
    setup = session.setup(MeddlersSetup)
    setup = setup.with_side(cast("Role", role), pool=id, change=Change(), known=False)
    if role == "opposing":
        setup = replace(setup, picking="aggressor")
    elif role == "damage":
        setup = replace(setup, kind="damage")
    else:
        kind = "contest" if setup.kind == "damage" else setup.kind
        setup = replace(setup, kind=kind, taken_over=False)
    session.set_up(setup)
    session.close()


def take_off(session: Session, role: str) -> None:
    side: Role = "opposing" if role == "opposing" else "aggressor"
    setup = placed(session.setup(MeddlersSetup), side, None)
    session.set_up(replace(setup, picking="opposing" if setup.party else "aggressor"))


def forget_result(session: Session, role: str) -> None:
    session.set_up(session.setup(MeddlersSetup).with_side(cast("Role", role), known=False))


def roll_own(session: Session, who_and_id: str) -> Attempt | None:
    """A character's own line, which the sides' keys could not show."""
    who, id = who_and_id.split()
    one = session.campaign.playing(who)
    own = one and one.rolls_by_id().get(id)
    return Attempt(parse(own.line), who_id=who, name=own.name, own=id) if own else None


def swap(session: Session, _: str) -> None:
    setup = session.setup(MeddlersSetup)
    setup = replace(setup, aggressor=setup.opposing, opposing=setup.aggressor)
    setup = replace(setup, picking="aggressor", party=())
    for role in ("aggressor", "opposing"):
        if setup.side(role).used:
            setup = setup.with_side(role, known=False)
        if (now := hand(setup, role, session.campaign)).saved:
            setup = placed(setup, role, now.character)
    session.set_up(setup.with_side("damage", pool="", change=Change()))
