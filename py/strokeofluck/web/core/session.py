"""Owns the page's state, and does the few things that every action does with it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar, cast

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.device import Device
from ...campaign.edits import DeviceEdit, Edit, in_campaign, undo_change
from ...campaign.limits import RefusedError
from ...dice import Frozen, RollError, Source, replace
from ...history.entries import Entry
from ...history.replay import LoggedRoll, replay
from ...storage.device_storage import DeviceStorage
from ...storage.mover import HistoryMover
from ...storage.tasks import Task, run_task
from .markup import Content, Html, joined
from .page import AddressChange, Page
from .state import Play

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value", bound=Frozen)
PAGE_LENGTH = 30


class Sheet(Frozen):
    """A sheet opens over the screen. A control named `sheet.FIELD` edits that field."""

    kept_fields = ""
    """These fields, with spaces between, are enough to open it again after a reload."""

    def view(self, session: Session) -> Html:
        raise NotImplementedError

    def unsaved(self) -> bool:
        return False

    def goes_back_to(self) -> Sheet | None:
        return None


class SheetOverAnother(Sheet):
    opened_from: Sheet | None

    def goes_back_to(self) -> Sheet | None:
        return self.opened_from


class Notice(Frozen):
    text: Html
    bad: bool = False
    undo: Callable[[], None] | None = None
    dropped: Sheet | None = None


class Session:
    def __init__(self, page: Page, storage: DeviceStorage, source: Source, play: Play) -> None:
        self.page = page
        self.storage = storage
        self.mover = HistoryMover(storage, lambda: page.ask_to_persist())
        self.source = source
        self.play = play
        # The rest lasts only as long as the page.
        self.sheet: Sheet | None = None
        self.notice: Notice | None = None
        self.sheet_notice: Notice | None = None
        self.list_lengths: dict[str, int] = {}
        """This says, by screen, how much of its list Show more has brought in."""
        self.views: dict[str, Frozen] = {}
        """This is what each screen looks at. A control named `view.FIELD` edits that field."""
        self.dismissed: set[str] = set()
        self.redraw: Callable[[], None] = lambda: None

    @property
    def campaign(self) -> Campaign:
        return self.storage.campaign

    @property
    def present(self) -> tuple[Character, ...]:
        """Return who is in play. In a fight, that is only those who are in it."""
        fight = self.play.fight
        return self.campaign.in_play_among(fight.order if fight else ())

    @property
    def device(self) -> Device:
        return self.storage.device

    @property
    def now(self) -> int:
        return self.storage.clock()

    @property
    def list_length(self) -> int:
        return self.list_lengths.get(self.play.screen, PAGE_LENGTH)

    def setup_of(self, kind: type[_Value]) -> _Value:
        return cast("_Value", self.play.setups[kind])

    def edit_setup(self, kind: type[Frozen], **changes: object) -> None:
        self.change_setup(replace(self.setup_of(kind), **changes))

    def change_setup(self, setup: Frozen) -> None:
        setups = {**self.play.setups, type(setup): setup}
        self.play = replace(self.play, setups=setups)

    def change_scene(self, **changes: object) -> None:
        scene = replace(self.play.scene, **changes)
        self.play = replace(self.play, scene=scene)

    def view(self, start: Callable[[], _Value]) -> _Value:
        if self.play.screen not in self.views:
            self.views[self.play.screen] = start()
        return cast("_Value", self.views[self.play.screen])

    def rules(self, kind: type[_Value]) -> _Value:
        return cast("_Value", self.campaign.settings)

    @property
    def latest(self) -> Entry | None:
        latest = self.play.latest
        return self.storage.history.in_view(latest.entry) if latest else None

    @property
    def is_last_roll(self) -> bool:
        """Say whether the card's result is the latest on any screen."""
        return self.play.latest in self.play.results[-1:]

    @property
    def rolled(self) -> LoggedRoll | None:
        return replay(self.latest)

    def go(self, game: str, address: AddressChange = "push") -> None:
        self.play = replace(self.play, screen=game, game=game)
        self.page.go(game, address)

    def open(self, sheet: Sheet | None) -> None:
        self.sheet, self.sheet_notice = sheet, None

    def close(self) -> None:
        self.open(None)

    def leave_sheet(self, *, for_good: bool = False) -> None:
        """Back out of the open sheet, or with `for_good` leave the screen that it is on."""
        sheet = self.sheet
        beneath = sheet.goes_back_to() if sheet else None
        self.open(beneath)
        if beneath and for_good:
            self.leave_sheet(for_good=True)
        elif sheet and sheet.unsaved():
            self.notice = Notice(joined("That was not saved."), dropped=sheet)

    def say(
        self, text: Content, *, undo: Callable[[], None] | None = None, bad: bool = False
    ) -> None:
        if self.sheet:
            self.sheet_notice = Notice(joined(text), bad)
        else:
            self.notice = Notice(joined(text), bad, undo)

    def finish(self, text: Content, *, undo: Callable[[], None] | None = None) -> None:
        """Close any sheet, and say what was done."""
        self.close()
        self.say(text, undo=undo)

    def change(self, edit: Edit) -> Callable[[], None]:
        """Change the open campaign, and return what takes that back."""
        return self.change_device(in_campaign(self.storage.open_id, edit))

    def change_device(self, edit: DeviceEdit) -> Callable[[], None]:
        before, after = self.storage.change_device(edit)

        def undo() -> None:
            self.storage.change_device(undo_change(before, after))

        return undo

    def guarded(self, work: Callable[_Arguments, None]) -> Callable[_Arguments, None]:
        """Wrap `work` so that a failure becomes a message, and the screen is brought up to date."""

        def run(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> None:
            self.caught(partial(work, *args, **kwargs))
            if not self.caught(self.redraw):
                self.caught(self.redraw)  # notices are drawn first, so this one shows

        return run

    def start(self, task: Task) -> None:
        """Run work that waits for the database, or that pauses between frames."""
        run_task(task, lambda step: self.page.after_paint(self.guarded(step)))

    def caught(self, work: Callable[[], None]) -> bool:
        """Do the work and say whether it succeeded. If not, the user is told."""
        try:
            work()
        except (RollError, RefusedError) as refusal:
            self.say(str(refusal), bad=True)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)  # to the console
            cause = f"That did not work, through a fault in the app ({type(error).__name__})."
            self.say(f"{cause} Your saved data is as it was. Reload, and try again.", bad=True)
        else:
            return True
        return False
