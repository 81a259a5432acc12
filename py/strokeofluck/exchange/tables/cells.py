"""Reads tables from cells: those of Markdown, of a spreadsheet, or of a CSV file."""

import re
from itertools import accumulate, pairwise
from math import inf

from .draft import TableDraft
from .keys import Key, dice_in, key_in_cell


def tables_in_cells(grid: list[list[str]], title: str, *, has_headings: bool) -> list[TableDraft]:
    """Columns side by side are one table if their keys go on, and otherwise several."""
    width = max(map(len, grid))
    grid = [row + [""] * (width - len(row)) for row in grid if any(row)]
    if (
        not has_headings
        and grid[1:]
        and sum(map(bool, grid[0])) == 1
        and not key_in_cell(grid[1][0])
    ):
        title, grid = next(filter(None, grid[0])), grid[1:]  # a title above the headings
    grid = _with_keys_first(grid)
    width = len(grid[0]) if grid else width
    has_headings = (
        bool(grid)
        and not key_in_cell(grid[0][0])
        and (has_headings or any(key_in_cell(row[0]) for row in grid))
    )
    headings, rows = (grid[0], grid[1:]) if has_headings else ([""] * width, grid)
    starts = [at for at in range(width - 1) if _holds_keys(at, headings, rows)]
    line, name = dice_in(title)
    if not starts:
        line = line or dice_in(headings[0])[0]
        whole = TableDraft(name or dice_in(headings[0])[1], line)
        whole.texts = [_row_text(headings, row) for row in rows]
        return [whole] if rows else []
    found: list[TableDraft] = []
    for start, end in pairwise([*starts, width]):
        its = range(start + 1, end)
        own_name = next(filter(None, (headings[at] for at in its)), "")
        draft = TableDraft(own_name, dice_in(headings[start])[0] or line)
        for row in rows:
            text = _row_text([headings[at] for at in its], [row[at] for at in its])
            if key := key_in_cell(row[start]):
                draft.add(*key, text)
            elif (text := f"{row[start]} {text}".strip()) and draft.texts:
                draft.continue_row(text)
            elif text:
                draft.remarks.append(f"Left out: {text}")
        if found and not set(found[-1].keys) & set(draft.keys):
            _join(found[-1], draft)
        else:
            found.append(draft)
    if not found[1:]:
        found[0].name = name or found[0].name
    return found


def _with_keys_first(grid: list[list[str]]) -> list[list[str]]:
    """A spreadsheet may give the totals last, in two columns, or as weights."""
    if not (grid[1:] and grid[0][1:]):
        return grid
    first, second = (each.casefold() for each in grid[0][:2])
    if first in ("min", "low", "from") and second in ("max", "high", "to"):
        return [
            ["", *grid[0][2:]],
            *([f"{row[0]}-{row[1] or row[0]}", *row[2:]] for row in grid[1:]),
        ]
    if not any(key_in_cell(row[0]) for row in grid) and (
        grid[0][-1].casefold() == "weight" or ends_in_keys(grid)
    ):
        grid = [[row[-1], *row[:-1]] for row in grid]
    if grid[0][0].casefold() == "weight" and all(
        re.fullmatch("[1-9][0-9]{0,3}", row[0]) for row in grid[1:]
    ):
        ends = pairwise(accumulate((int(row[0]) for row in grid[1:]), initial=0))
        return [
            grid[0],
            *(
                [f"{low + 1}-{high}", *row[1:]]
                for (low, high), row in zip(ends, grid[1:], strict=True)
            ),
        ]
    return grid


def ends_in_keys(grid: list[list[str]]) -> bool:
    keys = [key_in_cell(row[-1].strip()) if row[1:] else None for row in grid[1:]]
    return bool(keys[1:]) and all(keys) and follow_on(keys)


def follow_on(keys: list[tuple[Key, str] | None]) -> bool:
    ranges = [each[0] for each in keys if each]
    return all(high is not None and low == high + 1 for (_, high), (low, _) in pairwise(ranges))


def _holds_keys(at: int, headings: list[str], rows: list[list[str]]) -> bool:
    cells = [row[at] for row in rows if row[at]]
    if at and not (dice_in(headings[at])[0] or headings[at].casefold() == headings[0].casefold()):
        return False
    keys = list(filter(None, map(key_in_cell, cells)))
    is_unheaded = at and not headings[at]  # so it may be a column of prices
    if is_unheaded and [key for key, _ in keys][:1] != [_after(rows)]:
        return False
    return 2 * len(keys) > len(cells) and (at == 0 or len(set(keys)) == len(keys))


def _after(rows: list[list[str]]) -> Key | None:
    """Return the key that would follow the last in the first column."""
    last = key_in_cell(rows[-1][0])
    top = last[0][1] if last else None
    return None if top is None else (top + 1, top + 1)


def _row_text(headings: list[str], cells: list[str]) -> str:
    """The first cell is the result, and each other follows under its heading."""
    others = [
        f"{heading}: {cell}" if heading else cell
        for heading, cell in zip(headings[1:], cells[1:], strict=True)
        if cell
    ]
    return "; ".join(filter(None, (cells[0], *others)))


def _join(left: TableDraft, right: TableDraft) -> None:
    rows = [*zip(left.keys, left.texts, strict=True), *zip(right.keys, right.texts, strict=True)]
    rows.sort(key=lambda row: -inf if row[0][0] is None else row[0][0])
    left.keys, left.texts = [key for key, _ in rows], [text for _, text in rows]
    left.remarks += right.remarks
