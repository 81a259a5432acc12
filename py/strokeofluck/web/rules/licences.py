"""Shows the runtime's notices, since a home-screen app has no way back from the file itself."""

from __future__ import annotations

from ..core.markup import Html, tag
from ..core.session import Session, Sheet
from ..ui.sheet_frame import sheet_frame


class LicencesSheet(Sheet):
    text: str

    def view(self, session: Session) -> Html:
        return sheet_frame("Licences", tag("pre", self.text, tabindex=0))


def show_licences(session: Session, _: str) -> None:
    def fetched(text: str | None) -> None:
        if text is None:
            session.say("The licences did not download. Try again with a connection.", bad=True)
        else:
            session.open(LicencesSheet(text))

    session.page.fetch_text("licences.txt", session.guarded(fetched))
