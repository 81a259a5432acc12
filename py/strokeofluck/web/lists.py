"""The long lists of the Table screens."""

from __future__ import annotations

from collections.abc import Iterable

from .markup import Content, Html, joined, tag
from .session import PAGE_LENGTH, Session
from .widgets import button


def item(about: Html, *tools: Content, below: Content = None) -> Html:
    return tag("li", about, tag("div", tools, class_="tools"), below)


def items(found: Iterable[Html], *, more: bool = False, kind: str = "cards") -> Html:
    return joined(tag("ul", found, class_=kind), button("Show more", show_more) if more else None)


def show_more(session: Session, _: str) -> None:
    session.lengthened[session.play.screen] = session.shown + 2 * PAGE_LENGTH
