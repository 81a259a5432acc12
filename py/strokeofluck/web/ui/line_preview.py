"""Draws how a typed line was understood, or where it went wrong, with lines that one tap takes."""

from ...dice import LineError, Roll, RollError
from ...games import describe
from ...games.lines import parse
from ..core import Action, Html, joined, tag
from .widgets import button, control_row

_AROUND = 24


def line_preview(line: str, take: Action, shown: Roll | None = None) -> Html:
    if not line.strip():
        return tag("p", "Try 2d6+1, 4d6kh3, d20+5 adv or 3d4 vs 2d4.")
    try:
        roll = parse(line)
    except RollError as refusal:
        cause = refusal.cause if isinstance(refusal, LineError) else str(refusal)
        offers = refusal.offers if isinstance(refusal, LineError) else ()
        if (refusal.position or 0) >= len(line.rstrip()) and not offers:  # it is still being typed
            return tag("p.unfinished", cause)
        others = [button(each, take, each) for each in offers]
        said = tag("p.refused", _mark_position(line, refusal.position), cause)
        return joined(said, others and control_row(others, kind="offers"))
    return tag("p", describe(shown or roll))


def _mark_position(line: str, at: int | None) -> Html | None:
    if at is None:
        return None
    before, after = line[max(0, at - _AROUND) : at], line[at + 1 : at + _AROUND]
    return joined(tag("code", before, tag("mark", line[at : at + 1] or "\u00a0"), after), " ")
