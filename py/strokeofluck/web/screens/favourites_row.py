"""A play screen's first favourites, and the sheet with the rest."""

from __future__ import annotations

from functools import lru_cache

from ...games.lines import parse
from ...table.campaign import Favourite
from ..games import GAMES, home_of
from ..lists import show_more
from ..markup import Attribute, Html, remembered, tag, typed
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..state import Attempt
from ..widgets import button, choices, hint, stacked

_IN_VIEW = 3


def favourites_row(session: Session, game: str) -> Html:
    ours = _by_screen(session.campaign.favourites)[game]
    return _row(tuple(ours[:_IN_VIEW]), len(ours[_IN_VIEW:]), game)


def roll_favourite(session: Session, id: str) -> Attempt | None:
    favourite = session.campaign.favourite(id)
    return Attempt(parse(favourite.line), name=favourite.name) if favourite else None


@lru_cache(maxsize=len(GAMES))
def _row(first: tuple[Favourite, ...], rest: int, game: str) -> Html:
    if not first:
        return Html()
    pills = [_pill(each, data_repeats=True) for each in first]
    label = f"{rest:,} more {'favourite' if rest == 1 else 'favourites'}"
    others = button(stacked(f"{rest:,}", "more"), show_all, game, class_="rest", aria_label=label)
    keys = tag("div", pills, data_keys=True)
    return tag("div", keys, others if rest else None, role="group", aria_label="Favourites")


def _pill(favourite: Favourite, **more: Attribute) -> Html:
    label = favourite.label
    content = stacked(typed(favourite.name), None if favourite.name == label else label)
    return button(content, roll_favourite, favourite.id, **more)


@remembered
def _by_screen(favourites: tuple[Favourite, ...]) -> dict[str, list[Favourite]]:
    found: dict[str, list[Favourite]] = {name: [] for name in GAMES}
    for favourite in favourites:
        found[home_of(favourite.line).name].append(favourite)
    return found


class AllFavourites(Sheet):
    game: str

    def view(self, session: Session) -> Html:
        ours = _by_screen(session.campaign.favourites)[self.game]
        return frame(
            "Favourites",
            choices(map(_pill, ours[: session.shown])),
            button("Show more", show_more) if len(ours) > session.shown else None,
            hint("The first three are on the screen. Table → Favourites puts them in order."),
        )


def show_all(session: Session, game: str) -> None:
    session.open(AllFavourites(game))
