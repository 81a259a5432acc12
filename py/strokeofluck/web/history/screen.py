"""Draws the History screen: each game night with its tally, narrowed to a character or a search."""

from itertools import groupby

from ...exchange.spreadsheet import csv_row, history_csv
from ...exchange.write_up import write_up
from ...history.entries import Entry, RollEntry, without_refunded
from ...history.players_view import LEFT_OUT, seen_entry
from ...words.numbers import decimal, in_a_list, plural
from ..core import Attribute, Content, Html, Session, Sheet, tag
from ..entries.exports import export_history
from ..entries.nights import Night, Nights, new_night, nights_of, older_rolls_missing
from ..entries.notes import show_note
from ..games import GAME_PAGES
from ..ui.controls import select, text_box
from ..ui.dates import day
from ..ui.exports import Export, copy_text
from ..ui.layout import more_button, sheet_frame, show_more
from ..ui.widgets import button, control_row, data_table, empty_message, hint
from .entry_list import NOTHING, entry_list
from .nights_sheet import NightsSheet, jump
from .search import HistoryFilter, jumped_to, narrowing_of, search


def view(session: Session) -> Content:
    nights, wanted = nights_of(session), session.view(HistoryFilter)
    history = nights.history
    if not history.ids and history.is_whole:
        return empty_message(NOTHING), control_row(button("Add a note", show_note))
    results = search(session, nights, wanted)
    lists, is_whole = [], not results.narrowing.is_narrowed
    for night, its in groupby(results.found[: session.list_length], key=lambda each: each[1]):
        entries = list(filter(None, (history.in_view(id) for id, _ in its)))

        label = f"Copy as Markdown: {nights.name(night, session.now)}"
        more: dict[str, Attribute] = {"disabled": not night.is_read, "aria_label": label}
        copy = button("Copy", copy_night, night.latest.id, class_="quiet", **more)
        heading = tag("div.night", _heading(session, nights, night, with_tally=is_whole), copy)
        lists.append((heading, entry_list(entries, "roll", nights.undone, session.campaign)))
    has_more = len(results.found) > session.list_length
    ending = None if lists else empty_message("No roll matches.")
    if not has_more and (history.loading or not results.job.done):
        ending = hint("Looking through older rolls…")
    back = jumped_to(nights, wanted) and control_row(button("Back to the latest", jump))
    top = _filter_controls(session, wanted), tag("div", back)
    bottom = ending, older_rolls_missing(session), has_more and button("Show more", show_more)
    return top, tag("div.nights", lists), bottom


def _filter_controls(session: Session, wanted: HistoryFilter) -> Html:
    one = session.campaign.character(wanted.who)
    characters = session.campaign.characters
    options = [("", "All"), *((each.id, each.name) for each in characters)]
    about = {"aria_label": "Search", "placeholder": "Search", "enterkeyhint": "search"}
    box = text_box("view.search", wanted.search, **about)
    whose = select("view.who", options, one.id if one else "", aria_label="Whose rolls")
    note = button("Note", show_note, aria_label="Add a note", class_="primary")
    more = more_button("History", HistoryMenu)
    return control_row(box, bool(characters) and whose, note, more, kind="narrowing")


def _heading(session: Session, nights: Nights, night: Night, *, with_tally: bool) -> Html:
    if not with_tally:  # a tally is the whole table's
        return tag("h3", nights.name(night, session.now))
    tallies = nights.tallies(session, night)
    counted = sorted((tallies or {}).items())
    rows = [(what, str(x.tries), str(x.seen), decimal(x.predicted, 1)) for what, x in counted]
    count = f": {plural(night.counts[RollEntry.noun], 'roll')}" if night.is_read else ""
    none = "Working out the tally…" if tallies is None else "Nothing here could succeed or fail."
    summary = tag("summary", nights.name(night, session.now), count, " ", tag("small", "· tally"))
    tally = data_table(("What", "Tries", "Seen", "Predicted"), rows) if rows else hint(none)
    left_out = session.campaign.hides_foes and hint(LEFT_OUT)
    return tag("details", summary, tally, left_out, id=f"night-{night.number}")


class HistoryMenu(Sheet):
    def view(self, session: Session) -> Html:
        is_narrowed = narrowing_of(session.campaign, session.view(HistoryFilter)).is_narrowed
        nights = button("Game nights", NightsSheet), button("New game night", self.begin_night)
        csv = button("Export these as CSV" if is_narrowed else "Export CSV", export)
        buttons = nights, csv, [game.section(session, "history") for game in GAME_PAGES.values()]
        return sheet_frame("History", tag("div.menu", buttons))

    def begin_night(self, session: Session, _: str) -> None:
        session.close()
        new_night(session, "")


def copy_night(session: Session, entry: str) -> None:
    nights, campaign = nights_of(session), session.campaign
    if not (night := next((each for each in nights.nights if entry in each.ids), None)):
        return
    narrowing = narrowing_of(campaign, wanted := session.view(HistoryFilter))
    only = [narrowing.one.name] if narrowing.one else []
    only += [f"“{wanted.search.strip()}”"] if narrowing.words else []
    title = f"{campaign.title}, {day(night.earliest.time)}"
    title += f", only what matches {in_a_list(only)}" * bool(only)
    every = without_refunded([*filter(None, map(nights.history.get, night.ids[::-1]))])
    entries = filter(narrowing.passes, every)
    shown = (seen_entry(each, campaign) for each in entries)
    copy_text(session, write_up(title, shown), "Copied as Markdown.")


def export(session: Session, _: str) -> None:
    def files(rows: list[list[str]]) -> list[str]:
        return [history_csv(rows[0])]

    def row(entry: Entry) -> str:
        return csv_row(seen_entry(entry, campaign)) if narrowing.passes(entry) else ""

    session.close()
    narrowing = narrowing_of(campaign := session.campaign, session.view(HistoryFilter))
    export_history(session, [campaign], Export(f"{campaign.title} history", "csv"), row, files)
