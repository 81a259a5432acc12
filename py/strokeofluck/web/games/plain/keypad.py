"""Draws the line and its keypad, which the page's script works."""

import re

from ....dice import Roll
from ...core import Content, Html, Session, joined, memoize_last, tag
from ...ui.controls import line_box
from ...ui.layout import more_button
from ...ui.line_preview import line_preview
from ...ui.widgets import control_row, group, icon
from .own_rolls import take_line

_KEYS = "d4 d6 d8 7 8 9 + d10 d12 d20 4 5 6 - d100 dF clear 1 2 3 0"
_READS_AS_IT_IS = r"[0-9]*d[0-9]+([+-][0-9]+)?"
_SIGNS = {"+": "Plus", "-": "Minus"}
_SHOWN = {"-": "−", "clear": "Clear"}


def _key(key: str, label: Content, name: str | None = None) -> Html:
    element = "button.die-key" if key.startswith("d") else "button"
    return tag(element, label, type="button", data_key=key, aria_label=name, data_repeats=True)


@memoize_last
def keypad(line: str, rolled: bool, shown: Roll | None, beside: Html | None) -> Html:
    about = {"aria_label": "Roll line", "aria_describedby": "reading", "enterkeyhint": "go"}
    box = line_box("dice.line", line, placeholder="4d6kh3, 3d4 vs 2d4", data_rolled=rolled, **about)
    keys = [_key(key, _SHOWN.get(key, key), _SIGNS.get(key)) for key in _KEYS.split()]
    is_plain = shown and re.fullmatch(_READS_AS_IT_IS, line) and str(shown) in (line, f"1{line}")
    reading = None if is_plain else line_preview(line, take_line, shown)
    tools = _key("erase", icon("erase"), "Erase"), more_button("Dice", show_more)
    return joined(
        tag("div.reading", reading, id="reading", data_scrolls=True, tabindex=0),
        control_row(beside, box, tools, kind="entry"),
        group("div.keypad", "Keypad", keys, data_keys=True),
    )


def show_more(session: Session, _: str) -> None:
    from .more_sheet import MoreSheet  # not needed at launch

    session.open(MoreSheet())
