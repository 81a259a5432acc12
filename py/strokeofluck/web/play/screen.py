from functools import lru_cache

from ...dice.frozen import replace
from ...dice.roll import Roll
from ..core.attempt import Attempt
from ..core.markup import Content
from ..core.session import Session
from ..favourites.row import favourites_row
from ..games import GAME_PAGES, page_of
from ..rolling.attempts import would_roll


def regions(session: Session, name: str) -> dict[str, Content]:
    game, roll = GAME_PAGES[name], would_roll(session, name)
    shown = None if isinstance(roll, str) else roll
    return {
        f"{name}-welcome": None if session.latest else game.welcome(session),
        f"{name}-header": game.header(session),
        f"{name}-favourites": favourites_row(session, name),
        f"{name}-form": game.controls(session, shown),
        f"{name}-beside": game.beside_roll(session),
        f"{name}-chance": _chance(session, shown) if shown else game.under_roll(session, None),
    }


def roll(session: Session, game: str) -> Attempt:
    return GAME_PAGES[game].attempt(session)


def enter_real_dice(session: Session, _: str) -> Attempt:
    return replace(roll(session, session.play.game), entered=True)


@lru_cache(maxsize=2 * len(GAME_PAGES))
def _chance(session: Session, roll: Roll) -> str:
    return page_of(roll).under_roll(session, roll)
