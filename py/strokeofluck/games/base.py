from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar

from ..dice import Frozen, Outcome, Roll
from ..notation.reader import Reader
from ..words.verdict import Verdict

_Roll = TypeVar("_Roll", bound=Roll)


class Try(Frozen):
    """Counts one thing that could come off, for a row of the tally and for the playtest report."""

    what: str
    chance: Fraction
    came_off: bool


class Game(Generic[_Roll]):
    """Holds one game's rules. Its hooks are in the order that a line meets them."""

    title: str
    openers: tuple[str, ...]
    """Each of its canonical lines begins with one of these."""
    house_rules: type[Frozen] | None = None
    """Each field of this is a choice that a table makes, and is stored as a setting."""

    def parse(self, reader: Reader) -> _Roll | None:
        """Read one roll. For another game's line, return None and leave the reader where it was."""
        raise NotImplementedError

    def with_house_rules(self, roll: _Roll, rules: Any) -> _Roll:
        """Fill in the table's rules, unless the roll names its own."""
        return roll

    def describe(self, roll: _Roll) -> str:
        """Say how a line was understood, before it is rolled."""
        raise NotImplementedError

    def verdict_of(self, roll: _Roll, outcome: Outcome) -> Verdict:
        raise NotImplementedError

    def without_house_rules(self, roll: _Roll) -> _Roll:
        """Leave any rule that the roll names to the table, as a favourite does."""
        return roll

    def label(self, roll: _Roll) -> str:
        """Name the roll in a few words, as players would say them."""
        return str(roll)

    def variants(self, roll: _Roll) -> dict[str, _Roll]:
        """Return the roll under each rule that a favourite could name, by that choice's label."""
        return {}

    def with_own_rolls(
        self, roll: _Roll, acting: Sequence[Roll | None], opposing: Roll | None
    ) -> _Roll:
        """Put characters' own rolls, as they are now, in a favourite that was made from them."""
        return roll

    def tries(self, roll: _Roll, outcome: Outcome) -> list[Try]:
        """Return what a roll that was made adds to the night's tally."""
        chance = roll.chance()
        what = f"Successes, {self.title}"
        return [] if chance is None else [Try(what, chance, bool(outcome.success))]
