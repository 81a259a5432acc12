"""What the state of play adds to a Universe roll, and what the roll leaves behind."""

from __future__ import annotations

from ....dice.errors import RollError
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....dice.several import Several
from ....games.universe.rolls import LuckRoll, cost
from ....table.campaign import Campaign
from ....table.edits import Edit
from ....table.log import Rolled
from ....table.luck import spending_luck, spending_serendipity
from ...session import Session
from ...state import Attempt
from .carrying import carried_answer, following, has_a_check, with_carried, with_modifiers
from .luck import with_owner_paying
from .setup import Spend, UniverseSetup


def prepared(session: Session, attempt: Attempt) -> Attempt:
    if attempt.improves and attempt.improves != session.play.latest:
        raise RollError("Another roll has been made since, so it is too late for Luck on this one.")
    typed = session.setup(UniverseSetup).question.strip()
    question = typed if attempt.question is None else attempt.question
    attempt = with_owner_paying(session, attempt)
    return replace(
        with_carried(session, attempt), question=question, spent=cost(attempt.roll) or ""
    )


def payment(attempt: Attempt, now: int) -> Edit | None:
    if not attempt.payer:
        return None
    if attempt.spent == "luck":
        return spending_luck(attempt.payer, now)
    return spending_serendipity(attempt.payer)


def after_roll(session: Session, attempt: Attempt, before: Campaign) -> None:
    setup, latest = session.setup(UniverseSetup), session.play.latest
    assert latest
    is_check = has_a_check(attempt.roll)
    carried, used = setup.carried, None
    if attempt.improves:
        carried = following(carried, attempt.improves.entry, latest.entry)
    elif is_check and carried_answer(session):
        carried, used = None, carried
        if not (attempt.own or attempt.group):
            setup = replace(setup, ask=None)  # the next thing is likely another question

    spend = None
    if payer := before.character(attempt.payer or ""):
        was = payer.luck_spent if attempt.spent == "luck" else payer.serendipity_used
        spend = Spend(latest.entry, payer.id, was, attempt.improves, used)
    setup = replace(setup, carried=carried, spend=spend)
    if not attempt.improves and attempt.question == setup.question.strip():
        setup = replace(setup, question="")
    if attempt.form == "universe":
        setup = replace(setup, bonus=0, with_luck=False, modifier=0 if is_check else setup.modifier)
    session.set_up(setup)


def afresh(rolled: Rolled) -> Roll:
    roll = rolled.roll
    return _unpaid(with_modifiers(roll, lambda own: own[:-1]) if rolled.entry.carried else roll)


def _unpaid(roll: Roll) -> Roll:
    if isinstance(roll, Several):
        return roll.with_each(_unpaid)
    if isinstance(roll, LuckRoll):
        roll = replace(roll, serendipity=False)
    return replace(roll, with_luck=False) if cost(roll) else roll
