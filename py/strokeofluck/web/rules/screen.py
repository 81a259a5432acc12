"""Draws the Rules screen, and the licences, since a home-screen app has no way back from a file."""

from ..core import Content, Html, Session, Sheet, joined, tag
from ..core.texts import text_in_package
from ..games import GAME_PAGES
from ..ui.layout import sheet_frame
from ..ui.widgets import button


def view(session: Session) -> Content:
    games = joined(game.section(session, "rules") for game in GAME_PAGES.values())
    rules = Html(text_in_package("rules", "rules.html").format(games=games))
    return rules, button("Licences", show_licences)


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
