"""Describes a favourite, and sets up one that a link has brought."""

from operator import attrgetter

from ...campaign.favourites.favourite import Favourite
from ...games import describe
from ...games.lines import parse
from ..core import Html, Session, user_text
from ..rolling.load_roll import load_roll
from ..saved.about import About
from ..ui.widgets import button, hint


def _details(favourite: Favourite) -> Html:
    if favourite.table:
        return hint("It rolls on the table ", user_text(favourite.table), ".")
    return hint(describe(parse(favourite.line)))


def set_up(session: Session, line: str) -> None:
    load_roll(session, parse(line), "push")


ABOUT = About(
    attrgetter("label"),
    _details,
    link_buttons=lambda each: None if each.table else button("Set it up", set_up, each.line),
)
