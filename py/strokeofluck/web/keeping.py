"""Saving and deleting. Whatever that takes away goes to Recently removed first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..dice.frozen import replace
from ..storage.removed import Removed
from ..table.campaign import Campaign, Favourite
from ..table.edits import Record, deleting, records_like, saving
from .markup import Content, Html, tag, typed
from .session import Session, Sheet
from .sheet_frame import close, frame
from .widgets import button, hint


def keep(session: Session, record: Record, original: Record | None = None) -> None:
    """Save what a sheet was about, and close it."""

    def save() -> None:
        undo = session.change(saving(record, original))
        say_saved(session, typed(record.name), undo if overwritten else None)

    session.keeper.refresh()
    old = records_like(record, session.campaign).get(record.id)
    overwritten = [old] if old and original != record else []
    after_keeping(session, overwritten, save)


def say_saved(session: Session, what: Content, undo: Callable[[], None] | None = None) -> None:
    session.close()
    session.page.ask_to_persist()
    session.say(("Kept for now: " if session.keeper.unsaved else "Saved ", what, "."), undo=undo)


def discard(session: Session, record: Record) -> None:
    def delete() -> None:
        session.close()
        session.say(("Deleted ", typed(record.name), "."), undo=session.change(deleting(record)))

    after_keeping(session, [record], delete)


def after_keeping(
    session: Session,
    going: Sequence[Record | Campaign],
    then: Callable[[], None],
    within: Campaign | None = None,
) -> None:
    """`then` takes them away. If there is no room to keep them, the user is asked first."""
    keeper, kept = session.keeper, []
    for each in going:
        kept.append(removed := _removed(session, each, within or session.campaign))
        if not keeper.room.made_for(partial(keeper.removed.put, removed), with_rolls=False):
            for removed in kept:
                keeper.removed.forget(removed.id)
            names = [each.title if isinstance(each, Campaign) else each.name for each in going]
            session.open(NoRoom(", ".join(names), then, session.sheet))
            return
    then()


def _removed(session: Session, going: Record | Campaign, campaign: Campaign) -> Removed:
    id, now = session.keeper.removed.new_id(session.now), session.now
    if isinstance(going, Campaign):
        return Removed(id, now, going, True, session.device.campaigns.index(going))
    holder = Campaign(campaign.id, campaign.name)
    if isinstance(going, Favourite):
        holder = replace(holder, favourites=(going,))
    else:
        holder = replace(holder, characters=(going,))
    return Removed(
        id, now, holder, place=[*records_like(going, campaign), going.id].index(going.id)
    )


class NoRoom(Sheet):
    names: str
    then: Callable[[], None]
    opened_from: Sheet | None

    def beneath(self) -> Sheet | None:
        return self.opened_from

    def view(self, session: Session) -> Html:
        return frame(
            "This cannot be taken back",
            tag(
                "p",
                "This browser has no room to keep ",
                typed(self.names),
                ", as it is now, in Recently removed.",
            ),
            hint("A backup would keep a copy. Table → Backup exports one."),
            buttons=(button("Not now", close), button("Go ahead", go_ahead, class_="primary")),
        )


def go_ahead(session: Session, _: str) -> None:
    if isinstance(session.sheet, NoRoom):
        session.sheet.then()
