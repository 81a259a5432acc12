"""The open campaign's name in the header, which leads to the others."""

from __future__ import annotations

from ..markup import Content, Html, remembered, tag, typed
from ..session import Session
from ..widgets import button, icon


def regions(session: Session) -> dict[str, Content]:
    several = len(session.device.campaigns) > 1
    return {"campaign": _heading(session.campaign.title if several else None)}


@remembered
def _heading(title: str | None) -> Html:
    """With one campaign, only the Table screens hint that there can be more."""
    if title is None:
        table = "screen=favourites,characters,history,settings,backup,rules"
        return button("Campaigns", show_campaigns, class_="quiet", data_when=table)
    label = (tag("span", typed(title)), icon("down"))
    about = f"Campaign: {title}"
    return button(
        label, show_campaigns, class_="campaign", aria_label=about, aria_haspopup="dialog"
    )


def show_campaigns(session: Session, _: str) -> None:
    from ..sheets.campaigns import Campaigns  # not needed at launch

    session.open(Campaigns())
