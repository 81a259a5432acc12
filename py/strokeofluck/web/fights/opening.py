"""Says on the card what a fight is, whose turn it is, and when one side is down."""

from ...campaign.campaign import Campaign
from ...fight.aftermath import due_on_turn
from ...fight.turns import Fight
from ..core.markup import Content, tag, user_text
from ..ui.widgets import hint, note_box

_DUE = {
    "staying up": "First, an HT roll to stay up.",
    "recovery": "Stunned: their turn is an HT roll to recover.",
}


def encounter_note(fight: Fight, campaign: Campaign) -> Content:
    """It is the GM's own, so a phone that the players see leaves it out."""
    encounter = None if campaign.hides_foes else campaign.encounter(fight.encounter)
    return note_box(encounter.note) if encounter and encounter.note else None


def opening(fight: Fight, campaign: Campaign) -> Content:
    """Fill the card until someone rolls."""
    encounter, up = campaign.encounter(fight.encounter), campaign.character(fight.now.who)
    names = ", ".join(one.name for one in fight.standing(campaign))
    is_new = fight.now.round == 1 and not fight.earlier
    turn = (user_text(up.name), "’s turn") if up else None
    fighters, due = fight.standing(campaign), up and due_on_turn(up, fight, campaign)
    ranked = fight.scores if fight.order_by else {x.id for x in fighters if x.speed is not None}
    lacking = ", ".join(one.name for one in fighters if ranked and one.id not in ranked)
    why = (
        " With no ",
        user_text(fight.order_by or "Speed"),
        ", and so last: ",
        user_text(lacking),
        ".",
    )
    return tag(
        "div.opening",
        tag("small", user_text(encounter.name)) if encounter else None,
        tag("h2", outcome_of(fight, campaign) or turn),
        tag("p", _DUE[due]) if due else None,
        encounter_note(fight, campaign) if fight.now.round == 1 else None,
        hint("In order: ", user_text(names), ".", why if lacking else None) if is_new else None,
    )


def outcome_of(fight: Fight | None, campaign: Campaign) -> str:
    said = {"party": "The foes are down", "foes": "The party is down", "": ""}
    return said[fight.winners(campaign)] if fight else ""
