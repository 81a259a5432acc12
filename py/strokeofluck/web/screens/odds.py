"""The Odds screen: the roll that is set up, then whatever its game adds."""

from __future__ import annotations

from functools import lru_cache

from ...dice.errors import RollError
from ...dice.roll import Chances, Roll
from ...games import describe, game_of, label
from ...games.house_rules import left_open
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
_MOST_CHARTS = 4


def view(session: Session) -> Content:
    play = session.play
    roll = would_roll(session, play.game)
    if not isinstance(roll, str) and roll.parts():
        names = tuple(member.who for member in GAMES[play.game].attempt(session).group)
        return tag("div", title(roll, play.game), id="odds-title"), _each(roll, names)
    return (
        tag("div", title(roll, play.game), id="odds-title"),
        segments("play.chart", "Chart", _VIEWS, play.chart),
        tag("div", chart(roll, play.chart), id="odds-chart"),
        None if isinstance(roll, str) else home_of(roll).odds(session, roll),
    )


@remembered
def _each(roll: Roll, names: tuple[str, ...]) -> Html:
    parts = roll.parts()
    named = list(zip(names or [label(left_open(part)) for part in parts], parts, strict=True))
    rows = [(name, [chance]) for name, part in named if (chance := part.chance()) is not None]
    others = dict.fromkeys(part for part in parts if part.chance() is None)
    about = "Each one's chance of success"
    return joined(
        (hint(about), bar_chart(about, rows, whole=True), numbers(("Who", "Success"), rows))
        if rows
        else None,
        [(tag("h3", label(part)), chart(part, "exactly")) for part in list(others)[:_MOST_CHARTS]],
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
    chances, success = "" if roll.parts() else _chances(roll), roll.chance()
    if success is not None and len(str(success)) <= _LONGEST_FRACTION:
        change = (f"Exactly {success}. ", *change)
    headline = None
    if success is not None:
        of_what = "that all succeed" if roll.parts() else "of success"
        headline = joined(percent(success), tag("small", f" chance {of_what}"))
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
