"""Offers what is rarer for a question to the Universe: Luck first, and extremes."""

from ....games.universe.house_rules import UniverseRules
from ....words.numbers import signed
from ...core.actions import Action
from ...core.markup import Html
from ...core.session import Session, Sheet
from ...ui.controls import checkbox, switch
from ...ui.sheet_frame import close_sheet, sheet_frame
from ...ui.widgets import button, stacked, submit_button
from .luck import takes_serendipity, use_serendipity
from .setup import UniverseSetup, still_stands, time_to_declare


def luck_switch(is_on: bool, declare: Action, arg: str = "") -> Html:
    label = stacked("Declare Luck first", "Roll three times, and the best counts.")
    return switch(label, is_on, declare, "" if is_on else arg or "on")


def for_this_roll(added: int, *, with_luck: bool) -> str:
    return " and ".join(filter(None, (signed(added) if added else "", "Luck" * with_luck)))


class OptionsSheet(Sheet):
    def view(self, session: Session) -> Html:
        is_declared = still_stands(session, session.setup_of(UniverseSetup).luck_declared)
        return sheet_frame(
            "Luck and options",
            luck_switch(is_declared, declare_luck),
            extremes_switch(session.rules(UniverseRules)),
            buttons=(
                button("Serendipity", use_serendipity) if takes_serendipity(session) else None,
                submit_button("Done"),
            ),
            action=close_sheet,
        )


def extremes_switch(rules: UniverseRules) -> Html:
    label = stacked("Extremes", "On a luck roll, a 3 gives +10 and an 18 gives −10.")
    return checkbox("settings.extremes", label, rules.extremes)


def declare_luck(session: Session, wanted: str) -> None:
    declared = time_to_declare(session) if wanted else 0
    session.edit_setup(UniverseSetup, luck_declared=declared)
