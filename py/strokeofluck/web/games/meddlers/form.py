"""Draws the Meddlers screen: a row for each side, and the choice of mechanic."""

from typing import cast

from ....games.meddlers.pools import D4, Mechanic
from ....games.meddlers.words import MECHANIC_NAMES
from ....words.numbers import signed
from ...core import Content, Html, Role, Session, joined, memoize_last, tag
from ...scene.places import NOBODY, Places
from ...scene.rows import duel_row, is_a_duel, keys_in_view, place_row, roll_keys, roster, solo_rows
from ...ui.controls import number_keys, radio, segments, select, with_chosen
from ...ui.widgets import icon_button, stacked
from .setup import ROLL_KINDS, SIDE_OF, MeddlersSetup, SideInPlay, setup_and_places
from .setup_changes import forget_result

_NUMBERS = range(1, 7)
_FITS_A_KEY = 3
_VERBS = {"aggressor": "acts", "opposing": "opposes", "damage": "damage"}
_MECHANICS = {
    "highest": "The highest die counts.",
    "sum": "All the dice are added.",
    "stroke": "Highest die; two 4s earn a bonus die.",
}


def form(session: Session) -> Html:
    setup, places = setup_and_places(session)
    if setup.kind == "damage":
        places = NOBODY
    sides = [setup.in_play(places, name) for name in SIDE_OF.values()]
    has_pools = all(x.place.offered and not x.side.known for x in sides) or places.opponent.is_gap
    if not (is_a_duel(session, places) and has_pools and setup.kind == "contest"):
        return joined(roster(session, places), _rows(setup, places))
    changed = [each.change_in_words for each in sides]
    if places.actor.is_group:
        changed[0] = f"{signed(setup.more_dice)} each" * bool(setup.more_dice)
    return joined(roster(session, places), duel_row(places, show_more, changed))


@memoize_last
def _rows(setup: MeddlersSetup, places: Places) -> Html:
    acting = side_row(setup, places, setup.acting(places))
    if setup.kind == "contest":
        opposing = setup.in_play(places, "opposing")
        return joined(acting, side_row(setup, places, opposing))
    kinds = segments("meddlers.kind", "Kind", ROLL_KINDS, setup.kind)
    return joined(acting, kinds)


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
            return solo_rows(place, now.title, show_more, changed)
        in_view = keys_in_view(place, place.offered)
        pools = roll_keys(place, in_view, changed=changed)
        keys = tag("div.pools", pools)
    else:
        keys = _counts(now, numbers)
    return place_row(places, place.role, now.title, says, keys, show_more)


def _counts(now: SideInPlay, numbers: range) -> Content:
    dice = now.dice
    count = dice.count if dice else None
    spelt = dice.dice if dice and dice.dice != f"{count}d{D4}" else ""
    if len(spelt) > _FITS_A_KEY:
        numbers = numbers[:-1]
    return _keys(now, "count", "dice", numbers, count, spelt)


def _known(now: SideInPlay, numbers: range) -> Content:
    keys = tag("div.known", _keys(now, "result", "result", numbers, now.side.result))
    label = f"{now.title}: roll dice instead"
    return keys, icon_button("close", label, forget_result, now.name)


def _keys(
    now: SideInPlay, field: str, what: str, numbers: range, chosen: int | None, spelt: str = ""
) -> Html:
    name, label = f"meddlers.{now.name}.{field}", f"{now.title} {what}"
    keys = "Shift+{}" if now.name == "opposing" else "{}"
    shown = with_chosen(numbers, chosen)
    return number_keys(name, label, shown, chosen, keys=keys, chosen_text=spelt)


def show_more(session: Session, role: str) -> None:
    from .side_sheet import SideSheet  # not needed at launch

    session.open(SideSheet(cast("Role", role)))


@memoize_last
def mechanic_menu(chosen: Mechanic) -> Html:
    options = MECHANIC_NAMES.items()
    return select("settings.mechanic", options, chosen, aria_label="Mechanic", class_="pill")


def mechanic_choices(chosen: Mechanic) -> Html:
    radios = [
        radio("settings.mechanic", key, stacked(name, _MECHANICS[key]), chosen, class_="check")
        for key, name in MECHANIC_NAMES.items()
    ]
    return tag("div", radios, role="radiogroup", aria_label="The campaign’s mechanic")
