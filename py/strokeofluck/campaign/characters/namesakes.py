"""Updates a saved character from another of the same name."""

from typing import Any, TypeVar

from ...dice import fields_of, replace
from ..limits import new_id
from ..lists import as_list, by_id
from ..records import Part, Record, lists_in
from .character import Character
from .counters import Counter
from .traits import traits_of

_Value = TypeVar("_Value", bound=Record)
# "Sneak 6d4" means d4s with nothing added, though those are the defaults.
_ALWAYS_STATED = {"sides", "modifier", "value", "full", "dice", "use", "leads_to"}
_Identity = tuple[str, bool | None]


def updated(old: Character, new: Character) -> Character:
    """Change `old` by all that `new` mentions, and leave the rest as it is."""
    given = set(map(_identity, _parts(new)))
    names = lists_in(Character)
    lists = {x: _update_list(getattr(old, x), getattr(new, x), given, old) for x in names}
    return replaced(old, replace(_fill_in(new, old), **lists))


def replaced(old: Character, new: Character) -> Character:
    """Give `old` just what `new` has. They keep their name, play state and parts' ids."""
    changes: dict[str, Any] = fields_of(replace(new, counters=_still_hurt(old, new)))
    for name in lists_in(Character):
        changes[name] = _under_old_ids(getattr(old, name), changes[name])
    kept = ("id", "name", *old.play_state())
    return replace(old, **{name: value for name, value in changes.items() if name not in kept})


def _fill_in(new: _Value, old: Record) -> _Value:
    """Take from `old` each field that `new` leaves at its default, and so does not mention."""
    shared = new._fields.keys() & old._fields.keys() - _ALWAYS_STATED
    unmentioned = [name for name in shared if getattr(new, name) == getattr(type(new), name, ...)]
    return replace(new, **{name: getattr(old, name) for name in unmentioned})


def _update_list(
    old: tuple[Part, ...], new: tuple[Part, ...], given: set[_Identity], owner: Character
) -> tuple[Part, ...]:
    """Keep the old order. A pool that is now given as a skill leaves this list."""
    earlier = {_identity(part): part for part in _parts(owner)}
    later = {_identity(part): _fill_in(part, earlier.get(_identity(part), part)) for part in new}
    staying = [part for part in old if _identity(part) in later or _identity(part) not in given]
    kept = [later.pop(_identity(part), part) for part in staying]
    return tuple(kept) + tuple(later.values())


def _parts(one: Character) -> list[Part]:
    return [part for name in lists_in(Character) for part in getattr(one, name)]


def _still_hurt(old: Character, new: Character) -> tuple[Counter, ...]:
    """Keep the wounds where a counter arrives full, since that is how anyone writes one down."""
    had = {_identity(each): each for each in old.counters}
    pairs = ((each, had.get(_identity(each), each)) for each in new.counters)
    return tuple(now.as_hurt_as(was) if now == now.restored() else now for now, was in pairs)


def names_lost(old: Character, new: Character) -> list[str]:
    kept = set(map(_folded, _names(new)))
    return [name for name in _names(old) if _folded(name) not in kept]


def _names(one: Character) -> list[str]:
    facts: dict[str, object] = {"Luck": one.luck, "Serendipity": one.serendipity}
    facts |= {"Armour": one.armour, "Armor Class": one.armor_class, "Speed": one.speed}
    facts["their note"] = one.note
    had = [name for name, has in facts.items() if has]
    return [*(each.name for each in _parts(one)), *had, *traits_of(one)]


def _folded(name: str) -> str:
    folded = " ".join(name.casefold().split())
    return "hp" if folded == "hit points" else folded


def _identity(part: Part) -> _Identity:
    """Tell parts apart by more than name, since a weapon's skill and its damage may share one."""
    return _folded(part.name), getattr(part, "damage", None)


def _under_old_ids(old: tuple[Part, ...], new: tuple[Part, ...]) -> tuple[Part, ...]:
    ids = {_identity(part): id for id, part in by_id(old).items()}
    return as_list({ids.pop(_identity(part), "") or new_id(): part for part in new})
