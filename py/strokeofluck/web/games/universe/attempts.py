"""What the state of play adds to a Universe roll, and what the roll leaves behind."""

from __future__ import annotations

from ....campaign.campaign import Campaign
from ....campaign.edits import Edit
from ....campaign.entries import LoggedRoll
from ....campaign.luck import spend_luck, spend_serendipity
from ....dice.errors import RollError
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....dice.several import Several
from ....games.universe.rolls import LuckRoll, gift_spent
from ...core.session import Session
from ...core.state import Attempt
from .carried_modifier import (
    carried_answer,
    follow_answer,
    has_a_check,
    with_carried,
    with_modifiers,
)
from .luck import with_owner_paying
from .setup import Spend, UniverseSetup


def prepared(session: Session, attempt: Attempt) -> Attempt:
    if attempt.improves and attempt.improves != session.play.latest:
        raise RollError("Another roll has been made since, so it is too late for Luck on this one.")
    typed = session.setup_of(UniverseSetup).question.strip()
    question = typed if attempt.question is None else attempt.question
    attempt = with_owner_paying(session, attempt)
    return replace(
        with_carried(session, attempt), question=question, spent=gift_spent(attempt.roll) or ""
    )


def payment(attempt: Attempt, now: int) -> Edit | None:
    if not attempt.payer:
        return None
    if attempt.spent == "luck":
        return spend_luck(attempt.payer, now)
    return spend_serendipity(attempt.payer)


def after_roll(session: Session, attempt: Attempt, before: Campaign) -> None:
    setup, latest = session.setup_of(UniverseSetup), session.play.latest
    assert latest
    is_check = has_a_check(attempt.roll)
    carried, used = setup.carried, None
    if attempt.improves:
        carried = follow_answer(carried, attempt.improves.entry, latest.entry)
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
    session.change_setup(setup)


def afresh(rolled: LoggedRoll) -> Roll:
    roll = rolled.roll
    return _unpaid(with_modifiers(roll, lambda own: own[:-1]) if rolled.entry.carried else roll)


def _unpaid(roll: Roll) -> Roll:
    if isinstance(roll, Several):
        return roll.with_each(_unpaid)
    if isinstance(roll, LuckRoll):
        roll = replace(roll, serendipity=False)
    return replace(roll, with_luck=False) if gift_spent(roll) else roll
