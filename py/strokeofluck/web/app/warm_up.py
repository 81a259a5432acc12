"""Makes a roll that nobody sees, since code is slow the first few times that it runs."""

from ...storage.device_storage import DeviceStorage
from ...storage.safe_store import NoStore
from ..core import Session
from ..games import GAME_PAGES
from ..play import card
from ..play import screen as play_screen
from ..rolling.attempts import roll_or_ask
from ..rolling.saved_play import SavedPlay
from . import notices


def warm_up(real: Session) -> None:
    """Roll on a blank form and an empty table, with loaded dice, so that nothing is touched."""
    storage, game = DeviceStorage(NoStore(), real.storage.clock), real.play.game
    saved = SavedPlay(storage)
    session = Session(real.page, storage, lambda _: 1, saved.play)
    roll_or_ask(session, GAME_PAGES[game].attempt(session))
    saved.save(session.play)
    notices.regions(session)
    card.regions(session)
    play_screen.regions(session, game)
