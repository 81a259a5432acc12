"""Holds each game's rules, lines and words, in a folder of its own. This is the list of them."""

from typing import Any

from ..dice import Outcome, Roll, Several
from ..words.verdict import Verdict
from .base import Game
from .meddlers import MEDDLERS
from .plain import PLAIN
from .several import SeveralRolls
from .universe import UNIVERSE

# Plain dice take any line that is left, so they come last.
GAMES: tuple[Game[Any], ...] = (MEDDLERS, UNIVERSE, PLAIN)


def game_of(roll: Roll | str) -> Game[Any]:
    if isinstance(roll, Several):
        return _SEVERAL
    line = str(roll)
    return next(game for game in GAMES if line.startswith(game.openers))


_SEVERAL = SeveralRolls(game_of)


def describe(roll: Roll) -> str:
    return game_of(roll).describe(roll)


def verdict_of(roll: Roll, outcome: Outcome) -> Verdict:
    return game_of(roll).verdict_of(roll, outcome)


def label(roll: Roll) -> str:
    return game_of(roll).label(roll)
