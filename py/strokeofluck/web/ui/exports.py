"""Hands text to the user, by the clipboard or as a file, and offers another way if that fails."""

import re
from collections.abc import Callable
from typing import Literal

from ...dice import Frozen, replace
from ..core import Html, Session, SheetOverAnother, tag, verbatim
from ..core.page import ExportOutcome
from .dates import for_a_file_name
from .layout import sheet_frame
from .widgets import button, choices, hint, stacked

_LONGEST_IN_A_NAME = 50
_NOT_SHARED = "The phone would not share the file. Try again, or copy it into a note."
_SEVERAL = "It is too large for one file. Keep them all: each imports alone, in any order."


class CopyByHand(SheetOverAnother):
    text: str

    def view(self, session: Session) -> Html:
        box = tag("textarea", verbatim(self.text), readonly=True, rows=4, aria_label="Text to copy")
        explanation = hint("This browser would not copy it for you. Select it, and copy it.")
        return sheet_frame("Copy this", explanation, box)


def copy_text(session: Session, text: str, said: str = "Copied.") -> None:
    def done(copied: bool) -> None:
        if copied:
            session.say(said)
        else:
            session.open(CopyByHand(session.sheet, text))

    session.page.copy(text, session.guarded(done))


class Export(Frozen):
    what: str
    ending: Literal["csv", "json", "txt"]
    once_saved: Callable[[], object] | None = None
    as_text: bool = False
    """If true, it goes to the clipboard."""
    texts: tuple[str, ...] = ()
    missing: str = ""
    """This says what it lacks, in which case `once_saved` is never called."""


def export_files(session: Session, export: Export, *, is_from_tap: bool = True) -> None:
    """Hand one whole file over at once where the browser allows. Otherwise ask for a tap."""
    sheet = ExportSheet(session.sheet, export)
    needs_tap = not is_from_tap and (export.as_text or session.page.exports_by_sharing)
    if needs_tap or export.missing or export.texts[1:]:
        session.open(sheet)
    else:
        (sheet.copy if export.as_text else sheet.save)(session, "0")


class ExportSheet(SheetOverAnother):
    export: Export
    saved: frozenset[int] = frozenset()
    failed: bool = False

    def view(self, session: Session) -> Html:
        export, count = self.export, len(self.export.texts)
        title = "This export is not complete" if export.missing else "The export is ready"
        action, verb = (self.copy, "Copy") if export.as_text else (self.save, "Save")
        label = f"{verb} what could be read" if export.missing else f"{verb} it"
        labels = {n: f"{verb} file {n + 1} of {count}" for n in range(count)}
        files = [button(stacked(labels[n], "Saved" * (n in self.saved)), action, n) for n in labels]
        title = "Nothing was exported" if self.failed else title
        lacks = export.missing and tag("p", "This does not count as a backup. ", export.missing)
        faults = self.failed and tag("p", _NOT_SHARED), lacks
        if count > 1:
            return sheet_frame(title, faults, tag("p", _SEVERAL), choices(files))
        copy = self.failed and button("Copy as text", self.copy, 0)
        hand_over = button("Try again" if self.failed else label, action, 0, class_="primary")
        return sheet_frame(title, faults, buttons=(copy, hand_over))

    def save(self, session: Session, number: str) -> None:
        export, place = self.export, int(number)
        count = len(export.texts)

        def done(outcome: ExportOutcome) -> None:
            shown = session.sheet
            sheet = shown if isinstance(shown, ExportSheet) and shown.export is export else self
            saved = sheet.saved | {place} if outcome == "saved" else sheet.saved
            if outcome == "failed" or (sheet is shown and len(saved) < count):
                session.open(replace(sheet, saved=saved, failed=outcome == "failed"))
            elif sheet is shown:
                session.open(self.opened_from)
            if outcome == "cancelled":
                session.say("Nothing was exported.")
            elif len(saved) == count and export.once_saved and not export.missing:
                export.once_saved()

        part = f"-{place + 1}-of-{count}" * (count > 1) + "-incomplete" * bool(export.missing)
        what = "-".join(re.findall(r"[^\W_]+", export.what.lower()))[-_LONGEST_IN_A_NAME:]
        name = f"stroke-of-luck-{what}-{for_a_file_name(session.now)}{part}.{export.ending}"
        media_type = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
        text = export.texts[place]
        session.page.export(name, text, media_type[export.ending], session.guarded(done))

    def copy(self, session: Session, number: str) -> None:
        copy_text(session, self.export.texts[int(number)])
