"""Does long work a slice at a time between frames, so that the page is never blocked."""

from collections.abc import Callable, Iterator
from itertools import islice

from .session import Session

_SLICE_MS = 12
_MOST_STEPS = 200
_SLICES_TO_A_DRAW = 8


class BackgroundJob:
    def __init__(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._is_due = False
        self.slices = 0
        self.done = False

    def keep_running(self, session: Session, is_wanted: Callable[[], bool]) -> None:
        """Do the first slice at once and the rest later. A view calls this whenever it draws."""

        def later() -> None:
            self._is_due = False
            if is_wanted():
                if not session.caught(lambda: self._slice(session)):
                    self.done = True
                if self.done or self.slices % _SLICES_TO_A_DRAW == 0 or not is_wanted():
                    session.caught(session.redraw)
                self.keep_running(session, is_wanted)

        if not self.slices:
            self._slice(session)
        if not (self.done or self._is_due):
            self._is_due = True
            session.page.after_paint(later)

    def finish(self) -> None:
        for _ in self._steps:
            pass
        self.done = True

    def _slice(self, session: Session) -> None:
        self.slices += 1
        start, taken = session.now, 0
        for _ in islice(self._steps, _MOST_STEPS):
            taken += 1
            if session.now - start >= _SLICE_MS:
                return
        self.done = taken < _MOST_STEPS
