"""Any line to its roll."""

from __future__ import annotations

from functools import lru_cache

from ..dice.errors import RollError
from ..dice.roll import Roll
from ..notation.reader import Reader
from . import GAMES

MOST_CHARACTERS = 500


@lru_cache(maxsize=16)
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
    roll: Roll = next(filter(None, (game.parse(reader) for game in GAMES)))
    # The canonical line is what gets stored, so it has to parse too.
    if len(str(roll)) > MOST_CHARACTERS:
        raise RollError(f"Written out in full, this line is over {MOST_CHARACTERS} characters.")
    return roll
