"""Puts the 3d6 rolls on two screens: Universe for its questions, and Skills for checks."""

from typing import cast

from ....campaign.tables.table import Table
from ....dice import Roll, replace
from ....games.house_rules import HouseRules
from ....games.universe import UniverseRules
from ....games.universe.rolls import Reaction, gift_spent
from ....words.numbers import signed
from ...core import Attempt, Content, Session, Sheet, tag, user_text
from ...entries.notes import show_note
from ...ui.widgets import dotted_list, sheet_button
from ..base import Section
from .form import FindTableSheet, form, likelihood_buttons
from .page_with_luck import PageWithLuck
from .setup import (
    UniverseSetup,
    current_attempt,
    current_bonus,
    current_table,
    holding_roll,
    plain_attempt,
)
from .story import story


class UniversePage(PageWithLuck[UniverseSetup]):
    name = "universe"
    example = "skills"
    setup = UniverseSetup
    icon = '<path d="M19 15.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 9.5 11.5Z M18 3v5 M15.5 5.5h5"/>'
    shortcut = "U"
    rolls_tables = True

    def attempt(self, session: Session) -> Attempt:
        return current_attempt(session)

    def welcome(self, session: Session) -> Content:
        return tag("p", "Say what someone hopes for, such as a boat at the pier, then Roll.")

    def header(self, session: Session) -> Content:
        return sheet_button("Note", show_note, class_="pill", aria_label="Add a note")

    def story(self, session: Session) -> Content:
        shown = [each.entry for each in session.play.results if each.screen == self.name]
        return story(session.storage.history, session.storage.history.version, shown)

    def controls(self, session: Session, shown: Roll | None) -> Content:
        return form(session)

    def beside_roll(self, session: Session) -> Content:
        return likelihood_buttons(session)

    def set_up_in_words(self, session: Session, attempt: Attempt) -> Content:
        roll, bonus = attempt.roll, current_bonus(session, plain_attempt(session).roll)
        added = signed(bonus) if bonus else ""
        if attempt.context.table:
            luck = "Luck" * bool(gift_spent(roll))
            return dotted_list([added, luck, user_text(attempt.context.name)])
        return dotted_list([added, self.under_roll(session, roll)]) if bonus else None

    def attempt_on(self, session: Session, table: Table) -> Attempt:
        return current_attempt(session, table)

    def real_dice_sheet(self, session: Session) -> Sheet | None:
        has_a_choice = current_table(session) and session.campaign.tables[1:]
        return FindTableSheet(for_real_dice=True) if has_a_choice else None

    def with_control(self, session: Session, path: str, text: str) -> UniverseSetup:
        setup = super().with_control(session, path, text)
        if not (path == "ask" and setup.ask):
            return setup
        return replace(setup.on(setup.ask, session.rules(UniverseRules)), luck_declared=0)

    def fill(self, session: Session, roll: Roll) -> UniverseSetup | None:
        return holding_roll(session, roll)

    def odds(self, session: Session, roll: Roll) -> Content:
        from .odds import bands  # not needed at launch

        return bands(roll.bonus) if isinstance(roll, Reaction) else None

    def section(self, session: Session, screen: Section) -> Content:
        from .rulebook import rulebook, settings  # not needed at launch

        if screen == "settings":
            return settings(session.rules(UniverseRules))
        return rulebook() if screen == "rules" else None

    def describe_house_rules(self, rules: HouseRules) -> str:
        ours = cast("UniverseRules", rules)
        extremes = "on" if ours.extremes else "off"
        wounds = " Wounds do not hinder." * (not ours.wounds_hinder)
        return f"Asks the Universe with the {ours.universe} roll. Extremes {extremes}.{wounds}"
