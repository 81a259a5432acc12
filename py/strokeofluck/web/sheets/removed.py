"""Recently removed, from which anything can be restored."""

from __future__ import annotations

from ...dice.frozen import replace
from ...storage.removed import DAYS_KEPT, Removed
from ...table.campaign import Campaign, Favourite
from ...table.characters import unused_name
from ...table.edits import Record, records_like, saving, starting, within
from ..dates import day_and_time
from ..keeping import after_keeping
from ..lists import item, items
from ..markup import Content, Html, tag, typed
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import button, empty, hint, listed
from .summary import counts, summary


def _newest_first(session: Session) -> list[Removed]:
    """What was deleted, brought back by Undo and deleted again shows once."""
    found = [
        each for each in session.keeper.removed.oldest_first() if not each.is_in(session.device)
    ]
    once = {(each.campaign.id, None if each.whole else each.record): each for each in found}
    return sorted(once.values(), key=found.index, reverse=True)


def way_to_removed(session: Session) -> Content:
    found = session.keeper.removed.oldest_first()
    has_any = any(not each.is_in(session.device) for each in found)
    return button("Recently removed", show, class_="quiet") if has_any else None


class RemovedList(Sheet):
    def view(self, session: Session) -> Html:
        found = _newest_first(session)
        shown = [
            _item(session, each, found[:place]) for place, each in enumerate(found[: session.shown])
        ]
        return frame(
            "Recently removed",
            hint(f"Each of these stays {DAYS_KEPT} days, or until room runs short."),
            items(shown, more=len(found) > len(shown)) if found else empty("Nothing is here."),
        )


def _item(session: Session, removed: Removed, later: list[Removed]) -> Html:
    campaign, record = removed.campaign, removed.record
    home = session.device.campaign(campaign.id)
    about: Content
    if record:
        name, about = (
            record.name,
            record.label if isinstance(record, Favourite) else summary(record),
        )
        went_later = any(each.record and each.record.id == record.id for each in later)
        is_here = home and record.id in records_like(record, home)
        kind = "Earlier version" if is_here or went_later else "Deleted"
    else:
        name, kind = campaign.title, "Campaign"
        about = counts(campaign, len(session.keeper.history_of(campaign.id).ids))
    elsewhere = record and campaign.id != session.campaign.id
    when = listed(
        [
            kind,
            day_and_time(removed.time) if removed.time else None,
            typed((home or campaign).title) if elsewhere else None,
        ]
    )
    return item(
        tag("div", tag("b", typed(name)), tag("small", when), class_="about"),
        button("Restore", restore, removed.id, aria_label=f"Restore {name}"),
        below=tag("div", tag("small", about), class_="below"),
    )


def show(session: Session, _: str) -> None:
    session.open(RemovedList())


def restore(session: Session, id: str) -> None:
    session.keeper.refresh()
    removed = session.keeper.removed.get(id)
    if not removed or removed.is_in(session.device):
        return
    if record := removed.record:
        _restore_record(session, removed, record)
    else:
        session.say(("Restored ", typed(restore_campaign(session, removed).title), "."))


def restore_campaign(session: Session, removed: Removed) -> Campaign:
    campaign, taken = removed.campaign, [each.title for each in session.device.campaigns]
    if campaign.title in taken:
        campaign = replace(campaign, name=unused_name(campaign.title, taken, first=2))
    # Making room for it could take the very rolls that it is to bring back.
    session.keeper.change_device(starting(campaign, removed.place), or_nothing=True)
    session.keeper.removed.forget(removed.id)
    return campaign


def _restore_record(session: Session, removed: Removed, record: Record) -> None:
    """To its campaign, or the open one if that is gone. A later version takes its place here."""
    home = session.device.campaign(removed.campaign.id) or session.campaign

    def put_back() -> None:
        session.change_device(within(home.id, saving(record, at=removed.place)))
        if not session.keeper.unsaved:
            session.keeper.removed.forget(removed.id)
        session.open(RemovedList())
        may_surprise = session.device.campaigns[1:] or home.id != removed.campaign.id
        where = (" to ", typed(home.title)) if may_surprise else None
        instead = (
            (". The later version, ", typed(later.name), ", is now in this list") if later else None
        )
        session.say(("Restored ", typed(record.name), where, instead, "."))

    later = records_like(record, home).get(record.id)
    after_keeping(session, [later] if later else [], put_back, home)
