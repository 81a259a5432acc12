"""What the page asks of a game. Only `controls`, `attempt` and `fill` have no default."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

from ...campaign.campaign import Campaign
from ...campaign.edits import Edit
from ...campaign.entries import LoggedRoll
from ...dice.frozen import Frozen
from ...dice.roll import Roll
from ...games import label
from ...games.base import Game
from ...games.house_rules import HouseRules
from ...words.numbers import percent
from ..core.fields import with_field
from ..core.markup import Content, tag
from ..core.session import Session, Sheet
from ..core.state import Attempt

_Setup = TypeVar("_Setup", bound=Frozen)


class GamePage(Generic[_Setup]):
    name: str
    """Its address. A control named `NAME.FIELD` edits that field of its set-up."""
    rules: Game[Any]
    setup: type[_Setup]
    icon: str
    """SVG shapes in a box of 24 by 24."""
    key = ""
    """The keyboard's shortcut to its screen."""

    # Its screen

    def controls(self, session: Session, shown: Roll | None) -> Content:
        """`shown` is what Roll would roll, if anything."""
        raise NotImplementedError

    def welcome(self, session: Session) -> Content:
        """On the card, until there is a result."""
        return tag("p", "Set up a roll, then Roll.")

    def header(self, session: Session) -> Content:
        return None

    def beside_roll(self, session: Session) -> Content:
        return None

    def chance(self, roll: Roll) -> str:
        """Under the word Roll, for one of its rolls on any screen."""
        success = roll.chance()
        if success is None:
            return label(roll)
        return f"{percent(success, 0)} {'that all' if roll.parts() else 'to'} succeed"

    def no_roll(self, session: Session) -> str:
        """Under the word Roll, while its form holds none."""
        return "Set up a roll first"

    def aside(self, session: Session, rolled: LoggedRoll) -> str:
        """A quiet line under one of its results."""
        return ""

    def steps(self, session: Session, rolled: LoggedRoll) -> Content:
        """Buttons for what may follow one of its rolls."""
        return None

    def tools(self, session: Session) -> Content:
        """Buttons beside Save, whatever the result."""
        return None

    # Its set-up

    def attempt(self, session: Session) -> Attempt:
        """The roll that is set up. Raises RollError where there is none."""
        raise NotImplementedError

    def fill(self, session: Session, roll: Roll) -> _Setup | None:
        """The set-up for just this roll, or None if the controls cannot show it."""
        raise NotImplementedError

    def adopt(self, session: Session, roll: Roll) -> _Setup | None:
        """As `fill`, for a roll that began as this set-up and was changed on the Odds screen."""
        return self.fill(session, roll)

    def changed(self, session: Session, path: str, text: str) -> _Setup:
        return with_field(session.setup_of(self.setup), path, text)

    def from_fields(self, fields: dict[str, str], campaign: Campaign) -> _Setup:
        """The set-up that the first release stored as its forms' fields."""
        return self.setup()

    # Its rolls, from wherever they are made

    def prepared(self, session: Session, attempt: Attempt) -> Attempt:
        """With whatever the state of play adds to it. This must change nothing."""
        return attempt

    def needs(self, session: Session, attempt: Attempt) -> Sheet | None:
        """A question to settle before any die is rolled."""
        return None

    def cost(self, attempt: Attempt, now: int) -> Edit | None:
        return None

    def after_roll(self, session: Session, attempt: Attempt, before: Campaign) -> None:
        """Of its own rolls, and any from its form. `before` is as it was ahead of the cost."""

    def afresh(self, rolled: LoggedRoll) -> Roll:
        """The roll to repeat or save, without what held for that one time."""
        return rolled.roll

    # Its part of the other screens

    def pickers(self, roll: Roll) -> Content:
        """Controls that change the roll on the Odds screen. `web/looking.py` has the parts."""
        return None

    def odds(self, session: Session, roll: Roll) -> Content:
        return None

    def beside_history(self, session: Session) -> Content:
        return None

    def settings(self, session: Session) -> Content:
        return None

    def house_rules(self, rules: HouseRules) -> str:
        """Its house rules in a sentence."""
        return ""

    def rulebook(self) -> Content:
        return None
