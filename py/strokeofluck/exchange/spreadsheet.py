"""History as CSV."""

from __future__ import annotations

import csv
import io
import time
from collections.abc import Iterable

from ..table.log import Entry

_TYPED = ("who", "against", "name", "question")
_FIELDS = (
    *_TYPED,
    *("line", "faces", "dice", "value", "opposing"),
    *("success", "strokes", "verdict", "reason", "entered", "spent"),
)
# A spreadsheet runs a cell that begins with one of these, or with its full-width twin.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def history_csv(oldest_first: Iterable[Entry]) -> str:
    """The byte-order mark is how Excel knows that the text is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("time", "utc_offset_hours", *_FIELDS))
    for entry in oldest_first:
        local = time.localtime(entry.time // 1000)
        cells = [_cell(getattr(entry, field), field in _TYPED) for field in _FIELDS]
        writer.writerow([time.strftime("%Y-%m-%d %H:%M:%S", local), local.tm_gmtoff / 3600, *cells])
    return "\ufeff" + out.getvalue()


def _cell(value: str | int | None, typed: bool) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and (_is_formula(value) or (typed and _looks_numeric(value))):
        return "'" + value
    return "" if value is None else value


def _looks_numeric(text: str) -> bool:
    """A name such as 007 or 1/2 would turn into a number or a date."""
    return any(map(str.isdigit, text)) and not text.strip("0123456789 .,:/-%$()eE")


def _is_formula(text: str) -> bool:
    return text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA)
