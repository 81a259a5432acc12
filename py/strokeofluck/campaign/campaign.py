"""Holds all that one campaign keeps, apart from its history."""

from collections.abc import Iterable, Sequence
from typing import cast

from ..dice import Frozen, replace
from ..games.house_rules import HouseRules
from .characters.character import MOST_CHARACTERS, Character
from .encounters.encounter import MOST_ENCOUNTERS, Encounter
from .encounters.monster import MOST_MONSTERS, Monster
from .favourites.favourite import Favourite
from .limits import Id, Name, OptionalId, RefusedError, Time, check_name
from .lists import Shelf, ids_in, names_in
from .names import called_as
from .records import Record, Reference, SavedThing
from .tables.table import MOST_TABLES, Table

FIRST_CAMPAIGN = "first"
"""Every device begins with a campaign of this id."""


class Campaign(Record):
    id: Id = FIRST_CAMPAIGN
    name: str = ""
    settings: HouseRules = HouseRules()
    favourites: tuple[Favourite, ...] = ()
    characters: tuple[Character, ...] = ()
    tables: tuple[Table, ...] = ()
    encounters: tuple[Encounter, ...] = ()
    bestiary: Shelf[Monster] = Shelf()
    night: Time = 0
    origin: OptionalId = ""
    """An imported campaign has this id on the device where it began."""
    hides_foes: bool = False
    """If true, the play screens leave out its foes' numbers."""
    hidden_screens: tuple[Name, ...] = ()

    def _check(self) -> None:
        check_name(self.name)
        if type(vars(self).get("bestiary")) is tuple:  # as any code that walks the lists makes it
            self.__dict__["bestiary"] = Shelf(self.bestiary)

    @property
    def title(self) -> str:
        return self.name or "My table"

    @property
    def identity(self) -> str:
        return self.origin or self.id

    @property
    def in_play(self) -> tuple[Character, ...]:
        return tuple([one for one in self.characters if not one.benched])

    def in_play_among(self, ids: tuple[str, ...]) -> tuple[Character, ...]:
        """With no ids, return all who are in play."""
        return tuple([one for one in self.in_play if not ids or one.id in ids])

    @property
    def has_sides(self) -> bool:
        return any(one.foe for one in self.characters)

    def favourite(self, id: str) -> Favourite | None:
        return next((favourite for favourite in self.favourites if favourite.id == id), None)

    def character(self, id: str) -> Character | None:
        return next((character for character in self.characters if character.id == id), None)

    def table(self, id: str) -> Table | None:
        return next((table for table in self.tables if table.id == id), None)

    def encounter(self, id: str) -> Encounter | None:
        return next((encounter for encounter in self.encounters if encounter.id == id), None)

    def character_in_play(self, id: str) -> Character | None:
        one = self.character(id) if id else None
        return None if one is None or one.benched else one

    def play_state(self) -> dict[str, object]:
        return {"night": 0, "origin": ""}

    def find(self, reference: Reference) -> SavedThing | None:
        records = _KIND_OF[reference.kind].get(self)
        if reference.name:
            wanted, keys = called_as(reference.name), list(map(called_as, names_in(records)))
        else:
            wanted, keys = reference.id, ids_in(records)
        return records[keys.index(wanted)] if wanted in keys else None


class Kind(Frozen):
    """Storing, copying, sharing, merging, limits, removal and rescue all go by these."""

    record: type[SavedThing]
    field: str
    """This names the campaign's list of them, and its screen."""
    noun: str
    link_key: str
    most_on_a_device: int

    def get(self, campaign: Campaign) -> Sequence[SavedThing]:
        return cast("Sequence[SavedThing]", getattr(campaign, self.field))

    def put(self, campaign: Campaign, records: Iterable[SavedThing]) -> Campaign:
        return replace(campaign, **{self.field: tuple(records)})


KINDS = (
    Kind(Character, "characters", "character", "character", MOST_CHARACTERS),
    Kind(Encounter, "encounters", "encounter", "encounter", MOST_ENCOUNTERS),
    Kind(Monster, "bestiary", "monster", "monster", MOST_MONSTERS),
    Kind(Table, "tables", "table", "table", MOST_TABLES),
    Kind(Favourite, "favourites", "favourite", link_key="roll", most_on_a_device=2_000),
)
_KIND_OF = {kind.record: kind for kind in KINDS}


def kind_of(record: SavedThing) -> Kind:
    return next(_KIND_OF[each] for each in type(record).__mro__ if each in _KIND_OF)


def count_of_things(campaign: Campaign) -> int:
    return sum(len(kind.get(campaign)) for kind in KINDS)


def saved_things(campaign: Campaign) -> list[SavedThing]:
    return [record for kind in KINDS for record in kind.get(campaign)]


def without_saved_things(campaign: Campaign) -> Campaign:
    return replace(campaign, **{kind.field: () for kind in KINDS})


def after_renaming(campaign: Campaign, old: SavedThing, new: SavedThing) -> Campaign:
    """Make whatever refers to a saved thing by its name follow it to a new one."""

    def follow(reference: Reference) -> Reference:
        is_to_it = reference.name and reference.points_to(old)
        return reference.moved(old, new) if is_to_it else reference

    for kind in KINDS if old.name != new.name else ():
        if kind.record.with_references is SavedThing.with_references:
            continue
        campaign = kind.put(campaign, [each.with_references(follow) for each in kind.get(campaign)])
    return campaign


def version_in(campaign: Campaign, record: SavedThing) -> SavedThing | None:
    """Return the campaign's record of the same kind and id."""
    return campaign.find(Reference(type(record), id=record.id))


def check_name_is_free(campaign: Campaign, edited: SavedThing, original: SavedThing) -> None:
    namesake = campaign.find(Reference(type(edited), edited.name))
    if namesake and namesake.id != edited.id and edited.keys[0] != original.keys[0]:
        raise RefusedError(f"Another {kind_of(edited).noun} is named {namesake.name}.")
