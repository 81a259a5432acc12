"""Reads a control into typed state. Its name is the path to a field, as in `aggressor.count`."""

from typing import Any, Literal, TypeVar, get_args, get_origin

from ...dice import Frozen, field_types, replace
from ...storage.record_json import check_for

_Value = TypeVar("_Value", bound=Frozen)


def with_field(value: _Value, path: str, text: str) -> _Value:
    name, _, rest = path.partition(".")
    part = getattr(value, name)
    if not rest:
        part = field_value(type(value), name, text)
    elif isinstance(part, tuple):
        place, _, rest = rest.partition(".")
        at = int(place)
        part = (*part[:at], with_field(part[at], rest, text), *part[at + 1 :])
    else:
        part = with_field(part, rest, text)
    return replace(value, **{name: part})


def field_value(kind: type[Frozen], name: str, text: str) -> Any:
    hint = plain = field_types(kind)[name]
    while get_origin(plain) not in (None, Literal):
        plain = get_args(plain)[0]
    return check_for(hint)(plain(text or 0) if plain in (bool, int) else text)
