"""Draws one side's row: a character's pools, or else numbers."""

from typing import cast

from ....games.meddlers.pools import D4
from ....words.numbers import signed
from ...core.markup import Content, Html, tag
from ...core.session import Session
from ...core.state import Role
from ...scene.places import Places
from ...scene.rows import keys_in_view, place_row, roll_keys, solo_rows
from ...ui.controls import number_keys, with_chosen
from ...ui.widgets import icon_button
from .setup import TITLES, MeddlersSetup, SideInPlay
from .setup_changes import forget_result

_NUMBERS = range(1, 7)
_FITS_A_KEY = 3
_VERBS = {"aggressor": "acts", "opposing": "opposes", "damage": "damage"}


def side_row(setup: MeddlersSetup, places: Places, now: SideInPlay) -> Html:
    place, says = now.place, _VERBS[now.name]
    numbers = _NUMBERS[:-1] if places.cast and not places.is_solo else _NUMBERS
    is_known = setup.kind == "contest" and now.side.known and not place.is_group
    if is_known:
        keys, says = _known(now, numbers[:-1]), "rolled"
    elif place.offered:
        changed = now.change_in_words
        if place.is_group:
            changed = f"{signed(setup.more_dice)} each" if setup.more_dice else ""
        if places.is_solo and place.role == "actor":
            return solo_rows(place, TITLES[now.name], show_more, changed)
        in_view = keys_in_view(place, place.offered)
        pools = roll_keys(place, in_view, changed=changed)
        keys = tag("div.pools", pools)
    else:
        keys = _counts(now, numbers)
    return place_row(places, place.role, TITLES[now.name], says, keys, show_more)


def _counts(now: SideInPlay, numbers: range) -> Content:
    dice = now.dice
    count = dice.count if dice else None
    spelt = dice.dice if dice and dice.dice != f"{count}d{D4}" else ""
    if len(spelt) > _FITS_A_KEY:
        numbers = numbers[:-1]
    return _keys(now, "count", "dice", numbers, count, spelt)


def _known(now: SideInPlay, numbers: range) -> Content:
    return (
        tag("div.known", _keys(now, "result", "result", numbers, now.side.result)),
        icon_button("close", f"{TITLES[now.name]}: roll dice instead", forget_result, now.name),
    )


def _keys(
    now: SideInPlay, field: str, what: str, numbers: range, chosen: int | None, spelt: str = ""
) -> Html:
    name, label = f"meddlers.{now.name}.{field}", f"{TITLES[now.name]} {what}"
    keys = "Shift+{}" if now.name == "opposing" else "{}"
    return number_keys(
        name, label, with_chosen(numbers, chosen), chosen, keys=keys, chosen_text=spelt
    )


def show_more(session: Session, role: str) -> None:
    from .side_sheet import SideSheet  # not needed at launch

    session.open(SideSheet(cast("Role", role)))
