"""Reads a campaign's history by game night, only as far as anything has asked."""

from collections.abc import Iterator

from ...campaign.entries import Entry
from ...campaign.limits import TIMES
from ...campaign.luck import start_night
from ...campaign.nights import Tally, add_to_tallies, is_tonight, same_night
from ...storage.history import History
from ..core.background import BackgroundJob
from ..core.markup import memoize_last
from ..core.session import Session
from ..ui.dates import day


class Night:
    def __init__(self, number: int, latest: Entry) -> None:
        self.number = number
        """Nights are counted back from the latest."""
        self.latest = self.earliest = latest
        self.rolls = 0
        self.is_read = self.is_tallied = False
        self.tallies: dict[str, Tally] = {}


class Nights:
    def __init__(self, history: History, began: int) -> None:
        self._unread = history.newest_first()
        self._began = began
        self.nights: list[Night] = []
        self.entries: list[tuple[Entry, Night]] = []
        self.is_read = False
        self.job = BackgroundJob(self._read_and_tally())

    def newest_first(self) -> Iterator[tuple[Entry, Night]]:
        place = 0
        while place < len(self.entries) or self._read_one():
            yield self.entries[place]
            place += 1

    def _read_one(self) -> bool:
        entry, night = next(self._unread, None), self.nights[-1] if self.nights else None
        if night and not (entry and same_night(entry, night.earliest, self._began)):
            night.is_read, night = True, None
        if entry is None:
            self.is_read = True
            return False
        if night is None:
            self.nights.append(night := Night(len(self.nights), entry))
        night.earliest = entry
        night.rolls += bool(entry.line)
        self.entries.append((entry, night))
        return True

    def _read_and_tally(self) -> Iterator[object]:
        yield from self.newest_first()
        for entry, night in self.entries:
            add_to_tallies(night.tallies, entry)
            night.is_tallied = entry is night.earliest
            yield entry

    def is_tonight(self, night: Night, now: int) -> bool:
        return night.number == 0 and is_tonight(night.latest, self._began, now)

    def name(self, night: Night, now: int) -> str:
        """An evening that runs past midnight goes by the day when it began."""
        if self.is_tonight(night, now):
            return "This game night"
        return day((night.earliest if night.is_read else night.latest).time)


def history_state(history: History) -> tuple[object, ...]:
    """Return a value that changes whenever the history does."""
    return history, len(history.ids), *history.ids[:1], *history.ids[-1:]


def nights_of(session: Session) -> Nights:
    history = session.storage.history
    nights = _nights(history, history_state(history), session.campaign.night)
    nights.job.keep_running(
        session, lambda: session.play.screen == "history" and _is_current(session, nights)
    )
    return nights


def _is_current(session: Session, nights: Nights) -> bool:
    history = session.storage.history
    return nights is _nights(history, history_state(history), session.campaign.night)


@memoize_last
def _nights(history: History, _: object, began: int) -> Nights:
    return Nights(history, began)


def new_night(session: Session, _: str) -> None:
    after_the_last = max(session.now, session.campaign.night + 1)
    began = min(session.storage.history.next_place(after_the_last), TIMES[-1])
    undo = session.change(start_night(began))
    session.say("A new game night: Serendipity is restored, and the tally starts again.", undo=undo)
