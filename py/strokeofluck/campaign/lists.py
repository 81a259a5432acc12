"""Turns lists of things with ids into dictionaries, and back."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from ..dice.frozen import Frozen, replace

_Value = TypeVar("_Value", bound=Frozen)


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
