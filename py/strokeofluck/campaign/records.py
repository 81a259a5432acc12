"""Copies and checks any saved record by walking its fields, so a new field needs nothing here."""

from collections.abc import Callable, Collection, Iterator, Sequence
from operator import attrgetter
from typing import Self, TypeVar, get_args, get_origin

from ..dice import Frozen, RollError, cached_by_class, field_types, replace
from ..games.lines import parse
from .limits import Id, RefusedError, check_name, new_id
from .lists import Shelf, by_id
from .names import called_as


class Record(Frozen):
    def play_state(self) -> dict[str, object]:
        """Name the fields that a copy does not keep, each with the value at which it starts."""
        return {}

    def without_play_state(self, but: Collection[str] = ()) -> Self:
        changes = {name: value for name, value in self.play_state().items() if name not in but}
        for name in lists_in(type(self)):
            changes[name] = tuple([part.without_play_state(but) for part in getattr(self, name)])
        return replace(self, **changes)

    def with_play_state_of(self, later: Self) -> Self:
        """Take the wounds and clocks of a later version, in each part that both versions have."""
        changes, fresh = self.play_state(), later.play_state()
        changes |= {x: getattr(later, x) for x in fresh if getattr(later, x) != fresh[x]}
        changes.pop("id", None)
        for name in lists_in(type(self)):
            ours, theirs = (by_id(getattr(each, name)) for each in (self, later))
            parts = (x.with_play_state_of(theirs[n]) if n in theirs else x for n, x in ours.items())
            changes[name] = tuple(parts)
        return replace(self, **changes)


class Reference(Frozen):
    """Points to a saved thing by its name, or else by its id and maybe that of one of its parts."""

    kind: "type[SavedThing]"
    name: str = ""
    id: str = ""
    part: str = ""

    @property
    def key(self) -> tuple[object, str, str]:
        return self.kind, called_as(self.name), self.id

    def points_to(self, record: "SavedThing") -> bool:
        return self.key in record.keys

    def moved(self, old: "SavedThing", new: "SavedThing") -> "Reference":
        """Point to `new`, which is `old` under another name or with other ids."""
        if self.name:
            return self if self.points_to(new) else replace(self, name=new.name)
        parts = dict(zip(old.part_ids(), new.part_ids(), strict=False))
        return replace(self, id=new.id, part=parts.get(self.part, self.part))


Find = Callable[[Reference], "SavedThing | None"]


class SavedThing(Record):
    """A campaign lists these, and the user shares, deletes and restores them one at a time."""

    id: Id
    name: str

    def _check(self) -> None:
        check_name(self.name)

    def with_references(self, change: Callable[[Reference], Reference]) -> Self:
        """Declare what it refers to, by passing each of its references through `change`."""
        return self

    def part_ids(self) -> list[str]:
        """List, in order, the ids of its parts that a reference can point to."""
        return []

    def as_it_is_now(self, find: Find) -> Self:
        """Bring up to date whatever it repeats of the things that it refers to."""
        return self

    def references(self) -> list[Reference]:
        found: list[Reference] = []

        def noted(reference: Reference) -> Reference:
            found.append(reference)
            return reference

        self.with_references(noted)
        return found

    @property
    def keys(self) -> list[tuple[object, str, str]]:
        return [(type(self), called_as(self.name), ""), (type(self), "", self.id)]

    @property
    def is_unnamed(self) -> bool:
        """Say whether its name only repeats what it holds, and so is never numbered."""
        return False

    def new_copy(self) -> Self:
        return replace(self.without_play_state(), id=new_id())


class Part(Record):
    """A saved thing lists these. Each has an `id`, by which the screen and history refer to it."""

    name: str

    def _check(self) -> None:
        check_name(self.name)

    def play_state(self) -> dict[str, object]:
        return {"id": ""}


_Record = TypeVar("_Record", bound=Record)


@cached_by_class
def lists_in(kind: type[Frozen]) -> dict[str, type[Record]]:
    """Find the fields that list other records, and the type of those."""
    hints = field_types(kind).items()
    lists = {name: get_args(hint)[0] for name, hint in hints if get_origin(hint) in (tuple, Shelf)}
    return {name: x for name, x in lists.items() if isinstance(x, type) and issubclass(x, Record)}


def text_in(kind: type[Record], records: Sequence[Record]) -> Iterator[str]:
    """Yield all the free text in these records and their parts."""
    for name, hint in field_types(kind).items():
        if hint is str:
            yield from map(attrgetter(name), records)
    for name, part in lists_in(kind).items():
        yield from text_in(part, [each for record in records for each in getattr(record, name)])


def with_canonical_lines(
    record: _Record, on_fault: Callable[[Record, RefusedError], object] | None = None
) -> _Record:
    """Respell every `line` in a record. A part with no roll is refused, or goes to `on_fault`."""
    changes: dict[str, object] = {}
    if "line" in record._fields:
        name, line = attrgetter("name", "line")(record)
        try:
            changes["line"] = str(parse(line))
        except RollError as refusal:
            raise RefusedError(f'the line of "{name}" is no roll. {refusal}') from None
    for name in lists_in(type(record)):
        parts = []
        for part in getattr(record, name):
            try:
                parts.append(with_canonical_lines(part, on_fault))
            except RefusedError as fault:
                if on_fault is None:
                    raise
                on_fault(part, fault)
        changes[name] = tuple(parts)
    return replace(record, **changes)
