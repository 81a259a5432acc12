"""Gives the state of play as it is before anything is set up."""

from __future__ import annotations

from ...storage.device_storage import DeviceStorage
from ...storage.safe_store import NoStore
from ..core.session import Session
from ..core.state import Attempt, Play
from ..games import GAME_PAGES


def blank_play() -> Play:
    first = next(iter(GAME_PAGES))
    return Play(first, first, {game.setup: game.setup() for game in GAME_PAGES.values()})


def blank_attempt(session: Session, game: str) -> Attempt:
    """What a game's screen rolls before anything is saved or set up."""
    blank = Session(session.page, DeviceStorage(NoStore(), int), session.source, blank_play())
    return GAME_PAGES[game].attempt(blank)
