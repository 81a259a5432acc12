"""A roll that nobody sees. Code is slow the first few times that the browser runs it."""

from __future__ import annotations

from ..storage.keeper import Keeper
from ..storage.safe_store import NoStore
from .attempts import forward
from .games import GAMES
from .saved_play import SavedPlay
from .screens import card, notices, play
from .session import Session


def rehearse(real: Session) -> None:
    """On a blank form and an empty table, with loaded dice, so that it touches nothing."""
    keeper, game = Keeper(NoStore(), real.keeper.clock), real.play.game
    saved = SavedPlay(keeper)
    session = Session(real.page, keeper, lambda _: 1, saved.play)
    forward(session, GAMES[game].attempt(session))
    saved.save(session.play)
    notices.regions(session)
    card.regions(session)
    play.regions(session, game)
