"""Draws the chance of each result as a chart, and that of any one total."""

from fractions import Fraction
from functools import lru_cache

from ...dice.errors import RollError
from ...dice.frozen import replace
from ...dice.roll import Chances, Roll
from ...words.chart import VIEWS, bars, chances_of_total, median
from ...words.numbers import number, percent
from ..core.markup import Content, Html, joined, memoize_last, tag
from ..core.session import Session
from ..games.odds_pickers import TOTALS, OddsView
from ..ui.charts import bar_chart, chances_table
from ..ui.controls import number_box, segments
from ..ui.widgets import data_table, empty_message, stepper

_LONGEST_FRACTION = 24


@lru_cache(maxsize=1)
def chances_of(roll: Roll) -> Chances | str:
    """Keep the last roll's odds, so that changing the view does not work them out again."""
    try:
        return roll.odds()
    except RollError as refusal:
        return str(refusal)


def short_fraction(chance: Fraction) -> str:
    is_short = chance.denominator < 10**_LONGEST_FRACTION and len(str(chance)) <= _LONGEST_FRACTION
    return str(chance) if is_short else ""


def results(roll: Roll, view: str, total: int | None) -> Content:
    if isinstance(chances := chances_of(roll), str):
        return empty_message(chances)
    return (
        tag("h2", chances.title),
        tag("div", _one_total(chances, total), id="odds-total"),
        segments("play.chart", "Chart", VIEWS, view),
        tag("div", chart(roll, view), id="odds-chart"),
    )


def _one_total(chances: Chances, wanted: int | None) -> Content:
    total = min(max(median(chances), TOTALS[0]), TOTALS[-1]) if wanted is None else wanted
    shown = number(total)
    labels = (f"Exactly {shown}", f"{shown} or more", f"{shown} or less")
    found, are_exact = chances_of_total(chances, total)
    rows = [
        (label, percent(chance, 2), short_fraction(chance).replace("/", "/\u200b"))
        if are_exact
        else (label, _tail_percent(chance), "")
        for label, chance in zip(labels, found, strict=True)
    ]
    box = number_box("view.total", total, TOTALS, aria_label="Total")
    return (
        tag("div.inline", tag("span", "Any total"), stepper("total", box, move_total, f"{total} ")),
        data_table(("Total", "Chance", "Fraction"), rows),
    )


def _tail_percent(chance: Fraction) -> str:
    hair = Fraction(1, 10**12)
    return percent(min(max(chance, hair), 1 - hair), 2)


def move_total(session: Session, total_and_step: str) -> None:
    total = sum(map(int, total_and_step.split()))
    if isinstance(looking := session.views.get("odds"), OddsView) and total in TOTALS:
        session.views["odds"] = replace(looking, total=total)


@memoize_last
def chart(roll: Roll, view: str) -> Html:
    if isinstance(chances := chances_of(roll), str):
        return empty_message(chances)
    rows = [(bar.label_in(view), [getattr(bar, view)]) for bar in bars(chances)]
    about = f"{chances.title}: {VIEWS[view].lower()}"
    return joined(bar_chart(about, rows), chances_table(("Result", "Chance"), rows))
