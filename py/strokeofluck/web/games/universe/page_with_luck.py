"""Holds what the Universe and Skills screens share: Luck, its cost and the carried modifier."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from ....campaign.campaign import Campaign
from ....campaign.characters.luck import luck_wait
from ....campaign.edits import spend_luck, spend_serendipity
from ....dice import Frozen, Roll, RollError, Several, chance_that_all_succeed, replace
from ....games.universe import UNIVERSE
from ....games.universe.rolls import Check, Destiny, LuckRoll, Reaction, SkillContest, gift_spent
from ....history.entries import RollEntry
from ....history.replay import LoggedRoll
from ....history.roll_context import RollContext
from ....words.numbers import percent, signed
from ...core import Attempt, Content, Html, Play, Session, rolled_again
from ...ui.widgets import button, step_button
from ..base import CardParts, GamePage
from . import luck, modifiers
from .modifiers import has_a_check, takes_carried, with_carried, with_modifiers, with_penalties
from .setup import Spend, UniverseSetup, still_stands

_Setup = TypeVar("_Setup", bound=Frozen)


class PageWithLuck(GamePage[_Setup]):
    rules = UNIVERSE

    def prepared(self, session: Session, attempt: Attempt) -> Attempt:
        return super().prepared(session, with_state_of_play(session, attempt))

    def under_roll(self, session: Session, roll: Roll | None) -> str:
        if roll is None:
            return "Cannot be attempted"
        if (together := chance_that_all_succeed(roll)) is not None:
            return f"{percent(together, 0)} that all succeed"
        if isinstance(roll, Reaction):
            return f"{percent(roll.favourable(), 0)} as hoped"
        if (chance := roll.chance()) is None:
            return super().under_roll(session, roll)
        success = percent(chance, 0)
        if isinstance(roll, SkillContest):
            return f"{roll.first.target} vs {roll.second.target} · {success} to win"
        if isinstance(roll, Check) and roll.target != roll.base:
            added = signed(roll.target - roll.base)
            return f"{roll.base} {added[0]} {added[1:]} = {roll.target} · {success}"
        if isinstance(roll, Check):
            return f"{roll.target} or less · {success}"
        return f"{success} as hoped"

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        _note_what_it_leaves(session, attempt, before)

    def on_card(self, session: Session, rolled: LoggedRoll) -> CardParts:
        steps: list[Html] = []
        if luck.refundable(session):
            steps.append(button("Undo spend", luck.undo_spend, class_="step"))
        if ways := luck.ways_to_use_luck(session, rolled):
            must_wait = all(each.owner and luck_wait(each.owner, session.now) for each in ways)
            kind = "step" if must_wait else "primary step"
            steps.append(button("Use Luck", luck.use_luck, class_=kind, aria_keyshortcuts="L"))
        if modifier := rolled.outcome.modifier:
            label, kind = f"Check at {signed(modifier)}", "primary step private"
            steps.append(button(label, modifiers.carry, class_=kind, aria_keyshortcuts="C"))
        if is_neither_way(rolled):
            steps.append(step_button("Let Destiny decide", let_destiny_decide, "D"))
        return CardParts(steps=tuple(steps))

    def repeated(self, roll: Roll, entry: RollEntry) -> Attempt:
        roll = with_modifiers(roll, lambda own: own[:-1]) if entry.carried else roll
        again = super().repeated(unpaid(roll), entry)
        return modifiers.without_penalties(again, entry.context.penalties)

    def waivers(self, session: Session, contexts: Iterable[RollContext]) -> list[Html]:
        return modifiers.waivers(session, contexts)

    def is_luck_declared(self, session: Session) -> bool:
        return still_stands(session, session.setup_of(UniverseSetup).luck_declared)

    def after_action(self, session: Session, before: Play) -> None:
        was, entry = vars(before.setups[self.setup]).get("luck_declared"), session.latest
        if was and not self.is_luck_declared(session):
            session.edit_setup(self.setup, luck_declared=0)
            is_new = before.results != session.play.results
            if not (is_new and isinstance(entry, RollEntry) and entry.spent):
                session.say("Luck is no longer declared.")

    def pickers(self, roll: Roll) -> Content:
        from .odds import pickers  # not needed at launch

        return pickers(roll)


def with_state_of_play(session: Session, attempt: Attempt) -> Attempt:
    if attempt.improves and attempt.improves not in session.play.results[-1:]:
        raise RollError("Another roll has been made since, so it is too late for Luck on this one.")
    attempt = luck.with_owner_paying(session, attempt)
    ask, spent, cost = luck.ask_who_pays(session.campaign, attempt), gift_spent(attempt.roll), None
    if attempt.takes_typed_question and not has_a_check(attempt.roll):
        attempt = attempt.with_context(question=session.setup_of(UniverseSetup).question.strip())
    if payer := attempt.payer:
        cost = partial(spend_luck, payer) if spent == "luck" else lambda _: spend_serendipity(payer)
    attempt = with_carried(session, with_penalties(session, attempt))
    return replace(attempt, spent=spent or "", ask_first=ask, cost=cost)


def _note_what_it_leaves(session: Session, attempt: Attempt, before: Campaign) -> None:
    setup, latest = session.setup_of(UniverseSetup), session.play.latest
    assert latest
    carried, used = setup.carried, None
    if attempt.improves:
        carried = modifiers.follow_answer(carried, attempt.improves.entry, latest.entry)
    elif modifiers.carried_answer(session) and takes_carried(session, attempt):
        carried, used = None, carried

    spend = None
    if payer := before.character(attempt.payer or ""):
        was = payer.luck_spent if attempt.spent == "luck" else payer.serendipity_used
        spend = Spend(latest.entry, payer.id, was, attempt.improves, used)
    rolled = {each.who_id for each in attempt.context.members}
    waived = tuple(each for each in setup.waived if each.split()[0] not in rolled)
    setup = replace(setup, carried=carried, spend=spend, waived=waived)
    if not attempt.improves and attempt.context.question == setup.question.strip():
        setup = replace(setup, question="")
    if attempt.form == "universe":
        setup = replace(setup, bonus=0, luck_declared=0, table=attempt.context.table or setup.table)
    session.change_setup(setup)


def is_neither_way(rolled: LoggedRoll) -> bool:
    return isinstance(rolled.roll, Reaction) and not rolled.outcome.modifier


def let_destiny_decide(session: Session, _: str) -> Attempt | None:
    if not ((rolled := session.rolled) and is_neither_way(rolled)):
        return None
    return rolled_again(rolled.entry, Destiny()).with_context(table="")


def unpaid(roll: Roll) -> Roll:
    if isinstance(roll, Several):
        return roll.with_each(unpaid)
    if isinstance(roll, SkillContest):
        return replace(roll, first=unpaid(roll.first), second=unpaid(roll.second))
    if isinstance(roll, LuckRoll):
        roll = replace(roll, serendipity=False)
    return replace(roll, with_luck=False) if gift_spent(roll) else roll
