"""Declares what the page asks of a game."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Literal, TypeVar

from ...campaign.campaign import Campaign
from ...campaign.tables.table import Table
from ...dice import Frozen, Roll, replace
from ...games import label
from ...games.base import Game
from ...games.house_rules import HouseRules, with_house_rules
from ...history.entries import RollEntry
from ...history.replay import LoggedRoll
from ...history.roll_context import RollContext
from ...words.numbers import percent
from ..core import Attempt, Content, Html, Play, Session, Sheet, tag
from ..core.fields import with_field
from .table_rolls import table_attempt

_Setup = TypeVar("_Setup", bound=Frozen)


Section = Literal["history", "settings", "rules"]


class CardParts(Frozen):
    steps: tuple[Html, ...] = ()
    offers_swap: bool = False


class GamePage(Generic[_Setup]):
    """Puts one game on the page. Its hooks are in the order that they are called.

    Only `attempt`, `controls` and `fill` have no default.
    """

    name: str
    """This is its address. A control named `NAME.FIELD` edits that field of its set-up."""
    rules: Game[Any]
    setup: type[_Setup]
    icon: str
    """These SVG shapes fill a box of 24 by 24."""
    shortcut = ""
    example = ""
    """This names the example evening that its empty card offers."""
    rolls_tables = False
    """If true, the campaign's tables are rolled on its screen, whatever their dice."""
    rules_to_compare: ClassVar[dict[str, dict[str, object]]] = {}
    """An encounter's danger is shown under each of these house rules, by its name."""
    openers: tuple[str, ...] = ("",)
    """Where a game has two screens, this one takes the lines that begin so."""

    @property
    def title(self) -> str:
        return self.rules.title

    # 1. Its screen is drawn.

    def attempt(self, session: Session) -> Attempt:
        """Return the roll that is set up, or raise RollError where there is none."""
        raise NotImplementedError

    def prepared(self, session: Session, attempt: Attempt) -> Attempt:
        """Add what the state of play adds to one of its rolls, and change no state."""
        return replace(attempt, roll=with_house_rules(attempt.roll, session.campaign.settings))

    def welcome(self, session: Session) -> Content:
        """Fill the card until there is a result."""
        return tag("p", "Set up a roll, then Roll.")

    def header(self, session: Session) -> Content:
        return None

    def story(self, session: Session) -> Content:
        """Draw what stands above the tray."""
        return None

    def controls(self, session: Session, shown: Roll | None) -> Content:
        """Draw the form. `shown` is what Roll would roll, if anything."""
        raise NotImplementedError

    def beside_roll(self, session: Session) -> Content:
        return None

    def set_up_in_words(self, session: Session, attempt: Attempt) -> Content:
        """Say what Roll will do, where `under_roll` cannot tell from the roll alone."""
        return None

    def under_roll(self, session: Session, roll: Roll | None) -> str:
        """Word the chance of one of its rolls, or with None say why its form holds no roll."""
        if roll is None:
            return "Set up a roll first"
        if (success := roll.chance()) is None:
            return label(roll)
        return f"{percent(success, 0)} {'that all' if roll.parts() else 'to'} succeed"

    def waivers(self, session: Session, contexts: Iterable[RollContext]) -> list[Html]:
        """Draw a button that waives each penalty on these rolls of its own."""
        return []

    # 2. A control, a link or the Odds screen changes its set-up.

    def with_control(self, session: Session, path: str, text: str) -> _Setup:
        return with_field(session.setup_of(self.setup), path, text)

    def fill(self, session: Session, roll: Roll) -> _Setup | None:
        """Clear the places and return the set-up for this roll, if the controls can show it."""
        raise NotImplementedError

    def fill_from_odds(self, session: Session, roll: Roll) -> _Setup | None:
        """Do as `fill`, and keep the characters, for a roll that was changed on the Odds screen."""
        return self.fill(session, roll)

    def after_action(self, session: Session, before: Play) -> None:
        """Tell the user of anything that its set-up has dropped."""

    # 3. Roll calls `attempt` and `prepared` again, and logs the result.

    def attempt_on(self, session: Session, table: Table) -> Attempt:
        """Return a roll on this table, with whatever its screen has set up for the next roll."""
        return table_attempt(table)

    def real_dice_sheet(self, session: Session) -> Sheet | None:
        """Return a sheet that asks which roll the real dice are for, if that is in doubt."""
        return None

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        """Follow up one of its rolls, or any from its form. `before` has not paid the cost."""

    def aside(self, session: Session, rolled: LoggedRoll) -> str:
        """Add a remark under the verdict of one of its rolls."""
        return ""

    def on_card(self, session: Session, rolled: LoggedRoll) -> CardParts:
        return CardParts()

    def repeated(self, roll: Roll, entry: RollEntry) -> Attempt:
        """Return the attempt that Repeat makes, whose roll is also the one to save or share."""
        context = replace(entry.context, purpose="", penalties=())
        return Attempt(roll, context=context, takes_typed_question=False)

    # 4. The other screens ask for its part of them.

    def pickers(self, roll: Roll) -> Content:
        """Draw controls that change the roll on the Odds screen, from `odds_pickers.py`."""
        return None

    def odds(self, session: Session, roll: Roll) -> Content:
        return None

    def section(self, session: Session, screen: Section) -> Content:
        return None

    def describe_house_rules(self, rules: HouseRules) -> str:
        return ""
