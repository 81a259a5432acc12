"""The Universe's part of the Odds screen."""

from __future__ import annotations

from ....games.universe.rolls import Reaction
from ....games.universe.words import describe
from ...charts import bar_chart, numbers
from ...markup import Html, joined, remembered, tag
from ...widgets import hint


@remembered
def bands(bonus: int) -> Html:
    plain, lucky = (Reaction(bonus, with_luck).odds().bands or {} for with_luck in (False, True))
    rows = [(band, [plain[band], lucky[band]]) for band in plain]
    return joined(
        tag("h2", "Reaction bands"),
        hint(f"{describe(Reaction(bonus))}. The upper bar is without Luck, and the lower with it."),
        bar_chart("Reaction bands without and with Luck", rows),
        numbers(("Band", "Without Luck", "With Luck"), rows),
    )
