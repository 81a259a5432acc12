"""Holds what the Universe and Skills screens share: Luck, its cost and the carried modifier."""

from collections.abc import Iterable
from typing import TypeVar

from ....campaign.campaign import Campaign
from ....dice.frozen import Frozen
from ....dice.roll import Roll
from ....dice.several import chance_that_all_succeed
from ....games.universe import UNIVERSE
from ....games.universe.rolls import Check, Reaction, SkillContest
from ....history.entries import RollEntry
from ....history.replay import LoggedRoll
from ....history.roll_context import RollContext
from ....words.numbers import percent, signed
from ...core.attempt import Attempt
from ...core.markup import Content, Html
from ...core.session import Session
from ...core.state import Play
from ...ui.widgets import button, step_button
from ..base import CardParts, GamePage
from . import attempts, carried_modifier, luck, penalties, undo_spend
from .carried_modifier import with_modifiers
from .setup import UniverseSetup, still_stands

_Setup = TypeVar("_Setup", bound=Frozen)


class PageWithLuck(GamePage[_Setup]):
    rules = UNIVERSE

    def prepared(self, session: Session, attempt: Attempt) -> Attempt:
        return super().prepared(session, attempts.prepared(session, attempt))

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
        attempts.after_roll(session, attempt, before)

    def on_card(self, session: Session, rolled: LoggedRoll) -> CardParts:
        steps: list[Html] = []
        if undo_spend.refundable(session):
            steps.append(button("Undo spend", undo_spend.undo_spend, class_="step"))
        if luck.ways_to_use_luck(session, rolled):
            steps.append(step_button("Use Luck", luck.use_luck, "L"))
        if modifier := rolled.outcome.modifier:
            steps.append(
                button(
                    f"Check at {signed(modifier)}",
                    carried_modifier.carry,
                    class_="primary step private",
                    aria_keyshortcuts="C",
                )
            )
        if attempts.is_neither_way(rolled):
            steps.append(step_button("Let Destiny decide", attempts.let_destiny_decide, "D"))
        return CardParts(steps=tuple(steps))

    def repeated(self, roll: Roll, entry: RollEntry) -> Attempt:
        roll = with_modifiers(roll, lambda own: own[:-1]) if entry.carried else roll
        again = super().repeated(attempts.unpaid(roll), entry)
        return penalties.without_penalties(again, entry.context.penalties)

    def waivers(self, session: Session, contexts: Iterable[RollContext]) -> list[Html]:
        return penalties.waivers(session, contexts)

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
