"""Draws the Backup screen: export, import, and data that was kept aside."""

import json
from urllib.parse import unquote

from ...campaign.edits import set_times
from ...campaign.limits import RefusedError
from ...exchange.backup.reader import check_size
from ...exchange.link import ROLL, SHARE
from ...words.numbers import plural
from ..core import Content, Html, Session, Sheet, joined, tag, user_text
from ..saved.backups import export_backup, export_campaign
from ..saved.open_link import open_link
from ..saved.removed import removed_button
from ..ui.controls import field, file_button, text_area
from ..ui.dates import day
from ..ui.exports import Export, export_files
from ..ui.layout import sheet_frame
from ..ui.widgets import button, control_row, hint, submit_button
from .import_sheet import offer_import
from .import_undo import undoable_imports

_NOT_MOVED = (
    "This browser will not take older rolls into its larger store just now. They are all kept, but "
    "the smaller one will fill up. To make room, clear old nights under History."
)


def view(session: Session) -> Content:
    device, aside = session.device, session.storage.store.aside_count()
    several = len(device.campaigns) > 1
    just_this = ("Export just ", user_text(session.campaign.title))
    exported = f"Last exported on {day(device.backed_up)}."
    why = "What you save, and your history, live only in this browser."
    what = f"A backup is one file that holds it all{', from every campaign' * several}."
    exports = button("Export a backup", export, class_="primary"), button("Copy as text", copy)
    chooser = file_button("Choose a file", "file", read_chosen_file)
    return (
        (tag("h2", "Export"), tag("p", f"{why} {what}")),
        control_row(exports, several and button(tag("span", just_this), export_campaign)),
        hint(exported if device.backed_up else "No backup has been exported here yet."),
        session.mover.failed_at is not None and hint(_NOT_MOVED),
        tag("h2", "Import"),
        tag("p", "Open a backup, or a link that someone shared. You see what it will do first."),
        control_row(chooser, button("Paste a backup or link", PasteSheet)),
        (undoable_imports(session), removed_button(session), aside > 0 and _aside(aside)),
    )


def _aside(count: int) -> Html:
    said = tag("p", f"{plural(count, 'stored value')} could not be read. Export to look inside.")
    export = button("Export what was kept aside", export_aside)
    return joined(tag("h2", "Kept aside"), said, control_row(export))


def export(session: Session, _: str) -> None:
    def stamp() -> None:
        session.change_device(set_times(backed_up=session.now))
        session.page.ask_to_persist()

    export_backup(session, session.device.campaigns, Export("backup", "json", stamp))


def copy(session: Session, _: str) -> None:
    export_backup(session, session.device.campaigns, Export("backup", "json", as_text=True))


def export_aside(session: Session, _: str) -> None:
    text = json.dumps(session.storage.store.aside(), indent=2)
    export_files(session, Export("kept-aside", "json", texts=(text,)))


def read_chosen_file(session: Session, _: str) -> None:
    for file in session.page.chosen_files("file"):
        check_size(file.size)
        offer_import(session, file.read)


class PasteSheet(Sheet):
    kept_fields = "text"
    text: str = ""

    def view(self, session: Session) -> Html:
        box = text_area("sheet.text", self.text, rows=5)
        label = "A backup's text, or a link"
        submit = submit_button("Open")
        return sheet_frame("Paste", field(label, box), buttons=submit, action=self.open_pasted)

    def unsaved(self) -> bool:
        return bool(self.text.strip())

    def open_pasted(self, session: Session, _: str) -> None:
        text = self.text.strip()
        before_any_brace = unquote(text.partition("{")[0][:2_000])
        if SHARE in before_any_brace or ROLL in before_any_brace:
            open_link(session, text, "push")
        elif text.startswith("http") and "{" not in text:
            raise RefusedError("This link holds nothing to open. It may have been cut short.")
        else:
            offer_import(session, lambda give: give(text))
