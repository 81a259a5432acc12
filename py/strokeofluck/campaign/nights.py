"""Divides history into game nights, and tallies successes and Strokes beside their odds."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from ..dice.errors import RollError
from ..dice.frozen import Frozen
from ..games import game_of
from ..games.base import Expected
from ..games.lines import parse
from .entries import Entry, replay

# For a table that forgets to start a new night.
_LONGEST_BREAK = 12 * 3_600_000


class Tally(Frozen):
    what: str
    tries: int = 0
    seen: int = 0
    predicted: Fraction = Fraction(0)


def is_tonight(latest: Entry, began: int, now: int) -> bool:
    """`began` is when New game night was last tapped."""
    return latest.place >= began and now - latest.time <= _LONGEST_BREAK


def same_night(earlier: Entry, later: Entry, began: int) -> bool:
    was_started = any(earlier.place < start <= later.place for start in (began, later.night))
    return not was_started and later.time - earlier.time <= _LONGEST_BREAK


def add_to_tallies(tallies: dict[str, Tally], entry: Entry) -> None:
    """Rolls with Luck or Serendipity are left out, since people choose when to spend those."""
    for each in _expected(entry.line) if entry.line and not entry.spent else ():
        was = tallies.get(each.what, Tally(each.what))
        tries, seen = was.tries + len(each.chances), was.seen + _times_seen(entry, each)
        tallies[each.what] = Tally(each.what, tries, seen, was.predicted + sum(each.chances))


@lru_cache(maxsize=2048)
def _expected(line: str) -> Iterable[Expected]:
    try:
        roll = parse(line)
    except RollError:  # only a history that was edited can hold such a line
        return ()
    return game_of(roll).expected(roll)


def _times_seen(entry: Entry, expected: Expected) -> int:
    if not expected.parts:
        return getattr(entry, expected.seen_in) or 0
    rolled = replay(entry)
    return sum(bool(rolled and rolled.outcome.rolls[place].success) for place in expected.parts)
