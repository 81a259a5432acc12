"""The Backup screen: export, import, and data that was kept aside."""

from __future__ import annotations

import json

from ...exchange.backup import check_size, read_backup, sound_backup, write_backup
from ...table.campaign import Campaign
from ...table.edits import noting
from ...table.limits import TableError
from ...words.numbers import plural
from .. import copying
from ..actions import name_of
from ..dates import day
from ..markup import Content, Html, joined, tag, typed
from ..session import Session
from ..sheets import exporting, importing
from ..sheets.exporting import File
from ..sheets.paste import Paste
from ..sheets.removed import way_to_removed
from ..widgets import button, hint, row


def view(session: Session) -> Content:
    device, aside = session.device, session.keeper.store.aside_count()
    chooser = tag("input", type="file", id="file", data_do=name_of(chosen))
    several = len(device.campaigns) > 1
    just_this = ("Export just ", typed(session.campaign.title))
    exported = f"Last exported on {day(device.backed_up)}."
    return (
        tag("h2", "Export"),
        tag(
            "p",
            "Your favourites, characters, settings and history live only in this browser. "
            f"A backup is one file that holds them all{', from every campaign' * several}.",
        ),
        row(
            button("Export a backup", export, class_="primary"),
            button("Copy as text", copy),
            button(tag("span", just_this), export_campaign) if several else None,
        ),
        hint(exported if device.backed_up else "No backup has been exported here yet."),
        tag("h2", "Import"),
        tag("p", "Open a backup, or a link that someone shared. You see what it will do first."),
        row(
            tag("label", chooser, tag("span", "Choose a file"), class_="button"),
            button("Paste a backup or link", paste),
        ),
        way_to_removed(session),
        _aside(aside) if aside else None,
    )


def _aside(count: int) -> Html:
    return joined(
        tag("h2", "Kept aside"),
        tag("p", f"{plural(count, 'stored value')} could not be read. Export to look inside."),
        row(button("Export what was kept aside", export_aside)),
    )


def _text(session: Session, only: Campaign | None = None) -> str:
    if session.keeper.store.sealed:
        raise TableError(
            "A backup made here would lack your saved data, which is from a newer version. "
            "Update the app first."
        )
    return write_backup(sound_backup(session.keeper, only))


def export(session: Session, _: str) -> None:
    def stamp() -> None:
        session.change_device(noting(backed_up=session.now))
        session.page.ask_to_persist()

    exporting.export(session, File("backup", "json", _text(session), stamp))


def export_campaign(session: Session, _: str) -> None:
    exporting.export(session, File("campaign", "json", _text(session, session.campaign)))


def copy(session: Session, _: str) -> None:
    copying.copy(session, _text(session))


def export_aside(session: Session, _: str) -> None:
    exporting.export(
        session, File("kept-aside", "json", json.dumps(session.keeper.store.aside(), indent=2))
    )


def chosen(session: Session, _: str) -> None:
    def read(data: bytes | None) -> None:
        if data is None:
            raise TableError("The browser could not read that file. Choose it again.")
        importing.offer_import(session, read_backup(data))

    session.page.read_chosen_file(check_size, session.guarded(read))


def paste(session: Session, _: str) -> None:
    session.open(Paste())
