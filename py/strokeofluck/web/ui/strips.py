"""A strip is one row of a play screen: a line that says what it is, over keys and a way to more."""

from functools import lru_cache

from ..core.actions import Action
from ..core.markup import Attribute, Content, Html, joined, tag
from .widgets import button, group, icon, sheet_button


def strip(name: str, title: Content, *keys: Content, once: str = "", **more: Attribute) -> Html:
    mark = (" ", tag("mark", f"{once}, this roll only")) if once else None
    return group("div.strip", name, tag("p", tag("span", title), mark), tag("div", keys), **more)


def more_button(label: str, action: Action, arg: str = "") -> Html:
    """Draw the way to a sheet, which looks the same wherever it is."""
    return sheet_button(icon("more"), action, arg, class_="more", aria_label=f"more: {label}")


@lru_cache(maxsize=8)
def modifier_buttons(what: str, action: Action, arg: str = "", *, flanks: bool = True) -> Html:
    """Draw − and +, which adjust and never roll. The action is given `arg` and then -1 or 1."""
    return joined(
        button(
            sign,
            action,
            f"{arg}{by}",
            class_="flank" if flanks else "nudge",
            aria_label=f"{sign}1 {what}",
            aria_keyshortcuts=key if flanks else None,
            data_repeats=True,
        )
        for sign, by, key in (("−", -1, "-"), ("+", 1, "Plus"))
    )
