"""The Meddlers on the page."""

from __future__ import annotations

from typing import cast

from ....dice.roll import Roll
from ....games.house_rules import HouseRules
from ....games.meddlers import MEDDLERS
from ....games.meddlers.house_rules import MeddlersRules
from ....games.meddlers.judging import second_opinion
from ....games.meddlers.rolls import Contest, GroupContest
from ....games.meddlers.words import MECHANIC_NAMES
from ....table.campaign import Campaign
from ....table.log import Rolled
from ...controls import checkbox
from ...game import PageGame
from ...markup import Content, tag
from ...session import Session
from ...state import Attempt
from ...widgets import button, stacked
from . import changes, form, steps
from .group import group, set_up_attempt
from .setup import MeddlersSetup


class MeddlersPage(PageGame[MeddlersSetup]):
    name = "meddlers"
    rules = MEDDLERS
    setup = MeddlersSetup
    icon = '<path d="M12 3 22 20H2Z M12 3v11 M2 20l10-6 10 6"/>'
    key = "M"

    def welcome(self, session: Session) -> Content:
        if session.campaign.cast:
            return tag("p", "Tap who acts and who opposes, then Roll.")
        how = tag("p", "Tap how many dice each side has, then Roll.")
        if session.campaign.favourites:
            return how
        ask = tag("p", "Which mechanic does your table play?")
        return tag("div", ask, form.mechanics(session.rules(MeddlersRules).mechanic)), how

    def controls(self, session: Session, shown: Roll | None) -> Content:
        return form.form(session.setup(MeddlersSetup), session.campaign)

    def header(self, session: Session) -> Content:
        return form.mechanic_menu(session.rules(MeddlersRules).mechanic)

    def beside_roll(self, session: Session) -> Content:
        setup = session.setup(MeddlersSetup)
        if group(setup, session.campaign):
            return form.flanks("each")
        return form.flanks("theirs" if setup.kind == "contest" and setup.aggressor.known else "die")

    def no_roll(self, session: Session) -> str:
        in_group = group(session.setup(MeddlersSetup), session.campaign)
        return "Choose their pool first" if in_group else "Set the dice first"

    def aside(self, session: Session, rolled: Rolled) -> str:
        roll = rolled.roll
        if session.rules(MeddlersRules).compare and isinstance(roll, Contest | GroupContest):
            return second_opinion(roll, rolled.outcome)
        return ""

    def steps(self, session: Session, rolled: Rolled) -> Content:
        return steps.steps(session, rolled)

    def tools(self, session: Session) -> Content:
        return form.SWAP if session.setup(MeddlersSetup).kind == "contest" else None

    def attempt(self, session: Session) -> Attempt:
        return set_up_attempt(session.setup(MeddlersSetup), session.campaign)

    def fill(self, session: Session, roll: Roll) -> MeddlersSetup | None:
        return changes.filled(session.setup(MeddlersSetup), roll)

    def adopt(self, session: Session, roll: Roll) -> MeddlersSetup | None:
        return changes.adopted(session.setup(MeddlersSetup), session.campaign, roll)

    def changed(self, session: Session, path: str, text: str) -> MeddlersSetup:
        return changes.changed(session.setup(MeddlersSetup), session.campaign, path, text)

    def from_fields(self, fields: dict[str, str], campaign: Campaign) -> MeddlersSetup:
        return changes.from_fields(fields, campaign)

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        if attempt.form == self.name:
            session.set_up(changes.after_roll(session.setup(MeddlersSetup), session.campaign))

    def house_rules(self, rules: HouseRules) -> str:
        return f"{MECHANIC_NAMES[cast('MeddlersRules', rules).mechanic]}."

    def pickers(self, roll: Roll) -> Content:
        from .odds import pickers  # not needed at launch

        return pickers(roll)

    def beside_history(self, session: Session) -> Content:
        return button("Playtest", show_report, aria_label="Playtest report", class_="primary")

    def odds(self, session: Session, roll: Roll) -> Content:
        from .odds import comparisons  # not needed at launch

        return comparisons(session, roll)

    def settings(self, session: Session) -> Content:
        rules = session.rules(MeddlersRules)
        label = stacked("Compare mechanics", "Say when another would have turned a verdict.")
        compare = checkbox("settings.compare", label, rules.compare, class_="check")
        return tag("h2", "The Meddlers"), form.mechanics(rules.mechanic), compare

    def rulebook(self) -> Content:
        from .texts import RULEBOOK  # not needed at launch

        return RULEBOOK


def show_report(session: Session, _: str) -> None:
    from .report import open_report  # not needed at launch

    open_report(session)
