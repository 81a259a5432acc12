"""Rolls on a table, and then for the dice and the tables that its row names."""

import re
from collections.abc import Iterable
from functools import partial

from ..dice.errors import RollError
from ..dice.faces import Faces
from ..dice.frozen import Frozen
from ..dice.roll import Roll
from ..games.lines import parse
from .limits import RefusedError, check_count
from .tables import Table

DEEPEST = 10
MOST_ROLLS = 100
_CALL_OR_DICE = re.compile(
    r"\{([^{}]+)\}|(?<![\w/])(\d{0,3}d(?:\d+|%)(?: ?[+-] ?\d+(?![\d/]|d[\d%]))?)(?![^\W_x]|\d)",
    re.I,
)


class Drawn(Frozen):
    value: int
    text: str
    beside: tuple[tuple[str, int], ...]
    """This has each of the bare dice that stay in the text, with its total."""


def draw(table: Table, tables: Iterable[Table], faces: Faces) -> Drawn:
    """The faces are the table's own, and then those of its row from left to right."""
    drawing = _Drawing(tables, faces)
    value, text = drawing.from_table(table, ())
    return Drawn(value, text, tuple(drawing.beside))


def table_named(name: str, tables: Iterable[Table]) -> Table | None:
    wanted = name.casefold().split()
    return next((each for each in tables if each.name.casefold().split() == wanted), None)


class _Drawing:
    def __init__(self, tables: Iterable[Table], faces: Faces) -> None:
        self._tables, self._faces = tuple(tables), faces
        self._rolls = 0
        self.beside: list[tuple[str, int]] = []

    def from_table(self, table: Table, callers: tuple[str, ...]) -> tuple[int, str]:
        path = (*callers, table.name)
        if len(path) > DEEPEST:
            raise RefusedError(_too_deep(path))
        total = self._total(parse(table.line))
        if not (row := table.row_for(total)):
            return total, f"{table.name} has no row for {total}"
        return total, _CALL_OR_DICE.sub(partial(self._filled_in, path), row.text)

    def _filled_in(self, path: tuple[str, ...], found: re.Match[str]) -> str:
        called, bare = found.groups()
        if called and (table := table_named(called, self._tables)):
            return self.from_table(table, path)[1]
        roll = _single_roll(called or bare)
        if bare:
            self.beside += [(bare, self._total(roll))] if roll else []
            return str(bare)
        if not roll:
            raise RefusedError(f"{path[-1]} calls “{called}”, and no table has that name.")
        return str(self._total(roll))

    def _total(self, roll: Roll) -> int:
        self._rolls += 1
        check_count(self._rolls, MOST_ROLLS, "rolls in one draw")
        return roll.roll(self._faces).value


def _single_roll(line: str) -> Roll | None:
    try:
        roll = parse(line)
    except RollError:
        return None
    return None if roll.parts() else roll


def _too_deep(path: tuple[str, ...]) -> str:
    again = next((name for name in path if path.count(name) > 1), None)
    if again is None:
        return f"{path[0]} calls more than {DEEPEST} tables, one within another."
    start = path.index(again)
    loop = " calls ".join(path[start : path.index(again, start + 1) + 1])
    return f"{loop}, and that had not ended after {DEEPEST} tables."
