"""Each game's state, controls and next steps, in a folder of its own. This is the list of them."""

from __future__ import annotations

from typing import Any

from ...dice.roll import Roll
from ...games.lines import belongs_to
from ..game import PageGame
from .meddlers import MeddlersPage
from .plain import DicePage
from .universe import UniversePage

# The app opens on the first. The Dice screen can hold any line, so it comes last.
_PAGES: tuple[PageGame[Any], ...] = (MeddlersPage(), UniversePage(), DicePage())
GAMES = {page.name: page for page in _PAGES}


def home_of(roll: Roll | str) -> PageGame[Any]:
    """Takes a roll or its canonical line."""
    rules = belongs_to(roll)
    return next(page for page in _PAGES if page.rules is rules)
