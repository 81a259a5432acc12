"""Showing what an import will do, doing it, and taking it back."""

from __future__ import annotations

from ...exchange.backup import Backup, read_backup, write_backup
from ...exchange.merging import Plan, merging, replacing
from ...storage.keeper import TOO_FULL
from ...storage.safe_store import SafeStore
from ...table.edits import undoing
from ...table.limits import TableError
from ...table.table import Table
from ...words.numbers import plural
from ..markup import Html, tag
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import button, hint

_REPLACED = "replaced"


def _counts(favourites: int, characters: int, rolls: int) -> str:
    return (
        f"{plural(favourites, 'favourite')}, {plural(characters, 'character')} "
        f"and {plural(rolls, 'roll')}"
    )


def _all_of(table: Table, rolls: int) -> str:
    return _counts(len(table.favourites), len(table.characters), rolls)


def _merge_effect(plan: Plan, table: Table) -> str:
    after = plan.edit(table)
    favourites = len(after.favourites) - len(table.favourites)
    characters = len(after.characters) - len(table.characters)
    text = "Adds nothing: it is all here already."
    if favourites or characters or plan.add:
        text = f"Adds {_counts(favourites, characters, len(plan.add))}."
    if plan.remove:
        text += f" History is full, so it loses its oldest {plural(len(plan.remove), 'roll')}."
    same = after.settings == table.settings
    return text + (" Your settings stay." if same else " Takes the backup's settings.")


class Import(Sheet):
    backup: Backup
    preview: Html
    """Worked out once, since it reads all of history."""

    def view(self, session: Session) -> Html:
        return self.preview


def offer_import(session: Session, backup: Backup) -> None:
    table, history = session.table, session.keeper.history.oldest_first()
    try:
        merge_effect, possible = _merge_effect(merging(backup, history), table), True
    except TableError as refusal:
        merge_effect, possible = str(refusal), False
    preview = frame(
        "Import this backup?",
        tag("p", f"It holds {_all_of(backup.table, len(backup.history))}."),
        button("Merge", merge, class_="primary", disabled=not possible),
        hint(merge_effect),
        button("Replace everything", replace),
        hint(
            f"Removes the {_all_of(table, len(history))} here, and takes the backup's "
            "settings. Either choice can be undone."
        ),
        hint("Replacing also removes the copy of what the last import replaced.")
        if has_replaced(session.keeper.store)
        else None,
    )
    session.open(Import(backup, preview))


def merge(session: Session, _: str) -> None:
    if isinstance(session.sheet, Import):
        _carry_out(session, merging(session.sheet.backup, session.keeper.history.oldest_first()))


def replace(session: Session, _: str) -> None:
    if not isinstance(session.sheet, Import):
        return
    table, store = session.table, session.keeper.store
    plan = replacing(session.sheet.backup, session.keeper.history.oldest_first())
    earlier = store.get(_REPLACED)
    if table.favourites or table.characters:  # a copy outlasts a reload, which undo does not
        kept = store.put(_REPLACED, write_backup(Backup(table, ())))
        if not (kept or store.blocked or store.sealed):
            raise TableError(TOO_FULL)
    try:
        _carry_out(session, plan)
    except TableError:
        if earlier is None:
            store.remove(_REPLACED)
        else:
            store.put(_REPLACED, earlier)
        raise


def _carry_out(session: Session, plan: Plan) -> None:
    keeper = session.keeper
    before, after = keeper.change(plan.edit, plan.history, or_nothing=True)

    def take_back() -> None:
        keeper.change(undoing(before, after), plan.history_undone, or_nothing=True)
        session.undo_import = None

    session.undo_import = take_back
    session.close()
    session.page.ask_to_persist()
    session.say("Imported.", undo=take_back)


def undo(session: Session, _: str) -> None:
    if session.undo_import:
        session.undo_import()
        session.say("The import is undone.")


def has_replaced(store: SafeStore) -> bool:
    return bool(store.names(_REPLACED))


def offer_replaced(session: Session, _: str) -> None:
    offer_import(session, read_backup((session.keeper.store.get(_REPLACED) or "").encode()))
