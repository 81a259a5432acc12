"""Draws bar charts in SVG. The bars lie flat, so that each has room for its label and number."""

from collections.abc import Sequence
from fractions import Fraction

from ...words.numbers import percent
from ..core import Html, joined, tag
from .widgets import data_table

Rows = Sequence[tuple[str, Sequence[Fraction]]]

_WIDTH = 340
_BAR = 15
_STEP = 19
_LETTER = 8.2
_LONGEST_LABEL = 20
_NUMBER_ROOM = 66


def bar_chart(title: str, rows: Rows, *, whole: bool = False) -> Html:
    """Draw one or two bars to a row. With `whole`, full width is 100% and not the longest bar."""
    labels = [x if len(x) <= _LONGEST_LABEL else x[: _LONGEST_LABEL - 1] + "…" for x, _ in rows]
    left = round(max(map(len, labels)) * _LETTER) + 10
    longest = 1 if whole else max(chance for _, chances in rows for chance in chances)
    shapes = []
    top = 0
    for label, (_, chances) in zip(labels, rows, strict=True):
        middle = top + 12 + (len(chances) - 1) * _STEP // 2
        shapes.append(tag("text.label", label, x=left - 7, y=middle))
        for kind, chance in zip((None, "second"), chances, strict=False):
            length = chance / longest * (_WIDTH - left - _NUMBER_ROOM)
            width = max(round(length), 1 if chance else 0)
            shapes.append(tag("rect", class_=kind, x=left, y=top, width=width, height=_BAR, rx=3))
            shapes.append(tag("text.share", percent(chance), x=left + width + 5, y=top + 12))
            top += _STEP
        top += 2 + 5 * (len(chances) - 1)
    box = f"0 -1 {_WIDTH} {top}"
    return tag("svg.chart", shapes, viewBox=box, role="img", aria_label=title)


def chances_table(headings: Sequence[str], rows: Rows) -> Html:
    cells = [(label, *(percent(chance, 2) for chance in chances)) for label, chances in rows]
    return tag("details", joined(tag("summary", "As a table"), data_table(headings, cells)))
