"""Offers what is rarer for a question to the Universe: Luck first, and a broad bonus."""

from ....dice.frozen import replace
from ....games.universe.house_rules import UniverseRules
from ....words.numbers import signed
from ...core.actions import Action
from ...core.markup import Html, tag
from ...core.session import Session, Sheet
from ...ui.controls import modifier_options, select, switch
from ...ui.sheet_frame import close_sheet, sheet_frame
from ...ui.widgets import hint, stacked, submit_button
from .setup import BONUSES, Ask, UniverseSetup, still_stands, time_to_declare

ASK_NAMES: dict[Ask, str] = {"reaction": "Reaction", "luck": "Luck roll", "destiny": "Destiny"}


def luck_switch(is_on: bool, declare: Action, arg: str = "") -> Html:
    label = stacked("Declare Luck first", "Roll three times, and the best counts.")
    return switch(label, is_on, declare, "" if is_on else arg or "on")


def for_this_roll(added: int, *, with_luck: bool) -> str:
    return " and ".join(filter(None, (signed(added) if added else "", "Luck" * with_luck)))


class OptionsSheet(Sheet):
    def view(self, session: Session) -> Html:
        setup = session.setup_of(UniverseSetup)
        ask = setup.asking(session.rules(UniverseRules))
        bonuses = modifier_options(BONUSES.get(ask, [0]))
        choice = select("universe.bonus", bonuses, setup.bonus_for(ask))
        return sheet_frame(
            ASK_NAMES[ask],
            luck_switch(still_stands(session, setup.luck_declared), declare_luck),
            tag("label", tag("span", tag("b", "Broad bonus")), choice, class_="inline"),
            hint(
                "Only a rare bonus to all rolls counts, never a reaction bonus. "
                "It returns to 0 after the roll."
            ),
            buttons=submit_button("Done"),
            action=close_sheet,
        )


def declare_luck(session: Session, wanted: str) -> None:
    declared = time_to_declare(session) if wanted else 0
    session.change_setup(replace(session.setup_of(UniverseSetup), luck_declared=declared))


def show_options(session: Session, _: str) -> None:
    session.open(OptionsSheet())
