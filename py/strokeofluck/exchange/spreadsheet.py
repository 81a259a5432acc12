import csv
import io
import re
import time
from collections.abc import Iterable

from ..campaign.entries import Entry

_TYPED = ("who", "against", "name", "question")
_FIELDS = (
    *_TYPED,
    *("line", "faces", "dice", "value", "opposing"),
    *("success", "strokes", "verdict", "reason", "entered", "spent"),
)
# A spreadsheet runs a cell that begins with one of these, or with its full-width twin.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_WIDE_SEMICOLON = "\uff1b"  # a roll line reads it as the plain one
_MONTHS = "january february march april may june july august september october november december"
_IN_NUMBERS = "|".join(["[et]|[ap]m?|sept", *(f"{name}|{name[:3]}" for name in _MONTHS.split())])


def history_csv(oldest_first: Iterable[Entry]) -> str:
    """The byte-order mark is how Excel knows that the text is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("time", "utc_offset_hours", *_FIELDS))
    for entry in oldest_first:
        local = time.localtime(entry.time // 1000)
        cells = [
            _cell(getattr(entry.context if field in _TYPED else entry, field), field)
            for field in _FIELDS
        ]
        writer.writerow([time.strftime("%Y-%m-%d %H:%M:%S", local), local.tm_gmtoff / 3600, *cells])
    return "\ufeff" + out.getvalue()


def _cell(value: str | int | None, field: str) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return "" if value is None else value
    is_typed = field in _TYPED
    text = _with_safe_semicolons(value) if is_typed else _without_semicolons(value, field)
    return "'" + text if _is_formula(text) or (is_typed and _looks_like_a_value(text)) else text


def _without_semicolons(text: str, field: str) -> str:
    """Where the separator is a semicolon, quotes in the middle of a row do not guard one."""
    return (text if field == "line" else text.replace("; ", " | ")).replace(";", _WIDE_SEMICOLON)


def _with_safe_semicolons(text: str) -> str:
    first, *rest = text.split(";")
    return first + "".join(
        (_WIDE_SEMICOLON if _is_formula(each.lstrip('"')) else ";") + each for each in rest
    )


def _looks_like_a_value(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text.lower())
    is_number = any(map(str.isdigit, text)) and all(
        re.fullmatch(_IN_NUMBERS, word) for word in words
    )
    return is_number or text.strip().lower() in ("true", "false") or text.startswith("#")


def _is_formula(text: str) -> bool:
    return text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA)
