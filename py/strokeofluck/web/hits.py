"""After a hit, the attacker's own damage. Each of a group that hit has theirs in turn."""

from __future__ import annotations

from ..dice.frozen import Frozen
from ..games.lines import parse
from ..table.attacks import is_peaceful
from ..table.campaign import Campaign
from ..table.characters import Character, Named
from ..table.log import Rolled, replayed
from .markup import Content, Html, remembered, typed
from .session import Session, Sheet
from .sheet_frame import frame
from .state import Attempt
from .widgets import button, choices, stacked, step

_MOST_BUTTONS = 2


class Offered(Frozen):
    hit: Rolled
    attacker: Character
    id: str
    damage: Named

    @property
    def label(self) -> Html:
        if self.hit.entry.group:
            return stacked(
                typed(self.attacker.name), (typed(self.damage.name), " ", self.damage.dice)
            )
        return stacked(typed(self.damage.name), self.damage.dice)


def _on_offer(session: Session) -> dict[str, Offered]:
    history, rolled, done = session.keeper.history, session.rolled, set()
    if rolled and rolled.entry.follows:
        hit = history.in_view(rolled.entry.follows)
        rolled = replayed(hit) if hit and hit.group else None
        if rolled:
            since = history.since(rolled.entry.id)
            done = {each.who_id for each in since if each.follows == rolled.entry.id}
    return _after(rolled, session.campaign, frozenset(done)) if rolled else {}


@remembered
def _after(hit: Rolled, campaign: Campaign, done: frozenset[str]) -> dict[str, Offered]:
    found: dict[str, Offered] = {}
    outcomes = hit.outcome.rolls if hit.entry.group else (hit.outcome,)
    for member, outcome in zip(hit.entry.members, outcomes, strict=True):
        one = campaign.character(member.who_id)
        if not one or one.id in done or outcome.success is False or not (damage := one.damage()):
            continue
        improvised = outcome.opposing is not None and not is_peaceful(hit.entry.name)
        if member.own in one.attacks() if member.own else improvised:
            found |= {f"{one.id} {id}": Offered(hit, one, id, each) for id, each in damage.items()}
    return found


def damage_steps(session: Session, *, room: int = _MOST_BUTTONS) -> Content:
    offered = list(_on_offer(session).items())
    buttons = [step(each.label, roll_damage, "D", key) for key, each in offered[:room]]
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
    return Attempt(
        parse(offered.damage.line),
        who_id=offered.attacker.id,
        against_id=hit.against_id,
        against=hit.against,
        name=offered.damage.name,
        own=offered.id,
        follows=hit.id,
    )


class AllDamage(Sheet):
    def view(self, session: Session) -> Html:
        offered = _on_offer(session).items()
        return frame(
            "Damage", choices(button(each.label, roll_damage, key) for key, each in offered)
        )


def show_all(session: Session, _: str) -> None:
    session.open(AllDamage())
