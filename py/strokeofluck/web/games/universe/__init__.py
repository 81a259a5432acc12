"""Puts the 3d6 rolls on two screens: Universe for its questions, and Skills for checks."""

from typing import cast

from ....campaign.luck import last_clock_change
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.house_rules import HouseRules
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import Reaction
from ...core.attempt import Attempt
from ...core.markup import Content, tag
from ...core.session import Session
from ..base import Section
from . import carried_modifier
from .form import extremes_switch, form
from .page_with_luck import PageWithLuck
from .setup import UniverseSetup, holding_roll, still_stands


class UniversePage(PageWithLuck[UniverseSetup]):
    name = "universe"
    setup = UniverseSetup
    icon = '<path d="M19 15.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 9.5 11.5Z M18 3v5 M15.5 5.5h5"/>'
    shortcut = "U"

    def attempt(self, session: Session) -> Attempt:
        setup = session.setup_of(UniverseSetup)
        with_luck = still_stands(session, setup.luck_declared)
        return Attempt(setup.roll(session.rules(UniverseRules), with_luck=with_luck), self.name)

    def welcome(self, session: Session) -> Content:
        return tag("p", "Is there a boat at the pier? Ask a question of pure chance, then Roll.")

    def header(self, session: Session) -> Content:
        return extremes_switch(session.rules(UniverseRules).extremes)

    def controls(self, session: Session, shown: Roll | None) -> Content:
        setup, characters = session.setup_of(UniverseSetup), session.campaign.in_play
        return form(
            setup,
            setup.asking(session.rules(UniverseRules)),
            still_stands(session, setup.luck_declared),
            carried_modifier.carried_answer(session),
            characters,
            last_clock_change(characters, session.now),
        )

    def with_control(self, session: Session, path: str, text: str) -> UniverseSetup:
        setup = super().with_control(session, path, text)
        if not (path == "ask" and setup.ask):
            return setup
        asked = setup.on(setup.ask, session.rules(UniverseRules))
        return replace(asked, bonus=setup.bonus_for(setup.ask), luck_declared=0)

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
        return f"Asks the Universe with the {ours.universe} roll. Extremes {extremes}."
