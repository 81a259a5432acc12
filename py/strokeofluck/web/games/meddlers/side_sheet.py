"""Offers what is rarer for a side: other dice, a known result, or another kind of roll."""

from __future__ import annotations

from ....campaign.characters.character import DAMAGE_MODIFIERS, DICE_COUNTS, SIDES
from ...core import Content, Html, Session, tag
from ...scene.place_sheet import PlaceSheet
from ...scene.places import places_of
from ...ui.controls import field, modifier_options, number_box, number_keys, select
from ...ui.widgets import button, control_row, group, hint
from .setup import (
    RESULTS,
    ROLL_KINDS,
    SIDE_OF,
    TITLES,
    MeddlersSetup,
    SideInPlay,
    acting_side,
    side_in_play,
)
from .setup_changes import with_control

_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_COMMON_RESULTS = range(1, 13)


class SideSheet(PlaceSheet):
    def title(self) -> str:
        return TITLES[SIDE_OF[self.role]]

    def above(self, session: Session) -> Content:
        places = places_of(session, MeddlersSetup)
        return None if places.cast else _kinds(session.setup_of(MeddlersSetup))

    def below(self, session: Session) -> Content:
        setup, places = session.setup_of(MeddlersSetup), places_of(session, MeddlersSetup)
        acts = self.role == "actor"
        now = acting_side(setup, places) if acts else side_in_play(setup, places, "opposing")
        if now.place.is_group:
            return None
        dice, known = (
            None if now.place.is_hidden else _dice(now),
            _known(now) if setup.kind == "contest" else None,
        )
        kinds = (tag("h3", "Kind of roll"), _kinds(setup)) if places.cast and acts else None
        return (known, dice) if now.saved else (dice, known), kinds


def _kinds(setup: MeddlersSetup) -> Html:
    buttons = [
        button(name, choose_and_close, f"kind {kind}", aria_pressed=kind == setup.kind)
        for kind, name in ROLL_KINDS.items()
    ]
    return group("div.segments", "Kind", buttons)


def _dice(now: SideInPlay) -> Content:
    name, dice = f"meddlers.{now.name}", now.dice
    sides = dice.sides if dice else now.side.sides
    added = None
    if dice and dice.damage:
        added = field(
            "Plus", select(f"{name}.modifier", modifier_options(DAMAGE_MODIFIERS), dice.modifier)
        )
    count = number_box(
        f"{name}.count", dice.count if dice else None, DICE_COUNTS, optional=not dice
    )
    return (
        tag("h3", "Other dice, for this roll only" if now.saved else "Dice"),
        number_keys(f"{name}.sides", "Die size", _COMMON_SIDES, sides, text="d{}"),
        control_row(
            field("How many", count),
            field("Sides", number_box(f"{name}.sides", sides, SIDES)),
            added,
            kind="pair",
        ),
    )


def _known(now: SideInPlay) -> Content:
    result = now.side.result if now.side.known else None
    buttons = [
        button(str(n), choose_and_close, f"{now.name}.result {n}", aria_pressed=n == result)
        for n in _COMMON_RESULTS
    ]
    higher = number_box(f"meddlers.{now.name}.result", result, RESULTS, optional=True)
    return (
        tag("h3", "Known result"),
        hint("A player rolled real dice for this side? Tap their result, and Roll does the other."),
        group("div.numbers.known", "Known result", buttons),
        tag("label.inline", tag("span", "Any other result"), higher),
    )


def choose_and_close(session: Session, path_and_value: str) -> None:
    path, _, value = path_and_value.partition(" ")
    session.change_setup(
        with_control(
            session.setup_of(MeddlersSetup), places_of(session, MeddlersSetup), path, value
        )
    )
    session.close()
