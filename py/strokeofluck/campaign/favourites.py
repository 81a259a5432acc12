"""Declares a favourite, which is a roll line saved under a name."""

from ..dice.errors import RollError
from ..dice.frozen import replace
from ..games import label
from ..games.lines import parse
from .limits import LONGEST_NAME
from .records import SavedThing


class Favourite(SavedThing):
    line: str

    @property
    def label(self) -> str:
        try:
            return label(parse(self.line))
        except RollError:  # edited outside the app; rolling it says what is wrong
            return self.line

    def named(self) -> "Favourite":
        return replace(self, name=self.name or self.label[:LONGEST_NAME])
