"""Draws the playtest report, which helps a table to choose its mechanic."""

from collections.abc import Iterator
from itertools import takewhile

from ....campaign.campaign import Campaign
from ....games.meddlers.findings import describe_sample, findings, side_by_side
from ....games.meddlers.playtest import Playtest
from ....history.entries import RollEntry
from ....history.players_view import LEFT_OUT, open_rolls
from ....words.direction import without_overrides
from ....words.numbers import percent, plural
from ...core import Content, Html, Session, Sheet, memoize_last, tag, user_text
from ...core.background import BackgroundJob
from ...entries.nights import Nights, nights_of, older_rolls_missing
from ...ui.charts import bar_chart
from ...ui.controls import select
from ...ui.dates import day
from ...ui.exports import copy_text
from ...ui.layout import sheet_frame
from ...ui.widgets import button, data_table, empty_message, hint

_ALL = -1
_SHARES = ("Acting side wins", "Smaller pool wins")
_CHART = "The same dice under each mechanic"


class ReportJob:
    def __init__(self, nights: Nights, which: int, campaign: Campaign) -> None:
        self.playtest = Playtest()
        self.job = BackgroundJob(self._steps(nights, which, campaign))

    def _steps(self, nights: Nights, which: int, campaign: Campaign) -> Iterator[None]:
        stamps = takewhile(lambda e: which == _ALL or e[1].number <= which, nights.newest_first())
        ids = (stamp.id if which in (_ALL, night.number) else "" for stamp, night in stamps)
        entries = (nights.history.get(id) if id else None for id in ids)
        for rolled in open_rolls(entries, campaign):
            if rolled:
                *who, against = (each.who for each in rolled.entry.people)
                yield from self.playtest.add(rolled.roll, rolled.outcome, who, against)
            yield


_report_job = memoize_last(ReportJob)


class ReportSheet(Sheet):
    night: int
    """Nights are counted back from the latest."""

    def view(self, session: Session) -> Html:
        nights = nights_of(session)
        work = _report_job(nights, self.night, session.campaign)
        work.job.keep_running(session, lambda: session.sheet == self and nights.is_in_view(session))
        found, is_done = findings(work.playtest), work.job.done and not nights.history.loading
        none = empty_message("There is no contest to report on.") if is_done else None
        spans = self.spans(session).items()
        working = "Still working. These are the latest rolls so far."
        is_ready = found and is_done
        return sheet_frame(
            "Playtest report",
            select("sheet.night", spans, self.night, aria_label="Rolls to report on"),
            (tag("p.hint", not is_done and working, role="status"), older_rolls_missing(session)),
            (session.campaign.hides_foes and hint(LEFT_OUT), _chart(work.playtest)),
            [_section(heading, lines) for heading, lines in found.items()] or none,
            buttons=button(
                "Copy as text", self.copy_report, class_="primary", disabled=not is_ready
            ),
        )

    def spans(self, session: Session) -> dict[int, str]:
        nights = nights_of(session)
        return {_ALL: "All of history"} | {
            night.number: nights.name(night, session.now)
            + f", {plural(night.counts[RollEntry.noun], 'roll')}" * night.is_read
            for night in nights.nights
        }

    def copy_report(self, session: Session, _: str) -> None:
        nights = nights_of(session)
        playtest = _report_job(nights, self.night, session.campaign).playtest
        night = None if self.night == _ALL else nights.nights[self.night]
        span = day(night.earliest.time) if night else "all of history"
        lines = [f"The Meddlers playtest: {session.campaign.title}, {span}"]
        if not nights.history.is_whole:
            lines.append("Older rolls could not be read, and are left out.")
        lines += [LEFT_OUT] * session.campaign.hides_foes
        for heading, found in findings(playtest).items():
            lines += ["", heading, *(f"- {label}: {text}" for label, text in found)]
        if rows := side_by_side(playtest):
            lines += ["", f"{_CHART}. {describe_sample(playtest)}"]
        for name, its in rows:
            shares = (f"{what.lower()} {percent(x)}" for what, x in zip(_SHARES, its, strict=False))
            lines.append(f"- {name}: {', '.join(shares)}")
        copy_text(session, without_overrides("\n".join(lines)))


def _chart(playtest: Playtest) -> Content:
    if not (rows := side_by_side(playtest)):
        return None
    shares = _SHARES[: len(rows[0][1])]
    keys = map(tag, ("span.key", "span.key.second"), shares)
    cells = [(name, *map(percent, its)) for name, its in rows]
    about = tag("h3", _CHART), hint(describe_sample(playtest)), hint(keys)
    return about, bar_chart(_CHART, rows, whole=True), data_table(("Mechanic", *shares), cells)


def _section(heading: str, lines: list[tuple[str, str]]) -> Content:
    items = [tag("li", tag("b", label), ": ", user_text(text)) for label, text in lines]
    return tag("h3", heading), tag("ul.findings", items)


def open_report(session: Session) -> None:
    nights = nights_of(session)
    is_tonight = nights.nights and nights.is_tonight(nights.nights[0], session.now)
    tonight = map(nights.history.get, nights.nights[0].ids if is_tonight else ())
    has_contests = any(isinstance(e, RollEntry) and e.opposing is not None for e in tonight)
    session.open(ReportSheet(0 if has_contests else _ALL))
