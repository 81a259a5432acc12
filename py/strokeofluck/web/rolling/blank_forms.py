"""Gives the state of play as it is before anything is set up."""

from ...storage.device_storage import DeviceStorage
from ...storage.safe_store import NoStore
from ..core.attempt import Attempt
from ..core.session import Session
from ..core.state import Play
from ..games import GAME_PAGES


def blank_play() -> Play:
    first = next(iter(GAME_PAGES))
    return Play(first, first, {game.setup: game.setup() for game in GAME_PAGES.values()})


def blank_attempt(session: Session, game: str) -> Attempt:
    blank = Session(session.page, DeviceStorage(NoStore(), int), session.source, blank_play())
    return GAME_PAGES[game].attempt(blank)
