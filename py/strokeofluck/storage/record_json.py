"""Turns records into JSON data and back, for storage, backups and links alike.

A field is declared once, on its record. Its annotation says how it is checked: a type, and with
`Annotated` a range, a tuple of choices or a function that refuses.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from ..campaign.device import Switches
from ..campaign.limits import RefusedError
from ..campaign.lists import Shelf
from ..campaign.records import SavedThing, lists_in
from ..dice import Frozen, cached_by_class, field_types, fields_of, replace
from ..games.house_rules import HouseRules
from ..history.entries import ENTRY_KINDS, Entry, RollEntry
from .strict_json import (
    Check,
    a_flag,
    a_list,
    a_number,
    a_text,
    an_integer,
    an_object,
    between,
    compact_json,
    one_of,
    required,
)
from .upgrades.formats import ValueKind, read_and_upgrade, upgrade, with_format

_Record = TypeVar("_Record", bound=Frozen)
_Kept = TypeVar("_Kept", bound=SavedThing | Entry)
_PLAIN: dict[type, Check] = {str: a_text, int: an_integer, float: a_number, bool: a_flag}

# The fields of an entry's context are stored beside the entry's own.
_INLINE = "context"
_SHOWN = 40
# Each record is held, so that nothing else can take its id(). Hashing one is as slow as writing it.
_WRITTEN: dict[int, tuple[SavedThing, object]] = {}
_MOST_REMEMBERED = 3_000

OnFault = Callable[[RefusedError], None]
"""This is told of each part that cannot be read. If it returns, that part is left out."""


def refuse(fault: RefusedError) -> None:
    raise fault


def check_for(hint: Any) -> Check:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None:
        return partial(read_record, hint) if issubclass(hint, Frozen) else _PLAIN[hint]
    if origin is Literal:
        return one_of(parts)
    check = check_for(parts[0])
    if origin in (tuple, Shelf):
        return lambda value: tuple(map(check, a_list(value)))
    if origin is not Annotated:
        assert parts[1:] == (type(None),), f"{hint} could be stored, and not read back"
        return lambda value: None if value is None else check(value)
    limit = parts[1]
    if isinstance(limit, range):
        return between(limit[0], limit[-1])
    return one_of(limit) if isinstance(limit, tuple) else partial(_check_limit, check, limit)


def _check_limit(check: Check, limit: Callable[[Any], None], value: object) -> object:
    limit(checked := check(value))
    return checked


@cached_by_class
def _checks(kind: type[Frozen]) -> dict[str, Check]:
    return {name: check_for(hint) for name, hint in field_types(kind).items()}


def kind_of_entry(data: Mapping[str, object]) -> type[Entry]:
    return ENTRY_KINDS[required(data, "kind", one_of(ENTRY_KINDS))] if "kind" in data else RollEntry


def read_record(kind: type[_Record], value: object) -> _Record:
    data = an_object(value)
    if kind is Entry:
        kind = cast("type[_Record]", kind_of_entry(data))
    fields = {}
    for key, check in _checks(kind).items():
        if key == _INLINE:
            fields[key] = check(data)
        elif key in data or key in kind._required:
            fields[key] = required(data, key, check)
    return kind(**fields)


def read_records(
    kind: type[_Kept], items: Iterable[object], on_fault: OnFault, up: Check = an_object
) -> Iterator[_Kept]:
    ids = set[str]()
    for place, item in enumerate(items, 1):
        try:
            record = read_record(kind, up(item))
        except RefusedError as fault:
            name = item.get("name") or item.get("verdict") if isinstance(item, dict) else None
            which = f"{place} ({a_text(name)[:_SHOWN]})" if isinstance(name, str) else place
            on_fault(RefusedError(f"{kind.__name__.lower()} {which}: {fault}"))
            continue
        while record.id in ids:  # one was copied in an editor
            record = replace(record, id=f"{record.id[:30]}-{place}")
            place += 1
        ids.add(record.id)
        yield record


def read_entries(items: object, format: int, on_fault: OnFault) -> Iterator[Entry]:
    return read_records(Entry, a_list(items), on_fault, partial(upgrade, "roll", format=format))


def read_leniently(kind: type[_Record], data: Mapping[str, object], on_fault: OnFault) -> _Record:
    """Read a record so that one bad setting or saved thing does not cost the others."""
    fields: dict[str, object] = {}
    for key, hint in field_types(kind).items():
        if key not in data:
            continue
        is_list, is_record = key in lists_in(kind), isinstance(getattr(kind, key, None), Frozen)
        try:
            check = a_list if is_list else an_object if is_record else check_for(hint)
            value = required(data, key, check)
        except RefusedError as fault:
            on_fault(fault)
            continue
        if is_list:
            value = tuple(read_records(get_args(hint)[0], value, on_fault))
        fields[key] = read_leniently(hint, value, on_fault) if is_record else value
    return kind(**fields)


def as_data(record: Frozen) -> dict[str, object]:
    """Settings are written whole. Other records leave out what is at its default."""
    kind = type(record)
    data: dict[str, object] = {}
    if isinstance(record, Entry) and kind is not RollEntry:
        data["kind"] = record.kind
    for key, value in fields_of(record).items():
        if kind in (HouseRules, Switches) or value != getattr(kind, key, ...):
            data |= as_data(cast("Frozen", value)) if key == _INLINE else {key: as_json(value)}
    return data


def as_json(value: object) -> object:
    if isinstance(value, (tuple, Shelf)):
        return [as_json(item) for item in value]
    if isinstance(value, SavedThing):
        return _saved_thing_data(value)
    return as_data(value) if isinstance(value, Frozen) else value


def _saved_thing_data(record: SavedThing) -> object:
    """Every change writes them all, and all but one are as they were."""
    if id(record) not in _WRITTEN:
        if len(_WRITTEN) >= _MOST_REMEMBERED:
            _WRITTEN.clear()
        _WRITTEN[id(record)] = record, as_data(record)
    return _WRITTEN[id(record)][1]


def write_stored(record: Frozen) -> str:
    return compact_json(with_format(as_data(record)))


def read_stored(kind: type[_Record], stored_as: ValueKind, id: str, text: str) -> _Record:
    """Read a record that has a key of its own, which ends in its id."""
    data = read_and_upgrade(stored_as, text)
    if data.get("id") != id:
        raise RefusedError("its id is not that of its key.")
    return read_record(kind, data)
