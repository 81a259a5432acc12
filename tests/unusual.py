"""Builds any record with every field away from its default, finding the fields by itself."""

import re
from contextlib import suppress
from typing import get_args, get_origin

from strokeofluck.campaign.limits import RefusedError
from strokeofluck.campaign.lists import Shelf
from strokeofluck.campaign.records import Record
from strokeofluck.dice.frozen import Frozen, field_types, fields_of, replace
from strokeofluck.storage.record_json import check_for
from tests.saved import NOW

_CANDIDATES = (NOW, 7, 3, True, False, "Quill", "Thorn", f"{NOW}-a", f"{NOW}-b")
_OF_A_SHAPE = {
    "count": (7, 3, "1d4+1", "2"),
    "line": ("1d20+5", "2d12+1"),
    "row_lines": ("..3 Rain\n4.. Sun\n", "1 Fog\n"),
}


def _choices(hint):
    for part in get_args(hint):
        yield from (
            part if isinstance(part, tuple) else [part] if isinstance(part, str) else _choices(part)
        )


def other_value(kind, name, than):
    """Return a value that the field accepts, and that differs from its default and from `than`."""
    hint, default = field_types(kind)[name], getattr(kind, name, ...)
    if name in ("resists", "immune_to", "vulnerable_to", "other_armour_against"):
        return ("cold",) if than else ("fire", "cut")
    if get_origin(hint) in (tuple, Shelf):
        part = get_args(hint)[0]
        return (
            unusual(part) if isinstance(part, type) and issubclass(part, Frozen) else "Quill",
        ) * (1 + bool(than))
    if isinstance(default, Frozen):
        return unusual(type(default))
    for value in _OF_A_SHAPE.get(name) or (*_CANDIDATES, *_choices(hint)):
        with suppress(RefusedError):
            if check_for(hint)(value) not in (default, than):
                return value
    return default  # a flag has only the two values


def unusual(kind):
    record = kind(**{name: other_value(kind, name, None) for name in kind._fields})
    for name, fresh in record.play_state().items() if isinstance(record, Record) else ():
        record = replace(record, **{name: other_value(kind, name, fresh)})
    for name, value in fields_of(record).items():
        assert value != getattr(kind, name, ...), f"Teach tests/unusual.py about {name}"
    is_damage = "use" in kind._fields and record.damage  # which has no use of its own
    return replace(record, use="", leads_to=()) if is_damage else record


def variations(record):
    """Yield each field's path, whether it is play state, and the record with just that changed."""
    state = record.play_state() if isinstance(record, Record) else {}
    for name, value in fields_of(record).items():
        is_list = isinstance(value, tuple | Shelf) and any(
            isinstance(each, Frozen) for each in value
        )
        if not (is_list or isinstance(value, Frozen)):
            other = other_value(type(record), name, value)
            yield name, name in state, replace(record, **{name: other})
            continue
        for path, is_state, part in variations(value[0] if is_list else value):
            changed = replace(record, **{name: (part,) if is_list else part})
            yield f"{name}.{path}", is_state or name in state, changed


def differences(one, other, path=""):
    """Return the paths of the fields in which two records differ."""
    if isinstance(one, Frozen) and type(one) is type(other):
        pairs = [
            (f"{path}.{name}".lstrip("."), getattr(one, name), getattr(other, name))
            for name in one._fields
        ]
    elif isinstance(one, tuple | Shelf) and len(one) == len(other):
        pairs = [(path, *pair) for pair in zip(one, other, strict=True)]
    else:
        return set() if one == other else {path}
    return {each for inner, ours, theirs in pairs for each in differences(ours, theirs, inner)}


def play_state(record):
    """A whole list that is play state differs in its length, and so goes by its own name."""
    return {
        re.sub(r"(\.group|consequences)\..*", r"\1", path)
        for path, is_state, _ in variations(record)
        if is_state
    }
