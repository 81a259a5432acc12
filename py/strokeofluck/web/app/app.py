"""Takes each event from the page into the state, then saves and redraws."""

from ...campaign.characters.luck import MINUTE, last_clock_change, with_correct_clock
from ...campaign.device import Switches
from ...campaign.edits import correct_clocks, restore_serendipity, set_house_rules, set_switches
from ...dice import Frozen, Source, replace
from ...games.house_rules import HouseRules
from ...history.nights import began_tonight
from ...storage.archive import Database
from ...storage.device_storage import Clock, DeviceStorage
from ...storage.safe_store import Store
from ..core import Notice, Play, Session, Sheet, action_name, action_named, joined
from ..core.fields import field_value, with_field
from ..core.page import Page
from ..fights.turns import pass_over_the_absent
from ..games import GAME_PAGES
from ..rolling.attempts import roll_and_show
from ..rolling.saved_play import SavedPlay, blank_attempt
from .drafts import Drafts
from .drawing import Drawing
from .events import EarlyTaps, Event, read_event
from .notices import remind_of_backup, reopen, undo
from .warm_up import warm_up

_WARM_UPS = 3


class App:
    def __init__(
        self,
        page: Page,
        store: Store,
        tab_store: Store,
        database: Database,
        clock: Clock,
        source: Source,
    ) -> None:
        """`tab_store` is this tab's own, and outlasts a reload."""
        storage = DeviceStorage(store, clock, tab_store, database)
        self._saved = SavedPlay(storage)
        self.session = session = Session(page, storage, source, self._saved.play)
        self._drawing = Drawing(session, self._saved)
        self._early, self._drafts = EarlyTaps(), Drafts(storage)
        self._blanked: set[str] = set()
        self._before_typing: tuple[Play, Sheet | None, dict[str, Frozen]] | None = None
        self._touched = False
        self._warm_ups = 0
        self.handle = session.guarded(self._handle)
        self._at_last_tick: object = None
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
                session.list_lengths.pop(event.screen, None)
                session.views.pop(event.screen, None)
            if event.value:
                self._open_link(event.value)
                return
        try:
            self._undo_refused_digits(event)
            if event.kind in ("tap", "change"):
                before, campaign = session.play, session.storage.open_id
                self._act(event)
                for page in GAME_PAGES.values() if campaign == session.storage.open_id else ():
                    page.after_action(session, before)
            elif event.kind == "move" and event.screen in GAME_PAGES:
                pass_over_the_absent(session)
        finally:
            self._save()
        session.page.keep_awake(session.device.switches.awake)  # iOS allows it only after a tap

    def _undo_refused_digits(self, event: Event) -> None:
        """Take back the digits of a number that ends up refused, such as the 10 of 100."""
        session = self.session
        if event.kind not in ("change", "refused"):
            self._before_typing = None
        elif event.first:
            self._before_typing = session.play, session.sheet, dict(session.views)
        if event.kind == "refused" and self._before_typing:
            session.play, session.sheet, views = self._before_typing
            session.views = dict(views)

    def _save(self) -> None:
        session = self.session
        session.storage.retry()
        self._follow_campaign()
        self._saved.save(session.play)
        if session.storage.store.wants_room:
            session.page.after_paint(session.guarded(self._move_history))

    def _move_history(self) -> None:
        if self.session.mover.is_due:
            self.session.start(self.session.mover.run())

    def _redraw(self) -> None:
        self._follow_campaign()  # work that ends later may have opened another
        self._drafts.keep(self.session.sheet)
        self._drawing.redraw()

    def _clear_notice(self, event: Event) -> None:
        """Drop the notice, unless it has an Undo and the user stays on a list."""
        session = self.session
        on_a_list = event.screen not in GAME_PAGES and event.kind in ("tap", "change", "close")
        can_undo = session.notice and session.notice.undo
        if not (event.name in (action_name(undo), action_name(reopen)) or (can_undo and on_a_list)):
            session.notice = None

    def _act(self, event: Event) -> None:
        session = self.session
        if event.early and event.blank and not event.name.startswith(("settings.", "switches.")):
            self._as_it_was_shown(event.game)
        if event.kind == "change":
            self._changed(event.name, event.value)
            return
        if attempt := action_named(event.name, session.sheet)(session, event.value):
            roll_and_show(session, attempt)
        if event.early and (attempt or session.sheet):
            self._early.answered = True

    def _follow_campaign(self) -> None:
        """If another campaign is now open, take up its state of play where it left off."""
        session, here = self.session, self.session.play
        if session.storage.open_id != session.campaign.id:
            session.storage.open(session.campaign.id)
            session.finish("That campaign was deleted in another tab.")
        if not self._saved.switched():
            return
        there = self._saved.play
        session.play = replace(there, screen=here.screen, game=here.game)
        if here.screen in GAME_PAGES and there.game in GAME_PAGES and self._saved.is_stored:
            session.go(there.game, "replace")
        session.list_lengths.clear()
        session.views.clear()
        self._set_clocks()

    def _changed(self, name: str, text: str) -> None:
        session = self.session
        owner, _, path = name.partition(".")
        if owner == "settings":
            session.change(set_house_rules(**{path: field_value(HouseRules, path, text)}))
        elif owner == "switches":
            session.change_device(set_switches(**{path: field_value(Switches, path, text)}))
        elif owner == "play":
            session.play = with_field(session.play, path, text)
        elif owner == "view":
            if view := session.views.get(session.play.screen):
                session.views[session.play.screen] = with_field(view, path, text)
        elif owner != "sheet":
            session.change_setup(GAME_PAGES[owner].with_control(session, path, text))
        elif session.sheet:
            session.open(with_field(session.sheet, path, text))

    def _as_it_was_shown(self, name: str) -> None:
        """An early tap rolls what the user saw, and not a set-up that was never drawn."""
        session, game = self.session, GAME_PAGES[name]
        if name not in self._blanked:
            self._blanked.add(name)
            usual = blank_attempt(session, name).roll
            session.change_setup(game.fill(session, usual) or game.setup())

    def _launched(self, event: Event) -> None:
        session, link = self.session, event.value
        self._drawing.is_pictured = not (event.blank or link or self._touched)
        session.redraw = self._redraw
        self._set_clocks()
        session.page.after_paint(session.guarded(self._settle_in))
        if (draft := self._drafts.from_before) and (link or self._touched):
            session.notice = Notice(joined("What you were typing is not saved."), dropped=draft)
        elif draft:
            session.open(draft)
        if link:
            self._open_link(link)

    def _settle_in(self) -> None:
        session = self.session
        session.page.keep_awake(session.device.switches.awake)
        if not self._touched:
            remind_of_backup(session)
        self.count_older_entries()
        session.start(session.storage.removed.expire(session.now))
        self._move_history()
        session.page.after_paint(session.guarded(self._warm_up))

    def count_older_entries(self) -> None:
        for history in self.session.storage.histories().values():
            self.session.start(history.archive.count())

    def _warm_up(self) -> None:
        self._warm_ups += 1
        if not self._touched:
            warm_up(self.session)
            if self._warm_ups < _WARM_UPS:
                self.session.page.after_paint(self.session.guarded(self._warm_up))

    def _open_link(self, link: str) -> None:
        from ..saved.open_link import open_link  # most launches have no link

        open_link(self.session, link)

    def tick(self) -> None:
        """Catch up with the time. Mostly nothing has changed, and then nothing is drawn."""
        session, storage = self.session, self.session.storage
        has_worked = session.caught(self._tick)
        clocks = last_clock_change(session.campaign.characters, session.now), session.now // MINUTE
        unsaved = storage.unsaved, bool(storage.history.unsaved), self._saved.is_behind
        shown = clocks, unsaved, storage.store.blocked, session.device, session.page.wide
        before, self._at_last_tick = self._at_last_tick, shown
        if before != self._at_last_tick or not has_worked:
            session.caught(session.redraw)

    def _tick(self) -> None:
        self._save()
        self._set_clocks()
        self._move_history()

    def _set_clocks(self) -> None:
        storage = self.session.storage
        characters, now = storage.campaign.characters, storage.clock()
        if any(with_correct_clock(one, now) is not one for one in characters):
            storage.change(correct_clocks(storage.clock))
        if any(one.serendipity_used for one in storage.campaign.characters):
            last = next(storage.history.newest_first(), None)
            if last and not began_tonight(last.time, 0, storage.clock()):
                storage.change(restore_serendipity)

    def _look_again(self) -> None:
        session = self.session
        storage = session.storage
        storage.refresh()
        for history in storage.histories().values():
            history.look_again()
        self._follow_campaign()
        session.play = self._saved.refreshed(session.play)
        self._before_typing = None
        self._tick()
        session.page.keep_awake(session.device.switches.awake)
