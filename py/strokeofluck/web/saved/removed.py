"""Lists Recently removed, from which anything can be restored."""

from functools import partial

from ...campaign.campaign import saved_things, version_in
from ...campaign.edits import in_campaign
from ...campaign.limits import RefusedError
from ...campaign.records import SavedThing
from ...storage.archive import DATABASE_FAILED
from ...storage.removed import DAYS_KEPT, Removed
from ...words.numbers import in_a_list, plural
from ..core import Content, Html, Session, Sheet, tag, user_text
from ..entries.nights import load_once
from ..games import describe_house_rules
from ..ui.dates import day_and_time
from ..ui.layout import close_sheet, list_item, paged_list, sheet_frame
from ..ui.widgets import button, dotted_list, empty_message, hint
from .about import about, thing_counts
from .save_delete import keep_copies_then, replace_house_rules, restore_campaign


def _newest_first(session: Session) -> list[Removed]:
    """What was deleted, brought back by Undo and deleted again shows once."""
    found = [x for x in session.storage.removed.oldest_first() if not x.is_in(session.device)]
    once = {(x.campaign.id, x.campaign.settings if x.rules else x.record): x for x in found}
    return sorted(once.values(), key=found.index, reverse=True)


def removed_button(session: Session) -> Content:
    found = session.storage.removed.oldest_first()
    has_any = any(not each.is_in(session.device) for each in found)
    return button("Recently removed", RemovedSheet, class_="quiet") if has_any else None


class RemovedSheet(Sheet):
    def view(self, session: Session) -> Html:
        found = _newest_first(session)
        page = enumerate(found[: session.list_length])
        shown = [_item(session, each, found[:place]) for place, each in page]
        empty = button("Empty this list", EmptyRemovedSheet, class_="quiet")
        listed = paged_list(shown, more=len(found) > len(shown)), empty
        contents = listed if found else empty_message("Nothing is here.")
        about = hint(f"Each of these stays {DAYS_KEPT} days.")
        return sheet_frame("Recently removed", about, contents)


class EmptyRemovedSheet(Sheet):
    def goes_back_to(self) -> Sheet | None:
        return RemovedSheet()

    def view(self, session: Session) -> Html:
        said = tag("p", "That makes room, and cannot be undone. A deleted campaign’s rolls go too.")
        buttons = button("Not now", close_sheet), button("Empty it", self.empty)
        return sheet_frame("Empty Recently removed?", said, buttons=buttons)

    def empty(self, session: Session, _: str) -> None:
        async def erase_all() -> None:
            removed = session.storage.removed
            if not all([await removed.erase(each) for each in list(removed.oldest_first())]):
                raise RefusedError(f"A campaign is still in Recently removed. {DATABASE_FAILED}")

        session.close()
        session.start(erase_all())


def _item(session: Session, removed: Removed, later: list[Removed]) -> Html:
    campaign, record = removed.campaign, removed.record
    home = session.device.campaign(campaign.id)
    said: Content
    if record:
        name, said = record.name, about(record).summary(record)
        went_later = any(each.record and each.record.id == record.id for each in later)
        is_here = home and version_in(home, record)
        kind = "Earlier version" if is_here or went_later else "Deleted"
    elif removed.rules:
        name, kind, said = "House rules", "Earlier version", describe_house_rules(campaign.settings)
    else:
        name, kind, history = campaign.title, "Campaign", session.storage.history_of(campaign.id)
        load_once(session, history)
        entries = f"{plural(len(history.ids), 'entry', 'entries')} of history"
        said = in_a_list([*thing_counts(saved_things(campaign)), entries])
    elsewhere = not removed.whole and campaign.id != session.campaign.id
    where = elsewhere and user_text((home or campaign).title)
    when = dotted_list([kind, removed.time > 0 and day_and_time(removed.time), where])
    heading = tag("div.about", tag("b", user_text(name)), tag("small", when))
    restoring = button("Restore", restore, removed.id, aria_label=f"Restore {name}")
    return list_item(heading, restoring, below=tag("div.below", tag("small", said)))


def restore(session: Session, id: str) -> None:
    session.storage.refresh()
    removed = session.storage.removed.get(id)
    if not removed or removed.is_in(session.device):
        return
    session.notice = None  # it may still offer to undo this deletion
    if record := removed.record:
        _restore_record(session, removed, record)
    elif removed.rules:
        _restore_rules(session, removed)
    else:
        session.say(("Restored ", user_text(restore_campaign(session, removed).title), "."))


def _restore_record(session: Session, removed: Removed, record: SavedThing) -> None:
    """Restore to its campaign, or the open one if that is gone. A later version is kept instead."""
    home = session.device.campaign(removed.campaign.id) or session.campaign
    later = list(filter(None, [version_in(home, record)]))
    brought = removed.put_back(home)

    def put_back() -> None:
        session.change_device(in_campaign(home.id, brought.edit))
        _back_to_list(session, removed)
        may_surprise = session.device.campaigns[1:] or home.id != removed.campaign.id
        where = (" to ", user_text(home.title)) if may_surprise else None
        name = brought.landed[0].record.name
        renamed = (" as ", user_text(name), ", since its name is taken") * (name != record.name)
        names = [user_text(each.name) for each in later]
        instead = [(". The later version, ", each, ", is now in this list") for each in names]
        session.say(("Restored ", user_text(record.name), where, renamed, instead, "."))

    keep_copies_then(session, later, put_back, home)


def _back_to_list(session: Session, removed: Removed) -> None:
    if not session.storage.unsaved:
        session.storage.removed.forget(removed.id)
    session.open(RemovedSheet())


def _restore_rules(session: Session, removed: Removed) -> None:
    if not (home := session.device.campaign(removed.campaign.id)):
        raise RefusedError(f"Those rules belong to {removed.campaign.title}. Restore that first.")
    said = "Restored the house rules. The later ones are now in this list."
    then = partial(_back_to_list, session, removed)
    replace_house_rules(session, home, removed.campaign.settings, said, then)
