"""Puts the Universe's rolls on the page."""

from fractions import Fraction
from math import prod
from typing import cast

from ....campaign.entries import LoggedRoll
from ....campaign.luck import last_clock_change
from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.house_rules import HouseRules
from ....games.universe import UNIVERSE
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import Check, LuckRoll, Reaction
from ....words.numbers import percent, signed
from ...core.attempt import Attempt
from ...core.markup import Content, tag
from ...core.session import Session
from ...ui.widgets import button, step_button
from ..base import CardParts, GamePage, Section
from . import attempts, carried_modifier, luck, undo_spend
from .form import extremes_switch, form
from .setup import UniverseSetup, holding_roll
from .skills import chosen_skill, own_attempt


class UniversePage(GamePage[UniverseSetup]):
    name = "universe"
    rules = UNIVERSE
    setup = UniverseSetup
    icon = '<path d="M19 15.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 9.5 11.5Z M18 3v5 M15.5 5.5h5"/>'
    shortcut = "U"

    after_roll = staticmethod(attempts.after_roll)

    def welcome(self, session: Session) -> Content:
        return tag("p", "Is there a boat at the pier? Ask a question of pure chance, then Roll.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        setup, characters = session.setup_of(UniverseSetup), session.campaign.in_play
        ask, answer = (
            setup.asking(session.rules(UniverseRules)),
            carried_modifier.carried_answer(session),
        )
        now = chosen_skill(setup, session.campaign)
        return form(setup, ask, answer, now, characters, last_clock_change(characters, session.now))

    def header(self, session: Session) -> Content:
        return extremes_switch(session.rules(UniverseRules).extremes)

    def under_roll(self, session: Session, roll: Roll | None) -> str:
        if roll is None:
            now = chosen_skill(session.setup_of(UniverseSetup), session.campaign)
            return "Choose their skill first" if now and now.lacking else "Cannot be attempted"
        if parts := roll.parts():
            chances = [part.chance() for part in parts]
            if None in chances:
                return super().under_roll(session, roll)
            together = prod((each or Fraction(0) for each in chances), start=Fraction(1))
            return f"{percent(together, 0)} that all succeed"
        if isinstance(roll, Reaction):
            return f"Reaction · {percent(roll.favourable(), 0)} good"
        success = roll.chance()
        assert success is not None
        if isinstance(roll, Check):
            return f"Check at {roll.target} · {percent(success, 0)}"
        return ("Luck roll · {}" if isinstance(roll, LuckRoll) else "{} good").format(
            percent(success, 0)
        )

    def on_card(self, session: Session, rolled: LoggedRoll | None) -> CardParts:
        if not rolled:
            return CardParts()
        steps: list[Content] = []
        if undo_spend.refundable(session):
            steps.append(button("Undo spend", undo_spend.undo_spend, class_="step"))
        if luck.offers_luck(session, rolled):
            steps.append(step_button("Use Luck", luck.use_luck, "L"))
        if rolled.outcome.modifier:
            steps.append(
                step_button(
                    f"Check at {signed(rolled.outcome.modifier)}", carried_modifier.carry, "C"
                )
            )
        return CardParts(steps=steps)

    def attempt(self, session: Session) -> Attempt:
        setup, rules = session.setup_of(UniverseSetup), session.rules(UniverseRules)
        now = chosen_skill(setup, session.campaign) if setup.asking(rules) == "check" else None
        return own_attempt(setup, now) if now else Attempt(setup.roll(rules), self.name)

    def fill(self, session: Session, roll: Roll) -> UniverseSetup | None:
        return holding_roll(session.setup_of(UniverseSetup), roll, session.rules(UniverseRules))

    def fill_from_odds(self, session: Session, roll: Roll) -> UniverseSetup | None:
        """The Odds screen counted the carried modifier in, and the roll will add it again."""
        answer = carried_modifier.carried_answer(session)
        if answer and isinstance(roll, Check) and roll.modifiers[-1:] == (answer.outcome.modifier,):
            roll = replace(roll, modifiers=roll.modifiers[:-1])
        return self.fill(session, roll)

    def with_control(self, session: Session, path: str, text: str) -> UniverseSetup:
        setup = super().with_control(session, path, text)
        if not (path == "ask" and setup.ask):
            return setup
        setup = setup.on(setup.ask, session.rules(UniverseRules))
        return replace(setup, bonus=setup.bonus_for(setup.ask or "check"))

    def prepared(self, session: Session, attempt: Attempt) -> Attempt:
        return super().prepared(session, attempts.prepared(session, attempt))

    def repeated(self, rolled: LoggedRoll) -> Attempt:
        return replace(super().repeated(rolled), roll=attempts.without_one_offs(rolled))

    def describe_house_rules(self, rules: HouseRules) -> str:
        ours = cast("UniverseRules", rules)
        extremes = "on" if ours.extremes else "off"
        return f"Asks the Universe with the {ours.universe} roll. Extremes {extremes}."

    # A launch needs none of these, so it does not import them.

    def pickers(self, roll: Roll) -> Content:
        from .odds import pickers

        return pickers(roll)

    def odds(self, session: Session, roll: Roll) -> Content:
        from .odds import bands

        return bands(roll.bonus) if isinstance(roll, Reaction) else None

    def section(self, session: Session, screen: Section) -> Content:
        from .rulebook import rulebook, settings

        if screen == "settings":
            return settings(session.rules(UniverseRules))
        return rulebook() if screen == "rules" else None
