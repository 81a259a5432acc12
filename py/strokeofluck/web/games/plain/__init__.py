"""Draws the Dice screen: any line, typed or tapped in, and characters' own rolls."""

from functools import partial
from typing import cast

from ....campaign.campaign import Campaign
from ....dice import Plain, Roll, RollError, Several, replace
from ....dice.plain.expression import at_advantage
from ....games.lines import parse_or_none
from ....games.plain import PLAIN
from ...core import Attempt, Content, Html, Role, Session, joined, memoize_last, tag
from ...scene.places import cast_of, places_of
from ...scene.rows import duel_row, is_a_duel, roster
from ...ui.widgets import button, data_table, icon_button, stacked
from ..base import GamePage, Section
from .keypad import keypad
from .own_rolls import DiceSetup, own_attempt, rows, show_keypad

_LINES = (
    ("2d6+1, d20, d%, 4dF", "dice, with + − * and ( )"),
    ("4d6kh3, kl, dh, dl", "keep or drop the highest or lowest"),
    ("d20+5 adv, dis", "advantage or disadvantage"),
    ("d20+5 at least 15, at most", "a target"),
    ("d20+5 to hit 15", "an attack: a natural 20 hits, and a natural 1 misses"),
    ("3d6!, 3d6!!, 5d10!>=8", "a top face earns another die, or adds to its own"),
    ("2d6min3", "a lower die counts as 3"),
    ("8d6/2, ceil(8d6/2)", "divide, rounding down or up"),
    ("max(d8!,d6!), min", "the best or worst of several totals"),
    ("dd66", "two dice as tens and units"),
    ("2d6ro1, 2d6rr<3", "reroll once, or until it is something else"),
    ("5d10cs>=8", "count the dice that pass"),
    ("6 rolls of 4d6kh3; d8", "several rolls at once"),
    ("2d6 fire, 1d8 [blade] # note", "labels and a comment"),
    ("10 (2d6 + 3)", "damage from a stat block"),
)


class DicePage(GamePage[DiceSetup]):
    name = example = "dice"
    rules = PLAIN
    setup = DiceSetup
    icon = (
        '<rect x="4" y="4" width="16" height="16" rx="3.5"/>'
        '<path d="M8.5 8.5h0 M12 12h0 M15.5 15.5h0" stroke-width="2.6"/>'
    )
    shortcut = "I"

    def welcome(self, session: Session) -> Content:
        if places_of(session, DiceSetup).cast[1:]:
            return tag("p", "Tap who rolls and what, then Roll.")
        return tag("p", "Tap some dice or type any roll, then Roll.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        setup, places = session.setup_of(DiceSetup), places_of(session, DiceSetup)
        if places.cast:
            is_one_row = is_a_duel(session, places)
            keys = duel_row(places, show_more) if is_one_row else rows(places, setup.line)
            return roster(session, places), keys
        is_hiding = cast_of(DiceSetup, session.campaign, ())
        back = icon_button("characters", "Characters", show_keypad) if is_hiding else None
        return keypad(setup.line, setup.rolled, shown, back)

    def attempt(self, session: Session) -> Attempt:
        places = places_of(session, DiceSetup)
        if places.actor.offered:
            return own_attempt(places)
        if not (roll := parse_or_none(session.setup_of(DiceSetup).line)):
            raise RollError("This line cannot be rolled yet. The words above it say why.")
        context = places.context(is_opposed=False)
        return Attempt(roll, self.name, context, takes_typed_question=False)

    def under_roll(self, session: Session, roll: Roll | None) -> str:
        if roll is None:
            return "Mend the line first"
        return "" if roll.chance() is None else super().under_roll(session, roll)

    def beside_roll(self, session: Session) -> Content:
        return _advantage_buttons(with_advantage(session, "") is not None)

    def with_control(self, session: Session, path: str, text: str) -> DiceSetup:
        return replace(super().with_control(session, path, text), rolled=False)

    def fill(self, session: Session, roll: Roll) -> DiceSetup:
        keypad = bool(cast_of(DiceSetup, session.campaign, ()))
        return replace(session.setup_of(DiceSetup), line=str(roll), rolled=True, keypad=keypad)

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        if attempt.form == self.name and not session.setup_of(DiceSetup).rolled:
            session.edit_setup(DiceSetup, rolled=True)

    def section(self, session: Session, screen: Section) -> Content:
        if screen != "rules":
            return None
        return tag("h2", "Other dice"), data_table(("Type", "For"), _LINES)


def with_advantage(session: Session, lower: str) -> Attempt | None:
    try:
        attempt = DicePage().attempt(session)
    except RollError:
        return None

    def changed(roll: Roll) -> Roll:
        plain = roll.expression if isinstance(roll, Plain) else None
        expression = plain and at_advantage(plain, lower=bool(lower))
        return roll if expression is None else replace(roll, expression=expression)

    roll = attempt.roll
    try:
        new = roll.with_each(changed) if isinstance(roll, Several) else changed(roll)
    except RollError:  # the extra dice pass a limit
        return None
    return None if new == roll else replace(attempt, roll=new)


@memoize_last
def _advantage_buttons(has_a_d20: bool) -> Html:
    flank = partial(button, class_="flank", disabled=not has_a_d20, data_repeats=True)
    lower = flank(stacked("Dis", "lower"), with_advantage, "lower")
    return joined(lower, flank(stacked("Adv", "higher"), with_advantage))


def show_more(session: Session, role: str) -> None:
    from .more_sheet import RollsSheet  # not needed at launch

    session.open(RollsSheet(cast("Role", role)))
