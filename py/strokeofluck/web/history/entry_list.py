"""Lists entries of history, and the recent ones that a wide screen shows beside the roller."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice

from ...campaign.campaign import Campaign
from ...campaign.entries import Entry, named_rows, replay
from ...campaign.hidden_numbers import holds_hidden_numbers, without_hidden_numbers
from ...dice.frozen import replace
from ...games import label
from ...games.house_rules import following_house_rules
from ...storage.history import History
from ...words.verdict import row_text, tone
from ..core.attempt import Attempt
from ..core.markup import Html, joined, memoize_last, tag, user_text
from ..core.session import Session
from ..damage.apply import has_a_total
from ..damage.open_sheet import show_wounds
from ..games import page_of
from ..parts.counter_log import changes_not_undone, undo_note
from ..ui import clipboard
from ..ui.dates import day_and_time
from ..ui.paged_list import paged_list
from ..ui.widgets import button, control_row, dotted_list, empty_message, hint, icon_button

_RECENT = 10
NOTHING = "No rolls yet. Each one is kept here, with every face and the rule in force."


def recent_rolls(session: Session) -> Html:
    history = session.storage.history
    return _recent(history, history.version, session.campaign)


@memoize_last
def _recent(history: History, _: object, campaign: Campaign) -> Html:
    entries = list(islice(history.newest_first(), _RECENT))
    found = (
        entry_list(entries, "recent", {note.id for note in changes_not_undone(entries)}, campaign)
        if entries
        else empty_message(NOTHING)
    )
    return joined(tag("h2", "History"), found)


def entry_list(
    entries: Sequence[Entry], place: str, can_undo: Collection[str], campaign: Campaign
) -> Html:
    has_counters = any(one.counters for one in campaign.in_play)
    items = [
        _item(
            without_hidden_numbers(entry, campaign),
            place,
            entry.id in can_undo and campaign.character(entry.context.who_id) is not None,
            has_counters,
            holds_hidden_numbers(entry.context, campaign),
        )
        for entry in entries
    ]
    return paged_list(items, kind="log")


@lru_cache(maxsize=128)
def _item(entry: Entry, place: str, can_undo: bool, has_counters: bool, is_hidden: bool) -> Html:
    rolled = replay(entry)
    colour = tone(rolled.outcome, by_a_foe=entry.context.by_a_foe) if rolled else ""
    said = tag("b", entry.verdict, class_=f"said {colour}")
    stroke = tag("mark", "Stroke") if entry.strokes else None
    line = "" if is_hidden else label(rolled.roll) if rolled else entry.line
    dice = (
        map(row_text, named_rows(rolled.outcome, entry.context.group))
        if rolled
        else [entry.dice or entry.reason]
    )
    lines = (
        tag("span", said, " ", stroke, " ", dotted_list(map(user_text, entry.context.heading))),
        tag(
            "small",
            dotted_list(
                [day_and_time(entry.time), user_text(line) if line else "", *marks_of(entry)]
            ),
        ),
        tag("small", dotted_list(map(user_text, filter(None, dice)))),
    )
    to_copy = button("Copy", copy, entry.id, aria_label=f"Copy {entry.verdict}")
    may_apply = rolled and has_counters and has_a_total(rolled) and not entry.imported
    to_apply = button("Apply to…", show_wounds, entry.id) if may_apply else None
    unfolded = control_row(hint(user_text(entry.reason)), to_apply, to_copy) if entry.line else None
    what = f"{entry.context.who} {entry.verdict.lower()}"
    source = entry.context.follows if can_undo else ""
    again = rolled and label(page_of(rolled.roll).repeated(rolled).roll)
    return tag(
        "li",
        tag("details", tag("summary", lines), unfolded),
        icon_button("again", "Repeat" if is_hidden else f"Repeat {again}", repeat, entry.id)
        if again
        else None,
        icon_button("edit", f"Change: {what}", show_wounds, source) if source else None,
        icon_button("undo", f"Undo: {what}", undo_note, entry.id) if can_undo else None,
        id=f"{place}-{entry.id}",
    )


def marks_of(entry: Entry) -> tuple[str, str]:
    real = "entered from real dice" if entry.entered else ""
    return real, entry.spent and f"{entry.spent.capitalize()} spent"


def repeat(session: Session, id: str) -> Attempt | None:
    entry = session.storage.history.get(id)
    if not (entry and (rolled := replay(entry))):
        return None
    attempt = page_of(rolled.roll).repeated(rolled)
    return replace(attempt, roll=following_house_rules(attempt.roll, session.campaign.settings))


def copy(session: Session, id: str) -> None:
    if entry := session.storage.history.get(id):
        clipboard.copy_text(session, entry.chat_line)
