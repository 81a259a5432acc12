"""Reads tables from text or a file, and tells by its content how they are laid out."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, takewhile

from ...campaign.device import MOST_TEXT
from ...campaign.limits import LONGEST_NAME, RefusedError, check_count
from ...campaign.names import called_as
from ...campaign.tables.odds import misfits
from ...campaign.tables.table import MOST_ROWS, MOST_TABLES, Table
from ...dice import Frozen, RollError
from . import markdown
from .cells import ends_in_keys, follow_on, heads_totals, tables_in_cells
from .draft import TableDraft, bare_list, headed, lists_among
from .foundry import tables_in_json
from .keys import key_at_start, key_in_cell
from .lines import tables_in_lines
from .written import as_written

_SAMPLE = 200
_MOST_ABOVE = 40
_WRAPPED_ROW = r"(?<=\|)\n(?=[^|\s:-])"


class ReadTable(Frozen):
    table: Table
    remarks: tuple[str, ...]
    """These say what was left out or assumed, and where the rows do not fit the roll."""
    is_named: bool
    """If false, neither the text nor a file gave it a name."""


def tables_in_steps(text: str, file: str = "") -> Iterator[ReadTable | None]:
    """Yield each table, with pauses in which a page can answer.

    `file` is the name of the file that the text came from, which names a nameless table.
    """
    text, note = re.sub(r"[^\S\t\n\r]", " ", text.lstrip("\ufeff")), file.rpartition(".")[0] or file
    text = re.sub(r"(?m)^(?:```.*|sep=.)\r?$", "", text)  # from a chat, or for Excel
    is_json = re.match(r'\s*(?:\{\s*"|\[\s*\{)', text) and "\nRoll: " not in text
    drafts, names, size = list[TableDraft](), dict[str, str](), 0
    for each in tables_in_json(text) if is_json else _drafts(text):
        if each and each.texts:
            drafts.append(each)
            check_count(len(drafts), MOST_TABLES, "tables")
            size += sum(map(len, each.texts))
            check_count(size, MOST_TEXT, "characters in tables")
        yield None
    if not drafts:
        advice = "Give one result to a line, or rows such as 1-3 Rain."
        raise RefusedError(f"No table was found. {advice}")
    for each in drafts:
        stem = (each.name or note or "Table")[:LONGEST_NAME]
        numbered = (f"{stem[: LONGEST_NAME - 4]} {number}" for number in count(2))
        name = next(one for one in chain([stem], numbered) if called_as(one) not in names)
        names[called_as(name)] = name
    by_id = {each.block_id: name for each, name in zip(drafts, names.values(), strict=True)}
    for each, name in zip(drafts, names.values(), strict=True):
        if not each.is_exact:
            each.remarks += {x: None for row in each.texts for x in markdown.not_followed(row)}
            each.texts = [markdown.with_calls_by_name(row, note, by_id, name) for row in each.texts]
        try:
            table = each.finished(name)
            yield ReadTable(table, (*each.remarks, *misfits(table)), bool(each.name or note))
        except (RollError, RefusedError) as refusal:
            raise RefusedError(f"{name}: {refusal}") from None


def _drafts(text: str) -> Iterator[TableDraft | None]:
    """Plain lines are gathered until a heading or a table of cells, since blanks may part rows."""
    parts = re.split(r"\n\s*\n", text.strip())
    exact = list(takewhile(bool, (as_written(each.splitlines()) for each in parts)))
    if len(exact) == len(parts):
        yield from exact
        return
    plain, above, last = list[str](), list[str](), TableDraft()
    for lines in chain(markdown.paragraphs_of(text), [[""]]):
        first = lines[0].strip()
        heading, block_id = markdown.HEADING.fullmatch(first), markdown.BLOCK_ID.fullmatch(first)
        cells = None if heading or block_id or not first else _cells_in(lines)
        if first and not (heading or block_id or cells):
            for line in lines:
                if not markdown.is_a_rule(line):
                    plain += filter(None, [markdown.plain_text(line)])
                yield None
            plain.append("")
            continue
        is_all = not (first or last.texts)
        for each in _plain_tables(plain, above, is_followed=bool(cells), is_all=is_all):
            last = each or last
            yield each
        plain = []
        if block_id:
            last.block_id = block_id[1]
        elif cells:
            drafts = cells(title := headed(above))
            drafts[0].left_out[:0], last = title.left_out, drafts[-1]
            yield from drafts
        else:
            last.left_out += filter(None, above)
            earlier = [] if last.texts else above[:_MOST_ABOVE]
            above[:] = [markdown.plain_text(heading[1]), "", *earlier] if heading else []
        yield None


def _plain_tables(
    lines: list[str], above: list[str], *, is_followed: bool, is_all: bool
) -> Iterator[TableDraft | None]:
    """Where a whole text has no numbered row, lines with blanks between them are one list."""
    titles, items = len(above), list(filter(None, lines))
    for each in tables_in_lines(lines, above):
        is_all = is_all and not each
        yield each
    if is_all and items and len(lines) == 2 * len(items):
        del above[titles:]
        yield bare_list(items, above)
    yield from lists_among(above, is_followed=is_followed)


def _cells_in(lines: list[str]) -> Callable[[TableDraft], list[TableDraft]] | None:
    """Return what reads these lines under a title, unless they are plain ones."""
    if written := as_written(lines):
        return lambda _: [written]
    if _are_of_markdown(lines):
        if sum(each.lstrip()[0] == "|" and not markdown.is_a_rule(each) for each in lines) > 1:
            lines = re.sub(_WRAPPED_ROW, "", "\n".join(lines)).split("\n")
        grid = [markdown.cells_of(each) for each in lines if not markdown.is_a_rule(each)]
        has_headings = any(map(markdown.is_a_rule, lines[1:2]))
        if has_headings and grid[0][1:] and not any(row[1:] for row in grid[1:]):
            cells, width = [row[0] for row in grid[1:]], len(grid[0])  # each had its own line
            grid[1:] = [cells[at : at + width] for at in range(0, len(cells), width)]
    elif separator := _separator(lines):
        try:
            rows = csv.reader((f"{each}\n" for each in lines), delimiter=separator)
            grid, has_headings = [list(map(markdown.plain_text, row)) for row in rows], False
        except csv.Error as fault:
            raise RefusedError(f"These cells cannot be read: {fault}.") from None
    else:
        return None
    read = partial(tables_in_cells, grid, has_headings=has_headings)
    return read if any(map(any, grid)) else None


def _are_of_markdown(lines: list[str]) -> bool:
    has_bars = all("|" in each for each in lines)
    return has_bars and (lines[0].lstrip()[0] == "|" or any(map(markdown.is_a_rule, lines[:2])))


def _separator(lines: list[str]) -> str:
    """A comma after a key separates cells, unless it lists keys, as in "1,2 Tar"."""
    check_count(len(lines) - 1, MOST_TABLES * MOST_ROWS // 10, "lines together")
    lines = lines[:_SAMPLE]
    for separator in "\t;,":
        grid = [[cell.strip(' "*') for cell in each.split(separator)] for each in lines]
        keys = [key for row in grid if row[1:] and (key := key_in_cell(row[0]))]
        may_be_a_list = separator == "," and not follow_on(list(keys))
        is_a_list = may_be_a_list and all(map(key_at_start, lines[1:]))
        has_headings = lines[1:] and all(x[1:] for x in grid) and any(map(heads_totals, grid[0]))
        has_keys = 2 * len(keys) >= len(lines) and not is_a_list
        if has_headings or has_keys or (not keys and ends_in_keys(grid)):
            return separator
    return "\t" if all("\t" in each.strip() for each in lines) else ""
