"""What shared code asks of a game's rules."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, Generic, Literal, TypeVar

from ..dice.frozen import Frozen
from ..dice.roll import Outcome, Roll
from ..notation.reader import Reader
from ..words.verdict import Verdict

_Roll = TypeVar("_Roll", bound=Roll)


class Expected(Frozen):
    """What one roll adds to a row of the night's tally."""

    what: str
    chances: tuple[Fraction, ...]
    """One for each try."""
    seen_in: Literal["success", "strokes"] = "success"
    """The field of a logged roll that says how many of the tries came off."""
    parts: tuple[int, ...] = ()
    """Or else the places of the parts whose successes they are."""


class Game(Generic[_Roll]):
    title: str
    openers: tuple[str, ...]
    """How its canonical lines begin."""
    house_rules: type[Frozen] | None = None
    """The choices that a table makes. Each field is stored as a setting."""

    def parse(self, reader: Reader) -> _Roll | None:
        """None, with the reader where it was, for a line that is another game's."""
        raise NotImplementedError

    def describe(self, roll: _Roll) -> str:
        """How a line was understood, before it is rolled."""
        raise NotImplementedError

    def verdict_of(self, roll: _Roll, outcome: Outcome) -> Verdict:
        raise NotImplementedError

    def label(self, roll: _Roll) -> str:
        """A few words for it as players would say them, with the names that Settings uses."""
        return str(roll)

    def is_damage(self, roll: _Roll) -> bool:
        return False

    def result_name(self, roll: _Roll) -> str:
        """What the values in its odds are."""
        return "The result"

    def with_house_rules(self, roll: _Roll, rules: Any) -> _Roll:
        """The roll with the table's `house_rules` filled in, unless it names its own."""
        return roll

    def without_house_rules(self, roll: _Roll) -> _Roll:
        """The roll with any rule that it names left to the table."""
        return roll

    def variants(self, roll: _Roll) -> dict[str, _Roll]:
        """The roll under each rule that it could name, by what that choice is called."""
        return {}

    def expected(self, roll: _Roll) -> list[Expected]:
        chance = roll.chance()
        return [] if chance is None else [Expected(f"Successes, {self.title}", (chance,))]
