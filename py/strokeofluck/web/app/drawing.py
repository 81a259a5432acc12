"""Draws the page from the state. Only a region whose markup has changed is touched."""

from importlib import import_module

from ...campaign.characters.luck import last_clock_change
from ..core import Content, Html, Session, joined
from ..games import GAME_PAGES
from ..play import card
from ..play import screen as play_screen
from ..rolling.saved_play import SavedPlay
from . import heading, notices


class Drawing:
    """A new result is painted first, the rest once its dice land, and other screens in a pause."""

    def __init__(self, session: Session, saved: SavedPlay) -> None:
        self._session = session
        self._saved = saved
        self._drawn: dict[str, Html] = {}
        self._screen = ""
        self._told = session.play.latest
        self._is_behind = True
        """If false, the card and the play screen in view are drawn as they should be."""
        self._pictured_from: object = None
        self.is_pictured = False
        """If true, the page already shows the play screens, so launch need not wait for them."""

    def redraw(self) -> None:
        session = self._session
        play, is_pictured = session.play, self.is_pictured
        is_news = play.latest not in (None, self._told) and play.screen == self._screen
        self._told, self.is_pictured, self._is_behind = play.latest, False, True
        has_a_sheet = session.sheet or self._drawn.get("sheet")
        if is_news and play.screen in GAME_PAGES and not has_a_sheet:
            self._draw(notices.regions(session, self._saved.is_behind) | card.telling(session))
            session.page.after_landing(self._draw_again)
            session.page.in_a_pause(self.keep_picture)
            return
        self._screen = play.screen
        self._draw(notices.regions(session, self._saved.is_behind) | heading.regions(session))
        if play.screen not in GAME_PAGES:
            # Each other address has a folder of its name, which is imported when first shown.
            module = import_module(f"strokeofluck.web.{play.screen}.screen")
            self._draw({"page": module.view(session)})
        elif is_pictured:
            session.page.after_paint(self._draw_again)
        else:
            self._draw_play_screen()
        self._draw({"sheet": session.sheet.view(session) if session.sheet else None})
        # Drawing can find damage in storage.
        self._draw(notices.regions(session, self._saved.is_behind))
        if self._pictured_from != self._sources():
            session.page.in_a_pause(self.keep_picture)

    def _draw_again(self) -> None:
        self._session.caught(self._session.redraw)

    def _draw_play_screen(self) -> None:
        session, self._is_behind = self._session, False
        self._draw(card.regions(session) | play_screen.regions(session, session.play.screen))
        if session.page.wide:
            from ..history.entry_list import recent_rolls  # a phone never pays for this import

            self._draw({"recent": recent_rolls(session)})
        if session.page.is_large:
            from ..play.party import turn_and_party  # not needed at launch

            self._draw({"party": turn_and_party(session)})

    def _sources(self) -> object:
        session = self._session
        clocks = last_clock_change(session.campaign.characters, session.now)
        return session.play, session.device, session.storage.history.version, clocks

    def keep_picture(self) -> None:
        """Draw every play screen, for the next launch to paint before Python has started."""
        session, storage = self._session, self._session.storage
        self._draw(card.regions(session) if self._is_behind else {})
        for game in GAME_PAGES.keys() - (set() if self._is_behind else {self._screen}):
            self._draw(play_screen.regions(session, game))
        if self._saved.holds(session.play) and not (storage.unsaved or storage.store.sealed):
            session.page.keep_picture(session.campaign.id)
            self._pictured_from = self._sources()

    def _draw(self, regions: dict[str, Content]) -> None:
        for region, content in regions.items():
            markup = content if isinstance(content, Html) else joined(content)
            if self._drawn.get(region) != markup:
                self._session.page.draw(region, markup)
                self._drawn[region] = markup
