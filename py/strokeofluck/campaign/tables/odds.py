"""Works out each row's chance, and where a table's rows and its roll do not fit together."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import inf

from ...dice import Chances, RollError
from ...games.lines import parse
from .table import Table, TableRow


@lru_cache(maxsize=32)
def _odds_of(line: str) -> Chances | None:
    try:
        return parse(line).odds()
    except RollError:
        return None


@lru_cache(maxsize=32)
def totals_of(line: str) -> tuple[int, ...]:
    """A roll whose odds are out of reach has none."""
    return tuple(odds.results.weights) if (odds := _odds_of(line)) else ()


def has_bands(line: str) -> bool:
    return bool((odds := _odds_of(line)) and odds.bands)


def _places(row: TableRow, totals: Sequence[int]) -> range:
    start = 0 if row.low is None else bisect_left(totals, row.low)
    return range(start, len(totals) if row.high is None else bisect_right(totals, row.high))


def row_chances(table: Table) -> list[Fraction] | None:
    if not (odds := _odds_of(table.line)):
        return None
    totals, rows = totals_of(table.line), table.rows
    owners = [-1] * len(totals)
    for number, row in reversed(list(enumerate(rows))):
        places = _places(row, totals)
        owners[places.start : places.stop] = [number] * len(places)
    lowest = min(rows, key=lambda row: -inf if row.low is None else row.low)
    highest = max(rows, key=lambda row: inf if row.high is None else row.high)
    first, last = rows.index(lowest), rows.index(highest)
    below, above = _places(lowest, totals).start, _places(highest, totals).stop
    ways = [0] * (len(rows) + 1)  # the spare one takes the gaps
    for place, weight in enumerate(odds.results.weights.values()):
        ways[first if place < below else last if place >= above else owners[place]] += weight
    if odds.endless_above != odds.endless_below:  # what the odds leave out lies past that end
        ways[last if odds.endless_above else first] += odds.results.total - sum(ways)
    return [Fraction(each, odds.results.total) for each in ways[:-1]]


def problems(table: Table) -> list[str]:
    """Say in a sentence each gap between rows that can be rolled, and each overlap."""
    first, *rest = sorted(table.rows, key=lambda row: -inf if row.low is None else row.low)
    reached, said = first.high, []
    for row in rest:
        if reached is None or row.low is None or row.low <= reached:
            top = min((each for each in (reached, row.high) if each is not None), default=None)
            said.append(f"Two rows cover {range_text(row.low, top)}. The first is used.")
        else:
            totals = totals_of(table.line) or range(reached, row.low)
            if gap := totals[bisect_right(totals, reached) : bisect_left(totals, row.low)]:
                said.append(f"No row covers {range_text(gap[0], gap[-1])}.")
        reached = None if reached is None or row.high is None else max(reached, row.high)
    return said


def misfits(table: Table) -> list[str]:
    """Say where the rows stop short of the roll's totals, or go beyond them."""
    line, said = table.line, []
    if not (totals := totals_of(line)):
        return []
    for total, end in ((totals[0], "first"), (totals[-1], "last")):
        if not any(row.covers(total) for row in table.rows) and table.row_for(total):
            said.append(f"{line} can come to {total}, which takes the {end} row.")
    for row in () if has_bands(line) else table.rows:  # a bonus reaches the outer bands
        if not _places(row, totals):
            said.append(f"{line} never comes to {range_text(row.low, row.high)}.")
    return said


def range_text(low: int | None, high: int | None) -> str:
    if low is None or high is None:
        return f"{high} or less" if high is not None else f"{low}+"
    return str(low) if low == high else f"{low} to {high}"
