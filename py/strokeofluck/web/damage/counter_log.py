"""Stores changes to counters together with their entries of history, and undoes them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ...fight.counter_changes import (
    Adjustment,
    carried_out,
    changes_not_undone,
    counter_of,
    restoring,
    reversal,
)
from ...history.entries import CounterChange
from ...history.players_view import is_hidden, seen_change
from ..core import Session, user_text
from ..ui.widgets import dotted_list


def log_changes(session: Session, adjustments: Iterable[Adjustment]) -> Callable[[], None]:
    """Make the changes, and return what undoes them."""
    storage = session.storage
    storage.refresh()
    campaign, fight = session.campaign, session.play.fight
    edit, entries = carried_out(adjustments, campaign, storage.next_id(), session.now, fight)
    if entries:
        storage.change(edit, *entries)
    return partial(undo_changes, session, [each.id for each in entries])


def log_and_tell(session: Session, adjustments: Sequence[Adjustment]) -> None:
    """Make the changes, and say what each leaves."""
    said, campaign = [], session.campaign
    _, made = carried_out(adjustments, campaign, "", session.now)
    undo = log_changes(session, adjustments)
    for each in made:
        counter = counter_of(session.campaign, each.who_id, each.counter)
        left = None if is_hidden(each.who_id, campaign) else counter
        reading = (": ", user_text(left.name), f" {left.reading}") if left else None
        what = seen_change(each, campaign).said[0].lower()
        said.append((user_text(each.who), f" {what}", reading))
    if said:
        session.say((dotted_list(said), "."), undo=undo)


def restore_counters(session: Session, whose: str | None = None) -> Callable[[], None]:
    session.storage.refresh()
    characters = (one for one in session.campaign.characters if whose in (None, one.id))
    return log_changes(session, restoring(characters))


def reversal_now(session: Session, change: CounterChange) -> Adjustment | None:
    return reversal(change, session.storage.history.changes_since(change), session.campaign)


def reversals(session: Session, ids: Iterable[str]) -> list[Adjustment]:
    """Return what undoes these entries, and tell the user of any that it is too late for."""
    session.storage.refresh()
    session.storage.history.look_again()
    found = []
    for change in changes_not_undone(filter(None, map(session.storage.history.get, ids))):
        if undo := reversal_now(session, change):
            found.append(undo)
            if change.value > 0 and not undo.damage:
                session.say("That wound has been healed already, so nothing was changed.")
        elif not counter_of(session.campaign, change.who_id, change.counter):
            is_here = session.campaign.character(change.who_id)
            why = " no longer has that counter." if is_here else " was deleted."
            session.say((user_text(change.who), why), bad=True)
    return found


def undo_changes(session: Session, ids: Iterable[str]) -> None:
    log_changes(session, reversals(session, ids))


def undo_entry(session: Session, id: str) -> None:
    undo_changes(session, [id])
