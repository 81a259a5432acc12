"""Parses JSON from outside without risk, and checks it field by field."""

import json
from collections.abc import Callable, Collection, Mapping
from itertools import accumulate
from typing import Any, TypeVar

from ..campaign.limits import RefusedError, without_half_emoji

_Value = TypeVar("_Value")
Data = dict[str, Any]
Check = Callable[[object], Any]

_MOST_DEPTH = 20
_MOST_DEPTH_FROM_ELSEWHERE = 60  # a character sheet has folders within folders
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class _ShallowDecoder(json.JSONDecoder):
    """Refuses deep nesting, which would overflow the browser's stack and end Python for good."""

    def __init__(self, most_depth: int = _MOST_DEPTH) -> None:
        super().__init__()
        self._most_depth = most_depth

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        data = s[idx:].encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
        brackets = b"".join(data.translate(None, _NOT_STRUCTURE).split(b'"')[::2])
        depths = list(accumulate(map(_STEP.__getitem__, brackets), initial=0))
        if max(depths) > self._most_depth:
            raise RefusedError("its brackets are nested too deeply.")
        try:
            return super().raw_decode(s, idx)
        except json.JSONDecodeError as error:
            if depths[-1] > 0 and "\n" not in s[error.pos :].strip():
                raise RefusedError("it is cut short.") from None
            raise RefusedError(f"it breaks at line {error.lineno}, column {error.colno}.") from None
        except ValueError:
            raise RefusedError("it holds a number that is too long.") from None


def leading_value(text: str, start: int = 0) -> tuple[Any, str]:
    """Return the JSON value at `start`, and the text after it."""
    value, end = _ShallowDecoder().raw_decode(text, start)
    return value, text[end:]


def json_from_elsewhere(text: str, looks_like: str) -> Any:
    """Parse what another program wrote. A refusal says what it `looks_like`."""
    try:
        return json.loads(text, cls=_ShallowDecoder, most_depth=_MOST_DEPTH_FROM_ELSEWHERE)
    except ValueError as fault:
        said = f"This looks like {looks_like}, but it is cut short or damaged: {fault}"
        raise RefusedError(said) from None


def json_object(text: str | bytes) -> dict[str, Any]:
    try:
        return an_object(json.loads(text, cls=_ShallowDecoder))
    except json.JSONDecodeError:
        raise RefusedError("it has more data after its end.") from None


def required(data: Mapping[str, object], key: str, check: Check) -> Any:
    if key not in data:
        raise RefusedError(f'"{key}" is missing')
    try:
        return check(data[key])
    except RefusedError as fault:
        raise RefusedError(f'"{key}": {fault}') from None


def _of_type(kind: type[_Value], wanted: str) -> Callable[[object], _Value]:
    def check(value: object) -> _Value:
        if not isinstance(value, kind):
            raise RefusedError(f"it should be {wanted}.")
        return value

    return check


an_object: Callable[[object], Data] = _of_type(dict, "an object")
a_list: Callable[[object], list[object]] = _of_type(list, "a list")
a_flag = _of_type(bool, "true or false")


def a_text(value: object) -> str:
    if not isinstance(value, str):
        raise RefusedError("it should be text.")
    return without_half_emoji(value)


def an_integer(value: object) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise RefusedError("it should be a whole number.")
    return value


def a_number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise RefusedError("it should be a number.")
    return value


def between(low: int, high: int) -> Check:
    def check(value: object) -> int:
        number = an_integer(value)
        if not low <= number <= high:
            raise RefusedError(f"it should be from {low:,} to {high:,}.")
        return number

    return check


def one_of(choices: Collection[str]) -> Check:
    def check(value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise RefusedError(f"it should be one of {', '.join(map(compact_json, choices))}.")
        return value

    return check
