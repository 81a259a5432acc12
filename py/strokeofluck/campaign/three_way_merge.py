"""Carries one change over to a version that has moved on, matching list items by id."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from ..dice.frozen import Frozen, fields_of, replace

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


def three_way_merge(now: _Value, old: _Value, new: _Value) -> _Value:
    """Return `now`, with just what differs between `old` and `new` taken from `new`."""
    if now == old:
        return new
    changes: dict[str, object] = {}
    for name, wanted in fields_of(new).items():
        here, was = getattr(now, name), getattr(old, name)
        if wanted == was:
            continue
        if isinstance(wanted, tuple) and all(hasattr(each, "id") for each in wanted + was):
            changes[name] = _merge_lists(here, was, wanted)
        else:
            changes[name] = (
                three_way_merge(here, was, wanted) if isinstance(wanted, Frozen) else wanted
            )
    return replace(now, **changes)


def _merge_lists(
    here: tuple[_Value, ...], was: tuple[_Value, ...], wanted: tuple[_Value, ...]
) -> tuple[_Value, ...]:
    if here == was:
        return wanted
    now, old, new = map(_with_explicit_ids, (here, was, wanted))
    items = [
        (id, three_way_merge(item, old[id], new[id]) if id in old and id in new else item)
        for id, item in now.items()
        if id in new or item != old.get(id)  # one that was edited meanwhile is kept
    ]
    for place, (id, item) in enumerate(new.items()):
        if id not in old and id not in now:
            items.insert(place, (id, item))
    return as_list(dict(items))


def _with_explicit_ids(items: tuple[_Value, ...]) -> dict[str, _Value]:
    """Spell out each id, so that an item which has only moved up its list has not changed."""
    return {id: replace(item, id=id) for id, item in by_id(items).items()}
