"""Provides immutable values.

A dataclass compiles its methods when it is defined, and so at every launch. This base does not.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform, get_type_hints

_Value = TypeVar("_Value", bound="Frozen")
_Found = TypeVar("_Found")
_set = object.__setattr__


@dataclass_transform(frozen_default=True)
class Frozen:
    """Declare fields as on a dataclass. Values of one class with equal fields are equal."""

    _fields: ClassVar[dict[str, None]] = {}
    _required: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        inherited = [name for base in cls.__bases__ for name in getattr(base, "_fields", ())]
        cls._fields = dict.fromkeys([*inherited, *cls.__annotations__])
        cls._required = frozenset([name for name in cls._fields if not hasattr(cls, name)])

    def __init__(self, /, *values: object, **named: object) -> None:
        given = len(values) + len(named)
        named.update(zip(self._fields, values))  # noqa: B905 - fields with defaults may be left out
        if len(named) < given or not self._required <= named.keys() <= self._fields.keys():
            takes = f"{type(self).__name__} takes {list(self._fields)}"
            raise TypeError(f"{takes}, and was given {given} values for {list(named)}")
        _set(self, "__dict__", named)
        self._check()

    def _check(self) -> None:
        """Raise if the fields make no sense together."""

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, field) for field in self._fields])

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return False
        ours, theirs = self.__dict__, other.__dict__  # a field at its default may be in neither
        return ours == theirs or (
            ours.keys() != theirs.keys() and self._values() == other._values()
        )

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        fields = ", ".join(f"{field}={getattr(self, field)!r}" for field in self._fields)
        return f"{type(self).__name__}({fields})"


def replace(value: _Value, /, **changes: object) -> _Value:
    if not changes.keys() <= value._fields.keys():
        raise TypeError(f"{type(value).__name__} takes {list(value._fields)}, not {list(changes)}")
    copy = object.__new__(type(value))  # every tap makes many, and the other fields are known good
    _set(copy, "__dict__", value.__dict__ | changes)
    copy._check()
    return copy


def fields_of(value: Frozen) -> dict[str, object]:
    return dict(zip(value._fields, value._values(), strict=True))


def cached_by_class(work: Callable[[type[Frozen]], _Found]) -> Callable[[type[Frozen]], _Found]:
    """Act as `functools.cache`, which mypy does not believe can hash these classes."""
    return cast("Callable[[type[Frozen]], _Found]", cache(work))


@cached_by_class
def field_types(kind: type[Frozen]) -> dict[str, Any]:
    """Return each field's annotation, with its limits."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind._fields}
