"""All that a group keeps, apart from its history."""

from ..dice.errors import RollError
from ..dice.frozen import Frozen, replace
from ..games import label
from ..games.house_rules import HouseRules
from ..games.lines import parse
from .characters import Character
from .limits import MOST_NAME, Id, Time, check_count, check_name, stored_length

MOST_FAVOURITES = 2_000
MOST_CHARACTERS = 200
MOST_TEXT = 700_000


class Settings(HouseRules):
    """The house rules, and what belongs to one device."""

    awake: bool = False
    vibrate: bool = True
    shortcuts: bool = True


class Favourite(Frozen):
    id: Id
    name: str
    line: str

    def _check(self) -> None:
        check_name(self.name)

    @property
    def label(self) -> str:
        try:
            return label(parse(self.line))
        except RollError:  # edited outside the app; rolling it says what is wrong
            return self.line

    def named(self) -> "Favourite":
        """With its label for a name, if it has none."""
        return replace(self, name=self.name or self.label[:MOST_NAME])


class Table(Frozen):
    settings: Settings = Settings()
    favourites: tuple[Favourite, ...] = ()
    characters: tuple[Character, ...] = ()
    night: Time = 0
    """When the game night began."""
    backed_up: Time = 0
    reminded: Time = 0

    def _check(self) -> None:
        check_count(len(self.favourites), MOST_FAVOURITES, "favourites")
        check_count(len(self.characters), MOST_CHARACTERS, "characters")
        text = [favourite.name + favourite.line for favourite in self.favourites]
        text += [character.name for character in self.characters]
        text += [pool.name for character in self.characters for pool in character.pools]
        check_count(stored_length("".join(text)), MOST_TEXT, "characters of saved text")

    def favourite(self, id: str) -> Favourite | None:
        return next((favourite for favourite in self.favourites if favourite.id == id), None)

    def character(self, id: str) -> Character | None:
        return next((character for character in self.characters if character.id == id), None)
