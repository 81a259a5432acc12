"""Draws the History screen: each game night with its tally, narrowed to a character or a search."""

from __future__ import annotations

from itertools import groupby

from ...campaign.entries import Entry
from ...exchange.spreadsheet import csv_row, history_csv
from ...words.numbers import decimal, plural
from ..core.markup import Content, Html, tag
from ..core.session import Session
from ..games import GAME_PAGES
from ..parts.exports import export_history
from ..parts.nights import Night, Nights, new_night, nights_of, older_rolls_missing
from ..ui.controls import select, text_box
from ..ui.file_export import Export
from ..ui.paged_list import show_more
from ..ui.widgets import button, control_row, data_table, empty_message, hint, icon_button
from .entry_list import NOTHING, entry_list
from .nights_sheet import jump, show_nights
from .search import HistoryFilter, jumped_to, narrowing_of, search


def view(session: Session) -> Content:
    nights, wanted = nights_of(session), session.view(HistoryFilter)
    history = nights.history
    if not history.ids and history.is_whole:
        return empty_message(NOTHING)
    results = search(session, nights, wanted)
    lists, is_narrowed = [], results.narrowing.is_narrowed
    for night, its in groupby(results.found[: session.list_length], key=lambda each: each[1]):
        entries = list(filter(None, (history.in_view(id) for id, _ in its)))
        can_undo = {each.id for each in entries if each.counter} - nights.undone
        heading = _heading(session, nights, night, with_tally=not is_narrowed)
        lists.append((heading, entry_list(entries, "roll", can_undo, session.campaign)))
    has_more = len(results.found) > session.list_length
    ending = None if lists else empty_message("No roll matches.")
    if not has_more and (history.loading or not results.job.done):
        ending = hint("Looking through older rolls…")
    return (
        _filter_controls(session, wanted),
        tag(
            "div",
            control_row(button("Back to the latest", jump)) if jumped_to(nights, wanted) else None,
        ),
        tag("div", lists, class_="nights"),
        ending,
        older_rolls_missing(session),
        control_row(
            button("Show more", show_more) if has_more else None,
            button("Export these as CSV" if is_narrowed else "Export CSV", export),
        ),
    )


def _filter_controls(session: Session, wanted: HistoryFilter) -> Html:
    one = session.campaign.character(wanted.who)
    characters = session.campaign.characters
    options = [("", "All"), *((each.id, each.name) for each in characters)]
    return control_row(
        text_box(
            "view.search",
            wanted.search,
            aria_label="Search",
            placeholder="Search",
            enterkeyhint="search",
        ),
        select("view.who", options, one.id if one else "", aria_label="Whose rolls")
        if characters
        else None,
        icon_button("calendar", "Game nights", show_nights),
        [game.section(session, "history") for game in GAME_PAGES.values()],
        kind="narrowing",
    )


def _heading(session: Session, nights: Nights, night: Night, *, with_tally: bool) -> Html:
    if not with_tally:  # a tally is the whole table's
        return tag("h3", nights.name(night, session.now))
    tallies = nights.tallies(session, night)
    rows = [
        (what, str(tally.tries), str(tally.seen), decimal(tally.predicted, 1))
        for what, tally in sorted((tallies or {}).items())
    ]
    count = f": {plural(night.rolls, 'roll')}" if night.is_read else ""
    none = "Working out the tally…" if tallies is None else "Nothing here could succeed or fail."
    return tag(
        "details",
        tag("summary", nights.name(night, session.now), count, " ", tag("small", "tally")),
        data_table(("What", "Tries", "Seen", "Predicted"), rows) if rows else hint(none),
        None if night.number else control_row(button("New game night", new_night)),
        id=f"night-{night.number}",
    )


def export(session: Session, _: str) -> None:
    def files(rows: list[list[str]]) -> list[str]:
        return [history_csv(rows[0])]

    def row(entry: Entry) -> str:
        return csv_row(entry) if narrowing.passes(entry) else ""

    narrowing = narrowing_of(campaign := session.campaign, session.view(HistoryFilter))
    export_history(session, [campaign], Export(f"{campaign.title} history", "csv"), row, files)
