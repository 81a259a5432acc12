"""Draws a fight on a play screen: Fight or Next, the round, and the card until someone rolls."""

from ...campaign.campaign import Campaign
from ...campaign.encounters.encounter import Encounter
from ...campaign.records import Reference
from ...fight.aftermath import due_on_turn
from ...fight.turns import Fight
from ...history.entries import Draw
from ..core import Attribute, Content, Html, Session, tag, user_text
from ..scene.places import PlacesSetup, cast_of
from ..ui.character_buttons import name_among
from ..ui.widgets import button, hint, icon, sheet_button, stacked
from .turns import encounter_note, next_turn, turn_key

_DUE = {
    "staying up": "First, an HT roll to stay up.",
    "recovery": "Stunned: their turn is an HT roll to recover.",
}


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
    more: dict[str, Attribute] = {"aria_keyshortcuts": "N", "data_once": True}
    return button(label, next_turn, turn_key(fight), class_="turn next-up", **more)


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

    named = [x.encounter and campaign.find(Reference(Encounter, x.encounter)) for x in draw.offers]
    pairs = zip(draw.offers, named, strict=True)
    groups = [its.groups if isinstance(its, Encounter) else offer.groups for offer, its in pairs]
    buttons = []
    for at, figure in enumerate(first_figures(session, groups)):
        label = stacked(("Fight ", user_text(draw.offers[at].title)), figure)
        buttons.append(button(label, fight_drawn, f"{draw.id} {at}", class_="primary step"))
    return buttons


def fight_drawn(session: Session, entry_and_place: str) -> None:
    from .starting import take_offer  # not needed at launch

    take_offer(session, entry_and_place)


def end(session: Session, _: str) -> None:
    from .ending import end_fight  # not needed at launch

    end_fight(session)


def opening(fight: Fight, campaign: Campaign) -> Content:
    """Fill the card until someone rolls."""
    encounter, up = campaign.encounter(fight.encounter), campaign.character(fight.now.who)
    names = ", ".join(one.name for one in fight.standing(campaign))
    is_new = fight.now.round == 1 and not fight.earlier
    turn = (user_text(up.name), "’s turn") if up else None
    fighters, due = fight.standing(campaign), up and due_on_turn(up, fight, campaign)
    ranked = fight.scores if fight.order_by else {x.id for x in fighters if x.speed is not None}
    lacking = ", ".join(one.name for one in fighters if ranked and one.id not in ranked)
    by = user_text(fight.order_by or "Speed")
    why = lacking and (" With no ", by, ", and so last: ", user_text(lacking), ".")
    name = tag("small", user_text(encounter.name)) if encounter else None
    heading = name, tag("h2", outcome_of(fight, campaign) or turn)
    note = fight.now.round == 1 and encounter_note(fight, campaign)
    order = is_new and hint("In order: ", user_text(names), ".", why)
    return tag("div.opening", heading, tag("p", _DUE[due]) if due else None, note, order)


def outcome_of(fight: Fight | None, campaign: Campaign) -> str:
    said = {"party": "The foes are down", "foes": "The party is down", "": ""}
    return said[fight.winners(campaign)] if fight else ""
