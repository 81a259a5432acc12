"""Picks the roll that the Odds screen looks at. It is only a line, so nothing else changes."""

from collections.abc import Callable, Mapping
from typing import Annotated

from ...dice import Frozen, Roll, RollError
from ...games.house_rules import following_house_rules
from ...games.lines import parse_or_none
from ..core import Attribute, Content, Html, Session, tag
from ..ui.controls import select
from ..ui.widgets import button, group

TOTALS = range(-(10**15), 10**15)


class OddsView(Frozen):
    line: str
    total: Annotated[int, TOTALS] | None = None
    """The exact chance of this total is shown. None takes a middling one."""


def view_of(session: Session, line: str) -> OddsView:
    """Show the line as a player would type it, with no rule that the campaign has anyway."""
    if not (roll := parse_or_none(line)):
        return OddsView(line)
    roll = following_house_rules(roll, session.campaign.settings)
    shorter = str(roll).partition(" ")[2]
    return OddsView(shorter if " vs " in shorter and parse_or_none(shorter) == roll else str(roll))


def show_line(session: Session, line: str) -> None:
    session.views["odds"] = view_of(session, line)


def roll_button(label: Content, roll: Roll, **more: Attribute) -> Html:
    return button(label, show_line, str(roll), **more)


def roll_segments(label: str, options: Mapping[str, Roll], chosen: str) -> Html:
    buttons = [roll_button(name, x, aria_pressed=name == chosen) for name, x in options.items()]
    return group("div.segments", label, buttons)


def roll_stepper(what: str, middle: Content, moved: Callable[[int], Roll]) -> Html:
    """`moved` gives the roll with one less or more, and refuses past a limit."""
    ends = []
    for sign, by, word in (("−", -1, "Less"), ("+", 1, "More")):
        try:
            line = str(moved(by))
        except RollError:
            line = ""
        name = f"{word}: {what}"
        ends.append(
            button(sign, show_line, line, disabled=not line, aria_label=name, data_repeats=True)
        )
    return tag("div.stepper", ends[0], middle, ends[1], data_keys=True)


def roll_menu(label: str, options: Mapping[str, Roll], chosen: Roll) -> Html:
    lines = [(str(roll), name) for name, roll in options.items()]
    return select("view.line", lines, str(chosen), aria_label=label)
