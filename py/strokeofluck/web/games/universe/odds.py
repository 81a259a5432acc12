"""The Universe's part of the Odds screen."""

from __future__ import annotations

from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.universe.rolls import Check, Destiny, LuckRoll, Reaction
from ....words.numbers import signed
from ...charts import bar_chart, numbers
from ...looking import look_at, segments_of, stepping
from ...markup import Content, Html, joined, remembered, tag
from ...widgets import hint
from .options import KINDS
from .setup import UniverseSetup

_USUAL = dict(
    zip(
        KINDS.values(),
        (Reaction(), LuckRoll(), Check(UniverseSetup.target), Destiny()),
        strict=True,
    )
)


def pickers(roll: Roll) -> Content:
    chosen = next((name for name, usual in _USUAL.items() if type(usual) is type(roll)), "")
    kinds = segments_of("Kind", _USUAL, chosen)
    if isinstance(roll, Check):
        shown = tag("b", tag("small", "Target"), " ", str(roll.target))
        number = stepping("target", shown, lambda by: replace(roll, base=roll.base + by))
    elif isinstance(roll, Reaction | LuckRoll):
        shown = tag("b", tag("small", "Bonus"), " ", signed(roll.bonus))
        number = stepping("bonus", shown, lambda by: replace(roll, bonus=roll.bonus + by))
    else:
        return kinds
    plain = replace(roll, serendipity=False) if isinstance(roll, LuckRoll) else roll
    other = replace(plain, with_luck=not roll.with_luck)
    luck = look_at("With Luck", other, aria_pressed=str(roll.with_luck).lower())
    return kinds, tag("div", number, tag("div", luck, class_="pools"), class_="sides")


@remembered
def bands(bonus: int) -> Html:
    plain, lucky = (Reaction(bonus, with_luck).odds().bands or {} for with_luck in (False, True))
    rows = [(band, [plain[band], lucky[band]]) for band in plain]
    return joined(
        tag("h2", "Reaction bands"),
        hint(
            tag("span", "Without Luck", class_="key"), tag("span", "With Luck", class_="key second")
        ),
        bar_chart("Reaction bands without and with Luck", rows),
        numbers(("Band", "Without Luck", "With Luck"), rows),
    )
