"""The History screen, and the recent rolls that a wide screen shows beside the roller."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice

from ...games import label
from ...games.house_rules import unsettled
from ...storage.history import MOST_ROLLS, MOST_STORED, History
from ...table.log import Entry, replayed
from ...table.night import tallies, tonight
from ...words.numbers import decimal, plural
from ...words.verdict import tone
from ..dates import day_and_time
from ..games import home_of
from ..lists import items
from ..markup import Html, joined, remembered, tag, typed
from ..session import Session
from ..sheets import copying, exporting
from ..state import Attempt
from ..widgets import button, empty, hint, icon_button, listed, row, table
from ..wounds import standing, undo
from .characters import new_night

_RECENT = 10
_NOTHING = "No rolls yet. Each one is kept here, with every face and the rule in force."


def _state(history: History) -> tuple[object, ...]:
    """Changes whenever the history does."""
    return len(history.ids), *history.ids[:1], *history.ids[-1:]


def view(session: Session) -> Html:
    history = session.keeper.history
    return _screen(history, _state(history), session.shown, session.campaign.night)


def recent(session: Session) -> Html:
    history = session.keeper.history
    return _recent(history, _state(history))


@remembered
def _recent(history: History, _: object) -> Html:
    found = _items(history, _RECENT, "recent")
    return joined(tag("h2", "History"), items(found, kind="log") if found else empty(_NOTHING))


@remembered
def _screen(history: History, _: object, shown: int, night: int) -> Html:
    found = _items(history, shown, "roll")
    limits = hint(
        f"History keeps the latest {MOST_ROLLS:,} rolls that fit in {MOST_STORED:,} characters."
    )
    if not found:
        return joined(empty(_NOTHING), limits)
    return joined(
        _tally(tonight(history.newest_first(), night)),
        items(found, more=len(history.ids) > shown, kind="log"),
        limits,
    )


def _tally(entries: list[Entry]) -> Html:
    rows = [
        (tally.what, str(tally.tries), str(tally.seen), decimal(tally.predicted, 1))
        for tally in tallies(entries)
    ]
    rolls = plural(sum(bool(entry.line) for entry in entries), "roll")
    return tag(
        "div",
        tag(
            "details",
            tag("summary", f"This game night: {rolls}"),
            table(("What", "Tries", "Seen", "Predicted"), rows) if rows else None,
            row(button("New game night", new_night)),
        ),
        button("Export CSV", export, class_="quiet"),
        class_="tally",
    )


def _items(history: History, most: int, place: str) -> list[Html]:
    entries = list(islice(history.newest_first(), most))
    can_undo = {note.id for note in standing(entries)}
    return [_item(entry, place, entry.id in can_undo) for entry in entries]


@lru_cache(maxsize=2 * _RECENT)
def _item(entry: Entry, place: str, can_undo: bool) -> Html:
    """Three lines, which a tap unfolds."""
    marks = (
        "entered from real dice" if entry.entered else "",
        entry.spent and f"{entry.spent.capitalize()} spent",
    )
    rolled = replayed(entry)
    said = tag("b", entry.verdict, class_=f"said {tone(rolled.outcome) if rolled else ''}")
    stroke = tag("mark", "Stroke") if entry.strokes else None
    line = label(rolled.roll) if rolled else entry.line
    lines = (
        tag("span", said, " ", stroke, " ", listed(map(typed, entry.heading))),
        tag("small", listed([day_and_time(entry.time), typed(line) if line else "", *marks])),
        tag("small", listed(map(typed, entry.dice.split("; ")))),
    )
    to_copy = button("Copy", copy, entry.id, aria_label=f"Copy {entry.verdict}")
    unfolded = row(hint(typed(entry.reason)), to_copy) if entry.line else None
    again = rolled and label(home_of(rolled.roll).afresh(rolled))
    return tag(
        "li",
        tag("details", tag("summary", lines), unfolded),
        icon_button("again", f"Repeat {again}", repeat, entry.id) if again else None,
        icon_button("undo", f"Undo: {entry.who} {entry.verdict.lower()}", undo, entry.id)
        if can_undo
        else None,
        id=f"{place}-{entry.id}",
    )


def repeat(session: Session, id: str) -> Attempt | None:
    entry = session.keeper.history.get(id)
    if not (entry and (rolled := replayed(entry))):
        return None
    return Attempt(
        unsettled(home_of(rolled.roll).afresh(rolled), session.campaign.settings),
        who_id=entry.who_id,
        against_id=entry.against_id,
        who="" if entry.group else entry.who,
        own=entry.own,
        group=entry.group,
        against=entry.against,
        name=entry.name,
        question=entry.question,
    )


def copy(session: Session, id: str) -> None:
    if entry := session.keeper.history.get(id):
        copying.copy(session, entry.chat_line)


def export(session: Session, _: str) -> None:
    from ...exchange.spreadsheet import history_csv  # a wide screen loads this module at launch

    text = history_csv(session.keeper.history.oldest_first())
    exporting.export(session, exporting.File("history", "csv", text))
