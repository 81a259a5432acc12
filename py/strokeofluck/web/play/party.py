"""Draws what the large view adds in a fight: whose turn it is, and the party's counters."""

from ...words.numbers import number
from ..core.markup import Content, tag, user_text
from ..core.session import Session
from ..ui.short_name import short_name
from ..ui.widgets import dotted_list


def turn_and_party(session: Session) -> Content:
    fight, campaign = session.play.fight, session.campaign
    if not fight:
        return None
    up = campaign.character(fight.now.who)
    turn = dotted_list(
        [f"Round {fight.now.round}", tag("b", user_text(up.name), "’s turn") if up else None]
    )
    party = [one for one in fight.fighters(campaign) if not one.foe and one.counters]
    names = [one.name for one in party]
    counters = [
        tag(
            "li",
            short_name(one.name, lines=2, among=names),
            " ",
            tag("b", number(one.counters[0].value)),
            class_="out" if one.has_fallen else None,
        )
        for one in party
    ]
    return tag("p", turn), tag("ul", counters, aria_label="The party") if counters else None
