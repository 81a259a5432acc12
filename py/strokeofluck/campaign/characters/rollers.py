"""Says whose roll something is, by the ids of the characters and of their own rolls."""

from collections.abc import Callable
from typing import Self

from ...dice import Frozen, replace
from ..limits import OptionalId


class Member(Frozen):
    """Holds one of a group, and the id of their own roll that they made."""

    who: str
    who_id: OptionalId = ""
    own: str = ""


class Rollers(Frozen):
    who_id: OptionalId = ""
    against_id: OptionalId = ""
    own: str = ""
    """This is the id of the character's own roll."""
    against_own: str = ""
    group: tuple[Member, ...] = ()
    of_someone_deleted: bool = False
    """If true, a favourite kept these dice from a character who has been deleted since."""

    @property
    def members(self) -> tuple[Member, ...]:
        return self.group or (Member("", self.who_id, self.own),)

    def with_people(self, change: Callable[[str, str], tuple[str, str]]) -> Self:
        """Pass the ids of each character and of their roll through `change`."""
        who, own = change(self.who_id, self.own)
        against, theirs = change(self.against_id, self.against_own)
        group = tuple(Member(each.who, *change(each.who_id, each.own)) for each in self.group)
        changed = replace(self, who_id=who, own=own, group=group)
        return replace(changed, against_id=against, against_own=theirs)
