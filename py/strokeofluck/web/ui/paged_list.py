from collections.abc import Iterable

from ..core.markup import Content, Html, joined, tag, user_text
from ..core.session import PAGE_LENGTH, Session
from .widgets import button


def titled(name: str, line: Content) -> Html:
    return joined(tag("b", user_text(name)), " ", tag("small", line))


def list_item(about: Html, *tools: Content, below: Content = None) -> Html:
    return tag("li", about, tag("div.tools", tools), below)


def paged_list(found: Iterable[Html], *, more: bool = False, kind: str = "cards") -> Html:
    return joined(tag("ul", found, class_=kind), button("Show more", show_more) if more else None)


def show_more(session: Session, _: str) -> None:
    session.list_lengths[session.play.screen] = session.list_length + 2 * PAGE_LENGTH
