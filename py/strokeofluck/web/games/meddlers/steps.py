"""The rolls that are one tap away: a die more or fewer, and damage after a hit."""

from __future__ import annotations

from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import Contest
from ....table.characters import NamedPool
from ....table.log import Rolled
from ...markup import Content, Html, typed
from ...session import Session, Sheet
from ...sheet_frame import frame
from ...state import Attempt
from ...widgets import button, choices, stacked, step
from .changes import with_dice
from .setup import MeddlersSetup, Role, attempt, hand

_MOST_DAMAGE_BUTTONS = 2


def nudge(session: Session, by: str) -> Attempt:
    """Roll at once with one die more or fewer in the acting pool, and leave the form as it is."""
    setup, table = session.setup(MeddlersSetup), session.table
    known = setup.kind == "contest" and setup.aggressor.known
    role: Role = "damage" if setup.kind == "damage" else "opposing" if known else "aggressor"
    pool = Pool(hand(setup, role, table).dice_to_roll().count + int(by))
    return attempt(with_dice(setup, role, table, "count", pool.count), table)


def _damage_on_offer(session: Session, rolled: Rolled | None) -> dict[str, NamedPool]:
    """After a hit, the attacker's own. The Damage tab's dice are only for a hit by nobody."""
    if not (rolled and isinstance(rolled.roll, Contest) and rolled.outcome.success):
        return {}
    if rolled.entry.who or rolled.entry.who_id:
        attacker = session.table.character(rolled.entry.who_id)
        return attacker.pools_by_id(damage=True) if attacker else {}
    own = session.setup(MeddlersSetup).damage
    return {"": NamedPool("", own.count, own.sides, True, own.modifier)}


def damage(session: Session, id: str) -> Attempt | None:
    rolled = session.rolled
    pool = _damage_on_offer(session, rolled).get(id)
    if not (rolled and pool):
        return None
    hit = rolled.entry
    return Attempt(pool.damage_roll, "", hit.who_id, hit.against_id, "", hit.against, pool.name)


def _label(pool: NamedPool) -> Html:
    return stacked(typed(pool.name) if pool.name else "Damage", pool.dice)


def steps(session: Session, rolled: Rolled) -> Content:
    offered = list(_damage_on_offer(session, rolled).items())
    buttons = [step(_label(pool), damage, "D", id) for id, pool in offered[:_MOST_DAMAGE_BUTTONS]]
    if rest := len(offered[_MOST_DAMAGE_BUTTONS:]):
        label = f"{rest} more damage"
        buttons.append(
            button(stacked(str(rest), "more"), show_all, class_="step", aria_label=label)
        )
    return buttons


class AllDamage(Sheet):
    def view(self, session: Session) -> Html:
        offered = _damage_on_offer(session, session.rolled).items()
        return frame("Damage", choices(button(_label(pool), damage, id) for id, pool in offered))


def show_all(session: Session, _: str) -> None:
    session.open(AllDamage())
