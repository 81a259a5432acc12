"""Declares what is set up on the Dice screen: a line, or one of a character's own rolls."""

from ....campaign.campaign import Campaign
from ....campaign.characters import Character
from ....campaign.limits import Reference
from ....dice.frozen import Frozen, replace
from ....games.plain import PLAIN
from ...core.markup import Html, joined, memoize_last, tag, user_text
from ...core.session import Session, Sheet
from ...parts.character_buttons import (
    IN_A_STRIP,
    character_buttons,
    counters_button,
    id_named,
    roll_keys,
    rolls_for_game,
)
from ...ui.sheet_frame import close_sheet, sheet_frame
from ...ui.short_name import short_name
from ...ui.strips import more_button, strip
from ...ui.widgets import icon_button, submit_button


class DiceSetup(Frozen):
    line: str = "1d20"
    rolled: bool = True
    """If true, dice or digits begin a new line, as on a calculator."""
    keypad: bool = False
    """If true, the keypad shows though characters have rolls here."""
    who: Reference = ""
    own: str = ""


@memoize_last
def characters_with_rolls(campaign: Campaign) -> tuple[Character, ...]:
    return tuple(one for one in campaign.in_play if one.rolls and rolls_for_game(PLAIN, one))


def chosen_roll(setup: DiceSetup, campaign: Campaign) -> tuple[Character, str] | None:
    """Return who rolls and the id of their roll, or None while the keypad shows."""
    if setup.keypad or not (characters := characters_with_rolls(campaign)):
        return None
    one = next((one for one in characters if one.id == setup.who), characters[0])
    rolls = rolls_for_game(PLAIN, one)
    return one, setup.own if one.id == setup.who and setup.own in rolls else next(iter(rolls))


@memoize_last
def own_rolls(characters: tuple[Character, ...], one: Character, id: str) -> Html:
    rolls = rolls_for_game(PLAIN, one)
    beyond = id not in list(rolls)[:IN_A_STRIP]
    says = (
        tag("b", short_name(one.name)),
        " rolls",
        (": ", short_name(rolls[id].name)) if beyond else None,
    )
    keys = (
        roll_keys(rolls, id, choose, IN_A_STRIP),
        more_button("", "Rolls", show_all, chosen=beyond),
        icon_button("keypad", "Keypad", show_keypad, "on"),
    )
    return joined(character_buttons(characters, {one.id: "acts"}, pick), strip("Rolls", says, keys))


def pick(session: Session, id: str) -> None:
    """Choose a character, who makes the roll that the last one made if they have it."""
    setup = session.setup_of(DiceSetup)
    if (one := session.campaign.character_in_play(id)) and (
        last := chosen_roll(setup, session.campaign)
    ):
        same = id_named(rolls_for_game(PLAIN, one), last[0].rolls_by_id()[last[1]].name)
        session.change_setup(replace(setup, who=id, own=same))


def choose(session: Session, id: str) -> None:
    setup = session.setup_of(DiceSetup)
    if now := chosen_roll(setup, session.campaign):
        session.change_setup(replace(setup, who=now[0].id, own=id))
    session.close()


def take_line(session: Session, line: str) -> None:
    session.change_setup(replace(session.setup_of(DiceSetup), line=line, rolled=False))
    session.close()


def show_keypad(session: Session, wanted: str) -> None:
    session.change_setup(replace(session.setup_of(DiceSetup), keypad=bool(wanted)))


class AllRolls(Sheet):
    def view(self, session: Session) -> Html:
        one, id = chosen_roll(session.setup_of(DiceSetup), session.campaign) or (None, "")
        return sheet_frame(
            "Rolls",
            (tag("h3", user_text(one.name)), roll_keys(rolls_for_game(PLAIN, one), id, choose))
            if one
            else None,
            buttons=(counters_button(one), submit_button("Done")),
            action=close_sheet,
        )


def show_all(session: Session, _: str) -> None:
    session.open(AllRolls())
