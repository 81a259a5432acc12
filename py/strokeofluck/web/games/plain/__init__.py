"""The Dice screen: any line, typed or tapped in, and characters' own rolls."""

from ....dice.frozen import replace
from ....dice.roll import Roll
from ....games.lines import parse
from ....games.plain import PLAIN
from ....table.campaign import Campaign
from ...game import PageGame
from ...markup import Content, tag
from ...session import Session
from ...state import Attempt
from ...widgets import icon_button, table
from .keypad import keypad
from .own import DiceSetup, chosen, own_rolls, rollers, show_keypad

_LINES = (
    ("2d6+1, d20, d%, 4dF", "dice, with + − * and ( )"),
    ("4d6kh3, kl, dh, dl", "keep or drop the highest or lowest"),
    ("3d6!, 3d6!!", "a top face earns another die, or adds to its own"),
    ("2d6ro1, 2d6rr<3", "reroll once, or until it is something else"),
    ("5d10cs>=8", "count the dice that pass"),
    ("1d20+5; 1d8+3", "several rolls at once"),
    ("1d8 [blade] # note", "a label and a comment"),
)


class DicePage(PageGame[DiceSetup]):
    name = "dice"
    rules = PLAIN
    setup = DiceSetup
    icon = (
        '<rect x="4" y="4" width="16" height="16" rx="3.5"/>'
        '<path d="M8.5 8.5h0 M12 12h0 M15.5 15.5h0" stroke-width="2.6"/>'
    )
    key = "I"

    def welcome(self, session: Session) -> Content:
        if chosen(session.setup(DiceSetup), session.campaign):
            return tag("p", "Tap who rolls and what, then Roll.")
        return tag("p", "Tap some dice or type any roll, then Roll.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        setup, characters = session.setup(DiceSetup), rollers(session.campaign)
        if now := chosen(setup, session.campaign):
            return own_rolls(characters, *now)
        back = icon_button("people", "Characters", show_keypad) if characters else None
        return keypad(setup.line, shown, back)

    def attempt(self, session: Session) -> Attempt:
        if now := chosen(session.setup(DiceSetup), session.campaign):
            one, id = now
            own = one.rolls_by_id()[id]
            return Attempt(parse(own.line), self.name, one.id, name=own.name, own=id, question="")
        return Attempt(parse(session.setup(DiceSetup).line), self.name, question="")

    def fill(self, session: Session, roll: Roll) -> DiceSetup:
        keypad = bool(rollers(session.campaign))
        return replace(session.setup(DiceSetup), line=str(roll), keypad=keypad)

    def from_fields(self, fields: dict[str, str], campaign: Campaign) -> DiceSetup:
        return DiceSetup(fields.get("line", DiceSetup.line))

    def rulebook(self) -> Content:
        return tag("h2", "Other dice"), table(("Type", "For"), _LINES)
