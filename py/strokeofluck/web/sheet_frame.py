"""The frame that every sheet has."""

from __future__ import annotations

from .actions import Action, name_of
from .markup import Content, Html, tag
from .session import Session
from .widgets import icon_button, row


def close(session: Session, _: str) -> None:
    session.leave_sheet()


def frame(
    title: str, *content: Content, buttons: Content = None, action: Action | None = None
) -> Html:
    heading = (tag("h2", title, id="sheet-title"), icon_button("close", "Close", close))
    return tag(
        "form",
        tag("div", heading, class_="inline"),
        tag("div", content, class_="contents", data_scrolls=True),
        row(buttons, kind="buttons"),
        id="-".join(title.lower().split()),  # so that another sheet starts afresh
        data_do=action and name_of(action),
        autocomplete="off",
    )
