"""Puts what wounds and parries cost on a character's check, and lets the GM waive any of it."""

from collections.abc import Callable, Iterable

from ....campaign.characters.rollers import Member
from ....dice.errors import RollError
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....fight.aftermath import condition_of, is_hindered, purpose_of
from ....fight.hindrance import lowest_target, penalties
from ....games.universe.rolls import TARGETS, Check, SkillContest
from ....history.players_view import is_hidden
from ....history.roll_context import Penalty, RollContext
from ....words.numbers import signed
from ...core.attempt import Attempt
from ...core.markup import Html
from ...core.session import Session
from ...ui.character_buttons import toggled
from ...ui.widgets import button, stacked
from .carried_modifier import for_each_member, has_a_check
from .setup import UniverseSetup


def penalties_on(session: Session, context: RollContext) -> list[Penalty]:
    campaign, fight, found = session.campaign, session.play.fight, []
    acting = {each.who_id for each in context.members}
    for each in (*context.members, Member("", context.against_id, context.against_own)):
        one = campaign.character(each.who_id) if each.own else None
        own = one.named().get(each.own) if one else None
        if one and own and isinstance(check := own.roll, Check) and is_hindered(one, campaign):
            is_with_them = fight and {one.id, fight.now.who} <= acting and one.id not in fight.acted
            now = condition_of(
                one, fight, is_their_turn=bool(is_with_them or (fight and one.id == fight.now.who))
            )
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
            return SkillContest(
                change(roll.first, member.who_id), change(roll.second, attempt.context.against_id)
            )
        return change(roll, member.who_id) if isinstance(roll, Check) else roll

    return for_each_member(attempt, changed)


def waivers(session: Session, contexts: Iterable[RollContext]) -> list[Html]:
    found = {_key(x): x for each in contexts for x in penalties_on(session, each)}
    waived = session.setup_of(UniverseSetup).waived
    return [
        button(
            stacked("" if is_hidden(x.who_id, session.campaign) else signed(x.amount), x.why),
            waive,
            key,
            class_="step penalty private",
            aria_pressed=key not in waived,
            title="Tap to waive it for one roll",
            data_repeats=True,
        )
        for key, x in found.items()
    ]


def waive(session: Session, key: str) -> None:
    setup = session.setup_of(UniverseSetup)
    session.change_setup(replace(setup, waived=toggled(setup.waived, key)))
