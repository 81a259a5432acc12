"""Draws a play screen's first favourites, and the sheet with the rest."""

from functools import lru_cache

from ...campaign.favourites.favourite import Favourite
from ...campaign.limits import RefusedError
from ...campaign.tables.table import table_named
from ...games.lines import parse
from ...history.players_view import seen_favourite
from ...history.roll_context import context_of
from ..core import Attempt, Attribute, Html, Session, Sheet, memoize_last, tag, user_text
from ..games import GAME_PAGES, page_of
from ..ui.layout import more_button, sheet_frame, show_more
from ..ui.short_name import short_name
from ..ui.widgets import button, choices, group, hint, stacked

_IN_VIEW = 3


def favourites_on(session: Session, game: str) -> list[Favourite]:
    return _by_screen(session.campaign.favourites)[game]


def favourites_row(session: Session, game: str) -> Html:
    ours = favourites_on(session, game)
    first = tuple([seen_favourite(each, session.campaign) for each in ours[:_IN_VIEW]])
    return _row(first, len(ours[_IN_VIEW:]), game)


def roll_favourite(session: Session, id: str) -> Attempt | None:
    campaign = session.campaign
    if not (favourite := campaign.favourite(id)):
        return None
    if favourite.table:
        if not (table := table_named(favourite.table, campaign.tables)):
            raise RefusedError(f"This campaign has no table named {favourite.table}.")
        return page_of(table.line, table.id).attempt_on(session, table)
    favourite = favourite.as_it_is_now(campaign.find)
    return Attempt(parse(favourite.line), context=context_of(favourite, campaign))


@lru_cache(maxsize=len(GAME_PAGES))
def _row(first: tuple[Favourite, ...], rest: int, game: str) -> Html:
    if not first:
        return Html()
    names = [each.name for each in first]
    pills = [_pill(each, short_name(each.name, among=names), data_repeats=True) for each in first]
    others = more_button("Favourites", AllFavouritesSheet, game)
    keys = tag("div", pills, data_keys=True)
    return group("div", "Favourites", keys, others if rest else None)


def _pill(favourite: Favourite, name: Html, **more: Attribute) -> Html:
    label = favourite.label
    content = stacked(name, None if favourite.name == label else label)
    return button(content, roll_favourite, favourite.id, **more)


@memoize_last
def _by_screen(favourites: tuple[Favourite, ...]) -> dict[str, list[Favourite]]:
    found: dict[str, list[Favourite]] = {name: [] for name in GAME_PAGES}
    for favourite in favourites:
        found[page_of(favourite.line, favourite.table).name].append(favourite)
    return found


class AllFavouritesSheet(Sheet):
    game: str

    def view(self, session: Session) -> Html:
        ours = favourites_on(session, self.game)
        shown = [seen_favourite(each, session.campaign) for each in ours[: session.list_length]]
        pills = choices(_pill(each, user_text(each.name)) for each in shown)
        more = len(ours) > session.list_length and button("Show more", show_more)
        about = hint("The first three are on the screen. Campaign → Favourites puts them in order.")
        return sheet_frame("Favourites", pills, more, about)
