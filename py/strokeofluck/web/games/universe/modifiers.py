"""Puts modifiers on a check: one carried from an answer, and what wounds and parries cost."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ....campaign.characters.rollers import Member
from ....dice import Roll, RollError, Several, as_one_roll, replace
from ....fight.aftermath import condition_of, is_hindered, purpose_of
from ....fight.hindrance import lowest_target, penalties
from ....games import verdict_of
from ....games.universe.rolls import TARGETS, Check, SkillContest
from ....history.nights import began_tonight
from ....history.players_view import is_hidden
from ....history.replay import LoggedRoll, replay
from ....history.roll_context import Penalty, RollContext
from ....words.numbers import signed
from ...core import Attempt, Attribute, Html, Session, tag, user_text
from ...scene.places import TOO_HARD
from ...ui.character_buttons import toggled
from ...ui.widgets import button, group, icon_button, stacked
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
    is_new = not (attempt.improves or context.follows)
    if not (is_new and attempt.takes_carried and has_a_check(attempt.roll)):
        return False
    one = session.campaign.character(context.members[0].who_id)
    own = one.named().get(context.members[0].own) if one else None
    return not ((own and own.use == "defence") or (one and one.foe and session.play.fight))


def with_carried(session: Session, attempt: Attempt) -> Attempt:
    answer = carried_answer(session)
    if not (answer and (modifier := answer.outcome.modifier) and takes_carried(session, attempt)):
        return attempt
    carrying = for_each_member(attempt, lambda x, _: with_modifiers(x, lambda y: (*y, modifier)))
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


def penalties_on(session: Session, context: RollContext) -> list[Penalty]:
    campaign, fight, found = session.campaign, session.play.fight, []
    acting = {each.who_id for each in context.members}
    for each in (*context.members, Member("", context.against_id, context.against_own)):
        one = campaign.character(each.who_id) if each.own else None
        own = one.named().get(each.own) if one else None
        if one and own and isinstance(check := own.roll, Check) and is_hindered(one, campaign):
            is_with_them = fight and {one.id, fight.now.who} <= acting and one.id not in fight.acted
            is_up = bool(is_with_them or (fight and one.id == fight.now.who))
            now = condition_of(one, fight, is_their_turn=is_up)
            purpose = context.purpose if one.id == context.who_id else purpose_of(own)
            found += [replace(x, who_id=one.id) for x in penalties(purpose, check.target, now)]
    return found


def _key(penalty: Penalty) -> str:
    return f"{penalty.who_id} {penalty.why}"


def with_penalties(session: Session, attempt: Attempt) -> Attempt:
    if attempt.improves or not has_a_check(attempt.roll):
        return attempt
    waived, lowest = session.setup_of(UniverseSetup).waived, lowest_target(attempt.context.purpose)
    if not (found := [x for x in penalties_on(session, attempt.context) if _key(x) not in waived]):
        return attempt

    def hindered(check: Check, who: str) -> Check:
        amounts = [each.amount for each in found if each.who_id == who]
        if check.target + sum(amounts) >= TARGETS[0]:
            return replace(check, modifiers=(*check.modifiers, *amounts))
        if not lowest:
            raise RollError("A penalty takes this below 3. Tap the penalty to waive it.")
        return Check(lowest, with_luck=check.with_luck)

    return _with_each_check(attempt, hindered).with_context(penalties=tuple(found))


def without_penalties(attempt: Attempt, taken: Iterable[Penalty]) -> Attempt:
    def eased(check: Check, who: str) -> Check:
        count = sum(each.who_id == who for each in taken)
        return replace(check, modifiers=check.modifiers[: -count or None])

    return _with_each_check(attempt, eased) if taken else attempt


def _with_each_check(attempt: Attempt, change: Callable[[Check, str], Check]) -> Attempt:
    def changed(roll: Roll, member: Member) -> Roll:
        if isinstance(roll, SkillContest):
            second = change(roll.second, attempt.context.against_id)
            return SkillContest(change(roll.first, member.who_id), second)
        return change(roll, member.who_id) if isinstance(roll, Check) else roll

    return for_each_member(attempt, changed)


def waivers(session: Session, contexts: Iterable[RollContext]) -> list[Html]:
    found = {_key(x): x for each in contexts for x in penalties_on(session, each)}
    waived = session.setup_of(UniverseSetup).waived
    more: dict[str, Attribute] = {"title": "Tap to waive it for one roll", "data_repeats": True}
    buttons, kind = [], "step penalty private"
    for key, each in found.items():
        amount = "" if is_hidden(each.who_id, session.campaign) else signed(each.amount)
        label, is_on = stacked(amount, each.why), key not in waived
        buttons.append(button(label, waive, key, class_=kind, aria_pressed=is_on, **more))
    return buttons


def waive(session: Session, key: str) -> None:
    setup = session.setup_of(UniverseSetup)
    session.change_setup(replace(setup, waived=toggled(setup.waived, key)))
