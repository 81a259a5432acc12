"""A game's screen, below the result card."""

from __future__ import annotations

from functools import lru_cache

from ...dice.frozen import replace
from ...dice.roll import Roll
from ...games import brief
from ...games.lines import parse
from ...table.table import Favourite
from ..attempts import would_roll
from ..games import GAMES, home_of
from ..markup import Content, Html, joined, remembered, tag, typed
from ..session import Session
from ..state import Attempt
from ..widgets import button, icon

_MOST_CHIPS = 12


def regions(session: Session, name: str) -> dict[str, Content]:
    game, roll = GAMES[name], would_roll(session, name)
    shown = None if isinstance(roll, str) else roll
    return {
        f"{name}-header": game.header(session),
        f"{name}-favourites": _CHIPS[name](session.table.favourites, game.rules.openers),
        f"{name}-form": game.controls(session, shown),
        f"{name}-beside": game.beside_roll(session),
        f"{name}-chance": _chance(shown) if shown else game.no_roll(session),
    }


def roll(session: Session, game: str) -> Attempt:
    return GAMES[game].attempt(session)


def enter_real_dice(session: Session, _: str) -> Attempt:
    return replace(roll(session, session.play.game), entered=True)


def roll_favourite(session: Session, id: str) -> Attempt | None:
    favourite = session.table.favourite(id)
    return Attempt(parse(favourite.line), name=favourite.name) if favourite else None


@lru_cache(maxsize=2 * len(GAMES))
def _chance(roll: Roll) -> str:
    return home_of(roll).chance(roll)


def _chips(favourites: tuple[Favourite, ...], openers: tuple[str, ...]) -> Html:
    ours = [favourite for favourite in favourites if favourite.line.startswith(openers)]
    chips = []
    for favourite in ours[:_MOST_CHIPS]:
        line = brief(favourite.line)
        dice = tag("small", line) if favourite.name not in (line, favourite.line) else None
        label = (icon("star"), typed(favourite.name), " ", dice)
        chips.append(button(label, roll_favourite, favourite.id, class_="chip"))
    if len(ours) > _MOST_CHIPS:
        chips.append(tag("a", f"All {len(favourites):,}", href="#favourites", class_="button chip"))
    return joined(chips)


_CHIPS = {name: remembered(_chips) for name in GAMES}
