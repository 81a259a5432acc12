from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ..dice import LineError, Repeated, Roll, RollError, Several, as_one_roll, check_rolls
from ..notation.reader import Reader
from . import GAMES, game_of
from .base import Game

LONGEST_LINE = 500


@lru_cache(maxsize=128)
def parse(line: str) -> Roll:
    try:
        return _parsed(line)
    except LineError as refusal:
        offers = _that_parse(refusal.offers)
        raise LineError(refusal.cause, refusal.position or 0, refusal.near, offers) from None


def parse_or_none(line: str) -> Roll | None:
    try:
        return parse(line)
    except RollError:
        return None


def _that_parse(lines: Iterable[str]) -> tuple[str, ...]:
    found = []
    for line in lines:
        with suppress(RollError):
            found.append(str(_parsed(line)))
    return tuple(dict.fromkeys(found))


def _parsed(line: str) -> Roll:
    if len(line) > LONGEST_LINE:
        limit = f"A line can have at most {LONGEST_LINE} characters"
        raise RollError(f"{limit}, and this has {len(line):,}.", LONGEST_LINE)
    reader = Reader(line)
    reader.take("/roll", "/r")
    if reader.done:
        raise RollError("There is nothing to roll. Try 3d4 vs 2d4, reaction or 2d6+1.")
    rolls = [_repeated(reader)]
    while reader.take(";"):
        if reader.done:
            offers = [reader.typed(0, reader.at).rstrip()[:-1] + reader.typed(reader.at)]
            raise reader.error("Put another roll after the ; or take it out.", None, offers)
        rolls.append(_repeated(reader))
    roll = as_one_roll(rolls)
    # The canonical line is what gets stored, so it has to parse too.
    if len(str(roll)) > LONGEST_LINE:
        raise RollError(f"Written out in full, this line is over {LONGEST_LINE} characters.")
    return roll


def _repeated(reader: Reader) -> Roll:
    start, times = reader.at, None
    while (more := _times(reader)) is not None:
        times = more if times is None else times * more
        reader.build_at(start, check_rolls, times)
    roll: Roll = next(filter(None, (game.parse(reader) for game in GAMES)))
    return roll if times is None else reader.build_at(start, Repeated, (roll,) * times)


def _times(reader: Reader) -> int | None:
    start, number = reader.at, reader.number()
    if number is not None and (
        reader.take("#") or (reader.take("rolls", "roll") and reader.take("of"))
    ):
        return number
    reader.at = start
    return None


def home_game(roll: Roll | str) -> Game[Any]:
    """Return the game of a roll or a canonical line. Different games together are plain dice."""
    if isinstance(roll, str) and (";" in roll or " rolls of " in roll):
        with suppress(RollError):
            roll = parse(roll)
    games = set(map(game_of, roll.singles() if isinstance(roll, Several) else [roll]))
    return games.pop() if len(games) == 1 else GAMES[-1]
