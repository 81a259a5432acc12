"""Draws a fight's controls on a play screen: Fight or Next beside Roll, and the round."""

from ...campaign.encounters.encounter import Encounter
from ...campaign.records import Reference
from ...fight.turns import Fight
from ...history.entries import Draw
from ..core.markup import Content, Html, user_text
from ..core.session import Session
from ..scene.places import PlacesSetup, cast_of
from ..ui.character_buttons import name_among
from ..ui.widgets import button, icon, sheet_button, stacked
from .opening import outcome_of
from .turns import next_turn, turn_key


def turn_button(session: Session, setup: PlacesSetup | None) -> Content:
    fight, campaign = session.play.fight, session.campaign
    if not fight:
        has_foes = campaign.encounters or (setup and campaign.bestiary)
        is_possible = has_foes or (setup and cast_of(type(setup), campaign, ())[1:])
        return sheet_button("Fight", show_fight, class_="turn") if is_possible else None
    if not setup:
        return None
    following = fight.next_turn(campaign)
    one = campaign.character(following.who) if following else None
    label = stacked("Next", name_among(one, session.present) if one else None)
    return button(
        label,
        next_turn,
        turn_key(fight),
        class_="turn next-up",
        aria_keyshortcuts="N",
        data_once=True,
    )


def round_button(fight: Fight) -> Html:
    return sheet_button((f"Round {fight.now.round}", icon("down")), show_fight, class_="pill round")


def show_fight(session: Session, _: str) -> None:
    from .sheets import FightSheet, StartSheet  # not needed at launch

    session.open(FightSheet() if session.play.fight else StartSheet())


def fight_buttons(session: Session) -> list[Html]:
    """Offer the fights that a drawn row names, or the end of one that has been decided."""
    draw, campaign = session.latest, session.campaign
    if not (isinstance(draw, Draw) and draw.offers):
        is_decided = outcome_of(session.play.fight, campaign)
        return [button("End the fight", end, class_="primary step")] * bool(is_decided)
    from .danger import first_figures  # not needed at launch

    named = (
        campaign.find(Reference(Encounter, x.encounter)) if x.encounter else None
        for x in draw.offers
    )
    groups = [
        its.groups if isinstance(its, Encounter) else x.groups
        for x, its in zip(draw.offers, named, strict=True)
    ]
    return [
        button(
            stacked(("Fight ", user_text(x.title)), figure),
            fight_drawn,
            f"{draw.id} {at}",
            class_="primary step",
        )
        for at, (x, figure) in enumerate(
            zip(draw.offers, first_figures(session, groups), strict=True)
        )
    ]


def fight_drawn(session: Session, entry_and_place: str) -> None:
    from .starting import take_offer  # not needed at launch

    take_offer(session, entry_and_place)


def end(session: Session, _: str) -> None:
    from .ending import end_fight  # not needed at launch

    end_fight(session)
