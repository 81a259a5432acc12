"""Copying text, and showing it where the browser will not."""

from __future__ import annotations

from ...table.table import Table
from ..markup import Html, tag
from ..session import Session
from ..sheet_frame import frame
from ..state import Sheet
from ..widgets import hint


class CopyByHand(Sheet):
    text: str

    def view(self, table: Table, now: int) -> Html:
        box = tag("textarea", self.text, readonly=True, rows=4, aria_label="Text to copy")
        explanation = hint("This browser would not copy it for you. Select it, and copy it.")
        return frame("Copy this", explanation, box)


def copy(session: Session, text: str) -> None:
    def done(copied: bool) -> None:
        if copied:
            session.say("Copied.")
        else:
            session.open(CopyByHand(text))

    session.page.copy(text, session.guarded(done))
