"""Declares the format's number, and the path from every released format to the present one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal

from ...campaign.limits import RefusedError
from ..strict_json import Data, an_integer, an_object, json_object, required
from . import format_2, format_3

ValueKind = Literal["table", "roll", "play", "link", "removed", "import"]
"""A backup is a table with a list of rolls."""

FORMAT = 4
STEPS: dict[tuple[ValueKind, int], Callable[[Data], Data]] = {
    ("table", 2): format_2.table,
    ("removed", 2): partial(format_2.in_removed, format_2.table),
    ("link", 2): format_2.link,
    ("roll", 2): format_2.entry,
    ("play", 2): format_2.play,
    ("table", 3): format_3.table,
    ("removed", 3): partial(format_2.in_removed, format_3.table),
    ("link", 3): format_3.link,
    ("play", 3): format_3.play,
    ("roll", 3): format_3.entry,
}
"""Each step takes one kind of data from that format to the next. With none, it is unchanged."""
OTHER_CAMPAIGNS = "other_campaigns"


class NewerFormatError(RefusedError): ...


def with_format(data: Mapping[str, object]) -> Data:
    return {"format": FORMAT, **data}


def format_of(data: Mapping[str, object]) -> int:
    format: int = required(data, "format", an_integer)
    if format > FORMAT:
        cause = "This comes from a newer version of Stroke of Luck."
        raise NewerFormatError(f"{cause} Update the app, then try again.")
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
