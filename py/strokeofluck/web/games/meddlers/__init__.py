"""The Meddlers on the page."""

from __future__ import annotations

from typing import cast

from ....dice.roll import Roll
from ....games.house_rules import HouseRules
from ....games.meddlers import MEDDLERS
from ....games.meddlers.house_rules import MeddlersRules
from ....games.meddlers.words import MECHANIC_NAMES
from ....table.log import Rolled
from ....table.table import Table
from ...controls import select
from ...game import PageGame
from ...markup import Content
from ...session import Session
from ...state import Attempt
from . import changes, form, steps
from .setup import ROLES, MeddlersSetup, attempt, hand


class MeddlersPage(PageGame[MeddlersSetup]):
    name = "meddlers"
    rules = MEDDLERS
    setup = MeddlersSetup
    icon = '<path d="M12 3 22 20H2Z M12 3v11 M2 20l10-6 10 6"/>'
    key = "M"
    welcome = "Tap the size of each pool, then Roll."

    def controls(self, session: Session, shown: Roll | None) -> Content:
        setup, table = session.setup(MeddlersSetup), session.table
        return form.form(setup, [hand(setup, role, table) for role in ROLES], table.characters)

    def header(self, session: Session) -> Content:
        mechanic = session.rules(MeddlersRules).mechanic
        return select("settings.mechanic", MECHANIC_NAMES.items(), mechanic, aria_label="Mechanic")

    def beside_roll(self, session: Session) -> Content:
        return form.flanks()

    def no_roll(self, session: Session) -> str:
        return "Set the dice first"

    def steps(self, session: Session, rolled: Rolled | None) -> list[Content]:
        return steps.steps(session, rolled)

    def attempt(self, session: Session) -> Attempt:
        return attempt(session.setup(MeddlersSetup), session.table)

    def fill(self, session: Session, roll: Roll) -> MeddlersSetup | None:
        return changes.filled(session.setup(MeddlersSetup), roll)

    def changed(self, session: Session, path: str, text: str) -> MeddlersSetup:
        return changes.changed(session.setup(MeddlersSetup), session.table, path, text)

    def from_fields(self, fields: dict[str, str], table: Table) -> MeddlersSetup:
        return changes.from_fields(fields, table)

    def after_roll(self, session: Session, attempt: Attempt, before: Table) -> None:
        if attempt.form == self.name:
            session.set_up(changes.after_roll(session.setup(MeddlersSetup), session.table))

    def house_rules(self, rules: HouseRules) -> str:
        return f"{MECHANIC_NAMES[cast('MeddlersRules', rules).mechanic]}."

    # A launch needs none of these, so it does not import them.

    def odds(self, session: Session, roll: Roll) -> Content:
        from .odds import comparisons

        return comparisons(session, roll)

    def settings(self, session: Session) -> Content:
        from .texts import settings

        return settings(session.rules(MeddlersRules))

    def rulebook(self) -> Content:
        from .texts import RULEBOOK

        return RULEBOOK
