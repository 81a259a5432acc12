from contextlib import suppress
from functools import partial

from ...campaign.favourites.favourite import Favourite
from ...campaign.limits import new_id
from ...campaign.tables.table import table_named
from ...dice import RollError, replace
from ...history.players_view import seen_favourite
from ...history.roll_context import favourite_of
from ..core import Content, Session, tag, user_text
from ..games import GAME_PAGES
from ..saved.saved_list import edit_button, saved_list
from ..ui.widgets import button
from .editor import editor_for
from .row import roll_favourite

_NOTHING = "No favourites yet. After any roll, tap the three dots and Save. It is then one tap."


def view(session: Session) -> Content:
    favourites = [seen_favourite(each, session.campaign) for each in session.campaign.favourites]

    def about(favourite: Favourite) -> Content:
        if favourite.table and not table_named(favourite.table, session.campaign.tables):
            return tag("span.refused", "Its table is missing")
        return user_text(favourite.label or "Its dice are hidden")

    adding, tool = button("New favourite", new, class_="primary"), partial(edit_button, edit)
    return saved_list(session, favourites, about, adding, _NOTHING, tool, tap=roll_favourite)


def new(session: Session, _: str) -> None:
    """It starts as the roll that is set up, with its characters."""
    favourite = Favourite(new_id(), "", "")
    with suppress(RollError):
        attempt = GAME_PAGES[session.play.game].attempt(session)
        context = replace(attempt.context, table="")  # or its dice could not be typed over
        favourite = favourite_of(str(attempt.roll), context, session.campaign)
    session.open(editor_for(favourite, session.campaign))


def edit(session: Session, id: str) -> None:
    if favourite := session.campaign.favourite(id):
        session.open(editor_for(favourite, session.campaign))
