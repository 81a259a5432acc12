"""Spending a character's Luck or Serendipity on a roll, and taking that back."""

from __future__ import annotations

from ....dice.frozen import replace
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import LuckRoll, allows_luck, cost
from ....storage.envelope import HistoryChange
from ....table import luck
from ....table.characters import Character
from ....table.log import Entry
from ....table.table import Table
from ...markup import Html, tag, typed
from ...session import Session, Sheet
from ...sheet_frame import frame
from ...state import Attempt
from ...widgets import button, choices
from .carrying import following
from .setup import Spend, UniverseSetup


def use_luck(session: Session, _: str) -> Attempt | None:
    """The first roll stays, and two more are made."""
    first = session.rolled
    if not (first and allows_luck(first.roll)):
        return None
    entry = first.entry
    return Attempt(
        replace(first.roll, with_luck=True),
        name=entry.name,
        question=entry.question,
        entered=entry.entered,
        stays=first.faces,
        improves=session.play.latest,
        carried=entry.carried,
    )


def serendipity(session: Session, _: str) -> Attempt:
    setup = session.setup(UniverseSetup)
    bonus = setup.bonus_for(setup.asking(session.rules(UniverseRules)))
    return Attempt(LuckRoll(bonus, serendipity=True), "universe")


class Whose(Sheet):
    attempt: Attempt

    def view(self, session: Session) -> Html:
        gift = cost(self.attempt.roll) or ""
        payers = [
            _choice(one, gift, session.now)
            for one in session.table.characters
            if getattr(one, gift)
        ]
        other = button("Someone else", paid_by)
        return frame(f"Whose {gift.capitalize()}?", choices(payers, other))


def _choice(one: Character, gift: str, now: int) -> Html:
    if gift == "luck":
        state, ready = luck.luck_state(one, now), not luck.luck_wait(one, now)
    else:
        ready = luck.serendipity_left(one) > 0
        state = luck.serendipity_state(one) if ready else "None left"
    label = (typed(one.name), " ", tag("span", state if ready else f"{state}: overrule"))
    return button(label, paid_by, one.id, class_="primary" if ready else None)


def ask_whose(table: Table, attempt: Attempt) -> Whose | None:
    """Unless that is settled, or nobody has any."""
    gift, payer = cost(attempt.roll), attempt.payer
    if not gift or payer == "" or (payer and table.character(payer)):
        return None
    return Whose(attempt) if any(getattr(one, gift) for one in table.characters) else None


def paid_by(session: Session, id: str) -> Attempt | None:
    if not isinstance(session.sheet, Whose):
        return None
    attempt = replace(session.sheet.attempt, payer=id)
    return replace(attempt, who_id=id) if id else attempt


def refundable(session: Session) -> Spend | None:
    spend, latest = session.setup(UniverseSetup).spend, session.latest
    stands = spend and latest and spend.entry == latest.id
    return spend if spend and stands and session.table.character(spend.payer) else None


def undo_spend(session: Session, _: str) -> None:
    """The benefit goes with the cost: the first roll counts again, or there is no answer."""
    spend, entry, latest = refundable(session), session.latest, session.play.latest
    payer = spend and session.table.character(spend.payer)
    if not (spend and entry and latest and payer):
        return
    if entry.spent == "luck":
        refund = luck.refunding_luck(payer.id, entry.time, spend.before)
    else:
        refund = luck.refunding_serendipity(payer.id, spend.before or 0)
    now, said = session.now, f"{entry.spent.capitalize()} refunded"
    id = session.keeper.history.next_id(now)
    note = Entry(id, now, said, who=payer.name, who_id=payer.id, question=entry.question)
    session.keeper.change(refund, HistoryChange((note,)))

    setup = session.setup(UniverseSetup)
    first = spend.first.entry if spend.first else None
    carried = spend.used or following(setup.carried, entry.id, first)
    session.set_up(replace(setup, spend=None, carried=carried))
    session.play = replace(session.play, latest=spend.first or replace(latest, entry=note.id))
    session.say((typed(payer.name), _as_it_stands(session.table.character(payer.id), entry, now)))


def _as_it_stands(payer: Character | None, entry: Entry, now: int) -> str:
    if payer and entry.spent == "serendipity":
        return f" has {luck.serendipity_left(payer) or 'no'} Serendipity left."
    minutes = -(-luck.luck_wait(payer, now) // luck.MINUTE) if payer else 0
    return f" has their Luck back in {minutes} min." if minutes else " has their Luck back."
