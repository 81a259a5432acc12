"""What is rarer for a Universe roll: declaring Luck first, a broad bonus, a group, and more."""

from __future__ import annotations

from ....games.universe import UNIVERSE
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import TARGETS
from ....table.campaign import Campaign
from ...cast import companions, counters_button, roll_keys, rolls_in
from ...controls import checkbox, field, modifiers, number_box, number_keys, select
from ...markup import Content, Html, tag, typed
from ...session import Session, Sheet
from ...sheet_frame import close, frame
from ...widgets import hint, row, stacked, submit
from .setup import BONUSES, MODIFIERS, Ask, UniverseSetup
from .skills import Trying, choose, join, trying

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
        luck = checkbox("universe.with_luck", declare, setup.with_luck, class_="check")
        if ask == "check" and (now := trying(setup, session.campaign)):
            return frame(
                KINDS[ask],
                _skills(setup, now, session.campaign),
                luck if now.may_declare_luck else None,
                buttons=(counters_button(now.character), submit("Done")),
                action=close,
            )
        return frame(
            KINDS[ask],
            _target(setup) if ask == "check" else None,
            luck,
            _bonus(setup, ask) if ask in BONUSES else None,
            buttons=submit("Done"),
            action=close,
        )


def _modifier(setup: UniverseSetup) -> Html:
    choice = select("universe.modifier", modifiers(MODIFIERS), setup.modifier)
    return field("Modifier, this roll only", choice)


def _skills(setup: UniverseSetup, now: Trying, campaign: Campaign) -> Content:
    one = now.character
    others = [each for each in campaign.cast if each is not one and rolls_in(UNIVERSE, each)]
    return (
        companions(others, setup.party, join, now.lacking) if now.own.skill else None,
        tag("h3", typed(one.name), "’s skills"),
        roll_keys(now.rolls, now.id, choose),
        _modifier(setup) if now.own.skill else None,
    )


def _target(setup: UniverseSetup) -> Content:
    return (
        tag("h3", "Other targets"),
        number_keys("universe.target", "Other targets", _OTHER_TARGETS, setup.target),
        row(
            field("Target", number_box("universe.target", setup.target, TARGETS)),
            _modifier(setup),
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
