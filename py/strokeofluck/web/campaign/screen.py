"""Draws the Campaign page, which leads to each list and to History."""

from ...campaign.campaign import KINDS, Campaign, Kind, count_of_things
from ...campaign.lists import names_in
from ...history.entries import counts_in_words
from ...history.players_view import seen_favourite
from ..core import Content, Html, Session, tag, user_text
from ..entries.nights import nights_of
from ..games import GAME_PAGES
from ..saved.removed import removed_button
from ..saved.saved_list import type_in
from ..ui.layout import titled
from ..ui.widgets import button, control_row, hint, icon
from .share_sheet import share_campaign
from .sheets import CampaignsSheet

_NAMED = 4


def view(session: Session) -> Content:
    campaign = session.campaign
    others = ", ".join(each.title for each in session.device.campaigns if each is not campaign)
    switching = "Other campaigns", user_text(others) if others else "Start another"
    sharing = "Share", "As text, a file or a link"
    typing = button("Type or paste", type_in, "campaign", class_="primary whole-row")
    lists = tag("nav.index", [_list(each, campaign) for each in KINDS], aria_label="Lists")
    has_things = count_of_things(campaign) > 0
    share = has_things and button(_row("share", *sharing), share_campaign)
    switch = button(_row("campaign", *switching), CampaignsSheet)
    more = tag("nav.index", _link("history", _tonight(session)), share, switch, aria_label="More")
    return typing, None if has_things else _examples(), lists, more, removed_button(session)


def _row(symbol: str, title: str, line: Content, count: int = 0) -> Content:
    number = tag("span", f"{count:,}") if count else None
    return icon(symbol), tag("span.about", titled(title, line)), number


def _link(screen: str, line: Content, count: int = 0) -> Html:
    return tag("a", _row(screen, screen.title(), line, count), href=f"#{screen}")


def _list(kind: Kind, campaign: Campaign) -> Html:
    records = kind.get(campaign)
    names = names_in(records)[:_NAMED]
    if records is campaign.favourites:
        names = [seen_favourite(each, campaign).name for each in campaign.favourites[:_NAMED]]
    line = ", ".join(names) + "…" * (len(records) > _NAMED)
    if records and records is campaign.encounters:
        unplayed = (f"Next: {each.name}" for each in campaign.encounters if not each.is_played)
        line = next(unplayed, "All have been played")
    return _link(kind.field, user_text(line) if records else "None yet", len(records))


def _tonight(session: Session) -> str:
    nights = nights_of(session)
    if not (night := next(iter(nights.nights), None)):
        return "Every roll is kept here"
    when = "Tonight" if nights.is_tonight(night, session.now) else nights.name(night, session.now)
    counts = ", ".join(counts_in_words(night.counts)) if night.is_read else ""
    return f"{when}: {counts}" if counts else when


def _examples() -> Content:
    pages = [each for each in GAME_PAGES.values() if each.example == each.name]
    buttons = [button(each.title, try_example, each.name) for each in pages]
    return hint("Or try an example evening, for:"), control_row(buttons, kind="pair")


def try_example(session: Session, game: str) -> None:
    from ..entry.examples import open_example  # it brings in every reader

    open_example(session, game)
