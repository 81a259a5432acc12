"""Declares a GM's table: a roll, and rows that each cover a range of its totals."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from math import inf
from operator import attrgetter

from ..dice.frozen import Frozen
from ..games.lines import parse
from .limits import RefusedError, check_count, check_name

MOST_TABLES = 500
MOST_TABLE_TEXT = 700_000
MOST_ROWS = 1_000
LONGEST_ROW = 2_000


class TableRow(Frozen):
    low: int | None
    """With None, it covers every total up to `high`. Likewise for `high`."""
    high: int | None
    text: str

    def _check(self) -> None:
        check_count(len(self.text), LONGEST_ROW, "characters in a row")

    def covers(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


class Table(Frozen):
    name: str
    line: str
    rows: tuple[TableRow, ...]

    def _check(self) -> None:
        check_name(self.name)
        check_count(len(self.rows), MOST_ROWS, "rows in a table")
        if parse(self.line).parts():
            raise RefusedError(f"A table needs one total, and {self.line} is several rolls.")

    def row_for(self, total: int) -> TableRow | None:
        """The first row that covers it wins, and a total past either end takes the end row."""
        if found := next((row for row in self.rows if row.covers(total)), None):
            return found
        if all(row.low is not None and total < row.low for row in self.rows):
            return min(self.rows, key=attrgetter("low"))
        if all(row.high is not None and row.high < total for row in self.rows):
            return max(self.rows, key=attrgetter("high"))
        return None

    def problems(self) -> list[str]:
        """Say in a sentence each gap between rows that can be rolled, and each overlap."""
        totals, said = totals_of(self.line), []
        first, *rest = sorted(self.rows, key=lambda row: -inf if row.low is None else row.low)
        reached = first.high
        for row in rest:
            if reached is None or row.low is None or row.low <= reached:
                top = min((each for each in (reached, row.high) if each is not None), default=None)
                said.append(f"Two rows cover {range_text(row.low, top)}. The first is used.")
            elif gap := totals[bisect_right(totals, reached) : bisect_left(totals, row.low)]:
                said.append(f"No row covers {range_text(gap[0], gap[-1])}.")
            reached = None if reached is None or row.high is None else max(reached, row.high)
        return said

    def misfits(self) -> list[str]:
        """Say where the rows stop short of the roll's totals, or go beyond them."""
        totals, said = totals_of(self.line), []
        for total, end in ((totals[0], "first"), (totals[-1], "last")):
            if not any(row.covers(total) for row in self.rows) and self.row_for(total):
                said.append(f"{self.line} can come to {total}, which takes the {end} row.")
        can_be_modified = parse(self.line).odds().bands
        for row in () if can_be_modified else self.rows:
            nearest = totals[bisect_left(totals, totals[0] if row.low is None else row.low) :][:1]
            if not any(map(row.covers, nearest)):
                said.append(f"{self.line} never comes to {range_text(row.low, row.high)}.")
        return said


@lru_cache(maxsize=32)
def totals_of(line: str) -> tuple[int, ...]:
    return tuple(parse(line).odds().results.weights)


def range_text(low: int | None, high: int | None) -> str:
    if low is None or high is None:
        return f"{high} or less" if high is not None else f"{low}+" if low is not None else "any"
    return str(low) if low == high else f"{low} to {high}"
