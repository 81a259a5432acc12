"""What is set up on the Dice screen: a line, or one of a character's own rolls."""

from ....dice.frozen import Frozen, replace
from ....games.plain import PLAIN
from ....table.campaign import Campaign
from ....table.characters import Character
from ....table.limits import Reference
from ...cast import IN_A_STRIP, cast, counters_button, id_named, roll_keys, rolls_in
from ...markup import Html, joined, remembered, tag, typed
from ...names import cut_short
from ...session import Session, Sheet
from ...sheet_frame import close, frame
from ...strips import more, strip
from ...widgets import icon_button, submit


class DiceSetup(Frozen):
    line: str = "1d20"
    rolled: bool = True
    """The line is done with, so that dice or digits begin a new one, as on a calculator."""
    keypad: bool = False
    """Whether it is wanted, though characters have rolls here."""
    who: Reference = ""
    own: str = ""


@remembered
def rollers(campaign: Campaign) -> tuple[Character, ...]:
    return tuple(one for one in campaign.cast if one.rolls and rolls_in(PLAIN, one))


def chosen(setup: DiceSetup, campaign: Campaign) -> tuple[Character, str] | None:
    """Who rolls, and the id of their roll. None while the keypad shows."""
    if setup.keypad or not (characters := rollers(campaign)):
        return None
    one = next((one for one in characters if one.id == setup.who), characters[0])
    rolls = rolls_in(PLAIN, one)
    return one, setup.own if one.id == setup.who and setup.own in rolls else next(iter(rolls))


@remembered
def own_rolls(characters: tuple[Character, ...], one: Character, id: str) -> Html:
    rolls = rolls_in(PLAIN, one)
    beyond = id not in list(rolls)[:IN_A_STRIP]
    says = (
        tag("b", cut_short(one.name)),
        " rolls",
        (": ", cut_short(rolls[id].name)) if beyond else None,
    )
    keys = (
        roll_keys(rolls, id, choose, IN_A_STRIP),
        more("", "Rolls", show_all, chosen=beyond),
        icon_button("keypad", "Keypad", show_keypad, "on"),
    )
    return joined(cast(characters, {one.id: "acts"}, pick), strip("Rolls", says, keys))


def pick(session: Session, id: str) -> None:
    """They make the roll that the last one made, if they have it."""
    setup = session.setup(DiceSetup)
    if (one := session.campaign.playing(id)) and (last := chosen(setup, session.campaign)):
        same = id_named(rolls_in(PLAIN, one), last[0].rolls_by_id()[last[1]].name)
        session.set_up(replace(setup, who=id, own=same))


def choose(session: Session, id: str) -> None:
    setup = session.setup(DiceSetup)
    if now := chosen(setup, session.campaign):
        session.set_up(replace(setup, who=now[0].id, own=id))
    session.close()


def take_line(session: Session, line: str) -> None:
    session.set_up(replace(session.setup(DiceSetup), line=line, rolled=False))
    session.close()


def show_keypad(session: Session, wanted: str) -> None:
    session.set_up(replace(session.setup(DiceSetup), keypad=bool(wanted)))


class AllRolls(Sheet):
    def view(self, session: Session) -> Html:
        one, id = chosen(session.setup(DiceSetup), session.campaign) or (None, "")
        return frame(
            "Rolls",
            (tag("h3", typed(one.name)), roll_keys(rolls_in(PLAIN, one), id, choose))
            if one
            else None,
            buttons=(counters_button(one), submit("Done")),
            action=close,
        )


def show_all(session: Session, _: str) -> None:
    session.open(AllRolls())
