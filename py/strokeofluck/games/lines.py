"""Any line to its roll."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import Any

from ..dice.errors import RollError
from ..dice.roll import Roll
from ..dice.several import Several
from ..notation.reader import Reader
from . import GAMES, game_of
from .game import Game

MOST_CHARACTERS = 500


@lru_cache(maxsize=128)
def parse(line: str) -> Roll:
    if len(line) > MOST_CHARACTERS:
        raise RollError(
            f"A line can have at most {MOST_CHARACTERS} characters, and this has {len(line):,}.",
            MOST_CHARACTERS,
        )
    reader = Reader(line)
    reader.take("/roll", "/r")
    if reader.done:
        raise RollError("There is nothing to roll. Try 3d4 vs 2d4, reaction or 2d6+1.")
    rolls = [_one_roll(reader)]
    while reader.take(";"):
        if reader.done:
            raise reader.error("Put another roll after the ; or take it out.")
        rolls.append(_one_roll(reader))
    roll = Several(tuple(rolls)) if rolls[1:] else rolls[0]
    # The canonical line is what gets stored, so it has to parse too.
    if len(str(roll)) > MOST_CHARACTERS:
        raise RollError(f"Written out in full, this line is over {MOST_CHARACTERS} characters.")
    return roll


def _one_roll(reader: Reader) -> Roll:
    roll: Roll = next(filter(None, (game.parse(reader) for game in GAMES)))
    return roll


def belongs_to(roll: Roll | str) -> Game[Any]:
    """The game of a roll or a canonical line. Rolls of different games together are plain dice."""
    if isinstance(roll, str) and ";" in roll:
        with suppress(RollError):
            roll = parse(roll)
    games = set(map(game_of, roll.rolls if isinstance(roll, Several) else [roll]))
    return games.pop() if len(games) == 1 else GAMES[-1]
