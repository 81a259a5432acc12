"""Lists the games on the page. Each has its state, controls and next steps in its own folder."""

from typing import Any

from ...dice import Roll
from ...games.house_rules import HouseRules
from ...games.lines import home_game
from .base import GamePage
from .meddlers import MeddlersPage
from .plain import DicePage
from .universe import UniversePage
from .universe.skills import SkillsPage

# The app opens on the first. The Dice screen can hold any line, so it comes last.
_PAGES: tuple[GamePage[Any], ...] = (MeddlersPage(), SkillsPage(), UniversePage(), DicePage())
GAME_PAGES = {page.name: page for page in _PAGES}


def page_of(roll: Roll | str, table: str = "") -> GamePage[Any]:
    """Find the screen where a roll belongs, or where the table that it is made on does."""
    if table:
        return next(page for page in _PAGES if page.rolls_tables)
    rules, line = home_game(roll), str(roll).lstrip("0123456789").removeprefix(" rolls of ")
    return next(page for page in _PAGES if page.rules is rules and line.startswith(page.openers))


def describe_house_rules(rules: HouseRules) -> str:
    return " ".join(filter(None, (page.describe_house_rules(rules) for page in _PAGES)))
