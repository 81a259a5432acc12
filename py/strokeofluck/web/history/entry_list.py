"""Lists entries of history, and the recent ones that a wide screen shows beside the roller."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice

from ...campaign.campaign import Campaign
from ...campaign.limits import LONGEST_NAME
from ...dice import replace
from ...fight.counter_changes import changes_not_undone
from ...games import label
from ...games.house_rules import following_house_rules
from ...history.entries import CounterChange, Draw, Entry, Note, RollEntry
from ...history.players_view import SeenRoll, seen_entry, seen_roll
from ...history.replay import named_rows, replay
from ...storage.history import History
from ...words.verdict import row_text, tone
from ..core import Attempt, Content, Html, Session, joined, memoize_last, tag, user_text
from ..damage.counter_log import undo_entry
from ..damage.open_sheet import show_wounds
from ..entries.notes import note_text, show_note
from ..entries.verbs import verb_for
from ..games import page_of
from ..games.table_rolls import table_of
from ..ui.dates import time_of_day
from ..ui.exports import copy_text
from ..ui.layout import paged_list
from ..ui.widgets import button, control_row, dotted_list, empty_message, hint, icon_button

_RECENT = 16
NOTHING = "No rolls yet. Each one is kept here, with every face and the rule in force."


def recent_rolls(session: Session) -> Html:
    history = session.storage.history
    return _recent(history, history.version, session.campaign)


@memoize_last
def _recent(history: History, _: object, campaign: Campaign) -> Html:
    entries = list(islice(history.newest_first(), _RECENT))
    found = entry_list(entries, "recent", (), campaign) if entries else empty_message(NOTHING)
    return joined(tag("h2", "History"), found)


def entry_list(
    entries: Sequence[Entry], place: str, undone: Collection[str], campaign: Campaign
) -> Html:
    """Later entries than these have `undone` some of them."""
    has_counters, items = any(one.counters for one in campaign.in_play), []
    can_undo = {e.id for e in changes_not_undone(entries) if campaign.character(e.who_id)}
    for entry in entries:
        if seen := seen_roll(entry, campaign):
            rolled = has_counters and not entry.imported and replay(entry)
            table = campaign.table(seen.entry.context.table)
            may_apply = bool(rolled and rolled.has_a_total)
            items.append(_roll(seen, place, may_apply, table.name if table else ""))
        elif not isinstance(entry, Note):
            stands = entry.id in can_undo and entry.id not in undone
            items.append(_change(seen_entry(entry, campaign), place, stands))
        elif entry.note:
            text = tag("p", note_text(entry), " ", tag("small", time_of_day(entry.time)))
            name = f"Edit the note {entry.note}"[:LONGEST_NAME]
            edit = icon_button("edit", name, show_note, entry.id)
            items.append(tag("li", text, edit, id=f"{place}-{entry.id}"))
    return paged_list(items, kind="log")


@lru_cache(maxsize=128)
def _roll(seen: SeenRoll, place: str, may_apply: bool, table: str) -> Html:
    """`table` is what a draw's table is called now, since that is what Repeat rolls on."""
    entry, is_a_draw = seen.entry, isinstance(seen.entry, Draw)
    colour = "" if is_a_draw else tone(seen.outcome, by_a_foe=entry.context.by_a_foe)
    said, heading = _said(entry, colour)
    context = entry.context
    verb = place == "recent" and not context.group and verb_for(context, seen.outcome)
    if verb and context.who:
        whom = f" {context.against}".rstrip() * (context.purpose == "attack")
        said = tag("b", user_text(f"{context.who} {verb}{whom}"), class_=f"said {colour}")
        heading = dotted_list([user_text(context.name), seen.words.score])
    line = user_text(label(seen.roll)) if seen.roll else None
    heading = heading or joined(line if place == "recent" else None)
    dice = [*map(row_text, named_rows(seen.outcome, entry.context)), entry.beside]
    stroke = tag("mark", "Stroke") if entry.strokes else None
    first: Content = tag("span", said, " ", stroke, " ", heading)
    if entry.is_an_answer:  # what was asked comes first, since the answer may fill its line
        first = tag("span", heading), tag("span", said)
    facts = dotted_list([entry.said[1], time_of_day(entry.time), line, *marks_of(entry)])
    faces = dotted_list(map(user_text, filter(None, dice)))
    lines = first, tag("small", facts), tag("small", faces)
    applying = may_apply and button("Apply to…", show_wounds, entry.id)
    copying = button("Copy", copy, entry.id, aria_label=f"Copy {entry.said[0]}"[:LONGEST_NAME])
    what = table or entry.context.name
    if seen.roll and not is_a_draw:
        what = label(page_of(seen.roll).repeated(seen.roll, entry).roll)
    again = icon_button("again", f"Repeat {what}".strip(), repeat, entry.id)
    return _item(entry, place, lines, (hint(user_text(entry.reason)), applying, copying), again)


@lru_cache(maxsize=128)
def _change(entry: Entry, place: str, can_undo: bool) -> Html:
    (said, heading), what = _said(entry, ""), " ".join([*entry.heading[:1], entry.verdict.lower()])
    reason = user_text(entry.reason) if isinstance(entry, CounterChange) and entry.reason else None
    when = tag("small", time_of_day(entry.time))
    lines = tag("span", said, " ", heading), when, tag("small", reason)
    change = entry.cause and icon_button("edit", f"Change: {what}", show_wounds, entry.cause)
    tools = change, icon_button("undo", f"Undo: {what}", undo_entry, entry.id)
    return _item(entry, place, lines, None, tools if can_undo else None)


def _said(entry: Entry, colour: str) -> tuple[Html, Html]:
    said = tag("b", user_text(entry.said[0]), class_=f"said {colour}")
    return said, dotted_list(map(user_text, entry.heading))


def _item(entry: Entry, place: str, lines: Content, unfolded: Content, tools: Content) -> Html:
    note = button("Note", show_note, entry.id, aria_label=f"Note on {entry.said[0]}"[:LONGEST_NAME])
    details = tag("details", tag("summary", lines, note_text(entry)), control_row(unfolded, note))
    return tag("li", details, tools, id=f"{place}-{entry.id}")


def marks_of(entry: RollEntry) -> tuple[str, str]:
    real = "entered from real dice" if entry.entered else ""
    return real, entry.spent and f"{entry.spent.capitalize()} spent"


def repeat(session: Session, id: str) -> Attempt | None:
    if not (rolled := replay(session.storage.history.get(id))):
        return None
    attempt = page_of(rolled.roll).repeated(rolled.roll, entry := rolled.entry)
    if isinstance(entry, Draw):
        table = table_of(session, entry.context)
        attempt = attempt.with_context(name=table.name)
        if not (entry.answer and type(table.roll) is type(attempt.roll)):  # those keep their bonus
            attempt = replace(attempt, roll=table.roll).with_context(eased=0)
    return replace(attempt, roll=following_house_rules(attempt.roll, session.campaign.settings))


def copy(session: Session, id: str) -> None:
    if seen := seen_roll(session.storage.history.get(id), session.campaign):
        copy_text(session, seen.entry.chat_line)
