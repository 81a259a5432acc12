"""Declares a favourite, which is a roll line saved under a name."""

from ..dice.errors import RollError
from ..dice.frozen import replace
from ..games import label
from ..games.lines import parse
from .entries import RollContext
from .limits import LONGEST_NAME
from .records import SavedThing


class Favourite(SavedThing):
    line: str
    is_harmless: bool = False
    """If true, winning this contest offers no damage."""
    characters: RollContext = RollContext()
    """These are the ids of whoever made the roll that was saved, and of their own rolls."""
    follows_characters: bool = False
    """If true, its dice were those rolls, and so change when they do."""

    def play_state(self) -> dict[str, object]:
        return {"characters": RollContext(), "follows_characters": False}

    @property
    def label(self) -> str:
        try:
            return label(parse(self.line))
        except RollError:  # edited outside the app; rolling it says what is wrong
            return self.line

    def named(self) -> "Favourite":
        return replace(self, name=self.name or self.label[:LONGEST_NAME])
