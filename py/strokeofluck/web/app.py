"""Takes each event from the page into the state, then saves and redraws."""

from __future__ import annotations

from ..dice.faces import Source
from ..dice.frozen import replace
from ..games.house_rules import HouseRules
from ..storage.keeper import Clock, Keeper
from ..storage.safe_store import Store
from ..table.device import Switches
from ..table.edits import setting, switching
from ..table.luck import clocks_are_true, setting_clocks
from .actions import action_named, name_of
from .attempts import make
from .drawing import Drawing
from .events import EarlyTaps, Event, read_event
from .fields import field_value, with_field
from .games import GAMES
from .page import Page
from .rehearsal import rehearse
from .saved_play import SavedPlay, blank_attempt
from .screens.notices import remind_of_backup, reopen, undo
from .session import Session

_REHEARSALS = 3


class App:
    def __init__(
        self, page: Page, store: Store, tab_store: Store, clock: Clock, source: Source
    ) -> None:
        """`tab_store` is this tab's own, and outlasts a reload."""
        keeper = Keeper(store, clock, tab_store)
        self._saved = SavedPlay(keeper)
        self.session = session = Session(page, keeper, source, self._saved.play)
        self._drawing = Drawing(session, self._saved)
        self._early = EarlyTaps()
        self._blanked: set[str] = set()
        self._touched = False
        self._rehearsals = 0
        self.handle = session.guarded(self._handle)
        self.tick = session.guarded(self._tick)
        self.look_again = session.guarded(self._look_again)

    def _handle(self, text: str) -> None:
        session, event = self.session, read_event(text)
        session.play = replace(session.play, screen=event.screen, game=event.game)
        if event.kind == "ready":
            self._launched(event)
            return
        if event.kind == "tap" and event.early and not self._early.admit(event):
            return
        self._touched = True
        self._clear_notice(event)
        if event.kind in ("move", "back", "close"):
            session.leave_sheet(for_good=event.kind != "close")
            if event.kind == "move":
                session.lengthened.pop(event.screen, None)
                session.views.pop(event.screen, None)
            if event.value:
                self._open_link(event.value)
                return
        try:
            if event.kind in ("tap", "change"):
                self._act(event)
        finally:
            session.keeper.retry()
            self._follow_campaign()
            self._saved.save(session.play)
        session.page.keep_awake(session.device.switches.awake)  # iOS allows it only after a tap

    def _clear_notice(self, event: Event) -> None:
        """It goes at the next event, but Undo waits for as long as the user stays on a list."""
        session = self.session
        on_a_list = event.screen not in GAMES and event.kind in ("tap", "change", "close")
        can_undo = session.notice and session.notice.undo
        if not (event.name in (name_of(undo), name_of(reopen)) or (can_undo and on_a_list)):
            session.notice = None

    def _act(self, event: Event) -> None:
        session = self.session
        if event.early and event.blank and not event.name.startswith(("settings.", "switches.")):
            self._as_it_was_shown(event.game)
        if event.kind == "change":
            self._changed(event.name, event.value)
            return
        if attempt := action_named(event.name)(session, event.value):
            make(session, attempt)
        if event.early and (attempt or session.sheet):
            self._early.answered = True

    def _follow_campaign(self) -> None:
        """Another one is open, so its state of play takes over, on the screen where it left off."""
        session, here = self.session, self.session.play
        if session.keeper.open_id != session.campaign.id:
            session.keeper.open(session.campaign.id)
            session.close()
            session.say("That campaign was deleted in another tab.")
        if not self._saved.switched():
            return
        there = self._saved.play
        session.play = replace(there, screen=here.screen, game=here.game)
        if here.screen in GAMES and there.game in GAMES and self._saved.is_stored:
            session.go(there.game, "replace")
        session.lengthened.clear()
        session.views.clear()
        self._set_clocks()

    def _changed(self, name: str, text: str) -> None:
        session = self.session
        owner, _, path = name.partition(".")
        if owner == "settings":
            session.change(setting(**{path: field_value(HouseRules, path, text)}))
        elif owner == "switches":
            session.change_device(switching(**{path: field_value(Switches, path, text)}))
        elif owner == "play":
            session.play = with_field(session.play, path, text)
        elif owner == "view":
            if view := session.views.get(session.play.screen):
                session.views[session.play.screen] = with_field(view, path, text)
        elif owner != "sheet":
            session.set_up(GAMES[owner].changed(session, path, text))
        elif session.sheet:
            session.open(with_field(session.sheet, path, text))

    def _as_it_was_shown(self, name: str) -> None:
        """An early tap rolls what the user saw, and not a set-up that was never drawn."""
        session, game = self.session, GAMES[name]
        if name not in self._blanked:
            self._blanked.add(name)
            session.set_up(game.fill(session, blank_attempt(session, name).roll) or game.setup())

    def _launched(self, event: Event) -> None:
        session, link = self.session, event.value
        self._drawing.is_pictured = not (event.blank or link or self._touched)
        session.redraw = self._drawing.redraw
        self._set_clocks()
        session.page.after_paint(session.guarded(self._settle_in))
        if link:
            self._open_link(link)

    def _settle_in(self) -> None:
        """What the first roll can do without."""
        session = self.session
        session.page.keep_awake(session.device.switches.awake)
        if not self._touched:
            remind_of_backup(session)
        self._measure_history()
        session.keeper.removed.expire(session.now)
        session.page.after_paint(session.guarded(self._rehearse))

    def _rehearse(self) -> None:
        self._rehearsals += 1
        if not self._touched:
            rehearse(self.session)
            if self._rehearsals < _REHEARSALS:
                self.session.page.after_paint(self.session.guarded(self._rehearse))

    def _measure_history(self) -> None:
        if self.session.keeper.history.measure_some():
            self.session.page.after_paint(self._measure_history)

    def _open_link(self, link: str) -> None:
        from .sheets.offer import open_link  # most launches have no link

        open_link(self.session, link)

    def _tick(self) -> None:
        self.session.keeper.retry()
        self._follow_campaign()
        self._set_clocks()

    def _set_clocks(self) -> None:
        keeper = self.session.keeper
        if not clocks_are_true(keeper.campaign.characters, keeper.clock()):
            keeper.change(setting_clocks(keeper.clock))

    def _look_again(self) -> None:
        """Another tab has written, or this one is back in view."""
        session = self.session
        keeper = session.keeper
        keeper.refresh()
        for history in keeper.histories().values():
            history.changed_elsewhere()
        self._tick()
        session.play = self._saved.refreshed(session.play)
        session.page.keep_awake(session.device.switches.awake)
