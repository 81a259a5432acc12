"""Declares a GM's table: a roll, and rows that each cover a range of its totals."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Self

from ...dice import Frozen, Roll, replace
from ...games.lines import parse, parse_or_none
from ..limits import RefusedError, check_count
from ..names import called_as
from ..records import Find, Reference, SavedThing

MOST_TABLES = 500
MOST_ROWS = 1_000
LONGEST_ROW = 2_000
CALL = r"\{([^{}\n]+)\}"
_END = r"-?[0-9]{1,9}"
_RANGE = rf"(?:{_END}(?:\.\.(?:{_END})?)?|\.\.{_END}) "


class TableRow(Frozen):
    low: int | None
    """With None, it covers every total up to `high`. Likewise for `high`."""
    high: int | None
    text: str

    def _check(self) -> None:
        check_count(len(self.text), LONGEST_ROW, "characters in a row")

    def covers(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


def _check_row_lines(text: str) -> None:
    check_count(text.count("\n"), MOST_ROWS, "rows in a table")
    if not re.fullmatch(rf"(?:{_RANGE}.{{0,{LONGEST_ROW}}}+\n)++", text):
        wanted = f"a range and up to {LONGEST_ROW:,} characters"
        raise RefusedError(f"each row should be {wanted}, as in 1..3 Rain.")


def row_lines(rows: Iterable[TableRow]) -> str:
    def end(total: int | None) -> str:
        return "" if total is None else str(total)

    text = "".join(
        f"{row.low if row.low == row.high else end(row.low) + '..' + end(row.high)} {row.text}\n"
        for row in rows
    )
    _check_row_lines(text)
    return text


@lru_cache(maxsize=32)
def _rows_in(text: str) -> tuple[TableRow, ...]:
    rows = []
    for line in text.split("\n")[:-1]:
        totals, _, words = line.partition(" ")
        ends = [int(end) if end else None for end in totals.split("..")]
        rows.append(TableRow(ends[0], ends[-1], words))
    return tuple(rows)


class Table(SavedThing):
    line: str
    row_lines: Annotated[str, _check_row_lines]
    """The rows are kept as one text, so that a launch does not wait for thousands of them."""

    @property
    def rows(self) -> tuple[TableRow, ...]:
        return _rows_in(self.row_lines)

    @property
    def roll(self) -> Roll:
        if (roll := parse(self.line)).parts():
            raise RefusedError(f"A table needs one total, and {self.line} is several rolls.")
        return roll

    def row_for(self, total: int) -> TableRow | None:
        """The first row that covers it wins, and a total past either end takes the end row."""
        rows = self.rows
        if found := next((row for row in rows if row.covers(total)), None):
            return found
        if all(row.low is not None and total < row.low for row in rows):
            return min(rows, key=attrgetter("low"))
        if all(row.high is not None and row.high < total for row in rows):
            return max(rows, key=attrgetter("high"))
        return None

    def missing_calls(self, find: Find) -> list[str]:
        """List the names in braces that are neither a table nor dice."""
        missing = dict.fromkeys(each.name for each in self.references() if not find(each))
        return [name for name in missing if not single_roll(name)]

    def with_references(self, change: Callable[[Reference], Reference]) -> Self:
        def changed(call: re.Match[str]) -> str:
            if not re.fullmatch(CALL, text := f"{{{change(Reference(Table, call[1])).name}}}"):
                raise RefusedError(f"{self.name} calls this table, so its name cannot hold braces.")
            return text

        if (text := re.sub(CALL, changed, self.row_lines)) == self.row_lines:
            return self
        _check_row_lines(text)
        return replace(self, row_lines=text)


def table_named(name: str, tables: Iterable[Table]) -> Table | None:
    wanted = called_as(name)
    return next((each for each in tables if called_as(each.name) == wanted), None)


def single_roll(line: str) -> Roll | None:
    """Return the line's roll, unless it is no roll or is several."""
    roll = parse_or_none(line)
    return None if roll is None or roll.parts() else roll


def length_of_rows(tables: Sequence[Table], room: int) -> int:
    """The ranges do not count, but leaving them out takes time, which is spared if they fit."""
    if (length := sum([len(each.row_lines) for each in tables])) <= room:
        return length
    return len(re.sub(r"\n[^ ]* ?", "", "".join(["\n", *(each.row_lines for each in tables)])))
