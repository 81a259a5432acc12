"""Reads tables from cells: those of Markdown, of a spreadsheet, or of a CSV file."""

import re
from itertools import accumulate, pairwise

from .draft import TableDraft, headed
from .keys import Key, are_next, dice_in, key_in_cell


def tables_in_cells(
    grid: list[list[str]], title: TableDraft, *, has_headings: bool
) -> list[TableDraft]:
    """Columns side by side are one table if their keys go on, and otherwise several."""
    width = max(map(len, grid))
    grid = [row + [""] * (width - len(row)) for row in grid if any(row)]
    has_a_title = grid[1:] and sum(map(bool, grid[0])) == 1 and not key_in_cell(grid[1][0])
    if has_a_title and not has_headings:
        title, grid = headed([next(filter(None, grid[0]))]), grid[1:]  # above the headings
    grid = _with_keys_first(grid)
    width = len(grid[0]) if grid else width
    has_headings = has_headings or any(key_in_cell(row[0]) for row in grid)
    has_headings = has_headings and bool(grid) and not key_in_cell(grid[0][0])
    headings, rows = (grid[0], grid[1:]) if has_headings else ([""] * width, grid)
    starts, line, name = list[int](), title.line, title.name
    for at in range(width - 1):
        starts += [at] * _holds_keys(at, headings, rows, starts)
    if not starts:
        line = line or dice_in(headings[0])[0]
        whole = TableDraft(name or dice_in(headings[0])[1], line)
        whole.texts = [_row_text(headings, row) for row in rows]
        return [whole]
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
                draft.continue_row([text])
            elif text:
                draft.left_out.append(text)
        if found and not set(found[-1].keys) & set(draft.keys):
            found[-1].keys += draft.keys
            found[-1].texts += draft.texts
            found[-1].left_out += draft.left_out
        else:
            found.append(draft)
    if not found[1:]:
        lone_heading = "" if any(headings[1:]) or heads_totals(headings[0]) else headings[0]
        found[0].name = name or found[0].name or dice_in(lone_heading)[1]
    return found


def _with_keys_first(grid: list[list[str]]) -> list[list[str]]:
    """A spreadsheet may give the totals last, in two columns, or as weights."""
    if not (grid[1:] and grid[0][1:]):
        return grid
    first, second = (each.casefold() for each in grid[0][:2])
    if first in ("min", "low", "from") and second in ("max", "high", "to"):
        return [["", *grid[0][2:]], *([f"{x[0]}-{x[1] or x[0]}", *x[2:]] for x in grid[1:])]
    of_totals = (at for at, each in enumerate(grid[0]) if heads_totals(each))
    named = (at for at in of_totals if any(key_in_cell(row[at]) for row in grid[1:3]))
    are_last = not any(key_in_cell(row[0]) for row in grid) and ends_in_keys(grid)
    at = next(named, len(grid[0]) - 1 if are_last else 0)
    if at and key_in_cell(grid[1][0]) and grid[1][2:]:  # a column of numbers is no result
        grid = [[*row[1:], row[0]] for row in grid]
        at -= 1
    grid = [[row[at], *row[:at], *row[at + 1 :]] for row in grid]
    weights = [row[0] for row in grid[1:]] if grid[0][0].casefold() == "weight" else []
    if all(re.fullmatch("[1-9][0-9]{0,3}", each) for each in weights):
        for at, (low, high) in enumerate(pairwise(accumulate(map(int, weights), initial=0)), 1):
            grid[at][0] = f"{low + 1}-{high}"
    return grid


def heads_totals(heading: str) -> bool:
    line, words = dice_in(heading)
    return words.casefold() in ("roll", "weight", "die", "dice") or bool(line and not words)


def ends_in_keys(grid: list[list[str]]) -> bool:
    keys = [key_in_cell(row[-1].strip()) if row[1:] else None for row in grid[1:]]
    return bool(keys[1:]) and all(keys) and follow_on(keys)


def follow_on(keys: list[tuple[Key, str] | None]) -> bool:
    ranges = [each[0] for each in keys if each]
    return all(high is not None and low == high + 1 for (_, high), (low, _) in pairwise(ranges))


def _holds_keys(at: int, headings: list[str], rows: list[list[str]], earlier: list[int]) -> bool:
    cells = [row[at] for row in rows if row[at]]
    if at and not (dice_in(headings[at])[0] or headings[at].casefold() == headings[0].casefold()):
        return False
    keys = [found[0] for found in map(key_in_cell, cells) if found]
    if at and not headings[at]:  # it may be a column of prices, so it must go on from the others
        taken = {found[0] for each in earlier for row in rows if (found := key_in_cell(row[each]))}
        if not keys or taken & set(keys) or not any(are_next(keys[0], each) for each in taken):
            return False
    return 2 * len(keys) > len(cells) and (at == 0 or len(set(keys)) == len(keys))


def _row_text(headings: list[str], cells: list[str]) -> str:
    """The first cell is the result, and each other follows under its heading."""
    pairs = zip(headings[1:], cells[1:], strict=True)
    others = [f"{heading}: {cell}" if heading else cell for heading, cell in pairs if cell]
    return "; ".join(filter(None, (*cells[:1], *others)))
