"""Draws the page from the state. Only a region whose markup has changed is touched."""

from __future__ import annotations

from importlib import import_module

from .games import GAMES
from .markup import Content, Html, joined
from .saved_play import SavedPlay
from .screens import card, heading, notices, play
from .session import Session

SCREENS = {
    "odds": "odds",
    "favourites": "favourites",
    "characters": "characters",
    "history": "history",
    "settings": "settings",
    "backup": "backup",
    "rules": "rulebook",
}
"""Each address that is not a game's, and its module. It is imported when first shown."""


class Drawing:
    def __init__(self, session: Session, saved: SavedPlay) -> None:
        self._session = session
        self._saved = saved
        self._drawn: dict[str, Html] = {}
        self._rest_is_due = False
        self.is_pictured = False
        """The page already shows the play screens, so launch need not wait for them."""

    def redraw(self) -> None:
        session = self._session
        screen, sheet = session.play.screen, session.sheet
        self._draw(notices.regions(session))
        self._draw(heading.regions(session))
        is_pictured, self.is_pictured = self.is_pictured, False
        if screen in GAMES:
            if not is_pictured:
                self._draw(card.regions(session) | play.regions(session, screen))
        else:
            module = import_module(f"{__package__}.screens.{SCREENS[screen]}")
            self._draw({"page": module.view(session)})
        if screen in GAMES and session.page.wide:
            from .screens.entries import recent  # a phone never pays for this import

            self._draw({"recent": recent(session)})
        self._draw({"sheet": sheet.view(session) if sheet else None})
        self._draw(notices.regions(session))  # drawing can find damage in storage
        if not self._rest_is_due:
            self._rest_is_due = True
            session.page.after_paint(self._draw_the_rest)

    def _draw_the_rest(self) -> None:
        """The play screens that are out of view, so that each is right the moment it shows."""
        session, self._rest_is_due = self._session, False
        self._draw(card.regions(session))
        for game in GAMES:
            self._draw(play.regions(session, game))
        keeper = session.keeper
        if self._saved.holds(session.play) and not (keeper.unsaved or keeper.store.sealed):
            session.page.keep_picture(session.campaign.id)

    def _draw(self, regions: dict[str, Content]) -> None:
        for region, content in regions.items():
            markup = content if isinstance(content, Html) else joined(content)
            if self._drawn.get(region) != markup:
                self._session.page.draw(region, markup)
                self._drawn[region] = markup
