"""Asking the Universe on the page."""

from __future__ import annotations

from fractions import Fraction
from math import prod
from typing import cast

from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.house_rules import HouseRules
from ....games.universe import UNIVERSE
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import Check, LuckRoll, Reaction
from ....table.campaign import Campaign
from ....table.log import Rolled
from ....table.luck import shown_time
from ....words.numbers import percent, signed
from ...game import PageGame
from ...markup import Content, tag
from ...session import Session, Sheet
from ...state import Attempt
from ...widgets import button, step
from . import carrying, luck, making, refunds
from .form import extremes, form
from .setup import UniverseSetup, filled, from_fields
from .skills import own_attempt, trying


class UniversePage(PageGame[UniverseSetup]):
    name = "universe"
    rules = UNIVERSE
    setup = UniverseSetup
    icon = '<path d="M19 15.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 9.5 11.5Z M18 3v5 M15.5 5.5h5"/>'
    key = "U"

    prepared = staticmethod(making.prepared)
    cost = staticmethod(making.payment)
    after_roll = staticmethod(making.after_roll)
    afresh = staticmethod(making.afresh)

    def welcome(self, session: Session) -> Content:
        return tag("p", "Is there a boat at the pier? Ask a question of pure chance, then Roll.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        setup, characters = session.setup(UniverseSetup), session.campaign.cast
        ask, answer = setup.asking(session.rules(UniverseRules)), carrying.carried_answer(session)
        now = trying(setup, session.campaign)
        return form(setup, ask, answer, now, characters, shown_time(characters, session.now))

    def header(self, session: Session) -> Content:
        return extremes(session.rules(UniverseRules).extremes)

    def chance(self, roll: Roll) -> str:
        if parts := roll.parts():
            chances = [part.chance() for part in parts]
            if None in chances:
                return super().chance(roll)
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

    def no_roll(self, session: Session) -> str:
        now = trying(session.setup(UniverseSetup), session.campaign)
        return "Choose their skill first" if now and now.lacking else "Cannot be attempted"

    def steps(self, session: Session, rolled: Rolled) -> Content:
        steps: list[Content] = []
        if refunds.refundable(session):
            steps.append(button("Undo spend", refunds.undo_spend, class_="step"))
        if luck.offers_luck(session, rolled):
            steps.append(step("Use Luck", luck.use_luck, "L"))
        if rolled.outcome.modifier:
            steps.append(step(f"Check at {signed(rolled.outcome.modifier)}", carrying.carry, "C"))
        return steps

    def attempt(self, session: Session) -> Attempt:
        setup, rules = session.setup(UniverseSetup), session.rules(UniverseRules)
        now = trying(setup, session.campaign) if setup.asking(rules) == "check" else None
        return own_attempt(setup, now) if now else Attempt(setup.roll(rules), self.name)

    def fill(self, session: Session, roll: Roll) -> UniverseSetup | None:
        return filled(session.setup(UniverseSetup), roll, session.rules(UniverseRules))

    def adopt(self, session: Session, roll: Roll) -> UniverseSetup | None:
        """The Odds screen counted the carried modifier in, and the roll will add it again."""
        answer = carrying.carried_answer(session)
        if answer and isinstance(roll, Check) and roll.modifiers[-1:] == (answer.outcome.modifier,):
            roll = replace(roll, modifiers=roll.modifiers[:-1])
        return self.fill(session, roll)

    def changed(self, session: Session, path: str, text: str) -> UniverseSetup:
        setup = super().changed(session, path, text)
        if not (path == "ask" and setup.ask):
            return setup
        setup = setup.on(setup.ask, session.rules(UniverseRules))
        return replace(setup, bonus=setup.bonus_for(setup.ask or "check"))

    def from_fields(self, fields: dict[str, str], campaign: Campaign) -> UniverseSetup:
        return from_fields(fields, cast("UniverseRules", campaign.settings))

    def needs(self, session: Session, attempt: Attempt) -> Sheet | None:
        return luck.ask_whose(session.campaign, luck.with_owner_paying(session, attempt))

    def house_rules(self, rules: HouseRules) -> str:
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

    def settings(self, session: Session) -> Content:
        from .texts import settings

        return settings(session.rules(UniverseRules))

    def rulebook(self) -> Content:
        from .texts import rulebook

        return rulebook()
