"""Draws The Meddlers' part of the Odds screen: its pickers, and a contest beside others."""

from collections.abc import Callable
from fractions import Fraction

from ....dice import Roll, replace
from ....games.meddlers.difficulty import find_difficulty
from ....games.meddlers.pools import D4, MECHANICS, Pool, Side
from ....games.meddlers.rolls import Contest, GroupContest, OnePool
from ....games.meddlers.words import MECHANIC_NAMES
from ....words.numbers import percent
from ...core import Content, Html, Session, joined, memoize_last, tag
from ...ui.charts import bar_chart, chances_table
from ...ui.controls import number_box
from ...ui.widgets import choices, hint, stacked
from ..odds_pickers import roll_button, roll_menu, roll_segments, roll_stepper
from .setup import WANTED, MeddlersSetup

_GRID = range(1, 7)
_SHADES = 5
_SIZES = (4, 6, 8, 10, 12, 20)
_SHORT_NAMES = dict(zip(MECHANICS, ("Core", "Summation", "Stroke"), strict=True))


def pickers(roll: Roll) -> Content:
    if not isinstance(roll, Contest | GroupContest | OnePool):
        return None
    under = {name: replace(roll, mechanic=key) for key, name in _SHORT_NAMES.items()}
    mechanics = roll_segments("Mechanic", under, _SHORT_NAMES[roll.mechanic or "highest"])
    sides: Content
    if isinstance(roll, OnePool):
        contest = Contest(roll.pool, Pool(2), roll.mechanic)
        add = roll_button("Add an opponent", contest, class_="quiet")
        sides = _side("Pool", roll.pool, lambda pool: replace(roll, pool=pool)), add
    else:
        ours = None
        if isinstance(roll, Contest):
            ours = _side("Acting", roll.aggressor, lambda side: replace(roll, aggressor=side))
        theirs = _side("Opposing", roll.opposing, lambda side: replace(roll, opposing=side))
        sides = ours, tag("small", "vs"), theirs
    return mechanics, tag("div.sides", sides)


def _side(title: str, side: Side, put: Callable[[Side], Roll]) -> Html:
    if isinstance(side, int):
        return roll_stepper(f"{title} result", tag("b", str(side)), lambda by: put(side + by))
    pools = [Pool(side.count, sides) for sides in sorted({*_SIZES, side.sides})]
    menu = roll_menu(f"{title} die size", {str(pool): put(pool) for pool in pools}, put(side))
    return roll_stepper(f"{title} dice", menu, lambda by: put(Pool(side.count + by, side.sides)))


def comparisons(session: Session, roll: Roll) -> Content:
    if isinstance(roll, Contest):
        wanted = session.setup_of(MeddlersSetup).wanted
        return _grid(roll), _mechanics(roll), _difficulty(roll, wanted)
    return _mechanics(roll) if isinstance(roll, GroupContest) else None


@memoize_last
def _mechanics(contest: Contest | GroupContest) -> Html:
    rows = [(name, [replace(contest, mechanic=x).chance()]) for x, name in MECHANIC_NAMES.items()]
    about = "The three mechanics"
    chart = bar_chart(about, rows, whole=True), chances_table(("Mechanic", "Success"), rows)
    return tag("div", tag("h2", about), chart, id="odds-mechanics")


@memoize_last
def _difficulty(contest: Contest, wanted: int) -> Html:
    advice = find_difficulty(contest, Fraction(wanted, 100))
    box = number_box("meddlers.wanted", wanted, WANTED)
    labels = {x: stacked(f"Against {x.opposing}", percent(x.chance())) for x in advice.offers}
    offers = [roll_button(label, x, aria_pressed=x == contest) for x, label in labels.items()]
    asking = tag("label.inline", tag("span", "Wanted chance of success, in percent"), box)
    answer = tag("p", advice.obstacle, " Closest to ", f"{wanted}%:"), choices(offers)
    return tag("div", tag("h2", "Find a difficulty"), asking, answer, id="odds-difficulty")


def _pools(side: Side) -> list[Pool]:
    return [Pool(count, side.sides if isinstance(side, Pool) else D4) for count in _GRID]


@memoize_last
def _grid(current: Contest) -> Html:
    def cell(aggressor: Pool, opposing: Pool) -> Html:
        contest = Contest(aggressor, opposing, current.mechanic)
        chance = contest.chance()
        shown, shade = percent(chance, 0), min(int(chance * _SHADES), _SHADES - 1)
        name = f"{shown}: {aggressor} vs {opposing}"
        key = roll_button(shown, contest, aria_label=name, aria_pressed=contest == current)
        return tag(f"td.heat{shade}", key)

    columns = _pools(current.opposing)
    head = tag("tr", tag("td"), [tag("th", str(pool), scope="col") for pool in columns])
    body = [
        tag("tr", tag("th", str(pool.count), scope="row"), [cell(pool, other) for other in columns])
        for pool in _pools(current.aggressor)
    ]
    size = _pools(current.aggressor)[0].sides
    about = hint(f"The acting side’s d{size}s are down the side. Tap a cell to look at it.")
    grid = tag("table.grid", tag("thead", head), tag("tbody", body), data_keys=True)
    return joined(tag("h2", "Pool against pool"), about, grid)
