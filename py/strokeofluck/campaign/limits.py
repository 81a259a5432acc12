"""Sets the limits on every record. A field's annotation carries them to storage and forms."""

import os
from typing import Annotated

LONGEST_NAME = 200
LONGEST_NOTE = 5_000
TIME_DIGITS = 13
TIMES = range(9 * 10 ** (TIME_DIGITS - 1) + 1)
_LONGEST_ID = 40


class RefusedError(ValueError): ...


def new_id() -> str:
    return os.urandom(6).hex()


def stored_length(text: str) -> int:
    """Return its length as a browser counts it, where most emoji are two characters."""
    return len(text) if text.isascii() else len(text.encode("utf-16", "surrogatepass")) // 2 - 1


def without_half_emoji(text: str) -> str:
    """Replace any half of an emoji, since half cannot be written to a file."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def check_name(text: str, what: str = "A name") -> None:
    if len(text) > LONGEST_NAME:
        limit = f"{what} can have at most {LONGEST_NAME} characters"
        raise RefusedError(f"{limit}, and this has {len(text):,}.")


def check_count(count: int, most: int, what: str) -> None:
    if count > most:
        raise RefusedError(f"That would make {count:,} {what}, and the limit is {most:,}.")


def check_id(text: str) -> None:
    if not (len(text) <= _LONGEST_ID and text.isascii() and text.replace("-", "").isalnum()):
        raise RefusedError(f"it should be up to {_LONGEST_ID} letters, digits and hyphens.")


def _check_reference(text: str) -> None:
    if text:
        check_id(text)


Name = Annotated[str, check_name]
"""This repeats a name that is saved elsewhere, and so is not counted again as saved text."""
Id = Annotated[str, check_id]
OptionalId = Annotated[str, _check_reference]
"""This is the id of something that may have gone since, or "" for nothing."""
Time = Annotated[int, TIMES]
"""Times are milliseconds since 1970, UTC."""
