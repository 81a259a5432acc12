"""Gathers a table's title and rows as they are found, and works out a roll that is not named."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...campaign.limits import LONGEST_NAME, RefusedError, check_count, new_id
from ...campaign.tables.odds import totals_of
from ...campaign.tables.table import LONGEST_ROW, MOST_ROWS, Table, TableRow, row_lines
from ...dice import replace
from .keys import Key, dice_in, ends_of

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_RECENT = 30
_PAST_PERCENTILE = 150
_SHOWN = 80
_MOST_SHOWN = 3
_FOR_OPEN_ENDS = ("1d6", "2d6", "3d6", "1d20", "1d100")
_BULLET = r"^[-+*•·] "
_HEADINGS = r"(?i)%? ?(?:(?:roll|results?|die|dice|total|outcome|on|the|table|[#|:])\W*)*"
_LONGEST_TITLE = 80
_LONGEST_ITEM = 50


class TableDraft:
    def __init__(self, name: str = "", line: str = "") -> None:
        self.name, self.line = name, line
        self.keys: list[Key] = []
        """A bare list has none."""
        self.texts: list[str] = []
        self.bands_of = ""
        """Its keys name the bands of this roll."""
        self.is_exact = False
        """If true, its keys are just as they were meant, and need no guesses."""
        self.block_id = ""
        """Other tables in Obsidian call it by this."""
        self.remarks: list[str] = []
        self.left_out: list[str] = []
        self._joined: list[str] = []
        self._dashed: list[Key] = []

    def add(self, key: Key, bands_of: str, text: str, *, is_dashed: bool = False) -> None:
        if key == (0, 0) and self.keys and self.keys[-1][1] == 9:  # as a d10 shows it
            key = (10, 10)
        if not self.keys and key[0] == 100 and key[1] is not None and key[1] < 100:
            key = (0, key[1])
        self.keys.append(key)
        self._dashed += [key] * is_dashed
        self.texts.append(text)
        self.bands_of = self.bands_of or bands_of
        check_count(len(self.texts), MOST_ROWS, "rows in a table")

    def covers(self, key: Key) -> bool:
        low, high = ends_of(key)
        near = map(ends_of, self.keys[:2] + self.keys[-_RECENT:])
        return any(low <= top and bottom <= high for bottom, top in near)

    def continue_row(self, lines: list[str]) -> None:
        for line in lines:
            last = self.texts[-1]
            check_count(len(last), LONGEST_ROW, "characters in a row")
            is_a_broken_word = re.search(r"[^\W\d]-$", last[-2:]) and line[:1].islower()
            self.texts[-1] = last[:-1] + line if is_a_broken_word else f"{last} {line}".strip()
            self._joined += [line] * bool(last)

    def finished(self, name: str) -> Table:
        check_count(len(self.texts), MOST_ROWS, "rows in a table")
        is_on_luck = self.line.startswith("luck")
        if self.line and self.bands_of and is_on_luck != (self.bands_of == "luck"):
            said = "Success and Failure are rows for a luck roll, and Good or Bad for a reaction."
            raise RefusedError(said)
        for what, lines in (("Joined to the row above", self._joined), ("Left out", self.left_out)):
            shown = [each[:_SHOWN] + "…" * bool(each[_SHOWN:]) for each in lines[:_MOST_SHOWN]]
            more = [f"{what}: {len(lines) - _MOST_SHOWN:,} more lines."] * bool(lines[_MOST_SHOWN:])
            self.remarks[:0] = [*(f"{what}: {each}" for each in shown), *more]
        if not self.is_exact:
            self._guess_what_was_meant()
        rows = (TableRow(*key, text) for key, text in zip(self.keys, self.texts, strict=True))
        table = Table(new_id(), name, self.line, row_lines(rows))
        return replace(table, line=str(table.roll))

    def _guess_what_was_meant(self) -> None:
        keys, line, count = self.keys, self.line, len(self.texts)
        if len(set(keys)) < min(2, count):  # a bare list, or Markdown that numbers each row 1
            totals = totals_of(line) if line else ()
            keys = [(n, n) for n in (totals if len(totals) == count else range(1, count + 1))]
        order = sorted(range(count), key=lambda at: ends_of(keys[at]))
        if all(ends_of(keys[a])[1] < ends_of(keys[b])[0] for a, b in pairwise(order)):
            keys, self.texts = [keys[at] for at in order], [self.texts[at] for at in order]
        if self._dashed == keys[:1] and keys[0][0] != 1:  # as in "6- Miss"
            keys[0] = None, keys[0][1]
        if line == "1d10" and keys[0] == (0, 0) and keys[-1][1] == 9:  # as a d10 shows it
            keys, self.texts = [*keys[1:], (10, 10)], [*self.texts[1:], self.texts[0]]
        if (line, keys[0][0], keys[-1][1]) in (("1d10", 0, 9), ("1d100", 0, 99)):
            line += "-1"
        self.keys = keys
        self.line = line or self.bands_of or self._worked_out(keys)

    def _worked_out(self, keys: list[Key]) -> str:
        ends = [end for key in keys for end in key if end is not None]
        low, high = min(ends), max(ends)
        if any(None in key for key in keys) and not (keys[0][0] == 1 and high in _USUAL_SIDES):
            line = min(_FOR_OPEN_ENDS, key=lambda each: _misfit(totals_of(each), keys, low, high))
            self.remarks.append(f"It names no dice, and its ends are open. {line} is used.")
            return line
        digits = set("".join(map(str, ends)))
        is_of_digits = low in (11, 111) and str(high) == str(high)[0] * len(str(low))
        if is_of_digits and "0" not in digits and max(digits) == str(high)[0] != "1":
            return f"dd{high}"
        if 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
            return f"{low}d{high // low}"
        if low <= 1 and 100 < high < _PAST_PERCENTILE and len(keys) < high / 2:
            self.remarks.append("It names no dice. 1d100 is used, and a modifier reaches the rest.")
            return "1d100"
        line = f"1d{high - low + 1}" + f"{low - 1:+}" * (low != 1)
        if low != 1 and (low, high) not in ((0, 9), (0, 99)):
            self.remarks.append(f"It names no dice. {line} is used, so each total is as likely.")
        return line


def _misfit(totals: Sequence[int], keys: list[Key], low: int, high: int) -> tuple[float, ...]:
    """The best dice reach the rows at both ends, or nearly, and are the smallest that do."""
    is_too_low = keys[0][0] is not None and totals[0] != low
    is_off_centre = abs((totals[0] + totals[-1]) - (low + high)) > totals[-1] / 2
    return is_too_low, max(0, high - totals[-1] - 1), is_off_centre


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
