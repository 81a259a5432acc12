"""Spends a character's Luck or Serendipity on a roll."""

from __future__ import annotations

from ....campaign import luck
from ....campaign.campaign import Campaign
from ....campaign.characters import Character
from ....campaign.entries import LoggedRoll
from ....dice.frozen import replace
from ....dice.several import Several
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import LuckRoll, allows_luck, gift_spent
from ...core.actions import Action
from ...core.attempt import Attempt
from ...core.markup import Html, tag, user_text
from ...core.session import Session, Sheet
from ...ui.sheet_frame import sheet_frame
from ...ui.widgets import button, choices
from .setup import UniverseSetup


def offers_luck(session: Session, rolled: LoggedRoll) -> bool:
    """A character's own roll takes only their own Luck."""
    entry = rolled.entry
    if entry.context.group:
        return bool(_may_spend(session, rolled))
    owner = session.campaign.character(entry.context.who_id) if entry.context.own else None
    return allows_luck(rolled.roll) and not (owner and not owner.luck)


def _may_spend(session: Session, rolled: LoggedRoll) -> list[Character]:
    """Return those of a group who have Luck, and have not used it on this check."""
    pairs = zip(rolled.entry.context.group, rolled.roll.parts(), strict=True)
    found = (
        session.campaign.character(member.who_id) for member, part in pairs if allows_luck(part)
    )
    return [one for one in found if one and one.luck]


def use_luck(session: Session, whose: str) -> Attempt | None:
    first = session.rolled
    if not (first and offers_luck(session, first)):
        return None
    entry = first.entry
    attempt = Attempt(
        first.roll,
        context=entry.context,
        takes_typed_question=False,
        entered=entry.entered,
        improves=session.play.latest,
        carried=entry.carried,
    )
    if entry.context.group:
        return _for_one_of_a_group(session, first, attempt, whose)
    return replace(attempt, roll=replace(first.roll, with_luck=True), stays=first.faces)


def _for_one_of_a_group(
    session: Session, first: LoggedRoll, attempt: Attempt, whose: str
) -> Attempt | None:
    """Move whoever spends Luck to the end, so that every face that stays precedes the new ones."""
    if whose not in [one.id for one in _may_spend(session, first)]:
        session.open(WhoseLuckSheet())
        return None
    checks = zip(first.entry.context.group, first.roll.parts(), first.outcome.rolls, strict=True)
    group, parts, outcomes = zip(
        *sorted(checks, key=lambda each: each[0].who_id == whose), strict=True
    )
    return replace(
        attempt.with_context(group=group),
        roll=Several((*parts[:-1], replace(parts[-1], with_luck=True))),
        stays=tuple(face for outcome in outcomes for face in outcome.faces),
        payer=whose,
    )


class WhoseLuckSheet(Sheet):
    def view(self, session: Session) -> Html:
        rolled = session.rolled
        payers = _may_spend(session, rolled) if rolled and rolled.entry.context.group else []
        return sheet_frame(
            "Whose Luck?", choices(_choice(one, "luck", session.now, use_luck) for one in payers)
        )


def with_owner_paying(session: Session, attempt: Attempt) -> Attempt:
    """Nobody is asked whose Luck it is on a character's own roll, unless theirs is not back."""
    owner = session.campaign.character(attempt.context.who_id) if attempt.context.own else None
    if attempt.payer is None and gift_spent(attempt.roll) == "luck" and owner and owner.luck:
        return attempt if luck.luck_wait(owner, session.now) else replace(attempt, payer=owner.id)
    return attempt


def use_serendipity(session: Session, _: str) -> Attempt:
    setup = session.setup_of(UniverseSetup)
    bonus = setup.bonus_for(setup.asking(session.rules(UniverseRules)))
    return Attempt(LuckRoll(bonus, serendipity=True), "universe")


class WhoPaysSheet(Sheet):
    attempt: Attempt

    def view(self, session: Session) -> Html:
        gift = gift_spent(self.attempt.roll) or ""
        having = [one for one in session.campaign.in_play if getattr(one, gift)]
        owner = [
            one
            for one in having
            if self.attempt.context.own and one.id == self.attempt.context.who_id
        ]
        payers = [_choice(one, gift, session.now, self.paid_by) for one in owner or having]
        other = None if owner else button("Someone else", self.paid_by)
        return sheet_frame(f"Whose {gift.capitalize()}?", choices(payers, other))

    def paid_by(self, session: Session, id: str) -> Attempt | None:
        attempt = replace(self.attempt, payer=id)
        return attempt if attempt.context.own else attempt.with_context(who_id=id, who="")


def _choice(one: Character, gift: str, now: int, action: Action) -> Html:
    if gift == "luck":
        state, ready = luck.describe_luck(one, now), not luck.luck_wait(one, now)
    else:
        ready = luck.serendipity_left(one) > 0
        state = luck.describe_serendipity(one) if ready else "None left"
    label = (user_text(one.name), " ", tag("span", state if ready else f"{state}: overrule"))
    return button(label, action, one.id, class_="primary" if ready else None)


def ask_who_pays(campaign: Campaign, attempt: Attempt) -> WhoPaysSheet | None:
    """Ask whose Luck or Serendipity it is, unless that is settled or nobody has any."""
    gift, payer = gift_spent(attempt.roll), attempt.payer
    if not gift or payer == "" or (payer and campaign.character(payer)):
        return None
    return WhoPaysSheet(attempt) if any(getattr(one, gift) for one in campaign.in_play) else None
