"""Draws the page from the state. Only a region whose markup has changed is touched."""

from importlib import import_module

from ..core.markup import Content, Html, joined
from ..core.session import Session
from ..games import GAME_PAGES
from ..play import card
from ..play import screen as play_screen
from . import heading, notices
from .saved_play import SavedPlay

SCREENS = ("odds", "favourites", "characters", "tables", "history", "settings", "backup", "rules")
"""Each of these addresses has a folder of its name, whose `screen` is imported when first shown."""


class Drawing:
    def __init__(self, session: Session, saved: SavedPlay) -> None:
        self._session = session
        self._saved = saved
        self._drawn: dict[str, Html] = {}
        self._rest_is_due = False
        self.is_pictured = False
        """If true, the page already shows the play screens, so launch need not wait for them."""

    def redraw(self) -> None:
        session = self._session
        screen, sheet = session.play.screen, session.sheet
        self._draw(notices.regions(session, self._saved.is_behind))
        self._draw(heading.regions(session))
        is_pictured, self.is_pictured = self.is_pictured, False
        if screen in GAME_PAGES:
            if not is_pictured:
                self._draw(card.regions(session) | play_screen.regions(session, screen))
        else:
            module = import_module(f"strokeofluck.web.{screen}.screen")
            self._draw({"page": module.view(session)})
        if screen in GAME_PAGES and session.page.wide:
            from ..history.entry_list import recent_rolls  # a phone never pays for this import

            self._draw({"recent": recent_rolls(session)})
        self._draw({"sheet": sheet.view(session) if sheet else None})
        self._draw(
            notices.regions(session, self._saved.is_behind)
        )  # drawing can find damage in storage
        if not self._rest_is_due:
            self._rest_is_due = True
            session.page.after_paint(self._draw_the_rest)

    def _draw_the_rest(self) -> None:
        """Draw the play screens that are out of view, so that each is right the moment it shows."""
        session, self._rest_is_due = self._session, False
        self._draw(card.regions(session))
        for game in GAME_PAGES:
            self._draw(play_screen.regions(session, game))
        storage = session.storage
        if self._saved.holds(session.play) and not (storage.unsaved or storage.store.sealed):
            session.page.keep_picture(session.campaign.id)

    def _draw(self, regions: dict[str, Content]) -> None:
        for region, content in regions.items():
            markup = content if isinstance(content, Html) else joined(content)
            if self._drawn.get(region) != markup:
                self._session.page.draw(region, markup)
                self._drawn[region] = markup
