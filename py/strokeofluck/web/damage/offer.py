"""Offers the attacker's own damage after a hit. Each of a group that hit has theirs in turn."""

from __future__ import annotations

from ...campaign.attacks import is_peaceful
from ...campaign.campaign import Campaign
from ...campaign.characters import Character, OwnRoll
from ...campaign.entries import LoggedRoll, RollContext, replay
from ...dice.frozen import Frozen
from ...games.lines import parse
from ..core.attempt import Attempt
from ..core.markup import Content, Html, memoize_last, user_text
from ..core.session import Session, Sheet
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, choices, stacked, step_button

_MOST_BUTTONS = 2


class DamageOffer(Frozen):
    hit: LoggedRoll
    attacker: Character
    id: str
    damage: OwnRoll

    @property
    def label(self) -> Html:
        if self.hit.entry.context.group:
            return stacked(
                user_text(self.attacker.name), (user_text(self.damage.name), " ", self.damage.dice)
            )
        return stacked(user_text(self.damage.name), self.damage.dice)


def _on_offer(session: Session) -> dict[str, DamageOffer]:
    history, rolled, done = session.storage.history, session.rolled, set()
    if rolled and rolled.entry.context.follows:
        hit = history.in_view(rolled.entry.context.follows)
        rolled = replay(hit) if hit and hit.context.group else None
        if rolled:
            since = filter(None, map(history.in_view, history.since(rolled.entry.id)))
            done = {
                each.context.who_id for each in since if each.context.follows == rolled.entry.id
            }
    return _offers_after(rolled, session.campaign, frozenset(done)) if rolled else {}


@memoize_last
def _offers_after(
    hit: LoggedRoll, campaign: Campaign, done: frozenset[str]
) -> dict[str, DamageOffer]:
    found: dict[str, DamageOffer] = {}
    outcomes = hit.outcome.rolls if hit.entry.context.group else (hit.outcome,)
    for member, outcome in zip(hit.entry.context.members, outcomes, strict=True):
        one = campaign.character(member.who_id)
        if not one or one.id in done or outcome.success is False or not (damage := one.damage()):
            continue
        improvised = outcome.opposing is not None and not is_peaceful(hit.entry.context.name)
        if member.own in one.attacks() if member.own else improvised:
            found |= {
                f"{one.id} {id}": DamageOffer(hit, one, id, each) for id, each in damage.items()
            }
    return found


def damage_steps(session: Session, *, room: int = _MOST_BUTTONS) -> Content:
    offered = list(_on_offer(session).items())
    buttons = [step_button(each.label, roll_damage, "D", key) for key, each in offered[:room]]
    if rest := len(offered[room:]):
        label = f"{rest} more damage"
        buttons.append(
            button(stacked(str(rest), "more"), show_all, class_="step", aria_label=label)
        )
    return buttons


def roll_damage(session: Session, key: str) -> Attempt | None:
    if not (offered := _on_offer(session).get(key)):
        return None
    hit = offered.hit.entry
    context = RollContext(
        who_id=offered.attacker.id,
        against_id=hit.context.against_id,
        against=hit.context.against,
        name=offered.damage.name,
        own=offered.id,
        follows=hit.id,
    )
    return Attempt(parse(offered.damage.line), context=context)


class AllDamageSheet(Sheet):
    def view(self, session: Session) -> Html:
        offered = _on_offer(session).items()
        return sheet_frame(
            "Damage", choices(button(each.label, roll_damage, key) for key, each in offered)
        )


def show_all(session: Session, _: str) -> None:
    session.open(AllDamageSheet())
