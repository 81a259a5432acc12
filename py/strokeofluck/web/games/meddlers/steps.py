"""What a tap does on the Meddlers screen, and the steps that follow a contest."""

from __future__ import annotations

from ....dice.frozen import replace
from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import Contest
from ....table.characters import NamedPool
from ....table.log import Rolled
from ...markup import Content, tag
from ...session import Session
from ...state import Attempt
from ...widgets import button, icon, step
from .changes import placed, with_dice
from .setup import Change, MeddlersSetup, Role, attempt, hand

_MOST_DAMAGE_BUTTONS = 2


def pick(session: Session, id: str) -> None:
    """The first tap is who acts, and the second who opposes. A roll starts that afresh."""
    setup, character = session.setup(MeddlersSetup), session.table.character(id)
    if character is None:
        return
    if setup.picking == "aggressor" or setup.kind != "contest":
        setup = placed(placed(setup, "aggressor", character), "opposing", None)
        session.set_up(replace(setup, picking="opposing"))
    elif id == setup.aggressor.who:
        session.set_up(replace(placed(setup, "aggressor", None), picking="aggressor"))
    else:
        session.set_up(replace(placed(setup, "opposing", character), picking="aggressor"))


def swap(session: Session, _: str) -> None:
    setup = session.setup(MeddlersSetup)
    setup = replace(setup, aggressor=setup.opposing, opposing=setup.aggressor, picking="aggressor")
    for role in ("aggressor", "opposing"):
        if (now := hand(setup, role, session.table)).saved:
            setup = placed(setup, role, now.character)
    session.set_up(setup.with_side("damage", pool="", change=Change()))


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


def steps(session: Session, rolled: Rolled | None) -> list[Content]:
    offered = list(_damage_on_offer(session, rolled).items())[:_MOST_DAMAGE_BUTTONS]
    buttons = [
        step(f"{pool.name or 'Damage'} {pool.dice}", damage, "D", id) for id, pool in offered
    ]
    swapping = button(
        (icon("swap"), tag("span", "Swap")),
        swap,
        class_="swap",
        aria_label="Swap sides",
        aria_keyshortcuts="S",
        data_when="screen=meddlers&meddlers.kind=contest",
    )
    return [*buttons, swapping]
