import csv
import io
import re
import time
from collections.abc import Iterable

from ..dice import fields_of
from ..history.entries import Draw, Entry, RollEntry

_OF_THE_CONTEXT = ("who", "against", "name", "question")
_FIELDS = (
    *_OF_THE_CONTEXT,
    *("line", "faces", "dice", "value", "opposing"),
    *("success", "strokes", "verdict", "reason", "entered", "spent"),
    *("answer", "beside", "note"),
)
_BLANK: dict[str, object] = {"strokes": 0, "entered": False}
# A spreadsheet runs a cell that begins with one of these, or with its full-width twin.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
# Sheets reads two or three numbers, such as the faces 3 5 6 or the totals 6, 2, 3, as a date.
_LIKE_A_DATE = r"\d+(,? \d+){1,2}"
_WIDE_SEMICOLON = "\uff1b"  # a roll line reads it as the plain one
_MONTHS = "january february march april may june july august september october november december"
_IN_NUMBERS = "|".join(["[et]|[ap]m?|sept", *(f"{name}|{name[:3]}" for name in _MONTHS.split())])


def history_csv(rows: Iterable[str]) -> str:
    """The byte-order mark is how Excel knows that the text is UTF-8."""
    return "\ufeff" + _row(("time", "utc_offset_hours", *_FIELDS)) + "".join(rows)


def csv_row(entry: Entry) -> str:
    local = time.localtime(entry.time // 1000)
    typed = (*_OF_THE_CONTEXT, "note", "verdict" if isinstance(entry, Draw) else "")
    values = _BLANK | fields_of(entry)
    values |= fields_of(entry.context) if isinstance(entry, RollEntry) else {}
    cells = [_cell(values.get(field), field, is_typed=field in typed) for field in _FIELDS]
    return _row([time.strftime("%Y-%m-%d %H:%M:%S", local), local.tm_gmtoff / 3600, *cells])


def _row(cells: Iterable[object]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return out.getvalue()


def _cell(value: object, field: str, *, is_typed: bool) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return "" if value is None else value
    text = _with_safe_semicolons(value) if is_typed else _without_semicolons(value, field)
    is_misread = _looks_like_a_value(text) if is_typed else re.fullmatch(_LIKE_A_DATE, text)
    return "'" + text if _is_formula(text) or is_misread else text


def _without_semicolons(text: str, field: str) -> str:
    """Where the separator is a semicolon, quotes in the middle of a row do not guard one."""
    return (text if field == "line" else text.replace("; ", " | ")).replace(";", _WIDE_SEMICOLON)


def _with_safe_semicolons(text: str) -> str:
    first, *rest = text.split(";")
    signs = (_WIDE_SEMICOLON if _is_formula(each.lstrip('"')) else ";" for each in rest)
    return first + "".join(map(str.__add__, signs, rest))


def _looks_like_a_value(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text.lower())
    is_number = any(map(str.isdigit, text)) and all(re.fullmatch(_IN_NUMBERS, x) for x in words)
    return is_number or text.strip().lower() in ("true", "false") or text.startswith("#")


def _is_formula(text: str) -> bool:
    return text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA)
