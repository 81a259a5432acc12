"""Entries of history as a list, and the recent ones that a wide screen shows beside the roller."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from ...games import label
from ...games.house_rules import unsettled
from ...storage.history import History
from ...table.log import Entry, replayed
from ...words.verdict import tone
from .. import copying
from ..dates import day_and_time
from ..games import home_of
from ..lists import items
from ..markup import Html, joined, remembered, tag, typed
from ..nights import history_state
from ..session import Session
from ..state import Attempt
from ..widgets import button, empty, hint, icon_button, listed, row
from ..wounds import standing, undo

_RECENT = 10
NOTHING = "No rolls yet. Each one is kept here, with every face and the rule in force."


def recent(session: Session) -> Html:
    history = session.keeper.history
    return _recent(history, history_state(history))


@remembered
def _recent(history: History, _: object) -> Html:
    entries = list(islice(history.newest_first(), _RECENT))
    found = log(entries, "recent", standing(entries)) if entries else empty(NOTHING)
    return joined(tag("h2", "History"), found)


def log(entries: Sequence[Entry], place: str, can_undo: list[Entry]) -> Html:
    ids = {note.id for note in can_undo}
    return items([_item(entry, place, entry.id in ids) for entry in entries], kind="log")


@lru_cache(maxsize=128)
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
