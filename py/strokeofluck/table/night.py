"""A night's successes and Strokes, beside what the odds predicted."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction

from ..dice.errors import RollError
from ..dice.frozen import Frozen
from ..games import game_of
from ..games.game import Expected
from ..games.lines import parse
from .log import Entry, replayed

# For a table that forgets to start a new night.
_LONGEST_BREAK = 12 * 3_600_000


class Tally(Frozen):
    what: str
    tries: int
    seen: int
    predicted: Fraction


def tonight(newest_first: Iterable[Entry], began: int) -> list[Entry]:
    entries: list[Entry] = []
    for entry in newest_first:
        if entry.place < began or (entries and entries[-1].time - entry.time > _LONGEST_BREAK):
            break
        entries.append(entry)
    return entries


def _seen(entry: Entry, expected: Expected) -> int:
    if not expected.parts:
        return getattr(entry, expected.seen_in) or 0
    rolled = replayed(entry)
    return sum(bool(rolled and rolled.outcome.rolls[place].success) for place in expected.parts)


def tallies(entries: Iterable[Entry]) -> list[Tally]:
    """Rolls with Luck or Serendipity are left out, since people choose when to spend those."""
    by_line: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.line and not entry.spent:
            by_line.setdefault(entry.line, []).append(entry)
    tries: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    predicted: dict[str, Fraction] = defaultdict(Fraction)
    for line, same in by_line.items():
        try:
            roll = parse(line)
        except RollError:  # only a history that was edited can hold such a line
            continue
        for each in game_of(roll).expected(roll):
            tries[each.what] += len(same) * len(each.chances)
            seen[each.what] += sum(_seen(entry, each) for entry in same)
            predicted[each.what] += len(same) * sum(each.chances)
    return [Tally(what, tries[what], seen[what], predicted[what]) for what in sorted(predicted)]
