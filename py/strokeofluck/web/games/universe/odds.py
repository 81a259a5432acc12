from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.universe.rolls import Check, Destiny, LuckRoll, Reaction
from ....words.numbers import signed
from ...core.markup import Content, Html, joined, memoize_last, tag
from ...parts.odds_pickers import roll_button, roll_segments, roll_stepper
from ...ui.charts import bar_chart, chances_table
from ...ui.widgets import hint
from .options_sheet import ASK_NAMES
from .setup import UniverseSetup

_USUAL = dict(
    zip(
        ASK_NAMES.values(),
        (Reaction(), LuckRoll(), Check(UniverseSetup.target), Destiny()),
        strict=True,
    )
)


def pickers(roll: Roll) -> Content:
    chosen = next((name for name, usual in _USUAL.items() if type(usual) is type(roll)), "")
    kinds = roll_segments("Kind", _USUAL, chosen)
    if isinstance(roll, Check):
        shown = tag("b", tag("small", "Target"), " ", str(roll.target))
        number = roll_stepper("target", shown, lambda by: replace(roll, base=roll.base + by))
    elif isinstance(roll, Reaction | LuckRoll):
        shown = tag("b", tag("small", "Bonus"), " ", signed(roll.bonus))
        number = roll_stepper("bonus", shown, lambda by: replace(roll, bonus=roll.bonus + by))
    else:
        return kinds
    plain = replace(roll, serendipity=False) if isinstance(roll, LuckRoll) else roll
    other = replace(plain, with_luck=not roll.with_luck)
    luck = roll_button("With Luck", other, aria_pressed=str(roll.with_luck).lower())
    return kinds, tag("div", number, tag("div", luck, class_="pools"), class_="sides")


@memoize_last
def bands(bonus: int) -> Html:
    plain, lucky = (Reaction(bonus, with_luck).odds().bands or {} for with_luck in (False, True))
    rows = [(band, [plain[band], lucky[band]]) for band in plain]
    return joined(
        tag("h2", "Reaction bands"),
        hint(
            tag("span", "Without Luck", class_="key"), tag("span", "With Luck", class_="key second")
        ),
        bar_chart("Reaction bands without and with Luck", rows),
        chances_table(("Band", "Without Luck", "With Luck"), rows),
    )
