"""Spending a character's Luck or Serendipity on a roll."""

from __future__ import annotations

from ....dice.frozen import replace
from ....dice.several import Several
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import LuckRoll, allows_luck, cost
from ....table import luck
from ....table.campaign import Campaign
from ....table.characters import Character
from ....table.log import Rolled
from ...actions import Action
from ...markup import Html, tag, typed
from ...session import Session, Sheet
from ...sheet_frame import frame
from ...state import Attempt
from ...widgets import button, choices
from .setup import UniverseSetup


def offers_luck(session: Session, rolled: Rolled) -> bool:
    """A character's own roll takes only their own Luck."""
    entry = rolled.entry
    if entry.group:
        return bool(_may_spend(session, rolled))
    owner = session.campaign.character(entry.who_id) if entry.own else None
    return allows_luck(rolled.roll) and not (owner and not owner.luck)


def _may_spend(session: Session, rolled: Rolled) -> list[Character]:
    """Those of a group who have Luck, and have not used it on this check."""
    pairs = zip(rolled.entry.group, rolled.roll.parts(), strict=True)
    found = (
        session.campaign.character(member.who_id) for member, part in pairs if allows_luck(part)
    )
    return [one for one in found if one and one.luck]


def use_luck(session: Session, whose: str) -> Attempt | None:
    """The first roll stays, and two more are made."""
    first = session.rolled
    if not (first and offers_luck(session, first)):
        return None
    entry = first.entry
    attempt = Attempt(
        first.roll,
        name=entry.name,
        question=entry.question,
        entered=entry.entered,
        improves=session.play.latest,
        carried=entry.carried,
    )
    if entry.group:
        return _for_one_of_a_group(session, first, attempt, whose)
    if entry.own:
        attempt = replace(attempt, who_id=entry.who_id, who=entry.who, own=entry.own)
    return replace(attempt, roll=replace(first.roll, with_luck=True), stays=first.faces)


def _for_one_of_a_group(
    session: Session, first: Rolled, attempt: Attempt, whose: str
) -> Attempt | None:
    """They move to the end, so that every face that stays comes before the new ones."""
    if whose not in [one.id for one in _may_spend(session, first)]:
        session.open(WhoseInGroup())
        return None
    checks = zip(first.entry.group, first.roll.parts(), first.outcome.rolls, strict=True)
    group, parts, outcomes = zip(
        *sorted(checks, key=lambda each: each[0].who_id == whose), strict=True
    )
    return replace(
        attempt,
        roll=Several((*parts[:-1], replace(parts[-1], with_luck=True))),
        group=group,
        stays=tuple(face for outcome in outcomes for face in outcome.faces),
        payer=whose,
    )


class WhoseInGroup(Sheet):
    def view(self, session: Session) -> Html:
        rolled = session.rolled
        payers = _may_spend(session, rolled) if rolled and rolled.entry.group else []
        return frame(
            "Whose Luck?", choices(_choice(one, "luck", session.now, use_luck) for one in payers)
        )


def with_owner_paying(session: Session, attempt: Attempt) -> Attempt:
    """Nobody is asked whose Luck it is on a character's own roll, unless theirs is not back."""
    owner = session.campaign.character(attempt.who_id) if attempt.own else None
    if attempt.payer is None and cost(attempt.roll) == "luck" and owner and owner.luck:
        return attempt if luck.luck_wait(owner, session.now) else replace(attempt, payer=owner.id)
    return attempt


def serendipity(session: Session, _: str) -> Attempt:
    setup = session.setup(UniverseSetup)
    bonus = setup.bonus_for(setup.asking(session.rules(UniverseRules)))
    return Attempt(LuckRoll(bonus, serendipity=True), "universe")


class Whose(Sheet):
    attempt: Attempt

    def view(self, session: Session) -> Html:
        gift = cost(self.attempt.roll) or ""
        having = [one for one in session.campaign.cast if getattr(one, gift)]
        owner = [one for one in having if self.attempt.own and one.id == self.attempt.who_id]
        payers = [_choice(one, gift, session.now, paid_by) for one in owner or having]
        other = None if owner else button("Someone else", paid_by)
        return frame(f"Whose {gift.capitalize()}?", choices(payers, other))


def _choice(one: Character, gift: str, now: int, action: Action) -> Html:
    if gift == "luck":
        state, ready = luck.luck_state(one, now), not luck.luck_wait(one, now)
    else:
        ready = luck.serendipity_left(one) > 0
        state = luck.serendipity_state(one) if ready else "None left"
    label = (typed(one.name), " ", tag("span", state if ready else f"{state}: overrule"))
    return button(label, action, one.id, class_="primary" if ready else None)


def ask_whose(campaign: Campaign, attempt: Attempt) -> Whose | None:
    """Unless that is settled, or nobody has any."""
    gift, payer = cost(attempt.roll), attempt.payer
    if not gift or payer == "" or (payer and campaign.character(payer)):
        return None
    return Whose(attempt) if any(getattr(one, gift) for one in campaign.cast) else None


def paid_by(session: Session, id: str) -> Attempt | None:
    if not isinstance(session.sheet, Whose):
        return None
    attempt = replace(session.sheet.attempt, payer=id)
    return replace(attempt, who_id=id) if id and not attempt.own else attempt
