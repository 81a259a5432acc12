"""The list of favourites."""

from __future__ import annotations

from contextlib import suppress

from ...dice.errors import RollError
from ...table import edits
from ...table.campaign import Favourite
from ..games import GAMES
from ..keeping import discard
from ..lists import item, items
from ..markup import Html, joined, remembered, tag, typed
from ..session import Session
from ..sheets.favourite import FavouriteEditor, new_favourite
from ..sheets.removed import way_to_removed
from ..widgets import button, empty, icon_button, row
from .favourites_row import roll_favourite


def view(session: Session) -> Html:
    return joined(_list(session.campaign.favourites, session.shown), way_to_removed(session))


@remembered
def _list(favourites: tuple[Favourite, ...], shown: int) -> Html:
    def one_of(place: int, one: Favourite) -> Html:
        about = (tag("span", typed(one.name)), " ", tag("small", one.label))
        last = place == len(favourites) - 1
        return item(
            button(about, roll_favourite, one.id, class_="about"),
            icon_button("up", f"Move {one.name} up", up, one.id, disabled=not place),
            icon_button("down", f"Move {one.name} down", down, one.id, disabled=last),
            icon_button("edit", f"Edit {one.name}", edit, one.id),
            icon_button("delete", f"Delete {one.name}", delete, one.id),
        )

    found = [one_of(place, one) for place, one in enumerate(favourites[:shown])]
    nothing = "No favourites yet. Tap Save under any result, and that roll is one tap from then on."
    return joined(
        row(button("New favourite", new, class_="primary")),
        items(found, more=len(favourites) > shown) if found else empty(nothing),
    )


def new(session: Session, _: str) -> None:
    line = ""
    with suppress(RollError):
        line = str(GAMES[session.play.game].attempt(session).roll)
    session.open(new_favourite(line))


def edit(session: Session, id: str) -> None:
    if favourite := session.campaign.favourite(id):
        session.open(FavouriteEditor(favourite, favourite.name, favourite.line))


def delete(session: Session, id: str) -> None:
    if favourite := session.campaign.favourite(id):
        discard(session, favourite)


def up(session: Session, id: str) -> None:
    _move(session, id, -1)


def down(session: Session, id: str) -> None:
    _move(session, id, 1)


def _move(session: Session, id: str, by: int) -> None:
    if favourite := session.campaign.favourite(id):
        session.change(edits.moving(favourite, by))
