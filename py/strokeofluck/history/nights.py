"""Divides history into game nights, and tallies successes and Strokes beside their odds."""

from fractions import Fraction

from ..dice import Frozen
from ..games import game_of
from .entries import Entry
from .replay import LoggedRoll

# For a table that forgets to start a new night.
_LONGEST_BREAK = 12 * 3_600_000


class Stamp(Frozen):
    """Holds just enough of an entry to put it in a night, which is far quicker to read."""

    id: str
    place: int
    time: int
    night: int
    kind: type[Entry]
    has_a_note: bool
    undoes: str


class Tally(Frozen):
    what: str
    tries: int = 0
    seen: int = 0
    predicted: Fraction = Fraction(0)


def is_tonight(latest: Stamp, began: int, now: int) -> bool:
    """`began` is when New game night was last tapped."""
    return latest.place >= began and now - latest.time <= _LONGEST_BREAK


def began_tonight(time: int, began: int, now: int) -> bool:
    return time >= began and now - time <= _LONGEST_BREAK


def same_night(earlier: Stamp, later: Stamp, began: int) -> bool:
    was_started = any(earlier.place < start <= later.place for start in (began, later.night))
    return not was_started and later.time - earlier.time <= _LONGEST_BREAK


def add_to_tallies(tallies: dict[str, Tally], rolled: LoggedRoll | None) -> None:
    """Rolls with Luck or Serendipity are left out, since people choose when to spend those."""
    if not rolled or rolled.entry.spent:
        return
    for one in game_of(rolled.roll).tries(rolled.roll, rolled.outcome):
        was = tallies.get(one.what) or Tally(one.what)
        seen, predicted = was.seen + one.came_off, was.predicted + one.chance
        tallies[one.what] = Tally(one.what, was.tries + 1, seen, predicted)
