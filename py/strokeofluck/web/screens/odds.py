"""The Odds screen: the roll that is set up, then whatever its game adds."""

from __future__ import annotations

from functools import lru_cache

from ...dice.errors import RollError
from ...dice.roll import Chances, Roll
from ...games import describe, game_of
from ...words.chart import bars
from ...words.numbers import decimal, percent
from ..attempts import would_roll
from ..charts import bar_chart, numbers
from ..controls import segments
from ..games import GAMES, home_of
from ..markup import Content, Html, joined, remembered, tag
from ..session import Session
from ..widgets import empty, hint

_VIEWS = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
_LONGEST_FRACTION = 24


def view(session: Session) -> Content:
    play = session.play
    roll = would_roll(session, play.game)
    return (
        tag("div", title(roll, play.game), id="odds-title"),
        segments("play.chart", "Chart", _VIEWS, play.chart),
        tag("div", chart(roll, play.chart), id="odds-chart"),
        None if isinstance(roll, str) else home_of(roll).odds(session, roll),
    )


@lru_cache(maxsize=1)
def _chances(roll: Roll) -> Chances | str:
    """Kept, so that changing the view does not work them out again."""
    try:
        return roll.odds()
    except RollError as refusal:
        return str(refusal)


@remembered
def title(roll: Roll | str, game: str) -> Html:
    """`roll` is the reason, where the form holds no roll."""
    change: tuple[str, ...] = (
        "Change this roll under ",
        tag("a", GAMES[game].rules.title, href=f"#{game}"),
        ".",
    )
    if isinstance(roll, str):
        return joined(tag("h2", "No roll is set up"), tag("p", roll), hint(change))
    chances, success = _chances(roll), roll.chance()
    if success is not None and len(str(success)) <= _LONGEST_FRACTION:
        change = (f"Exactly {success}. ", *change)
    headline = None
    if success is not None:
        headline = joined(percent(success), tag("small", " chance of success"))
    elif not isinstance(chances, str) and chances.mean is not None:
        headline = joined(decimal(chances.mean), tag("small", " on average"))
    return joined(
        tag("h2", describe(roll)), headline and tag("p", headline, class_="headline"), hint(change)
    )


@remembered
def chart(roll: Roll | str, view: str) -> Html:
    if isinstance(roll, str):
        return Html()
    chances = _chances(roll)
    if isinstance(chances, str):
        return empty(chances)
    results = bars(chances)
    about = f"{game_of(roll).result_name(roll)}: {_VIEWS[view].lower()}"
    every_view = [(bar.label, [getattr(bar, name) for name in _VIEWS]) for bar in results]
    return joined(
        hint(about),
        bar_chart(about, [(bar.label, [getattr(bar, view)]) for bar in results]),
        numbers(("Result", *_VIEWS.values()), every_view),
    )
