"""Carries one change over to a version that has moved on, matching list items by id."""

from typing import TypeVar

from ..dice import Frozen, fields_of, replace
from .lists import Shelf, as_list, by_id
from .records import Record

_Value = TypeVar("_Value", bound=Frozen)


def three_way_merge(now: _Value, old: _Value, new: _Value, *, is_undo: bool = False) -> _Value:
    """Return `now`, with just what differs between `old` and `new` taken from `new`.

    A field that has been changed meanwhile stays if it is play state, or if this is an undo.
    """
    if now == old:
        return new
    changes: dict[str, object] = {}
    play_state = now.play_state() if isinstance(now, Record) else {}
    for name, wanted in fields_of(new).items():
        here, was = getattr(now, name), getattr(old, name)
        if wanted == was:
            continue
        if isinstance(wanted, tuple | Shelf) and all(hasattr(x, "id") for x in (*wanted, *was)):
            changes[name] = _merge_lists(tuple(here), tuple(was), tuple(wanted), is_undo)
        elif isinstance(wanted, Frozen):
            changes[name] = three_way_merge(here, was, wanted, is_undo=is_undo)
        elif here == was or not (is_undo or name in play_state):
            changes[name] = wanted
    return replace(now, **changes)


def _merge_lists(
    here: tuple[_Value, ...], was: tuple[_Value, ...], wanted: tuple[_Value, ...], is_undo: bool
) -> tuple[_Value, ...]:
    if here == was:
        return wanted
    now, old, new = map(_with_explicit_ids, (here, was, wanted))
    items = []
    for id, item in now.items():
        if id in old and id in new:
            items.append((id, three_way_merge(item, old[id], new[id], is_undo=is_undo)))
        elif id in new or item != old.get(id):  # one that was edited meanwhile is kept
            items.append((id, item))
    for place, (id, item) in enumerate(new.items()):
        if id not in old and id not in now:
            items.insert(place, (id, item))
    return as_list(dict(items))


def _with_explicit_ids(items: tuple[_Value, ...]) -> dict[str, _Value]:
    """Spell out each id, so that an item which has only moved up its list has not changed."""
    return {id: replace(item, id=id) for id, item in by_id(items).items()}
