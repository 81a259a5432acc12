"""Holds lists of things with ids: as dictionaries, or on a shelf that is read only when wanted."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from ..dice import Frozen, replace

_Value = TypeVar("_Value", bound=Frozen)
_Thing = TypeVar("_Thing")


def by_id(items: Iterable[_Value]) -> dict[str, _Value]:
    """Index a list by id. A character's parts leave out an id that is their place in the list."""
    return {cast("Any", item).id or str(place): item for place, item in enumerate(items)}


def as_list(items: dict[str, _Value]) -> tuple[_Value, ...]:
    return tuple(
        replace(item, id="" if id == str(place) else id)
        if getattr(type(item), "id", None) == ""
        else item
        for place, (id, item) in enumerate(items.items())
    )


class Shelf(Sequence[_Thing]):
    text_length: int | None = None
    """This is how much it counts towards the limit on saved text, once that has been worked out."""

    def __init__(self, records: Iterable[_Thing] = ()) -> None:
        self._records: tuple[Any, ...] = tuple(records)

    @cached_property
    def ids(self) -> list[str]:
        return [each.id for each in self._records]

    @cached_property
    def names(self) -> list[str]:
        return [each.name for each in self._records]

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, place: int) -> _Thing:  # type: ignore[override]
        return cast("_Thing", self._records[place])

    def __iter__(self) -> Iterator[_Thing]:
        return map(self.__getitem__, range(len(self.ids)))

    def __eq__(self, other: object) -> bool:
        is_as_long = isinstance(other, Shelf | tuple) and len(self) == len(other)
        return self is other or (is_as_long and tuple(self) == tuple(other))  # type: ignore[arg-type]

    def __hash__(self) -> int:
        return len(self)


def names_in(records: Sequence[Any]) -> list[str]:
    return records.names if isinstance(records, Shelf) else [each.name for each in records]


def ids_in(records: Sequence[Any]) -> list[str]:
    return records.ids if isinstance(records, Shelf) else [each.id for each in records]
