"""All that one campaign keeps, apart from its history."""

from ..dice.errors import RollError
from ..dice.frozen import Frozen, replace
from ..games import label
from ..games.house_rules import HouseRules
from ..games.lines import parse
from .characters import Character
from .limits import LONGEST_NAME, Id, Time, check_name, new_id

FIRST_CAMPAIGN = "first"
"""The id of the campaign that every device begins with."""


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
        return replace(self, name=self.name or self.label[:LONGEST_NAME])


class Campaign(Frozen):
    id: Id = FIRST_CAMPAIGN
    name: str = ""
    settings: HouseRules = HouseRules()
    favourites: tuple[Favourite, ...] = ()
    characters: tuple[Character, ...] = ()
    night: Time = 0
    """When the game night began."""

    def _check(self) -> None:
        check_name(self.name)

    @property
    def title(self) -> str:
        return self.name or "My table"

    @property
    def in_play(self) -> tuple[Character, ...]:
        """The characters who are not benched."""
        return tuple([one for one in self.characters if not one.benched])

    def favourite(self, id: str) -> Favourite | None:
        return next((favourite for favourite in self.favourites if favourite.id == id), None)

    def character(self, id: str) -> Character | None:
        return next((character for character in self.characters if character.id == id), None)

    def character_in_play(self, id: str) -> Character | None:
        one = self.character(id) if id else None
        return None if one is None or one.benched else one

    def copied(self, name: str) -> "Campaign":
        """A fresh start with the same favourites, characters and house rules."""
        favourites = tuple(replace(favourite, id=new_id()) for favourite in self.favourites)
        characters = tuple(
            replace(one.fresh(new_id()), benched=one.benched) for one in self.characters
        )
        return Campaign(new_id(), name, self.settings, favourites, characters)
