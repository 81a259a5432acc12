"""Draws the History screen: each game night with its tally, narrowed to a character or a search."""

from __future__ import annotations

from itertools import groupby, islice

from ...campaign.characters import Character
from ...campaign.entries import Entry
from ...dice.frozen import Frozen
from ...exchange.spreadsheet import history_csv
from ...storage.history import MOST_ROLLS, MOST_STORED
from ...words.numbers import decimal, plural
from ..core.markup import Content, Html, tag
from ..core.session import Session
from ..damage.apply import wounds_not_undone
from ..games import GAME_PAGES
from ..parts.nights import Night, Nights, new_night, nights_of
from ..ui import file_export
from ..ui.controls import select, text_box
from ..ui.paged_list import show_more
from ..ui.widgets import button, control_row, data_table, empty_message, hint
from .entry_list import NOTHING, entry_list

_LIMITS = f"History keeps the latest {MOST_ROLLS:,} rolls that fit in {MOST_STORED:,} characters."


class HistoryFilter(Frozen):
    who: str = ""
    search: str = ""


def view(session: Session) -> Content:
    nights, narrowed = nights_of(session), session.view(HistoryFilter)
    if not nights.entries:
        return empty_message(NOTHING), hint(_LIMITS)
    one, words = session.campaign.character(narrowed.who), narrowed.search.casefold().split()
    if one or words:
        matches = (each for each in nights.entries if _matches(each[0], one, words))
        found = list(islice(matches, session.list_length + 1))
    else:
        found = list(islice(nights.newest_first(), session.list_length + 1))
    has_more, can_undo = (
        len(found) > session.list_length,
        wounds_not_undone(entry for entry, _ in nights.entries),
    )
    lists = [
        (
            tag("h3", nights.name(night, session.now))
            if one or words
            else _heading(session, nights, night),
            entry_list([entry for entry, _ in its], "roll", can_undo),
        )
        for night, its in groupby(found[: session.list_length], key=lambda each: each[1])
    ]
    is_searching = not (nights.is_read or has_more)
    return (
        _filter_controls(session, narrowed, one),
        tag("div", lists, class_="nights"),
        hint("Looking through older rolls…")
        if is_searching
        else None
        if found
        else empty_message("No roll matches."),
        control_row(
            button("Show more", show_more) if has_more else None, button("Export CSV", export)
        ),
        hint(_LIMITS),
    )


def _matches(entry: Entry, one: Character | None, words: list[str]) -> bool:
    """An entry with names and no ids, as format 1 logged them, is matched by name."""
    people = [(each.who_id, each.who) for each in entry.context.members] + [
        (entry.context.against_id, entry.context.against)
    ]
    if one and not any(id == one.id if id else name == one.name for id, name in people):
        return False
    text = " ".join([*entry.context.heading, entry.verdict, "stroke" * entry.strokes]).casefold()
    return all(word in text for word in words)


def _filter_controls(session: Session, narrowed: HistoryFilter, one: Character | None) -> Html:
    characters = session.campaign.characters
    options = [("", "Everyone"), *((each.id, each.name) for each in characters)]
    about = "Search questions, names and verdicts"
    return control_row(
        text_box(
            "view.search",
            narrowed.search,
            aria_label=about,
            placeholder="Search",
            enterkeyhint="search",
        ),
        select("view.who", options, one.id if one else "", aria_label="Whose rolls")
        if characters
        else None,
        [game.section(session, "history") for game in GAME_PAGES.values()],
        kind="narrowing",
    )


def _heading(session: Session, nights: Nights, night: Night) -> Html:
    rows = [
        (what, str(tally.tries), str(tally.seen), decimal(tally.predicted, 1))
        for what, tally in sorted(night.tallies.items() if night.is_tallied else ())
    ]
    count = f": {plural(night.rolls, 'roll')}" if night.is_read else ""
    none = "Nothing here could succeed or fail." if night.is_tallied else "Working out the tally…"
    return tag(
        "details",
        tag("summary", nights.name(night, session.now), count, " ", tag("small", "tally")),
        data_table(("What", "Tries", "Seen", "Predicted"), rows) if rows else hint(none),
        None if night.number else control_row(button("New game night", new_night)),
        id=f"night-{night.number}",
    )


def export(session: Session, _: str) -> None:
    text = history_csv(session.storage.history.oldest_first())
    file_export.export_file(session, file_export.File("history", "csv", text))
