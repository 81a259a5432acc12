"""Draws what the large view adds: what Roll will do, and in a fight the turn and the party."""

from ...campaign.characters.character import Character
from ...games import label
from ...games.house_rules import without_house_rules
from ...words.numbers import number
from ..core import Content, Html, Session, tag, user_text
from ..rolling.attempts import seen_set_up, would_attempt
from ..ui.short_name import short_name
from ..ui.widgets import dotted_list


def turn_and_party(session: Session) -> Content:
    fight, campaign = session.play.fight, session.campaign
    coming = tag("p.coming", _what_roll_does(session))
    if not fight:
        return coming
    up = campaign.character(fight.now.who)
    turn = tag("b", user_text(up.name), "’s turn") if up else None
    party = [one for one in fight.fighters(campaign) if one.counters and not one.foe]
    tiles = [_tile(one, [each.name for each in party]) for one in party]
    heading = tag("p", dotted_list([f"Round {fight.now.round}", turn]))
    return heading, coming, tiles and tag("ul", tiles, aria_label="The party")


def _what_roll_does(session: Session) -> Content:
    attempt = would_attempt(session, session.play.game)
    if isinstance(attempt, str):
        return "Leave this view to set up a roll."
    context, campaign = attempt.context, session.campaign
    who = [one.name for each in context.members if (one := campaign.character(each.who_id))]
    other = campaign.character(context.against_id)
    roll = seen_set_up(session, attempt)
    what = context.name or (label(without_house_rules(roll)) if roll else "a roll")
    whose = ("the group’s " if who[1:] else (user_text(who[0]), "’s ")) if who else None
    against = (" against ", user_text(other.name)) if other else None
    return "Next roll: ", whose, user_text(what), against


def _tile(one: Character, names: list[str]) -> Html:
    marks = one.marks and (" ", tag("em", user_text(", ".join(one.marks))))
    name, health = short_name(one.name, names, is_narrow=True), number(one.counters[0].value)
    return tag("li.out" if one.has_fallen else "li", name, marks, " ", tag("b", health))
