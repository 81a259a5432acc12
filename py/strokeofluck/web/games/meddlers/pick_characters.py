"""Puts characters on the sides, and chooses their pools."""

from typing import cast

from ....campaign.campaign import Campaign
from ....campaign.characters import Character
from ....campaign.entries import RollContext
from ....dice.frozen import replace
from ....games.lines import parse
from ...core.attempt import Attempt
from ...core.session import Session
from ...parts.character_buttons import toggled
from .setup import MeddlersSetup, OneRollChange, Role, next_side, pool_named, side_in_play
from .setup_changes import place_character


def pick(session: Session, id: str) -> None:
    """The first tap is who acts, and the second who opposes. A roll starts that afresh."""
    setup, campaign = session.setup_of(MeddlersSetup), session.campaign
    if (character := campaign.character_in_play(id)) is None:
        return
    if next_side(setup, campaign) == "aggressor":
        session.change_setup(_make_aggressor(setup, character, campaign))
    elif id == setup.aggressor.who:
        session.change_setup(
            replace(place_character(setup, "aggressor", None), picking="aggressor")
        )
    elif id in setup.party:
        session.change_setup(replace(setup, party=toggled(setup.party, id)))
    else:
        if setup.taken_over:  # naming both sides starts a fight, and not another try
            setup = place_character(setup, "aggressor", campaign.character(setup.aggressor.who))
        setup = place_character(setup, "opposing", character)
        session.change_setup(replace(setup, picking="aggressor", taken_over=False))


def _make_aggressor(
    setup: MeddlersSetup, character: Character, campaign: Campaign
) -> MeddlersSetup:
    """A new aggressor tries what the last one tried. If they opposed it, they strike back."""
    last = side_in_play(setup, "aggressor", campaign)
    same = pool_named(character, last.saved.name) if last.saved else ""
    if character.id == setup.opposing.who:
        setup, same = place_character(setup, "opposing", last.character), ""
    setup = place_character(setup, "aggressor", character)
    if same:
        setup = setup.with_side("aggressor", pool=same)
    picking = "opposing" if setup.kind == "contest" else "aggressor"
    return replace(setup, picking=picking, taken_over=bool(same))


def choose_pool(session: Session, role_and_id: str) -> None:
    """Damage and the other pools are different kinds of roll, so this may change the kind."""
    role, _, id = role_and_id.partition(" ")
    setup = session.setup_of(MeddlersSetup)
    setup = setup.with_side(cast("Role", role), pool=id, change=OneRollChange(), known=False)
    if role == "opposing":
        setup = replace(setup, picking="aggressor")
    elif role == "damage":
        setup = replace(setup, kind="damage")
    else:
        kind = "contest" if setup.kind == "damage" else setup.kind
        setup = replace(setup, kind=kind, taken_over=False)
    session.change_setup(setup)
    session.close()


def clear_side(session: Session, role: str) -> None:
    side: Role = "opposing" if role == "opposing" else "aggressor"
    setup = place_character(session.setup_of(MeddlersSetup), side, None)
    session.change_setup(replace(setup, picking="opposing" if setup.party else "aggressor"))


def forget_result(session: Session, role: str) -> None:
    session.change_setup(session.setup_of(MeddlersSetup).with_side(cast("Role", role), known=False))


def roll_own(session: Session, who_and_id: str) -> Attempt | None:
    """Roll a character's own line, which the sides' keys could not show."""
    who, id = who_and_id.split()
    one = session.campaign.character_in_play(who)
    own = one and one.rolls_by_id().get(id)
    if not own:
        return None
    return Attempt(parse(own.line), context=RollContext(who_id=who, name=own.name, own=id))


def swap(session: Session, _: str) -> None:
    setup = session.setup_of(MeddlersSetup)
    setup = replace(setup, aggressor=setup.opposing, opposing=setup.aggressor)
    setup = replace(setup, picking="aggressor", party=())
    for role in ("aggressor", "opposing"):
        if setup.side(role).used:
            setup = setup.with_side(role, known=False)
        if (now := side_in_play(setup, role, session.campaign)).saved:
            setup = place_character(setup, role, now.character)
    session.change_setup(setup.with_side("damage", pool="", change=OneRollChange()))
