"""Fills index.html, at build time, with each game's parts as they are before anything is saved."""

import re
from typing import cast

from ...dice import fair_face
from ...storage.device_storage import DeviceStorage
from ...storage.safe_store import NoStore
from ..core import Content, Html, Session, action_name, joined, tag
from ..core.page import Page
from ..games import GAME_PAGES
from ..play import card
from ..play import screen as play_screen
from ..play.steps import enter_real_dice
from ..rolling.saved_play import blank_play
from ..ui.widgets import button, icon
from . import heading
from .heading import CAMPAIGN_SCREENS, SETTINGS_SCREENS


def fill_template(template: str) -> str:
    """Each `<!--@NAME-->` takes that part, and `@games` and its like the names of screens."""
    parts = _parts()
    html = re.sub(r"<!--@([\w-]+)-->", lambda found: joined(parts.pop(found[1])), template)
    if parts:
        raise KeyError(f"index.html has no place for {', '.join(parts)}")
    screens = {"games": GAME_PAGES, "pages": CAMPAIGN_SCREENS, "lists": CAMPAIGN_SCREENS[1:]}
    return re.sub(r"@(games|pages|lists)", lambda found: ",".join(screens[found[1]]), html)


def _parts() -> dict[str, Content]:
    session = Session(cast("Page", None), DeviceStorage(NoStore(), int), fair_face, blank_play())
    regions = card.regions(session) | heading.regions(session)
    parts: dict[str, list[Content]] = {}

    def region(element: str, game: str, part: str, **more: str) -> Html:
        id, more = f"{game}-{part}", {"data_when": f"screen={game}", **more}
        return tag(element, regions.pop(id), id=id, data_pictured=True, **more)

    for name, game in GAME_PAGES.items():
        regions.update(play_screen.regions(session, name))
        here, title = f"screen={name}", game.title
        form = {"data_do": action_name(play_screen.roll), "data_arg": name, "autocomplete": "off"}
        own: dict[str, Content] = {
            "icons": tag("symbol", Html(game.icon), id=f"i-{name}", viewBox="0 0 24 24"),
            "headings": tag("span", title, data_when=here),
            "headers": region("div", name, "header"),
            "welcomes": region("div", name, "welcome"),
            "stories": region("div", name, "story", class_="story"),
            "forms": (
                region("div", name, "favourites", class_="favourites"),
                region("form", name, "form", **form),
            ),
            "beside": region("div", name, "beside", class_="beside"),
            "chances": region("span", name, "chance"),
        }
        for part, content in own.items():
            parts.setdefault(part, []).append(content)
    label = icon("hand"), tag("span", "Real dice")
    about = {"aria_label": "Enter real dice", "title": "Real dice", "data_when": "screen=@games"}
    real = button(label, enter_real_dice, "", class_="quiet real", **about)
    tabs = [tag("a", name.capitalize(), href=f"#{name}") for name in SETTINGS_SCREENS]
    pages = CAMPAIGN_SCREENS[1:]
    lists = [tag("span", x.capitalize(), data_when=f"screen={x}", hidden=True) for x in pages]
    return {**parts, **regions, "real-dice": real, "tabs": tabs, "lists": lists}
