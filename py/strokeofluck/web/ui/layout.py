"""Lays controls out: in a sheet, in a list, or in a strip, which is keys under a title."""

from collections.abc import Iterable
from functools import lru_cache

from ..core import (
    PAGE_LENGTH,
    Action,
    Attribute,
    Content,
    Html,
    Session,
    Work,
    action_name,
    joined,
    tag,
    user_text,
)
from .widgets import button, control_row, group, hint, icon, icon_button, sheet_button


def close_sheet(session: Session, _: str) -> None:
    session.leave_sheet()


def sheet_frame(
    title: str, *content: Content, buttons: Content = None, action: Work | None = None
) -> Html:
    close = icon_button("close", "Close", close_sheet, data_leaves=True)
    heading = tag("div.inline", tag("h2", user_text(title), id="sheet-title"), close)
    contents = joined(content)
    # With no control in it, a keyboard could not otherwise scroll it.
    has_controls = any(f"<{x} " in contents for x in ("button", "input", "select", "textarea"))
    body = tag("div.contents", contents, data_scrolls=True, tabindex=None if has_controls else 0)
    id = "-".join(["sheet", "of", *title.lower().split()])  # so that another sheet starts afresh
    parts = heading, body, control_row(buttons, kind="buttons")
    submit = action and action_name(action)
    return tag("form", parts, id=id, data_do=submit, autocomplete="off")


def titled(name: str, line: Content) -> Html:
    return joined(tag("b", user_text(name)), " ", tag("small", line))


def list_item(about: Html, *tools: Content, below: Content = None) -> Html:
    return tag("li", about, tag("div.tools", tools), below)


def paged_list(found: Iterable[Html], *, more: bool = False, kind: str = "cards") -> Html:
    return joined(tag("ul", found, class_=kind), button("Show more", show_more) if more else None)


def show_more(session: Session, _: str) -> None:
    session.list_lengths[session.play.screen] = session.list_length + 2 * PAGE_LENGTH


def strip(name: str, title: Content, *keys: Content, once: str = "", **more: Attribute) -> Html:
    mark = (" ", tag("mark", f"{once}, this roll only")) if once else None
    return group("div.strip", name, tag("p", tag("span", title), mark), tag("div", keys), **more)


def more_button(label: str, action: Action, arg: str = "") -> Html:
    """Draw the way to a sheet, which looks the same wherever it is."""
    return sheet_button(icon("more"), action, arg, class_="more", aria_label=f"more: {label}")


@lru_cache(maxsize=8)
def modifier_buttons(what: str, action: Action, arg: str = "", kind: str = "flank") -> Html:
    """Draw − and +, which adjust and never roll. The action is given `arg` and then -1 or 1."""
    buttons, has_keys = [], kind == "flank"
    for sign, by, key in (("−", -1, "-"), ("+", 1, "Plus")):
        more = {"aria_label": f"{sign}1 {what}", "aria_keyshortcuts": key if has_keys else None}
        buttons.append(button(sign, action, f"{arg}{by}", class_=kind, data_repeats=True, **more))
    return joined(buttons)


def deleted_sheet(noun: str) -> Html:
    return sheet_frame("Deleted", hint(f"This {noun} has been deleted."))


def finder_hint(noun: str, found: int, shown: int) -> Content:
    if not found:
        return hint(f"No {noun} has that in its name.")
    return found > shown and hint(f"And {found - shown:,} more. Type a few letters of a name.")
