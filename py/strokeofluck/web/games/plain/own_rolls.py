"""Declares what is set up on the Dice screen: a line, or characters' own rolls."""

from functools import partial
from typing import Self, cast

from ....campaign.characters.armor_class import aimed_at
from ....campaign.characters.character import Character, OwnRoll, numbers_of
from ....dice import RollError, as_one_roll, replace
from ....games.lines import parse
from ....games.plain import PLAIN
from ...core import Attempt, Html, Role, Session, joined, memoize_last, tag, user_text
from ...scene.places import Places, PlacesSetup, rolls_for_game
from ...scene.rows import keys_in_view, place_row, roll_keys, solo_rows
from ...ui.widgets import button, dotted_list, key_button, stacked


class DiceSetup(PlacesSetup):
    screen = "dice"

    line: str = "1d20"
    rolled: bool = True
    """If true, dice or digits begin a new line, as on a calculator."""
    keypad: bool = False
    """If true, the keypad shows though characters have rolls here."""

    def rolls_of(self, one: Character) -> dict[str, OwnRoll]:
        return rolls_for_game(PLAIN, one)

    @property
    def shows_cast(self) -> bool:
        return not self.keypad

    def for_a_turn(self) -> Self:
        return replace(self, keypad=False)


def own_attempt(places: Places) -> Attempt:
    target = places.opponent.character
    aimed = partial(aimed_at, target)
    rolls, context = places.each_actor(lambda own: aimed(own, parse(own.line)), is_opposed=False)
    roll = as_one_roll(rolls)
    if context.group and len(roll.parts()) > len(rolls):
        raise RollError("Each of a group makes one roll, and this line holds several.")
    return Attempt(roll, "dice", context, takes_typed_question=False)


@memoize_last
def rows(places: Places, line: str) -> Html:
    actor, target = places.actor, places.opponent.seen
    keypad = button("Keypad", show_keypad, "on", class_="quiet")
    if places.is_solo:
        return solo_rows(actor, "Rolls", show_more, extra=keypad)
    keys = roll_keys(actor, keys_in_view(actor, actor.offered))
    keys = keys or [key_button(stacked(user_text(line), "tap to change"), True, show_keypad, "on")]
    facts = numbers_of(replace(target, speed=None)) if target else []
    ours = tag("div.pools", keys)
    theirs = (tag("p.facts", dotted_list(facts)), keypad)
    acting = place_row(places, "actor", "Rolls", "rolls", ours, show_more)
    return joined(acting, place_row(places, "opponent", "Target", "target", theirs, show_more))


def take_line(session: Session, line: str) -> None:
    session.edit_setup(DiceSetup, line=line, rolled=False)
    session.close()


def show_keypad(session: Session, wanted: str) -> None:
    session.edit_setup(DiceSetup, keypad=bool(wanted))
    session.close()


def show_more(session: Session, role: str) -> None:
    from ...scene.place_sheet import PlaceSheet  # not needed at launch

    session.open(PlaceSheet(cast("Role", role)))
