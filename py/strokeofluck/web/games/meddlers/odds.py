"""The Meddlers' part of the Odds screen: a contest under each mechanic."""

from __future__ import annotations

from fractions import Fraction

from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.meddlers.odds import success_chance
from ....games.meddlers.pools import D4, MECHANICS, MOST_DICE, Mechanic, Pool, Side
from ....games.meddlers.rolls import Contest, OnePool
from ....games.meddlers.words import MECHANIC_NAMES
from ....words.numbers import percent
from ...charts import bar_chart, numbers
from ...controls import number_box
from ...markup import Content, Html, joined, remembered, tag
from ...session import Session
from ...widgets import hint, table
from .setup import WANTED, MeddlersSetup, hand

_GRID = range(1, 7)
_SHADES = 5


def comparisons(session: Session, roll: Roll) -> Content:
    setup = session.setup(MeddlersSetup)
    if isinstance(roll, Contest):
        return _comparisons(replace(roll, mechanic=None), setup.wanted)
    opposing = hand(setup, "opposing", session.campaign).dice
    if isinstance(roll, OnePool) and opposing:
        return _comparisons(Contest(roll.pool, opposing.pool), setup.wanted)
    return None


@remembered
def _comparisons(contest: Contest, wanted: int) -> Html:
    choice = number_box("meddlers.wanted", wanted, WANTED)
    return joined(
        tag("div", _mechanics(contest), id="odds-mechanics"),
        tag("h3", "Find a difficulty"),
        tag("label", tag("span", "Wanted chance of success, in percent"), choice, class_="inline"),
        _nearest(contest, wanted),
        _grids(contest),
    )


def _mechanics(contest: Contest) -> Html:
    rows = [
        (MECHANIC_NAMES[mechanic], [replace(contest, mechanic=mechanic).chance()])
        for mechanic in MECHANICS
    ]
    about = f"Chance of success for {contest.aggressor} against {contest.opposing}"
    return joined(
        tag("h2", "The three mechanics"),
        hint(about),
        bar_chart(about, rows, whole=True),
        numbers(("Mechanic", "Success"), rows),
    )


def _nearest(contest: Contest, wanted: int) -> Html:
    rows = []
    for mechanic in MECHANICS:
        found = replace(contest, mechanic=mechanic).nearest_opposing(Fraction(wanted, 100))
        at_limit = isinstance(found.opposing, Pool) and found.opposing.count == MOST_DICE
        pool = f"{found.opposing}, the limit" if at_limit else str(found.opposing)
        rows.append((MECHANIC_NAMES[mechanic], pool, percent(found.chance())))
    caption = f"The pool that brings {contest.aggressor} closest to {wanted}%"
    return table(("Mechanic", "Opposing", "Success"), rows, caption)


def _grids(contest: Contest) -> Html:
    return joined(
        tag("h3", "Pool against pool"),
        hint("The aggressor's pool is down the side, and the opposing pool along the top."),
        [_grid(contest, mechanic) for mechanic in MECHANICS],
    )


def _pools(side: Side) -> list[Pool]:
    return [Pool(count, side.sides if isinstance(side, Pool) else D4) for count in _GRID]


def _grid(current: Contest, mechanic: Mechanic) -> Html:
    def cell(aggressor: Pool, opposing: Pool) -> Html:
        chance = success_chance(aggressor, opposing, mechanic)
        here = "here" if (aggressor, opposing) == (current.aggressor, current.opposing) else ""
        shade = min(int(chance * _SHADES), _SHADES - 1)
        return tag("td", percent(chance, 0), class_=f"heat{shade} {here}")

    columns = _pools(current.opposing)
    head = tag("tr", tag("td"), [tag("th", str(pool), scope="col") for pool in columns])
    body = [
        tag("tr", tag("th", str(pool), scope="row"), [cell(pool, other) for other in columns])
        for pool in _pools(current.aggressor)
    ]
    caption = tag("caption", MECHANIC_NAMES[mechanic])
    return tag("table", caption, tag("thead", head), tag("tbody", body), class_="grid")
