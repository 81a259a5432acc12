"""Undo spend: the cost of the latest roll comes back, and its benefit goes."""

from __future__ import annotations

from ....dice.frozen import replace
from ....table import luck
from ....table.characters import Character
from ....table.log import Entry
from ...markup import typed
from ...session import Session
from .carrying import following
from .setup import Spend, UniverseSetup


def refundable(session: Session) -> Spend | None:
    spend, latest = session.setup(UniverseSetup).spend, session.latest
    stands = spend and latest and spend.entry == latest.id
    return spend if spend and stands and session.campaign.character(spend.payer) else None


def undo_spend(session: Session, _: str) -> None:
    """The benefit goes with the cost: the first roll counts again, or there is no answer."""
    spend, entry, latest = refundable(session), session.latest, session.play.latest
    payer = spend and session.campaign.character(spend.payer)
    if not (spend and entry and latest and payer):
        return
    if entry.spent == "luck":
        refund = luck.refunding_luck(payer.id, entry.time, spend.before)
    else:
        refund = luck.refunding_serendipity(payer.id, spend.before or 0)
    now, said = session.now, f"{entry.spent.capitalize()} refunded"
    id = session.keeper.next_id()
    note = Entry(id, now, said, who=payer.name, who_id=payer.id, question=entry.question)
    session.keeper.change(refund, note)

    setup = session.setup(UniverseSetup)
    first = spend.first.entry if spend.first else None
    carried = spend.used or following(setup.carried, entry.id, first)
    session.set_up(replace(setup, spend=None, carried=carried))
    session.play = replace(session.play, latest=spend.first or replace(latest, entry=note.id))
    session.say(
        (typed(payer.name), _as_it_stands(session.campaign.character(payer.id), entry, now))
    )


def _as_it_stands(payer: Character | None, entry: Entry, now: int) -> str:
    if payer and entry.spent == "serendipity":
        return f" has {luck.serendipity_left(payer) or 'no'} Serendipity left."
    minutes = -(-luck.luck_wait(payer, now) // luck.MINUTE) if payer else 0
    return f" has their Luck back in {minutes} min." if minutes else " has their Luck back."
