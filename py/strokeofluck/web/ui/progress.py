"""Shows how far some long work has come. Closing the sheet calls off whatever can be."""

from ...dice import replace
from ...storage.tasks import pause
from ..core import Html, Session, SheetOverAnother, tag
from .layout import sheet_frame
from .widgets import hint

_AT_A_TIME = 100


class ProgressSheet(SheetOverAnother):
    title: str
    doing: str
    percent: int = 0

    def view(self, session: Session) -> Html:
        bar = tag("progress", max=100, value=self.percent, aria_label=self.title)
        return sheet_frame(self.title, hint(self.doing), bar)


class Progress:
    def __init__(self, session: Session, title: str, doing: str) -> None:
        self._session, self._steps = session, 0
        self._sheet = ProgressSheet(session.sheet, title, doing)
        self.has_paused = False
        session.open(self._sheet)

    @property
    def is_shown(self) -> bool:
        return self._session.sheet is self._sheet

    def show(self, share: float) -> None:
        if self.is_shown:
            self._sheet = replace(self._sheet, percent=int(100 * share))
            self._session.open(self._sheet)

    async def step(self, share: float, at_once: int = 0) -> bool:
        """Let the page paint now and then, after the first few steps. Say whether to go on."""
        self._steps += 1
        if self._steps > at_once and self._steps % _AT_A_TIME == 1:
            self.show(share)
            self.has_paused = True
            await pause()
        return self.is_shown

    def close(self) -> bool:
        """Say whether it was still shown."""
        if was_shown := self.is_shown:
            self._session.open(self._sheet.opened_from)
        return was_shown
