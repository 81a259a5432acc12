from collections.abc import Callable

from ....dice import Roll, replace
from ....games.universe.rolls import Check, Destiny, LuckRoll, Reaction, SkillContest
from ....words.numbers import signed
from ...core import Content, Html, joined, memoize_last, tag
from ...ui.charts import bar_chart, chances_table
from ...ui.widgets import hint
from ..odds_pickers import roll_button, roll_segments, roll_stepper
from .form import ASK_NAMES

_USUAL = dict(zip(ASK_NAMES.values(), (Reaction(), LuckRoll(), Destiny()), strict=True))


def pickers(roll: Roll) -> Content:
    if isinstance(roll, SkillContest):
        first = _target("first side", roll.first, lambda check: replace(roll, first=check))
        second = _target("second side", roll.second, lambda check: replace(roll, second=check))
        return tag("div.sides", first, tag("small", "vs"), second)
    if isinstance(roll, Check):
        add = roll_button("Add an opponent", SkillContest(roll, Check(10)), class_="quiet")
        return _beside_luck(_target("target", roll, lambda check: check), roll), add
    chosen = next((name for name, usual in _USUAL.items() if type(usual) is type(roll)), "")
    kinds = roll_segments("Kind", _USUAL, chosen) if chosen else None
    if not isinstance(roll, Reaction | LuckRoll):
        return kinds
    shown = tag("b", tag("small", "Bonus"), " ", signed(roll.bonus))
    number = roll_stepper("bonus", shown, lambda by: replace(roll, bonus=roll.bonus + by))
    return kinds, _beside_luck(number, roll)


def _target(what: str, check: Check, put: Callable[[Check], Roll]) -> Html:
    shown = tag("b", tag("small", "Target"), " ", str(check.target))
    return roll_stepper(what, shown, lambda by: put(replace(check, base=check.base + by)))


def _beside_luck(number: Html, roll: Check | Reaction | LuckRoll) -> Html:
    plain = replace(roll, serendipity=False) if isinstance(roll, LuckRoll) else roll
    other = replace(plain, with_luck=not roll.with_luck)
    luck = roll_button("With Luck", other, aria_pressed=roll.with_luck)
    return tag("div.sides", number, tag("div.pools", luck))


@memoize_last
def bands(bonus: int) -> Html:
    plain, lucky = (Reaction(bonus, with_luck).odds().bands or {} for with_luck in (False, True))
    rows = [(band, [plain[band], lucky[band]]) for band in plain]
    keys = hint(tag("span.key", "Without Luck"), tag("span.key.second", "With Luck"))
    chart = bar_chart("Reaction bands without and with Luck", rows)
    table = chances_table(("Band", "Without Luck", "With Luck"), rows)
    return joined(tag("h2", "Reaction bands"), keys, chart, table)
