"""Hands a file to the user, and offers another way if that fails."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from ...dice.frozen import Frozen
from ..core.markup import Html, tag
from ..core.page import ExportOutcome
from ..core.session import Session, Sheet
from .clipboard import copy_text
from .dates import for_a_file_name
from .sheet_frame import sheet_frame
from .widgets import button


class File(Frozen):
    what: str
    ending: Literal["csv", "json"]
    text: str
    once_saved: Callable[[], object] | None = None


def export_file(session: Session, file: File) -> None:
    def done(outcome: ExportOutcome) -> None:
        if outcome == "failed":
            session.open(NotExported(file))
            return
        if isinstance(session.sheet, NotExported):
            session.close()
        if outcome == "cancelled":
            session.say("Nothing was exported.")
        elif file.once_saved:
            file.once_saved()

    name = f"stroke-of-luck-{file.what}-{for_a_file_name(session.now)}.{file.ending}"
    media_type = "text/csv" if file.ending == "csv" else "application/json"
    session.page.export(name, file.text, media_type, session.guarded(done))


class NotExported(Sheet):
    """The phone allows sharing only straight after a tap, and now the file is ready for one."""

    file: File

    def view(self, session: Session) -> Html:
        return sheet_frame(
            "Nothing was exported",
            tag("p", "The phone would not share the file. Try again, or copy it into a note."),
            buttons=(
                button("Copy as text", self.copy_instead),
                button("Try again", self.try_again, class_="primary"),
            ),
        )

    def try_again(self, session: Session, _: str) -> None:
        export_file(session, self.file)

    def copy_instead(self, session: Session, _: str) -> None:
        copy_text(session, self.file.text)
