from ..core.actions import Work, action_name
from ..core.markup import Content, Html, joined, tag, user_text
from ..core.session import Session
from .widgets import control_row, icon_button


def close_sheet(session: Session, _: str) -> None:
    session.leave_sheet()


def sheet_frame(
    title: str, *content: Content, buttons: Content = None, action: Work | None = None
) -> Html:
    heading = (
        tag("h2", user_text(title), id="sheet-title"),
        icon_button("close", "Close", close_sheet, data_leaves=True),
    )
    contents = joined(content)
    # With no control in it, a keyboard could not otherwise scroll it.
    has_controls = any(
        f"<{name} " in contents for name in ("button", "input", "select", "textarea")
    )
    return tag(
        "form",
        tag("div.inline", heading),
        tag("div.contents", contents, data_scrolls=True, tabindex=None if has_controls else 0),
        control_row(buttons, kind="buttons"),
        id="-".join(["sheet", "of", *title.lower().split()]),  # so that another sheet starts afresh
        data_do=action and action_name(action),
        autocomplete="off",
    )
