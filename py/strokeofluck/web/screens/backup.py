"""The Backup screen: export, import, and data that was kept aside."""

from __future__ import annotations

import json
import time

from ...exchange.backup import check_size, read_backup, sound_backup, write_backup
from ...table.edits import noting
from ...table.limits import TableError
from ...words.numbers import plural
from ..actions import name_of
from ..markup import Html, joined, remembered, tag
from ..session import Session
from ..sheets import copying, importing
from ..sheets.paste import Paste
from ..widgets import button, hint, row


def view(session: Session) -> Html:
    store = session.keeper.store
    aside, replaced = store.aside_count(), importing.has_replaced(store)
    return _screen(session.table.backed_up, aside, session.undo_import is not None, replaced)


@remembered
def _screen(backed_up: int, aside: int, can_undo: bool, replaced: bool) -> Html:
    day = time.strftime("%d %b %Y", time.localtime(backed_up // 1000)).lstrip("0")
    chooser = tag("input", type="file", id="file", data_do=name_of(chosen))
    return joined(
        tag("h2", "Export"),
        tag(
            "p",
            "Your favourites, characters, settings and history live only in this browser. "
            "A backup is one file that holds them all.",
        ),
        row(
            button("Export a backup", export, class_="primary"),
            button("Copy as text", copy),
        ),
        hint(f"Last exported on {day}." if backed_up else "No backup has been exported here yet."),
        tag("h2", "Import"),
        tag("p", "Open a backup, or a link that someone shared. You see what it will do first."),
        row(
            tag("label", chooser, tag("span", "Choose a file"), class_="button"),
            button("Paste a backup or link", paste),
        ),
        row(
            button("Undo the import", importing.undo) if can_undo else None,
            button("See what the last import replaced", importing.offer_replaced)
            if replaced and not can_undo
            else None,
        ),
        _aside(aside) if aside else None,
    )


def _aside(count: int) -> Html:
    return joined(
        tag("h2", "Kept aside"),
        tag("p", f"{plural(count, 'stored value')} could not be read. Export to look inside."),
        row(button("Export what was kept aside", export_aside)),
    )


def _text(session: Session) -> str:
    if session.keeper.store.sealed:
        raise TableError(
            "A backup made here would lack your saved data, which is from a newer version. "
            "Update the app first."
        )
    return write_backup(sound_backup(session.keeper))


def export(session: Session, _: str) -> None:
    session.download("backup", "json", _text(session))
    session.change(noting(backed_up=session.now))
    session.page.ask_to_persist()


def copy(session: Session, _: str) -> None:
    copying.copy(session, _text(session))


def export_aside(session: Session, _: str) -> None:
    session.download("kept-aside", "json", json.dumps(session.keeper.store.aside(), indent=2))


def chosen(session: Session, _: str) -> None:
    def read(data: bytes | None) -> None:
        if data is None:
            raise TableError("The browser could not read that file. Choose it again.")
        importing.offer_import(session, read_backup(data))

    size = session.page.chosen_file_size()
    if size is not None:
        check_size(size)
        session.page.read_chosen_file(session.guarded(read))


def paste(session: Session, _: str) -> None:
    session.open(Paste())
