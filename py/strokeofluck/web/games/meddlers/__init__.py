"""Puts The Meddlers on the page."""

from typing import ClassVar, cast

from ....campaign.campaign import Campaign
from ....campaign.characters.character import NamedPool
from ....dice import Roll, replace
from ....games.house_rules import HouseRules
from ....games.meddlers import MEDDLERS, MeddlersRules
from ....games.meddlers.other_mechanics import second_opinion
from ....games.meddlers.rolls import Contest, GroupContest
from ....games.meddlers.words import MECHANIC_NAMES
from ....history.replay import LoggedRoll
from ...core import Attempt, Content, Html, Session, tag
from ...core.texts import text_in_package
from ...scene.places import NOBODY, places_of
from ...scene.taps import clear_places
from ...ui.controls import checkbox
from ...ui.layout import modifier_buttons
from ...ui.widgets import button, stacked, step_button
from ..base import CardParts, GamePage, Section
from . import setup_changes
from .form import form, mechanic_choices, mechanic_menu
from .setup import MeddlersSetup, current_attempt, setup_and_places


class MeddlersPage(GamePage[MeddlersSetup]):
    name = example = "meddlers"
    rules = MEDDLERS
    setup = MeddlersSetup
    icon = '<path d="M12 3 22 20H2Z M12 3v11 M2 20l10-6 10 6"/>'
    shortcut = "M"
    rules_to_compare: ClassVar = {name: {"mechanic": key} for key, name in MECHANIC_NAMES.items()}

    def welcome(self, session: Session) -> Content:
        if places_of(session, MeddlersSetup).cast[1:]:
            return tag("p", "Tap who acts and who opposes, then Roll.")
        return tag("p", "Tap how many dice each side has, then Roll.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        return form(session)

    def header(self, session: Session) -> Content:
        return mechanic_menu(session.rules(MeddlersRules).mechanic)

    def beside_roll(self, session: Session) -> Content:
        return modifier_buttons("die", setup_changes.change_by_one_die)

    def under_roll(self, session: Session, roll: Roll | None) -> str:
        if roll:
            return super().under_roll(session, roll)
        places = places_of(session, MeddlersSetup)
        return "Tap a target first" if places.opponent.is_gap else "Set the dice first"

    def aside(self, session: Session, rolled: LoggedRoll) -> str:
        if session.rules(MeddlersRules).compare and isinstance(rolled.roll, Contest | GroupContest):
            return second_opinion(rolled.roll, rolled.outcome)
        return ""

    def on_card(self, session: Session, rolled: LoggedRoll) -> CardParts:
        pool = _on_offer(session, rolled)
        steps = (step_button(stacked("Damage", pool.dice), roll_damage, "D"),) if pool else ()
        return CardParts(steps, offers_swap=session.setup_of(MeddlersSetup).has_opponent)

    def attempt(self, session: Session) -> Attempt:
        return current_attempt(*setup_and_places(session))

    def fill(self, session: Session, roll: Roll) -> MeddlersSetup | None:
        if setup := setup_changes.holding_roll(session.setup_of(MeddlersSetup), NOBODY, roll):
            clear_places(session, MeddlersSetup)
        return setup

    def fill_from_odds(self, session: Session, roll: Roll) -> MeddlersSetup | None:
        setup, places = setup_and_places(session)
        return setup_changes.holding_roll(setup, places, roll) or self.fill(session, roll)

    def with_control(self, session: Session, path: str, text: str) -> MeddlersSetup:
        return setup_changes.with_control(*setup_and_places(session), path, text)

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        if attempt.form == self.name:
            session.change_setup(setup_changes.after_roll(session.setup_of(MeddlersSetup)))

    def describe_house_rules(self, rules: HouseRules) -> str:
        ours = cast("MeddlersRules", rules)
        return f"{MECHANIC_NAMES[ours.mechanic]}{'' if ours.compare else ', with no comparing'}."

    def pickers(self, roll: Roll) -> Content:
        from .odds import pickers  # not needed at launch

        return pickers(roll)

    def odds(self, session: Session, roll: Roll) -> Content:
        from .odds import comparisons  # not needed at launch

        return comparisons(session, roll)

    def section(self, session: Session, screen: Section) -> Content:
        if screen == "history":
            return button("Playtest report", show_report)
        if screen == "rules":
            return Html(text_in_package("games.meddlers", "rules.html"))
        rules = session.rules(MeddlersRules)
        label = stacked("Compare mechanics", "Say when another would have turned a verdict.")
        compare = checkbox("settings.compare", label, rules.compare)
        return tag("h2", "The Meddlers"), mechanic_choices(rules.mechanic), compare


def show_report(session: Session, _: str) -> None:
    from .report import open_report  # not needed at launch

    open_report(session)


def _on_offer(session: Session, rolled: LoggedRoll) -> NamedPool | None:
    context, own = rolled.entry.context, session.setup_of(MeddlersSetup).damage
    is_hit = isinstance(rolled.roll, Contest) and rolled.entry.success and not context.is_harmless
    if not is_hit or context.who or context.who_id:
        return None
    return NamedPool("", own.count, own.sides, True, own.modifier)


def roll_damage(session: Session, _: str) -> Attempt | None:
    if not ((hit := session.rolled) and (pool := _on_offer(session, hit))):
        return None
    return Attempt(pool.damage_roll, context=replace(hit.entry.context, name="", question=""))
