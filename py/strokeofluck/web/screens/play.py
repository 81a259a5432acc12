"""A game's screen, below the result card."""

from __future__ import annotations

from functools import lru_cache

from ...dice.frozen import replace
from ...dice.roll import Roll
from ..attempts import would_roll
from ..games import GAMES, home_of
from ..markup import Content
from ..session import Session
from ..state import Attempt
from .favourites_row import favourites_row


def regions(session: Session, name: str) -> dict[str, Content]:
    game, roll = GAMES[name], would_roll(session, name)
    shown = None if isinstance(roll, str) else roll
    return {
        f"{name}-welcome": None if session.latest else game.welcome(session),
        f"{name}-header": game.header(session),
        f"{name}-favourites": favourites_row(session, name),
        f"{name}-form": game.controls(session, shown),
        f"{name}-beside": game.beside_roll(session),
        f"{name}-chance": _chance(shown) if shown else game.no_roll(session),
    }


def roll(session: Session, game: str) -> Attempt:
    return GAMES[game].attempt(session)


def enter_real_dice(session: Session, _: str) -> Attempt:
    return replace(roll(session, session.play.game), entered=True)


@lru_cache(maxsize=2 * len(GAMES))
def _chance(roll: Roll) -> str:
    return home_of(roll).chance(roll)
