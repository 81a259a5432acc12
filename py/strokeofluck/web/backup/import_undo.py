"""Lists recent imports, and undoes one: a campaign that it began is deleted, and a merge asks."""

from functools import partial

from ...campaign.campaign import Campaign
from ...campaign.limits import RefusedError
from ...exchange.backup import imports
from ...history.entries import Entry, entry_counts
from ...storage.archive import DATABASE_FAILED
from ...words.numbers import in_a_list, plural
from ..core import Content, Html, Session, Sheet, tag, user_text
from ..rolling.saved_play import play_of
from ..saved.about import names_of, thing_counts
from ..saved.backups import export_backup
from ..saved.save_delete import delete_campaigns
from ..ui.dates import day_and_time
from ..ui.exports import Export
from ..ui.layout import list_item, paged_list, sheet_frame
from ..ui.progress import Progress
from ..ui.widgets import button, hint


def undoable_imports(session: Session) -> Content:
    """A later import left out what an earlier one had brought, so they are undone latest first."""
    items, later = [], set[str]()
    for record in imports.recent_imports(session.storage):
        ids, when = [each.after.id for each in record.arrivals], day_and_time(record.time)
        campaigns = filter(None, map(session.device.campaign, ids))
        titles = ", ".join(dict.fromkeys(each.title for each in campaigns))
        must_wait = not later.isdisjoint(ids)
        has_stopped = record.backup in session.storage.unfinished_imports
        said = f"Begun {when}, and not finished" if has_stopped else f"Imported {when}"
        said += ". Undo the later import first." * must_wait
        about = tag("div.about", tag("b", user_text(titles)), tag("small", said))
        label = f"Undo import of {when} into {titles}"
        undo = button("Undo import", undo_import, record.id, aria_label=label, disabled=must_wait)
        items.append(list_item(about, undo))
        later.update(ids)
    return paged_list(items) if items else None


def undo_import(session: Session, id: str) -> None:
    session.storage.refresh()
    for record in imports.recent_imports(session.storage):
        if record.id == id and _merges(session, record):
            session.start(_ask(session, record))
        elif record.id == id:
            _finish(session, record)


def _merges(
    session: Session, record: imports.ImportRecord
) -> list[tuple[imports.Arrived, Campaign]]:
    merges = (each for each in record.arrivals if each.before)
    return [(each, here) for each in merges if (here := session.device.campaign(each.after.id))]


def _begun(session: Session, record: imports.ImportRecord) -> list[Campaign]:
    ids = {each.after.id for each in record.arrivals if not each.before}
    return [each for each in session.device.campaigns if each.id in ids]


async def _ask(session: Session, record: imports.ImportRecord) -> None:
    progress = Progress(session, "Undo this import?", "Finding what it brought…")
    entries = dict[str, list[Entry]]()
    for _, campaign in _merges(session, record):
        history, found = session.storage.history_of(campaign.id), list[Entry]()
        if not await history.load():
            progress.close()
            raise RefusedError(f"The import was not undone. {DATABASE_FAILED}")
        for entry in imports.entries_going(history, record):
            found.append(entry)
            if not await progress.step(len(found) / len(history.ids)):
                return
        entries[campaign.id] = found
    if progress.is_shown:
        session.open(UndoMergeSheet(record, entries))


class UndoMergeSheet(Sheet):
    record: imports.ImportRecord
    entries: dict[str, list[Entry]]
    """These go, by the id of their campaign."""

    def view(self, session: Session) -> Html:
        said, is_for_good = list[Content](), False
        for arrived, campaign in _merges(session, self.record):
            things = imports.things_going(campaign, arrived)
            counts = [*thing_counts(things), *entry_counts(self.entries.get(campaign.id, ()))]
            counts += [f"{plural(len(arrived.notes), 'note')} on your rolls"] * bool(arrived.notes)
            took_rules = arrived.before and arrived.before.settings != arrived.after.settings
            is_for_good |= bool(counts or took_rules)
            fight = play_of(session, campaign.id).fight
            is_fighting = fight and any(each.id in fight.order for each in things)
            loses = f" loses {in_a_list(counts) or 'nothing'}."
            said.append(tag("p", tag("b", user_text(campaign.title)), loses))
            said.append(hint(names_of(things), ".") if things else None)
            said.append(hint("Its fight goes on without them.") if is_fighting else None)
            said.append(hint("Its house rules go back to what they were.") if took_rules else None)
        for each in _begun(session, self.record):
            said.append(tag("p", tag("b", user_text(each.title)), " goes to Recently removed."))
        advice = " This cannot be undone, so export first." * is_for_good
        warning = hint(f"What you have changed since stays.{advice}")
        export = button("Export first", self.export, class_="primary")
        buttons = export, button("Undo the import", self.undo)
        return sheet_frame("Undo this import?", said, warning, buttons=buttons)

    def export(self, session: Session, _: str) -> None:
        said = partial(session.say, "It is exported.")
        campaigns = [here for _, here in _merges(session, self.record)]
        export_backup(session, campaigns, Export("before undoing an import", "json", said))

    def undo(self, session: Session, _: str) -> None:
        async def take_out() -> None:
            for arrived, _campaign in _merges(session, self.record):
                await imports.undo_merge(session.storage, self.record, arrived)
            _finish(session, self.record)

        session.finish("Undoing the import…")
        session.start(take_out())


def _finish(session: Session, record: imports.ImportRecord) -> None:
    """The record of a campaign that it began is kept, in case that is restored."""
    imports.end_import(session.storage, record)
    if _merges(session, record) and not session.storage.unsaved:
        imports.forget_import(session.storage, record)
    if begun := _begun(session, record):
        titles = user_text(", ".join(each.title for each in begun))
        delete_campaigns(session, begun, ("The import is undone. Deleted ", titles, "."))
    else:
        session.say("The import is undone.")
