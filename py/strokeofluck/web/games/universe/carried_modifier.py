from collections.abc import Callable
from contextlib import suppress

from ....campaign.characters.rollers import Member
from ....dice.errors import RollError
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....dice.several import Several, as_one_roll
from ....games import verdict_of
from ....games.universe.rolls import Check, SkillContest
from ....history.nights import began_tonight
from ....history.replay import LoggedRoll, replay
from ....words.numbers import signed
from ...core.attempt import Attempt
from ...core.markup import Html, tag, user_text
from ...core.session import Session
from ...scene.places import TOO_HARD
from ...ui.widgets import group, icon_button, stacked
from .setup import CarriedModifier, UniverseSetup


def carried_answer(session: Session) -> LoggedRoll | None:
    carried = session.setup_of(UniverseSetup).carried
    if not carried or carried.night != session.campaign.night:
        return None
    entry = session.storage.history.in_view(carried.answer)
    return replay(entry) if entry and began_tonight(entry.time, 0, session.now) else None


def carry(session: Session, _: str) -> None:
    rolled = session.rolled
    if rolled and rolled.outcome.modifier:
        carried = CarriedModifier(rolled.entry.id, session.campaign.night)
        session.edit_setup(UniverseSetup, carried=carried)
        session.close()
        session.go("skills")


def dismiss(session: Session, _: str) -> None:
    session.edit_setup(UniverseSetup, carried=None)


def takes_carried(session: Session, attempt: Attempt) -> bool:
    """It was meant for what someone tries next: not for a defence, nor a foe's turn in a fight."""
    context = attempt.context
    if (
        not (attempt.takes_carried and has_a_check(attempt.roll))
        or attempt.improves
        or context.follows
    ):
        return False
    one = session.campaign.character(context.members[0].who_id)
    own = one.named().get(context.members[0].own) if one else None
    return not ((own and own.use == "defence") or (one and one.foe and session.play.fight))


def with_carried(session: Session, attempt: Attempt) -> Attempt:
    answer = carried_answer(session)
    if not (answer and (modifier := answer.outcome.modifier) and takes_carried(session, attempt)):
        return attempt
    carrying = for_each_member(
        attempt, lambda roll, _: with_modifiers(roll, lambda own: (*own, modifier))
    )
    return replace(carrying, carried=modifier)


def for_each_member(attempt: Attempt, change: Callable[[Roll, Member], Roll]) -> Attempt:
    """Change each one's roll. Any of a group whom that takes below 3 sits it out."""
    context, able = attempt.context, {}
    for member, part in zip(context.group, attempt.roll.parts(), strict=False):
        with suppress(RollError):
            able[member] = change(part, member)
    if not able:
        return replace(attempt, roll=change(attempt.roll, context.members[0]))
    context = context.made_by([*able], {x.who: TOO_HARD for x in context.group if x not in able})
    return replace(attempt, roll=as_one_roll([*able.values()]), context=context)


def has_a_check(roll: Roll) -> bool:
    return any(isinstance(part, Check | SkillContest) for part in roll.parts() or (roll,))


def with_modifiers(roll: Roll, change: Callable[[tuple[int, ...]], tuple[int, ...]]) -> Roll:
    if isinstance(roll, Several):
        return roll.with_each(lambda each: with_modifiers(each, change))
    if isinstance(roll, SkillContest):
        return replace(roll, first=with_modifiers(roll.first, change))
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
    return group("div.carried", "Carried", tag("p", text), close)
