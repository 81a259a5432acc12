"""Declares an encounter: a name, a note, and how many there are of which monsters."""

from collections.abc import Callable
from typing import Self

from ...dice import Frozen, replace
from ..limits import LONGEST_NOTE, Name, check_count, check_name
from ..records import Reference, SavedThing
from .monster import Monster

MOST_ENCOUNTERS = 500
MOST_GROUPS = 20
MOST_FOES = 100


class Group(Frozen):
    monster: Name
    count: Name = "1"
    """This is a number, or a line of dice."""

    def __str__(self) -> str:
        return self.monster if self.count == "1" else f"{self.count} × {self.monster}"


class Encounter(SavedThing):
    groups: tuple[Group, ...] = ()
    note: str = ""
    is_played: bool = False

    def _check(self) -> None:
        check_name(self.name)
        check_count(len(self.groups), MOST_GROUPS, "groups of monsters in an encounter")
        check_count(len(self.note), LONGEST_NOTE, "characters in a note")
        certain = sum(int(each.count) for each in self.groups if each.count.isdecimal())
        check_count(certain, MOST_FOES, "foes in an encounter")

    def play_state(self) -> dict[str, object]:
        return {"is_played": False}

    def with_references(self, change: Callable[[Reference], Reference]) -> Self:
        groups = (Group(change(Reference(Monster, x.monster)).name, x.count) for x in self.groups)
        return replace(self, groups=tuple(groups))


class Offer(Frozen):
    """Holds a fight that a table's row names: either monsters, or an encounter."""

    title: str
    groups: tuple[Group, ...] = ()
    encounter: Name = ""
