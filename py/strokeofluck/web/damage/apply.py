"""Follows a hit to its damage, and takes the wound off the victim, once."""

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.lists import by_id
from ...fight.counter_changes import (
    Applied,
    Recipient,
    adjustments_for,
    changes_not_undone,
    recipient,
)
from ...fight.hits import Hit, hits_waiting, victim_of
from ...fight.wounds import Wound, after_a_natural_20, wound_from
from ...games.lines import parse
from ...history.entries import CounterChange, Entry, Ruling
from ...history.replay import LoggedRoll, replay
from ...history.roll_context import RollContext
from ..core import Attempt, Html, Session, joined, memoize_last, user_text
from ..ui.short_name import short_name
from ..ui.widgets import dotted_list, stacked
from .counter_log import log_and_tell, log_changes, reversal_now, undo_changes


def damage_label(
    name: str, dice: str, victim: Character | None, whose: str = "", *, is_narrow: bool = False
) -> Html:
    on = joined("on ", short_name(victim.name)) if victim else None
    if on and is_narrow:
        return stacked(user_text(name), on)
    about = dotted_list(map(user_text, filter(None, (whose, dice))))
    return stacked((user_text(name), (" ", on) if on else None), about)


def damage_attempt(
    attacker: Character, id: str, victim: Character | None, hit: Hit | None = None
) -> Attempt:
    own, against = attacker.named()[id], victim.id if victim else ""
    follows = hit.entry.id if hit else ""
    context = RollContext(attacker.id, against, id, name=own.name, follows=follows)
    roll = parse(after_a_natural_20(own.line) if hit and hit.is_a_natural_20 else own.line)
    return Attempt(roll, context=context, then=_wound_the_victim)


def waiting_hits(session: Session) -> list[Hit]:
    """Return the hits of the attack on the card, and in a fight any others of this turn."""
    history, fight, entry = session.storage.history, session.play.fight, session.latest
    ids = [entry.cause or entry.id] if entry else []
    ids += fight.now.rolls[::-1] if fight else ()
    rolls = filter(None, map(replay, map(history.in_view, dict.fromkeys(ids))))
    attacks = [(x, history.followers(x.entry.id)) for x in rolls if x.entry.people[0].who_id]
    return _hits_waiting(attacks, session.campaign)


@memoize_last
def _hits_waiting(attacks: list[tuple[LoggedRoll, list[Entry]]], campaign: Campaign) -> list[Hit]:
    return [hit for rolled, later in attacks for hit in hits_waiting(rolled, later, campaign)]


def wounds_from(session: Session, id: str) -> list[CounterChange]:
    """Return what the roll with this id has done to counters, and still stands."""
    standing = changes_not_undone(session.storage.history.followers(id))
    return [each for each in standing if each.follows == id]


def applied_by(session: Session, id: str) -> dict[tuple[str, str], Applied]:
    changes = wounds_from(session, id) if id else ()
    return {(x.who_id, x.counter): Applied(x, reversal_now(session, x)) for x in changes}


def apply(session: Session, id_and_answer: str) -> None:
    id, _, answer = id_and_answer.partition(" ")
    session.storage.history.look_again()
    session.close()
    if entry := session.storage.history.get(id):
        _wound_the_victim(session, entry, Ruling(meets_conditions=answer != "otherwise"))


def possible_wounds(rolled: LoggedRoll, victim: Character) -> dict[str, Wound]:
    """Return the wound, and under "otherwise" any other that a condition makes possible."""
    usual = wound_from(rolled.outcome, victim)
    other = wound_from(rolled.outcome, victim, Ruling(meets_conditions=False))
    return {"": usual} | ({"otherwise": other} if other.amount != usual.amount else {})


def _wound_the_victim(session: Session, entry: Entry, ruling: Ruling | None = None) -> None:
    """Until the GM has ruled on a condition, the card offers both amounts."""
    session.storage.refresh()
    rolled, campaign = replay(entry), session.campaign
    victim = victim_of(rolled.entry, campaign) if rolled else None
    if not (rolled and victim) or wounds_from(session, entry.id):
        return
    if ruling or "otherwise" not in possible_wounds(rolled, victim):
        wound = recipient(victim, "wound", rolled.outcome, ruling=ruling or Ruling())
        log_changes(session, adjustments_for([wound], "wound", campaign, entry.id, {}))


def pay_cost(session: Session, id: str) -> None:
    session.storage.history.look_again()
    session.close()
    if (rolled := session.rolled) and rolled.entry.id == id and (cost := cost_due(session, rolled)):
        log_and_tell(session, adjustments_for([cost], "spend", session.campaign, id, {}))


def cost_due(session: Session, rolled: LoggedRoll) -> Recipient | None:
    context = rolled.entry.context
    one = session.campaign.character(context.who_id)
    own = one.rolls_by_id().get(context.own) if one else None
    tries = rolled.entry.id, session.play.latest and session.play.latest.other_try
    if not (one and own and own.cost) or any(wounds_from(session, id) for id in tries if id):
        return None
    counter = one.counter_named(own.paid_from.casefold())
    counter = counter or "".join(list(by_id(one.counters))[1:2])
    return Recipient(one.id, counter, own.cost) if counter else None


def undo_wounds(session: Session, id: str) -> None:
    session.close()
    undo_changes(session, [note.id for note in wounds_from(session, id)])
