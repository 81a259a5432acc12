"""A saved character takes the numbers of another with the same name."""

from __future__ import annotations

from typing import TypeVar

from ..dice.frozen import replace
from .characters import Character, NamedPool, NamedRoll
from .counters import Counter
from .limits import new_id
from .three_way_merge import as_list, by_id

_Part = TypeVar("_Part", NamedPool, NamedRoll, Counter)
_Identity = tuple[str, bool | None]


def namesake(name: str, characters: tuple[Character, ...]) -> Character | None:
    return next((one for one in characters if _folded(one.name) == _folded(name)), None)


def updated(old: Character, new: Character) -> Character:
    """They keep their place, clocks and wounds, and the ids by which the screen refers to them."""
    return replace(
        old,
        pools=_under_old_ids(old.pools, new.pools),
        rolls=_under_old_ids(old.rolls, new.rolls),
        counters=_under_old_ids(old.counters, _still_hurt(old, new)),
        luck=new.luck,
        serendipity=new.serendipity,
    )


def added_to(old: Character, new: Character) -> Character:
    """`new`, with all that it does not mention as it was."""
    given = set(map(_identity, new.pools + new.rolls + new.counters))
    return replace(
        new,
        pools=_both(old.pools, new.pools, given),
        rolls=_both(old.rolls, new.rolls, given),
        counters=_both(old.counters, new.counters, given),
        luck=new.luck or old.luck,
        serendipity=new.serendipity or old.serendipity,
    )


def _both(
    old: tuple[_Part, ...], new: tuple[_Part, ...], given: set[_Identity]
) -> tuple[_Part, ...]:
    """In the old order. A pool that is now given as a skill goes from this list."""
    later = {_identity(part): part for part in new}
    staying = [part for part in old if _identity(part) in later or _identity(part) not in given]
    kept = [later.pop(_identity(part), part) for part in staying]
    return tuple(kept) + tuple(later.values())


def _still_hurt(old: Character, new: Character) -> tuple[Counter, ...]:
    """A full counter is how anyone writes one down, so it heals nobody."""
    hurt = {
        (_identity(each), each.full is None): each.value
        for each in old.counters
        if each != each.restored()
    }
    return tuple(
        replace(each, value=hurt.get((_identity(each), each.full is None), each.value))
        if each == each.restored()
        else each
        for each in new.counters
    )


def names_lost(old: Character, new: Character) -> list[str]:
    kept = set(map(_folded, _names(new)))
    return [name for name in _names(old) if _folded(name) not in kept]


def _names(one: Character) -> list[str]:
    gifts = ["Luck"] * bool(one.luck) + ["Serendipity"] * bool(one.serendipity)
    return [each.name for each in one.pools + one.rolls + one.counters] + gifts


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _identity(part: NamedPool | NamedRoll | Counter) -> _Identity:
    """A weapon's skill and its damage may share a name."""
    return _folded(part.name), None if isinstance(part, Counter) else part.damage


def _under_old_ids(old: tuple[_Part, ...], new: tuple[_Part, ...]) -> tuple[_Part, ...]:
    ids = {_identity(part): id for id, part in by_id(old).items()}
    return as_list({ids.pop(_identity(part), "") or new_id(): part for part in new})
