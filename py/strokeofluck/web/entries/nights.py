"""Reads a campaign's history by game night, only as far as anything has asked."""

import collections
from collections.abc import Iterator
from functools import partial
from itertools import islice

from ...campaign.edits import start_night
from ...campaign.limits import TIME_DIGITS, TIMES, Time
from ...history.entries import counted_as
from ...history.nights import Stamp, Tally, add_to_tallies, is_tonight, same_night
from ...history.players_view import open_rolls
from ...storage.history import History
from ...storage.record_json import check_for, kind_of_entry
from ...storage.upgrades.formats import read_and_upgrade
from ..core import Content, Session, memoize_last, tag
from ..core.background import BackgroundJob
from ..ui.dates import day
from ..ui.widgets import button


class Night:
    def __init__(self, number: int, latest: Stamp) -> None:
        self.number = number
        """Nights are counted back from the latest."""
        self.latest = self.earliest = latest
        self.ids: list[str] = []
        self.counts = collections.Counter[str]()
        self.is_read = False
        self.tallies: dict[str, Tally] = {}
        self.tally_job: BackgroundJob | None = None


_STAMPS_TO_A_STEP = 5
_A_TIME = check_for(Time)


class Nights:
    def __init__(self, history: History, began: int) -> None:
        self.history = history
        self._unread = filter(None, map(self._stamp, history.ids[::-1]))
        self._began = began
        self.nights: list[Night] = []
        self._read: list[tuple[Stamp, Night]] = []
        self.undone: set[str] = set()
        """A later entry undoes each of these."""
        self.job = BackgroundJob(islice(self.newest_first(), 0, None, _STAMPS_TO_A_STEP))

    @property
    def is_read(self) -> bool:
        return self.job.done and not self.history.loading

    def newest_first(self) -> Iterator[tuple[Stamp, Night]]:
        place = 0
        while place < len(self._read) or self._read_one():
            yield self._read[place]
            place += 1

    def _stamp(self, id: str) -> Stamp | None:
        stamps = _stamps_of(self.history)
        if id not in stamps:
            try:
                data = read_and_upgrade("roll", self.history.text(id) or "")
                times = int(id[:TIME_DIGITS]), _A_TIME(data["time"]), _A_TIME(data.get("night", 0))
                kind = kind_of_entry(data)
            except (KeyError, ValueError):
                self.history.get(id)  # sets it aside
                return None
            has_a_note, undoes = bool(data.get("note")), str(data.get("undoes", ""))
            stamps[id] = Stamp(id, *times, kind, has_a_note, undoes)
        return stamps[id]

    def _read_one(self) -> bool:
        stamp, night = next(self._unread, None), self.nights[-1] if self.nights else None
        if stamp is None:
            if night:
                night.is_read = not self.history.loading
            return False
        if night and not same_night(stamp, night.earliest, self._began):
            night.is_read, night = True, None
        if night is None:
            self.nights.append(night := Night(len(self.nights), stamp))
        night.earliest = stamp
        night.ids.append(stamp.id)
        night.counts.update(counted_as(stamp.kind, has_a_note=stamp.has_a_note))
        self.undone.add(stamp.undoes)
        self._read.append((stamp, night))
        return True

    def tallies(self, session: Session, night: Night) -> dict[str, Tally] | None:
        """Return a night's tally, or None while it is being worked out."""
        if night.is_read and night.tally_job is None:
            rolls = open_rolls(map(self.history.get, night.ids), session.campaign)
            night.tally_job = BackgroundJob(map(partial(add_to_tallies, night.tallies), rolls))
        if night.tally_job:
            night.tally_job.keep_running(session, lambda: self.is_in_view(session))
        return night.tallies if night.tally_job and night.tally_job.done else None

    def is_in_view(self, session: Session) -> bool:
        screen = session.play.screen
        is_wanted = screen == "history" or (screen == "campaign" and not self.nights[1:])
        return is_wanted and self is _current_nights(session)

    def is_tonight(self, night: Night, now: int) -> bool:
        return night.number == 0 and is_tonight(night.latest, self._began, now)

    def name(self, night: Night, now: int) -> str:
        """An evening that runs past midnight goes by the day when it began."""
        if self.is_tonight(night, now):
            return "This game night"
        return day((night.earliest if night.is_read else night.latest).time)


def load_once(session: Session, history: History) -> None:
    """Start to read the older entries, for a view that is drawn again when they come."""
    if not (history.is_whole or history.loading or history.load_failed):
        session.start(history.load())


def nights_of(session: Session) -> Nights:
    load_once(session, session.storage.history)
    nights = _current_nights(session)
    nights.job.keep_running(session, lambda: nights.is_in_view(session))
    return nights


def _current_nights(session: Session) -> Nights:
    history = session.storage.history
    campaign = session.campaign
    hidden = campaign.hides_foes and [(one.id, one.foe) for one in campaign.characters]
    return _nights(history, (history.version, hidden), campaign.night)


@memoize_last
def _stamps_of(_: History) -> dict[str, Stamp]:
    return {}


def older_rolls_missing(session: Session) -> Content:
    if not session.storage.history.load_failed:
        return None
    said = "Older rolls could not be read just now, and are left out here. Nothing was deleted."
    return tag("div.notice.bad", tag("p", said), button("Try again", read_again))


def read_again(session: Session, _: str) -> None:
    session.storage.history.load_failed = False


@memoize_last
def _nights(history: History, _: object, began: int) -> Nights:
    return Nights(history, began)


def new_night(session: Session, _: str) -> None:
    after_the_last = max(session.now, session.campaign.night + 1)
    began = min(session.storage.history.next_place(after_the_last), TIMES[-1])
    undo = session.change(start_night(began))
    session.say("A new game night: Serendipity is restored, and the tally starts again.", undo=undo)
