"""Reads numbered rows from plain lines. Each line is a row, joins one, or stands above a table."""

import re
from collections.abc import Iterator
from itertools import accumulate, dropwhile, groupby, takewhile
from typing import cast

from ...campaign.tables.odds import totals_of
from .cells import follow_on
from .draft import TableDraft, headed, lists_among, names_dice, without_bullet
from .keys import Key, are_next, ends_of, key_at_start, key_in_cell, with_band_set_off

Keyed = tuple[Key, str, str]
_LOOK_AHEAD = 60
_LONGEST_TITLE = 60
_FEWEST_FUSED = 4
_LAST = r"(.{1,200}?)[ :(]+(\d+(?:[-\u2013]\d+)?)\)?"
_SHARE = r"(?:(\d\d?) ?%[ :-]*(.+)|(.{1,200}?)[ :(]+(\d\d?) ?%\)?)"


def tables_in_lines(lines: list[str], above: list[str]) -> Iterator[TableDraft | None]:
    """Yield each table, with pauses. What stands after the last is left in `above`.

    A blank line is "". Lines in `above` at the start may be the first table's title.
    """
    lines = with_totals_first(lines)
    plain = _with_keys_set_off(list(map(without_bullet, lines)))
    keyed: list[Keyed | None] = []
    for line in plain:
        keyed.append(key_at_start(line))
        yield from [None] * (len(keyed) % _LOOK_AHEAD == 0)
    draft: TableDraft | None = None
    loose: list[str] = []
    for at, row in enumerate(keyed):
        yield from [None] * (at % _LOOK_AHEAD == 0)
        is_its_text = draft and not (draft.texts[-1] or any(loose)) and row and row[2]
        if not row or is_its_text:
            loose.append(lines[at] if not draft or "" in loose[-1:] else plain[at])
            continue
        later = [each[0] for each in keyed[at + 1 : at + _LOOK_AHEAD] if each]
        is_afresh = False
        if draft and draft.texts[-1] and "" in loose and not are_next(draft.keys[-1], row[0]):
            is_afresh = draft.covers(row[0]) or any(loose[loose.index("") :])
        if draft and not is_afresh and _is_a_row(draft, plain[at], row, later):
            draft.continue_row([each for each in loose if each])
        elif _begins_a_table(plain, keyed, at, later) and not (
            draft and _goes_on(draft, row, later, loose)
        ):
            yield from _finished(draft, loose, above, is_followed=True)
            yield from lists_among(above, is_followed=True)
            draft = headed(above, [row[0], *later])
        else:
            loose.append(lines[at])
            continue
        draft.add(*row, is_dashed=bool(re.match(r"\d+[-\u2013\u2212] ", plain[at])))
        loose = []
    yield from _finished(draft, loose, above, is_followed=False)


def _with_keys_set_off(lines: list[str]) -> list[str]:
    """The rows together say where a key ends, in "21d6 harpies", "2 - 3 orcs" or "Good Helps"."""
    filled = [at for at, line in enumerate(lines) if line]
    ones = (n for n, at in enumerate(filled) if re.match("1(?![dD]\\d)", lines[at]))
    first = next(ones, len(filled))
    run = list(takewhile(lambda x: lines[x[1]].startswith(str(x[0])), enumerate(filled[first:], 1)))
    rests = {at: (n, lines[at].removeprefix(str(n))) for n, at in run}
    are_dashed = len(run) > 1 and all(re.match(" [-\u2013\u2014] ", x) for _, x in rests.values())
    are_fused = run[_FEWEST_FUSED - 1 :] and all(rest[:1].isalnum() for _, rest in rests.values())
    if are_dashed or are_fused:
        keyed = {at: f"{n}: {rest[3 * are_dashed :]}" for at, (n, rest) in rests.items()}
        return [keyed.get(at, line) for at, line in enumerate(lines)]
    set_off = list(map(with_band_set_off, lines)) if 3 < len(filled) < _LOOK_AHEAD else lines
    bands = {set_off[at].partition(":")[0] for at in filled[1:] if set_off[at] != lines[at]}
    return set_off if len(bands) == len(filled) - 1 else lines


def _begins_a_table(lines: list[str], keyed: list[Keyed | None], at: int, later: list[Key]) -> bool:
    """A title may begin with a number too, as "20 things to find" does."""
    (key, band, text), below = cast(Keyed, keyed[at]), lines[at + 1 : at + 3]
    is_among_words = any(each[:1].isupper() and not key_at_start(each) for each in below)
    is_a_count = re.match(r"\d+ [a-z]", lines[at]) and is_among_words and not later[1:]
    if (band and not text) or (is_a_count and not names_dice(lines[at - 1 : at])):
        return False  # a list such as "2 imps", "3 rats", "A troll"
    if later and key[0] == key[1]:
        comes_again = key in later[1:2] and ends_of(later[0]) < ends_of(key)
        if comes_again or key[0] == later[0][0] != later[0][1]:
            return False
    if later and (are_next(key, later[0]) or (key == later[0] and re.match(r"\d+[.)]", lines[at]))):
        return True
    if key[0] != key[1] or not later:
        return key[0] != key[1] or (key[0] == 1 and at > 0 and not any(below[1:]))
    is_told = band or names_dice(lines[max(0, at - 2) : at]) or re.match(r"\d+[.):]", lines[at])
    is_followed = any(are_next(key, each) for each in later) or later[0][0] != later[0][1]
    return key not in later and bool(is_told or is_followed)


def _is_a_row(draft: TableDraft, line: str, row: Keyed, later: list[Key]) -> bool:
    """Rows may come in any order. A wrapped line may begin with a number, as in "30 eels"."""
    key, first, last = row[0], draft.keys[0], draft.keys[-1]
    later = list(takewhile(lambda each: each[0] != first[0], later))
    is_marked = key[0] != key[1] or not row[2] or bool(re.match(r"\S+(?:[.):-]| -)", line))
    if draft.covers(key):
        is_afresh = key[0] == first[0] and (len(draft.keys) > 1 or key[0] != key[1])
        is_repeated = key == last == first and is_marked
        may_overlap = (is_marked or key == last) and not _is_whole(draft)
        return not is_afresh and (is_repeated or may_overlap)
    if key in later and not is_marked and row[2][:1].islower():
        return False
    totals = totals_of(draft.line) if draft.line else ()
    is_in_range = totals and key[0] is not None and totals[0] <= key[0] <= totals[-1]
    has_a_neighbour = any(are_next(key, each) for each in (last, first, *later))
    is_passed_over = any(are_next(last, each) for each in later)
    fits = is_marked or has_a_neighbour or is_in_range
    return bool(fits or not (is_passed_over or _is_whole(draft)))


def _is_whole(draft: TableDraft) -> bool:
    totals = totals_of(draft.line) if draft.line else ()
    return bool(totals) and all(draft.covers((end, end)) for end in (totals[0], totals[-1]))


def _goes_on(draft: TableDraft, row: Keyed, later: list[Key], loose: list[str]) -> bool:
    """Say whether this line is only the wrapped end of a row, since the next row follows on."""
    return not loose and bool(later) and not draft.covers(later[0]) and row[2][:1].islower()


def _finished(
    draft: TableDraft | None, loose: list[str], above: list[str], *, is_followed: bool
) -> Iterator[TableDraft]:
    """The lines up to a blank one join the last row, unless they are the next table's title."""
    if draft:
        loose = loose if draft.texts[-1] else list(dropwhile(lambda line: not line, loose))
        own = len(list(takewhile(bool, loose)))
        if is_followed and own == len(loose) and loose and len(loose[-1]) <= _LONGEST_TITLE:
            has_headings = loose[1:] and names_dice(loose[-1:]) and loose[-2][0].isupper()
            own = max(own - 1 - bool(has_headings), not draft.texts[-1])
        draft.continue_row(loose[:own])
        loose = loose[own:]
        yield _without_columns(draft)
    above += loose


def _without_columns(draft: TableDraft) -> TableDraft:
    """Where a PDF has set columns side by side, each line holds later rows too."""
    start, count = 0, len(draft.texts)
    while True:
        reached, rows = draft.keys[-1][1], []
        for text in draft.texts[start:]:
            due = None if reached is None else re.search(rf" 0*{reached + 1}\b", text)
            if not (due and (row := key_at_start(text[due.start() + 1 :])) and row[2]):
                break
            rows.append((text[: due.start()].strip(), row))
            reached = row[0][1]
        if len(rows) < max(2, count - 1 - 2 * bool(start)):
            return draft
        draft.texts[start : start + len(rows)], start = [left for left, _ in rows], len(draft.texts)
        for _, row in rows:
            draft.add(*row)
        draft.name = draft.name.partition(f" {draft.line.removeprefix('1') or '|'} ")[0]


def with_totals_first(lines: list[str]) -> list[str]:
    found = []
    for _, run in groupby(lines, bool):
        own = [row for line in run for row in _rows_run_together(line)]
        title = own[: not re.search(r"\d[%)]?$|^\d+ ?%", own[0])]
        rows = own[len(title) :]
        found += title + (_by_shares(rows) or _by_last_numbers(rows) or rows)
    return found


def _rows_run_together(line: str) -> list[str]:
    title, *parts = re.split(r"(?:^| )(\d{1,3})[.)] ", line)
    numbers = list(map(int, parts[::2]))
    if len(numbers) < 3 or numbers != list(range(1, len(numbers) + 1)) or key_at_start(title):
        return [line]
    return [*filter(None, [title]), *map("{}. {}".format, numbers, parts[1::2])]


def _by_shares(rows: list[str]) -> list[str]:
    """Chances such as "30% Rain" are rows of a d100, if they add up to 100."""
    found = [each for row in rows if "%" in row and (each := re.fullmatch(_SHARE, row))]
    ends = list(accumulate((int(each[1] or each[4]) for each in found), initial=0))
    if len(found) < len(rows) or ends[-1] != 100:
        return []
    return [f"{ends[at] + 1}-{ends[at + 1]}: {x[2] or x[3]}" for at, x in enumerate(found)]


def _by_last_numbers(rows: list[str]) -> list[str]:
    """Without a range among them, "Room 1" and "Room 2" are a plain list."""
    found = [x for row in rows if row[-1:] in "0123456789)" and (x := re.fullmatch(_LAST, row))]
    keys = [key_in_cell(each[2]) for each in found]
    has_a_range = any(not each[2].isdecimal() for each in found)
    if not (rows[1:] and len(found) == len(rows) and has_a_range and all(keys) and follow_on(keys)):
        return []
    return [] if key_at_start(rows[0]) else [f"{each[2]}: {each[1]}" for each in found]
