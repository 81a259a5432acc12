"""Offers what is rarer for a Universe roll, such as Luck first, a broad bonus or a group."""

from ....campaign.campaign import Campaign
from ....games.universe import UNIVERSE
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import TARGETS
from ...core.markup import Content, Html, tag, user_text
from ...core.session import Session, Sheet
from ...parts.character_buttons import companion_buttons, counters_button, roll_keys, rolls_for_game
from ...ui.controls import checkbox, field, modifier_options, number_box, number_keys, select
from ...ui.sheet_frame import close_sheet, sheet_frame
from ...ui.widgets import control_row, hint, stacked, submit_button
from .setup import BONUSES, MODIFIERS, Ask, UniverseSetup
from .skills import ChosenSkill, choose, chosen_skill, toggle_member

ASK_NAMES: dict[Ask, str] = {
    "reaction": "Reaction",
    "luck": "Luck roll",
    "check": "Check",
    "destiny": "Destiny",
}
_OTHER_TARGETS = (6, 7, 8, 15, 16, 17)


class OptionsSheet(Sheet):
    def view(self, session: Session) -> Html:
        setup = session.setup_of(UniverseSetup)
        ask = setup.asking(session.rules(UniverseRules))
        declare = stacked("Declare Luck first", "Roll three times, and the best counts.")
        luck = checkbox("universe.with_luck", declare, setup.with_luck, class_="check")
        if ask == "check" and (now := chosen_skill(setup, session.campaign)):
            return sheet_frame(
                ASK_NAMES[ask],
                _skills(setup, now, session.campaign),
                luck if now.may_declare_luck else None,
                buttons=(counters_button(now.character), submit_button("Done")),
                action=close_sheet,
            )
        return sheet_frame(
            ASK_NAMES[ask],
            _target(setup) if ask == "check" else None,
            luck,
            _bonus(setup, ask) if ask in BONUSES else None,
            buttons=submit_button("Done"),
            action=close_sheet,
        )


def _modifier(setup: UniverseSetup) -> Html:
    choice = select("universe.modifier", modifier_options(MODIFIERS), setup.modifier)
    return field("Modifier, this roll only", choice)


def _skills(setup: UniverseSetup, now: ChosenSkill, campaign: Campaign) -> Content:
    one = now.character
    others = [
        each for each in campaign.in_play if each is not one and rolls_for_game(UNIVERSE, each)
    ]
    return (
        companion_buttons(others, setup.party, toggle_member, now.lacking)
        if now.own.skill
        else None,
        tag("h3", user_text(one.name), "’s skills"),
        roll_keys(now.rolls, now.id, choose),
        _modifier(setup) if now.own.skill else None,
    )


def _target(setup: UniverseSetup) -> Content:
    return (
        tag("h3", "Other targets"),
        number_keys("universe.target", "Other targets", _OTHER_TARGETS, setup.target),
        control_row(
            field("Target", number_box("universe.target", setup.target, TARGETS)),
            _modifier(setup),
            kind="pair",
        ),
    )


def _bonus(setup: UniverseSetup, ask: Ask) -> Content:
    choice = select("universe.bonus", modifier_options(BONUSES[ask]), setup.bonus_for(ask))
    return (
        tag("label", tag("span", tag("b", "Broad bonus")), choice, class_="inline"),
        hint(
            "Only a rare bonus to all rolls counts, never a reaction bonus. "
            "It returns to 0 after the roll."
        ),
    )


def show_options(session: Session, _: str) -> None:
    session.open(OptionsSheet())
