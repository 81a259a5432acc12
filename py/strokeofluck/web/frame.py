"""Fills index.html, at build time, with each game's parts as they are before anything is saved."""

from __future__ import annotations

import re
from typing import cast

from ..dice.faces import fair_face
from ..storage.keeper import Keeper
from ..storage.safe_store import NoStore
from .actions import name_of
from .games import GAMES
from .markup import Content, Html, joined, tag
from .page import Page
from .saved_play import blank_play
from .screens import card, heading, play
from .session import Session
from .widgets import button, icon


def filled(template: str) -> str:
    """Each `<!--@NAME-->` takes that part, and `@games` becomes the names of their screens."""
    parts = _parts()
    html = re.sub(r"<!--@([\w-]+)-->", lambda found: joined(parts.pop(found[1])), template)
    if parts:
        raise KeyError(f"index.html has no place for {', '.join(parts)}")
    return html.replace("@games", ",".join(GAMES))


def _parts() -> dict[str, Content]:
    session = Session(cast("Page", None), Keeper(NoStore(), int), fair_face, blank_play())
    regions = card.regions(session) | heading.regions(session)
    parts: dict[str, list[Content]] = {}

    def region(element: str, game: str, part: str, **more: str) -> Html:
        id, more = f"{game}-{part}", {"data_when": f"screen={game}", **more}
        return tag(element, regions.pop(id), id=id, data_pictured=True, **more)

    for name, game in GAMES.items():
        regions.update(play.regions(session, name))
        here, title = f"screen={name}", game.rules.title
        form = {"data_do": name_of(play.roll), "data_arg": name, "autocomplete": "off"}
        own: dict[str, Content] = {
            "icons": tag("symbol", Html(game.icon), id=f"i-{name}", viewBox="0 0 24 24"),
            "headings": tag("span", title, data_when=here),
            "headers": region("div", name, "header"),
            "welcomes": region("div", name, "welcome"),
            "forms": (
                region("div", name, "favourites", class_="favourites"),
                region("form", name, "form", **form),
            ),
            "beside": region("div", name, "beside", class_="beside"),
            "chances": region("span", name, "chance"),
            "links": tag(
                "a", icon(name), title, href=f"#{name}", aria_keyshortcuts=game.key or None
            ),
        }
        for part, content in own.items():
            parts.setdefault(part, []).append(content)
    label = (tag("small", "Enter"), " real dice")
    real = button(label, play.enter_real_dice, class_="quiet real", data_when="screen=@games")
    return {**parts, **regions, "real-dice": real}
