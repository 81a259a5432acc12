"""Reads the lines that have no number: a table's title, a bare list, or words that are left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...campaign.limits import LONGEST_NAME, check_count
from ...campaign.tables.odds import totals_of
from ...campaign.tables.table import MOST_ROWS
from .draft import TableDraft
from .keys import Key, dice_in

_BULLET = r"^[-+*•·] "
_HEADINGS = r"(?i)%? ?(?:(?:roll|results?|die|dice|total|outcome|on|the|table|[#|:])\W*)*"
_LONGEST_TITLE = 80
_LONGEST_ITEM = 50


def without_bullet(line: str) -> str:
    return re.sub(_BULLET, "", line)


def names_dice(lines: list[str]) -> bool:
    return any(dice_in(each)[0] for each in lines if len(each) <= _LONGEST_TITLE)


def headed(above: list[str], keys: Sequence[Key] = ()) -> TableDraft:
    """Begin a table from the lines above it, which are used up.

    Dice in a sentence are its roll only if they fit its first rows.
    """
    lines, above[:] = [each for each in above if each], []
    parts = {each: dice_in(each[: 5 * _LONGEST_TITLE]) for each in lines}
    short = (each for each in parts if len(each) <= _LONGEST_TITLE)
    titles = [each for each in short if not re.search(r"\w \w+ .*[.!?]$", each)]
    named = [each for each in titles if not re.fullmatch(_HEADINGS, parts[each][1])]
    title = min(named, key=lambda each: bool(parts[each][0]), default=next(iter(titles), ""))
    rolls = [parts[each][0] for each in reversed(titles)]
    rolls += [line for line, _ in parts.values() if line and _fits(line, keys)]
    name = parts[title][1].rstrip(":") if title and (named or parts[title][0]) else ""
    draft = TableDraft(name[:LONGEST_NAME], next(filter(None, rolls), ""))
    unused = (each for each in parts if each != title)
    draft.left_out = [x for x in unused if x not in titles or (x in named and not parts[x][0])]
    return draft


def _fits(line: str, keys: Sequence[Key]) -> bool:
    ends, totals = [end for key in keys for end in key if end is not None], totals_of(line)
    is_open = any(None in key for key in keys)
    return bool(ends and totals and is_open and totals[0] <= min(ends) and max(ends) <= totals[-1])


def lists_among(above: list[str], *, is_followed: bool) -> Iterator[TableDraft]:
    """Yield each bare list. The lines that are left stay in `above`, for what follows."""
    paragraphs = [list(run) for is_filled, run in groupby(above, bool) if is_filled]
    above.clear()
    for lines in paragraphs:
        starts = [at for at, line in enumerate(lines) if re.fullmatch(r"[A-Z].{0,39}:", line)]
        are_long = len("".join(lines)) > _LONGEST_ITEM * len(lines)
        is_prose = are_long and any(each[0].islower() for each in lines)
        is_a_title = is_followed and lines is paragraphs[-1]
        if not lines[1:] or is_a_title or (is_prose and (is_followed or paragraphs[1:])):
            above += [*lines, ""]
            continue
        cuts = (x for x in starts if 1 < x < len(lines) - 1 and not lines[x - 1][_LONGEST_ITEM:])
        for start, end in pairwise([0, *cuts, len(lines)]):
            yield bare_list(lines[start:end], above)


def bare_list(lines: list[str], above: list[str]) -> TableDraft:
    check_count(len(lines) - 1, MOST_ROWS, "rows in a table")
    items = list(map(without_bullet, lines))
    is_above_bullets = lines[0] == items[0] and lines[1:2] != items[1:2]
    line, words = dice_in(lines[0])
    names_its_die = line and len(totals_of(line)) == len(lines) - 1 and not names_dice(lines[1:2])
    is_a_title = is_above_bullets or lines[0].endswith(":") or names_its_die or (line and not words)
    has_title = bool(lines[1:] and is_a_title)
    above += lines[:has_title]
    draft = headed(above)
    draft.texts = items[has_title:]
    if not (draft.name or has_title) and lines[1:]:
        advice = "End that line with a colon to make it the name."
        draft.remarks.append(f"“{lines[0]}” is its first row. {advice}")
    return draft
