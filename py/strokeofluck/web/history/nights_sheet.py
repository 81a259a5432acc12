"""Lists the game nights, to jump to one or to clear the old ones."""

import collections

from ...campaign.limits import RefusedError
from ...dice import replace
from ...history.entries import RollEntry, counts_in_words
from ...storage.archive import DATABASE_FAILED
from ...words.numbers import in_a_list, plural
from ..core import Html, Session, Sheet, tag
from ..entries.nights import Night, Nights, nights_of, older_rolls_missing
from ..saved.backups import export_campaign
from ..ui.controls import field, select
from ..ui.dates import time_of_day
from ..ui.layout import sheet_frame
from ..ui.widgets import button, choices, hint, stacked
from .search import HistoryFilter


def _name(nights: Nights, night: Night, now: int) -> tuple[str, str]:
    began = f"from {time_of_day(night.earliest.time)}"
    return nights.name(night, now), f"{plural(night.counts[RollEntry.noun], 'roll')}, {began}"


class NightsSheet(Sheet):
    def view(self, session: Session) -> Html:
        nights = nights_of(session)
        starts = {x: x.latest.id if x.number else "" for x in nights.nights if x.is_read}
        buttons = [button(stacked(*_name(nights, x, session.now)), jump, starts[x]) for x in starts]
        can_clear = nights.is_read and nights.history.is_whole and len(nights.nights) > 1
        working = not nights.is_read and hint("Looking through older rolls…")
        contents = tag("div", older_rolls_missing(session)), choices(buttons), working
        clear = button("Clear old nights…", self.offer_to_clear, disabled=not can_clear)
        return sheet_frame("Game nights", contents, buttons=clear)

    def offer_to_clear(self, session: Session, _: str) -> None:
        session.open(ClearSheet(nights_of(session).nights[-1].latest.id))


class ClearSheet(Sheet):
    up_to: str
    """The entry with this id goes, and all before it."""

    def goes_back_to(self) -> Sheet | None:
        return NightsSheet()

    def view(self, session: Session) -> Html:
        nights = nights_of(session)
        older = [night for night in nights.nights[1:] if night.is_read]
        names = {x: f"{nights.name(x, session.now)}, {time_of_day(x.earliest.time)}" for x in older}
        options = [(night.latest.id, name) for night, name in names.items()]
        going = [night for night in older if night.latest.id <= self.up_to]
        counts = counts_in_words(sum((night.counts for night in going), collections.Counter()))
        nights_going = plural(len(going), "night")
        is_ready = going and nights.is_read and nights.history.is_whole
        choice = field("Clear up to and including", select("sheet.up_to", options, self.up_to))
        count = f"That is {in_a_list([nights_going, *counts])}." if is_ready else "Counting…"
        warning = (
            "This cannot be undone. Export the campaign first, and importing brings them back."
        )
        contents = choice, tag("p", count), hint(warning), older_rolls_missing(session)
        export = button("Export first", export_campaign, class_="primary")
        clear = button(f"Clear {nights_going}", self.clear, disabled=not is_ready)
        return sheet_frame("Clear old nights", contents, buttons=(export, clear))

    def clear(self, session: Session, _: str) -> None:
        history = session.storage.history

        async def remove() -> None:
            is_whole = await history.load()
            if not (is_whole and await history.remove([x for x in history.ids if x <= self.up_to])):
                raise RefusedError(f"Not all of those nights were cleared. {DATABASE_FAILED}")
            session.say("Those nights are cleared.")

        jump(session, "")
        session.start(remove())


def jump(session: Session, start: str) -> None:
    session.views["history"] = replace(session.view(HistoryFilter), start=start)
    session.list_lengths.pop("history", None)
    session.close()
