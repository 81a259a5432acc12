"""The Dice screen: any line, typed or tapped in. Its keypad is worked by the page's script."""

from ....dice.frozen import Frozen
from ....dice.roll import Roll
from ....games.lines import parse
from ....games.plain import PLAIN
from ....table.table import Table
from ...controls import line_box
from ...game import PageGame
from ...markup import Content, Html, joined, remembered, tag
from ...reading import line_reading
from ...session import Session
from ...state import Attempt
from ...widgets import icon, row, table

_KEYS = "d4 d6 d8 7 8 9 + d10 d12 d20 4 5 6 - d100 dF clear 1 2 3 0"
_SIGNS = {"+": "Plus", "-": "Minus"}
_SHOWN = {"-": "−", "clear": "Clear"}
_LINES = (
    ("2d6+1, d20, d%, 4dF", "dice, with + − * and ( )"),
    ("4d6kh3, kl, dh, dl", "keep or drop the highest or lowest"),
    ("3d6!, 3d6!!", "a top face earns another die, or adds to its own"),
    ("2d6ro1, 2d6rr<3", "reroll once, or until it is something else"),
    ("5d10cs>=8", "count the dice that pass"),
    ("1d8 [blade] # note", "a label and a comment"),
)


class DiceSetup(Frozen):
    line: str = "1d20"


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
        return tag("p", "Tap some dice or type any roll, then Roll.")

    def controls(self, session: Session, shown: Roll | None) -> Content:
        return _controls(session.setup(DiceSetup).line, shown)

    def attempt(self, session: Session) -> Attempt:
        return Attempt(parse(session.setup(DiceSetup).line), self.name, question="")

    def fill(self, session: Session, roll: Roll) -> DiceSetup:
        return DiceSetup(str(roll))

    def from_fields(self, fields: dict[str, str], table: Table) -> DiceSetup:
        return DiceSetup(fields.get("line", DiceSetup.line))

    def rulebook(self) -> Content:
        return tag("h2", "Other dice"), table(("Type", "For"), _LINES)


def _key(key: str, label: Content, name: str | None = None) -> Html:
    kind = "die-key" if key.startswith("d") else None
    return tag(
        "button",
        label,
        type="button",
        data_key=key,
        aria_label=name,
        class_=kind,
        data_repeats=True,
    )


@remembered
def _controls(line: str, shown: Roll | None) -> Html:
    box = line_box(
        "dice.line",
        line,
        aria_label="Roll line",
        aria_describedby="reading",
        placeholder="4d6kh3, 3d4 vs 2d4",
        enterkeyhint="go",
    )
    keys = [_key(key, _SHOWN.get(key, key), _SIGNS.get(key)) for key in _KEYS.split()]
    return joined(
        tag(
            "div",
            line_reading(line, shown),
            class_="reading",
            id="reading",
            data_scrolls=True,
            tabindex=0,
        ),
        row(box, _key("erase", icon("erase"), "Erase"), kind="entry"),
        tag("div", keys, class_="keypad", role="group", aria_label="Keypad", data_keys=True),
    )
