"""What is rarer for a Universe roll: declaring Luck first, a broad bonus, and other targets."""

from __future__ import annotations

from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import TARGETS
from ...controls import checkbox, field, modifiers, number_box, number_keys, select
from ...markup import Content, Html, tag
from ...session import Session, Sheet
from ...sheet_frame import close, frame
from ...widgets import hint, row, stacked, submit
from .setup import BONUSES, MODIFIERS, Ask, UniverseSetup

KINDS: dict[Ask, str] = {
    "reaction": "Reaction",
    "luck": "Luck roll",
    "check": "Check",
    "destiny": "Destiny",
}
_OTHER_TARGETS = (6, 7, 8, 15, 16, 17)


class Options(Sheet):
    def view(self, session: Session) -> Html:
        setup = session.setup(UniverseSetup)
        ask = setup.asking(session.rules(UniverseRules))
        declare = stacked("Declare Luck first", "Roll three times, and the best counts.")
        return frame(
            KINDS[ask],
            _target(setup) if ask == "check" else None,
            checkbox("universe.with_luck", declare, setup.with_luck, class_="check"),
            _bonus(setup, ask) if ask in BONUSES else None,
            buttons=submit("Done"),
            action=close,
        )


def _target(setup: UniverseSetup) -> Content:
    modifier = select("universe.modifier", modifiers(MODIFIERS), setup.modifier)
    return (
        tag("h3", "Other targets"),
        number_keys("universe.target", "Other targets", _OTHER_TARGETS, setup.target),
        row(
            field("Target", number_box("universe.target", setup.target, TARGETS)),
            field("Modifier, this roll only", modifier),
            kind="pair",
        ),
    )


def _bonus(setup: UniverseSetup, ask: Ask) -> Content:
    choice = select("universe.bonus", modifiers(BONUSES[ask]), setup.bonus_for(ask))
    return (
        tag("label", tag("span", tag("b", "Broad bonus")), choice, class_="inline"),
        hint(
            "Only a rare bonus to all rolls counts, never a reaction bonus. "
            "It returns to 0 after the roll."
        ),
    )


def show_options(session: Session, _: str) -> None:
    session.open(Options())
