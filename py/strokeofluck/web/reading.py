"""How a typed line was understood, or where it went wrong."""

from __future__ import annotations

from ..dice.errors import RollError
from ..dice.roll import Roll
from ..games import describe
from ..games.lines import parse
from .markup import Html, joined, tag

_AROUND = 24


def line_reading(line: str, shown: Roll | None = None) -> Html:
    """`shown` is the roll as it would be made now. Without it, an open rule is left open."""
    if not line.strip():
        return joined("Try 2d6+1, 4d6kh3, 3d6!, 5d10cs>=8 or 3d4 vs 2d4.")
    try:
        roll = parse(line)
    except RollError as refusal:
        return tag("p", _pointed(line, refusal.position), str(refusal), class_="refused")
    return tag("p", describe(shown or roll))


def _pointed(line: str, at: int | None) -> Html | None:
    if at is None:
        return None
    before, after = line[max(0, at - _AROUND) : at], line[at + 1 : at + _AROUND]
    return joined(tag("code", before, tag("mark", line[at : at + 1] or "\u00a0"), after), " ")
