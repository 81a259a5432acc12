"""JSON from outside: parsed without risk, then checked field by field."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping
from itertools import accumulate
from typing import Any

from ..campaign.limits import RefusedError, without_half_emoji

Check = Callable[[object], Any]

_MOST_DEPTH = 20
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def leading_value(text: str, start: int = 0) -> tuple[object, str]:
    """The JSON value at `start`, and the text after it."""
    # Deep nesting can overflow the browser's stack, which would end Python for good.
    data = text[start:].encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(data.translate(None, _NOT_STRUCTURE).split(b'"')[::2])
    if max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > _MOST_DEPTH:
        raise RefusedError("its brackets are nested too deeply")
    try:
        value, end = json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
            raise RefusedError("it is cut short") from None
        raise RefusedError(f"it breaks at line {error.lineno}, column {error.colno}") from None
    except ValueError:
        raise RefusedError("it holds a number that is too long") from None
    return value, text[end:]


def json_object(text: str) -> dict[str, Any]:
    value, rest = leading_value(text.strip())
    if rest:
        raise RefusedError("it has more text after its end")
    return an_object(value)


def required(data: Mapping[str, object], key: str, check: Check) -> Any:
    if key not in data:
        raise RefusedError(f'"{key}" is missing')
    try:
        return check(data[key])
    except RefusedError as fault:
        raise RefusedError(f'"{key}": {fault}') from None


def an_object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise RefusedError("it should be an object")
    return value


def a_list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise RefusedError("it should be a list")
    return value


def a_text(value: object) -> str:
    if not isinstance(value, str):
        raise RefusedError("it should be text")
    return without_half_emoji(value)


def a_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise RefusedError("it should be true or false")
    return value


def an_integer(value: object) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise RefusedError("it should be a whole number")
    return value


def between(low: int, high: int) -> Check:
    def check(value: object) -> int:
        number = an_integer(value)
        if not low <= number <= high:
            raise RefusedError(f"it should be from {low:,} to {high:,}")
        return number

    return check


def one_of(choices: Collection[str]) -> Check:
    def check(value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise RefusedError(f"it should be one of {', '.join(map(compact_json, choices))}")
        return value

    return check


def or_null(check: Check) -> Check:
    return lambda value: None if value is None else check(value)
