"""A strip is one row of a play screen: a line that says what it is, over keys and a way to more."""

from ..core.actions import Action
from ..core.markup import Attribute, Content, Html, tag
from .widgets import button, icon


def strip(name: str, title: Content, *keys: Content, once: str = "", **more: Attribute) -> Html:
    mark = (" ", tag("mark", f"{once}, this roll only")) if once else None
    return tag(
        "div",
        tag("p", tag("span", title), mark),
        tag("div", keys),
        class_="strip",
        role="group",
        aria_label=name,
        **more,
    )


def more_button(
    shown: str, label: str, action: Action, arg: str = "", *, chosen: bool = False
) -> Html:
    """Draw the way to a sheet. It is `chosen` while what is set up is not on the keys beside it."""
    content = (tag("span", shown), " ", tag("small", "more")) if shown else icon("down")
    return button(
        content,
        action,
        arg,
        class_=f"more{' chosen' * chosen}{' wordy' * shown.isalpha()}",
        aria_label=f"{shown} more: {label}".strip(),
        aria_haspopup="dialog",
    )
