"""Declares the format's number, and the path from every released format to the present one."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from ...campaign.limits import RefusedError
from ..strict_json import an_integer, an_object, json_object, required

Data = dict[str, Any]
ValueKind = Literal["table", "roll", "play", "link", "removed", "import"]
"""A backup is a table with a list of rolls."""

FORMAT = 3
STEPS: dict[tuple[ValueKind, int], Callable[[Data], Data]] = {}
"""Each step takes one kind of data from that format to the next. With none, it is unchanged.

Formats 2 and 3 only add to the one before, so they need none.
"""


class NewerFormatError(RefusedError): ...


def with_format(data: Mapping[str, object]) -> Data:
    return {"format": FORMAT, **data}


def format_of(data: Mapping[str, object]) -> int:
    format: int = required(data, "format", an_integer)
    if format > FORMAT:
        raise NewerFormatError(
            "This comes from a newer version of Stroke of Luck. Update the app, then try again."
        )
    if format < 1:
        raise RefusedError(f"there is no format {format}.")
    return format


def upgrade(kind: ValueKind, value: object, /, format: int) -> Data:
    data = an_object(value)
    for earlier in range(format, FORMAT):
        data = STEPS.get((kind, earlier), dict)(data)
    return data


def read_and_upgrade(kind: ValueKind, text: str) -> Data:
    data = json_object(text)
    return upgrade(kind, data, format_of(data))
