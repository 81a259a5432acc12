"""Declares a favourite, which is a roll line saved under a name."""

from collections.abc import Callable
from contextlib import suppress
from typing import Self, cast

from ...dice import Roll, RollError, replace
from ...games import game_of, label
from ...games.lines import parse, parse_or_none
from ..characters.armor_class import aimed_at
from ..characters.character import Character
from ..characters.rollers import Member, Rollers
from ..limits import LONGEST_NAME, Name, new_id
from ..records import Find, Reference, SavedThing
from ..tables.table import Table


class Favourite(SavedThing):
    line: str
    is_harmless: bool = False
    """If true, winning this contest offers no damage."""
    characters: Rollers = Rollers()
    """These are the ids of whoever made the roll that was saved, and of their own rolls."""
    follows_characters: bool = False
    """If true, its dice were those rolls, and so change when they do."""
    table: Name = ""
    """It rolls on the table of this name, whatever its line."""

    def with_references(self, change: Callable[[Reference], Reference]) -> Self:
        def ids(who: str, own: str) -> tuple[str, str]:
            changed = change(Reference(Character, id=who, part=own)) if who else None
            return (changed.id, changed.part) if changed else (who, own)

        if self.table:
            table = change(Reference(Table, self.table)).name
            return replace(self, table=table, name=table if self.name == self.table else self.name)
        if (people := self.characters.with_people(ids)) == self.characters:
            return self
        if people.against_id or people.members[0].who_id:
            return replace(self, characters=people)
        return replace(self, characters=Rollers(), follows_characters=False)

    def as_it_is_now(self, find: Find) -> Self:
        """One that was never named goes by its dice, whatever those now are."""
        line = self.line
        if self.table and isinstance(table := find(Reference(Table, self.table)), Table):
            line = table.line
        elif self.follows_characters:
            with suppress(RollError):  # rolling the saved line says what is wrong
                line = str(self._with_own_rolls(find))
        if line == self.line and self.name:
            return self
        return replace(self, line=line, name="" if self.is_unnamed else self.name).named()

    def _with_own_rolls(self, find: Find) -> Roll:
        def character(id: str) -> Character | None:
            return cast("Character | None", find(Reference(Character, id=id)))

        ids, roll = self.characters, parse(self.line)
        people = [*ids.members, Member("", ids.against_id, ids.against_own)]
        theirs = [one.named().get(e.own) if (one := character(e.who_id)) else None for e in people]
        *acting, opposing = (each.roll if each else None for each in theirs)
        roll = game_of(roll).with_own_rolls(roll, acting, opposing)
        return aimed_at(character(ids.against_id), theirs[0], roll)

    def with_line(self, line: str, find: Find) -> Self:
        """It follows its characters' dice for as long as the line agrees with them."""
        changed = replace(self, line=line, follows_characters=self.characters != Rollers())
        agrees = changed.as_it_is_now(find).line == line
        return changed if agrees else replace(changed, follows_characters=False)

    @property
    def label(self) -> str:
        if self.table:
            return "Table" if self.table == self.name else self.table
        roll = parse_or_none(self.line)  # it may have been edited outside the app
        return label(roll) if roll else self.line

    @property
    def is_unnamed(self) -> bool:
        return not self.table and self.name in (self.label[:LONGEST_NAME], self.line[:LONGEST_NAME])

    def named(self) -> Self:
        return replace(self, name=self.name or self.table or self.label[:LONGEST_NAME])


def favourite_for(table: Table) -> Favourite:
    return Favourite(new_id(), table.name, table.line, table=table.name)
