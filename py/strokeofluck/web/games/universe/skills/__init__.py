"""Puts checks on the page: alone, as a contest, or as an attack and its defence."""

from contextlib import suppress

from .....campaign.campaign import Campaign
from .....campaign.characters.luck import describe_luck, last_clock_change, luck_wait
from .....dice import Roll, RollError, replace
from .....games.universe.rolls import Check, SkillContest
from .....history.players_view import is_hidden_roll
from .....words.numbers import percent, signed
from ....core import Attempt, Content, Html, Session, tag
from ....core.texts import text_in_package
from ....scene.places import NOBODY, places_of
from ....scene.rows import duel_row, is_a_duel, roster
from ....scene.taps import clear_places
from ....ui.layout import modifier_buttons
from ....ui.widgets import sheet_button, stacked
from ...base import Section
from ..form import luck_clocks
from ..modifiers import carried_answer, carried_reminder, with_modifiers
from ..page_with_luck import PageWithLuck
from .rows import rows, show_more
from .setup import SkillsSetup, change_modifier, current_attempt, declared_for, holding_roll

_DUE = {"staying up": "to stay up", "recovery": "to recover"}


class SkillsPage(PageWithLuck[SkillsSetup]):
    name = example = "skills"
    setup = SkillsSetup
    icon = '<circle cx="12" cy="12" r="9"/><circle cx="12" cy="12" r="4"/>'
    shortcut = "K"
    openers = ("check",)

    @property
    def title(self) -> str:
        return "Skills"

    def attempt(self, session: Session) -> Attempt:
        places = places_of(session, SkillsSetup)
        return current_attempt(session.setup_of(SkillsSetup), places, declared_for(session, places))

    def welcome(self, session: Session) -> Content:
        if places_of(session, SkillsSetup).cast[1:]:
            return tag("p", "Tap who tries and their skill, then Roll.")
        return tag("p", "Tap a skill, then Roll. 3d6 at or under it succeeds.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        campaign, places = session.campaign, places_of(session, SkillsSetup)
        now, answer = last_clock_change(campaign.in_play, session.now), carried_answer(session)
        lucky = [one.id for one in places.cast if one.luck and not luck_wait(one, now)]
        one = places.actor.character
        clock = describe_luck(one, now) if one and (places.is_solo or luck_wait(one, now)) else ""
        setup, declared = session.setup_of(SkillsSetup), declared_for(session, places)
        reminder = tag("div", carried_reminder(answer) if answer else None)
        who = roster(session, places, lucky, clock) or tag("div", luck_clocks(session.present, now))
        is_one_row = is_a_duel(session, places)
        keys = duel_row(places, show_more) if is_one_row else rows(setup, places, declared)
        return reminder, who, keys

    def beside_roll(self, session: Session) -> Content:
        modifier = session.setup_of(SkillsSetup).modifier
        luck = "Luck" * self.is_luck_declared(session)
        label = stacked(signed(modifier) if modifier else "±0", luck)
        name = f"Modifier, {signed(modifier)}"
        key = sheet_button(label, show_modifiers, class_="flank", aria_label=name)
        flanks = modifier_buttons("to the check", change_modifier, "modifier ")
        return key, tag("span.with-room", flanks)

    def is_luck_declared(self, session: Session) -> bool:
        return bool(declared_for(session, places_of(session, SkillsSetup)))

    def set_up_in_words(self, session: Session, attempt: Attempt) -> Content:
        roll, context = attempt.roll, attempt.context
        why = [_DUE.get(context.purpose, ""), *(each.why for each in context.penalties)]
        if not (any(why) and isinstance(roll, Check)):
            return None
        if is_hidden_roll(context, roll, session.campaign):
            return why[0] and f"HT {why[0]}"
        said = why[0] or f"or less, {', '.join(why[1:])}"
        return f"{'HT ' * bool(why[0])}{roll.target} {said} · {percent(roll.chance(), 0)}"

    def fill(self, session: Session, roll: Roll) -> SkillsSetup | None:
        if setup := holding_roll(session, NOBODY, roll):
            clear_places(session, SkillsSetup)
        return setup

    def fill_from_odds(self, session: Session, roll: Roll) -> SkillsSetup | None:
        """The Odds screen counted the carried modifier in, and the roll will add it again."""
        if answer := carried_answer(session):
            carried = (answer.outcome.modifier,)
            with suppress(RollError):
                roll = with_modifiers(roll, lambda own: own[:-1] if own[-1:] == carried else own)
        places = places_of(session, SkillsSetup)
        return holding_roll(session, places, roll) or self.fill(session, roll)

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        """The opponent's modifier waits through an attack, for their defence."""
        super().after_roll(session, attempt, before)
        setup, roll = session.setup_of(SkillsSetup), attempt.roll
        is_ours = attempt.form == self.name
        is_contest = is_ours and any(isinstance(x, SkillContest) for x in (roll, *roll.parts()))
        if is_contest or (attempt.context.follows and not attempt.improves):
            setup = replace(setup, opposing_modifier=0)
        session.change_setup(replace(setup, modifier=0, luck_declared=0) if is_ours else setup)

    def section(self, session: Session, screen: Section) -> Content:
        return screen == "rules" and Html(text_in_package("games.universe.skills", "rules.html"))


def show_modifiers(session: Session, _: str) -> None:
    from .sheet import ModifierSheet  # not needed at launch

    session.open(ModifierSheet())
