from collections.abc import Callable

from ....campaign.entries import LoggedRoll, replay
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....dice.several import Several
from ....games import verdict_of
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import Check
from ....words.numbers import signed
from ...core.attempt import Attempt
from ...core.markup import Html, tag, user_text
from ...core.session import Session
from ...ui.widgets import icon_button, stacked
from .setup import CarriedModifier, UniverseSetup


def carried_answer(session: Session) -> LoggedRoll | None:
    carried = session.setup_of(UniverseSetup).carried
    if not carried or carried.night != session.campaign.night:
        return None
    entry = session.storage.history.in_view(carried.answer)
    return replay(entry) if entry else None


def carry(session: Session, _: str) -> None:
    rolled = session.rolled
    if rolled and rolled.outcome.modifier:
        setup = session.setup_of(UniverseSetup).on("check", session.rules(UniverseRules))
        session.change_setup(
            replace(setup, carried=CarriedModifier(rolled.entry.id, session.campaign.night))
        )
        session.go("universe")


def dismiss(session: Session, _: str) -> None:
    session.change_setup(replace(session.setup_of(UniverseSetup), carried=None))


def with_carried(session: Session, attempt: Attempt) -> Attempt:
    """Luck on a check that was made keeps that check's target. A group's check is one check."""
    if not has_a_check(attempt.roll) or attempt.improves:
        return attempt
    answer = carried_answer(session)
    if not (answer and (modifier := answer.outcome.modifier)):
        return attempt
    roll = with_modifiers(attempt.roll, lambda own: (*own, modifier))
    return replace(attempt, roll=roll, carried=modifier)


def has_a_check(roll: Roll) -> bool:
    return any(isinstance(part, Check) for part in roll.parts() or (roll,))


def with_modifiers(roll: Roll, change: Callable[[tuple[int, ...]], tuple[int, ...]]) -> Roll:
    if isinstance(roll, Several):
        return roll.with_each(lambda each: with_modifiers(each, change))
    return replace(roll, modifiers=change(roll.modifiers)) if isinstance(roll, Check) else roll


def follow_answer(
    carried: CarriedModifier | None, old: str, new: str | None
) -> CarriedModifier | None:
    """The modifier belongs to its answer, which Luck may replace and Undo spend take away."""
    if not carried or carried.answer != old:
        return carried
    return replace(carried, answer=new) if new else None


def carried_reminder(answer: LoggedRoll) -> Html:
    question, modifier = answer.entry.context.question, answer.outcome.modifier
    headline = verdict_of(answer.roll, answer.outcome).headline
    source = ("“", user_text(question), "”") if question else headline
    amount = tag("b", signed(modifier) if modifier else "+0")
    text = stacked((amount, " to the next check"), ("from ", source))
    close = icon_button("close", "Dismiss the modifier", dismiss)
    return tag("div", tag("p", text), close, class_="carried", role="group", aria_label="Carried")
