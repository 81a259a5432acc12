"""A roll that nobody sees. Code is slow the first few times that the browser runs it."""

from __future__ import annotations

from ...storage.device_storage import DeviceStorage
from ...storage.safe_store import NoStore
from ..core.session import Session
from ..games import GAME_PAGES
from ..play import card
from ..play import screen as play_screen
from ..rolling.attempts import roll_or_ask
from . import notices
from .saved_play import SavedPlay


def warm_up(real: Session) -> None:
    """On a blank form and an empty table, with loaded dice, so that it touches nothing."""
    storage, game = DeviceStorage(NoStore(), real.storage.clock), real.play.game
    saved = SavedPlay(storage)
    session = Session(real.page, storage, lambda _: 1, saved.play)
    roll_or_ask(session, GAME_PAGES[game].attempt(session))
    saved.save(session.play)
    notices.regions(session)
    card.regions(session)
    play_screen.regions(session, game)
