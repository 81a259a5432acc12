"""Draws what the frame shows of the open campaign: its name, and the screens that it uses."""

from ...campaign.campaign import KINDS
from ..core import Content, Html, Session, joined, memoize_last, tag, user_text
from ..games import GAME_PAGES
from ..ui.widgets import button, icon

SETTINGS_SCREENS = ("settings", "backup", "rules")
CAMPAIGN_SCREENS = ("campaign", *(kind.field for kind in KINDS), "history", *SETTINGS_SCREENS)


def regions(session: Session) -> dict[str, Content]:
    return {
        "switcher": _switcher(session.campaign.title, len(session.device.campaigns) > 1),
        "title": user_text(session.campaign.name or "Campaign"),
        "links": _links(session.campaign.hidden_screens),
    }


@memoize_last
def _links(hidden: tuple[str, ...]) -> Html:
    """A hidden screen still opens by its address, and has its tab while it is open."""
    links = []
    for name, game in GAME_PAGES.items():
        when = f"screen={name}" if name in hidden else None
        more = {"aria_keyshortcuts": game.shortcut or None, "data_when": when}
        links.append(tag("a", icon(name), game.title, href=f"#{name}", **more))
    return joined(links)


@memoize_last
def _switcher(title: str, several: bool) -> Html:
    shown, about = (tag("span", user_text(title)), icon("down")), f"Campaign: {title}"
    more = {"class_": "campaign", "aria_label": about, "aria_haspopup": "dialog"}
    return button(shown, show_campaigns, "", **more) if several else Html()


def show_campaigns(session: Session, _: str) -> None:
    from ..campaign.sheets import CampaignsSheet  # not needed at launch

    session.open(CampaignsSheet())
