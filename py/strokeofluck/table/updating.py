"""A saved character takes the numbers of another with the same name."""

from __future__ import annotations

from typing import TypeVar

from ..dice.frozen import replace
from .characters import Character, NamedPool, NamedRoll
from .counters import Counter
from .limits import new_id
from .lists import by_id, in_order

_Part = TypeVar("_Part", NamedPool, NamedRoll, Counter)


def namesake(name: str, characters: tuple[Character, ...]) -> Character | None:
    return next((one for one in characters if _key(one.name) == _key(name)), None)


def updated(old: Character, new: Character) -> Character:
    """They keep their place, their clocks and the ids by which the screen refers to them."""
    return replace(
        old,
        pools=_under_old_ids(old.pools, new.pools),
        rolls=_under_old_ids(old.rolls, new.rolls),
        counters=_under_old_ids(old.counters, new.counters),
        luck=new.luck,
        serendipity=new.serendipity,
    )


def with_counts_of(old: Character, new: Character) -> Character:
    """A link says nothing of wounds, so it heals none."""
    hurt = {_key(each.name): each.value for each in old.counters if each != each.restored()}
    counters = (replace(each, value=hurt.get(_key(each.name), each.value)) for each in new.counters)
    return replace(new, counters=tuple(counters))


def dropped(old: Character, new: Character) -> list[str]:
    kept = set(map(_key, _names(new)))
    return [name for name in _names(old) if _key(name) not in kept]


def _names(one: Character) -> list[str]:
    gifts = ["Luck"] * bool(one.luck) + ["Serendipity"] * bool(one.serendipity)
    return [each.name for each in one.pools + one.rolls + one.counters] + gifts


def _key(name: str) -> str:
    return " ".join(name.casefold().split())


def _under_old_ids(old: tuple[_Part, ...], new: tuple[_Part, ...]) -> tuple[_Part, ...]:
    def kind(part: _Part) -> tuple[str, bool]:
        return _key(part.name), isinstance(part, NamedPool) and part.damage

    ids = {kind(part): id for id, part in by_id(old).items()}
    return in_order({ids.pop(kind(part), "") or new_id(): part for part in new})
