"""Putting characters on the sides, and choosing their pools."""

from __future__ import annotations

from typing import cast

from ....dice.frozen import replace
from ....table.characters import Character
from ....table.table import Table
from ...session import Session
from .changes import placed
from .setup import Change, MeddlersSetup, Role, hand, next_side, pool_named


def pick(session: Session, id: str) -> None:
    """The first tap is who acts, and the second who opposes. A roll starts that afresh."""
    setup, table = session.setup(MeddlersSetup), session.table
    if (character := table.character(id)) is None:
        return
    if next_side(setup, table) == "aggressor":
        session.set_up(_acting(setup, character, table))
    elif id == setup.aggressor.who:
        session.set_up(replace(placed(setup, "aggressor", None), picking="aggressor"))
    else:
        if setup.taken_over:  # naming both sides starts a fight, and not another try
            setup = placed(setup, "aggressor", table.character(setup.aggressor.who))
        setup = placed(setup, "opposing", character)
        session.set_up(replace(setup, picking="aggressor", taken_over=False))


def _acting(setup: MeddlersSetup, character: Character, table: Table) -> MeddlersSetup:
    """They try what the last one tried, against the same opponent. That opponent strikes back."""
    last = hand(setup, "aggressor", table)
    same = pool_named(character, last.saved.name) if last.saved else ""
    if character.id == setup.opposing.who:
        setup, same = placed(setup, "opposing", last.character), ""
    setup = placed(setup, "aggressor", character)
    if same:
        setup = setup.with_side("aggressor", pool=same)
    picking = "opposing" if setup.kind == "contest" else "aggressor"
    return replace(setup, picking=picking, taken_over=bool(same))


def choose_pool(session: Session, role_and_id: str) -> None:
    """Damage and the other pools are different kinds of roll, so this may change the kind."""
    role, _, id = role_and_id.partition(" ")
    setup = session.setup(MeddlersSetup)
    setup = setup.with_side(cast("Role", role), pool=id, change=Change(), known=False)
    if role == "opposing":
        setup = replace(setup, picking="aggressor")
    elif role == "damage":
        setup = replace(setup, kind="damage")
    else:
        kind = "contest" if setup.kind == "damage" else setup.kind
        setup = replace(setup, kind=kind, taken_over=False)
    session.set_up(setup)
    session.close()


def take_off(session: Session, role: str) -> None:
    side: Role = "opposing" if role == "opposing" else "aggressor"
    session.set_up(replace(placed(session.setup(MeddlersSetup), side, None), picking="aggressor"))


def forget_result(session: Session, role: str) -> None:
    session.set_up(session.setup(MeddlersSetup).with_side(cast("Role", role), known=False))


def swap(session: Session, _: str) -> None:
    setup = session.setup(MeddlersSetup)
    setup = replace(setup, aggressor=setup.opposing, opposing=setup.aggressor, picking="aggressor")
    for role in ("aggressor", "opposing"):
        if setup.side(role).used:
            setup = setup.with_side(role, known=False)
        if (now := hand(setup, role, session.table)).saved:
            setup = placed(setup, role, now.character)
    session.set_up(setup.with_side("damage", pool="", change=Change()))
