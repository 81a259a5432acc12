from contextlib import suppress

from ...campaign import edits
from ...campaign.favourite_rolls import as_it_is_now, made_by
from ...campaign.favourites import Favourite
from ...campaign.limits import new_id
from ...dice.errors import RollError
from ...dice.frozen import replace
from ..core.markup import Html, joined, memoize_last, tag, user_text
from ..core.session import Session
from ..games import GAME_PAGES
from ..saved.removed import removed_button
from ..saved.save_delete import delete_with_undo
from ..ui.paged_list import list_item, paged_list
from ..ui.widgets import button, control_row, empty_message, icon_button
from .editor import editor_for
from .row import roll_favourite


def view(session: Session) -> Html:
    favourites = [as_it_is_now(each, session.campaign) for each in session.campaign.favourites]
    return joined(_list(favourites, session.list_length), removed_button(session))


@memoize_last
def _list(favourites: list[Favourite], shown: int) -> Html:
    def one_of(place: int, one: Favourite) -> Html:
        about = (tag("span", user_text(one.name)), " ", tag("small", one.label))
        last = place == len(favourites) - 1
        return list_item(
            button(about, roll_favourite, one.id, class_="about"),
            icon_button("up", f"Move {one.name} up", up, one.id, disabled=not place),
            icon_button("down", f"Move {one.name} down", down, one.id, disabled=last),
            icon_button("edit", f"Edit {one.name}", edit, one.id),
            icon_button("delete", f"Delete {one.name}", delete, one.id),
        )

    found = [one_of(place, one) for place, one in enumerate(favourites[:shown])]
    nothing = "No favourites yet. After any roll, tap the three dots and Save. It is then one tap."
    return joined(
        control_row(button("New favourite", new, class_="primary")),
        paged_list(found, more=len(favourites) > shown) if found else empty_message(nothing),
    )


def new(session: Session, _: str) -> None:
    """It starts as the roll that is set up, with its characters."""
    favourite = Favourite(new_id(), "", "")
    with suppress(RollError):
        attempt = GAME_PAGES[session.play.game].attempt(session)
        context = replace(attempt.context, table="")  # or its dice could not be typed over
        favourite = made_by(replace(favourite, line=str(attempt.roll)), context, session.campaign)
    session.open(editor_for(favourite, session.campaign))


def edit(session: Session, id: str) -> None:
    if favourite := session.campaign.favourite(id):
        session.open(editor_for(favourite, session.campaign))


def delete(session: Session, id: str) -> None:
    if favourite := session.campaign.favourite(id):
        delete_with_undo(session, favourite)


def up(session: Session, id: str) -> None:
    _move(session, id, -1)


def down(session: Session, id: str) -> None:
    _move(session, id, 1)


def _move(session: Session, id: str, by: int) -> None:
    if favourite := session.campaign.favourite(id):
        session.change(edits.move_record(favourite, by))
