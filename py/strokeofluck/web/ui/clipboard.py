"""Copies text, or shows it where the browser will not."""

from __future__ import annotations

from ..core.markup import Html, tag, verbatim
from ..core.session import Session, SheetOverAnother
from .sheet_frame import sheet_frame
from .widgets import hint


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
