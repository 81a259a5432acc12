"""The refusals that users see."""

from __future__ import annotations


class RollError(ValueError):
    """A refusal, worded for the person who asked.

    `position` is the index in the line of the character at fault, where there is one.
    """

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.position = position


class LineError(RollError):
    """A line that cannot be read, with whole lines that may be what was meant."""

    def __init__(self, cause: str, position: int | None, offers: tuple[str, ...] = ()) -> None:
        quoted = " or ".join(f'"{line}"' for line in offers)
        super().__init__(f"{cause} Try {quoted}." if offers else cause, position)
        self.cause = cause
        self.offers = offers


class OutOfReachError(RollError):
    """The line rolls, but its exact odds cannot be had quickly."""

    def __init__(self, cause: str = "would take too long to work out") -> None:
        super().__init__(f"The exact odds of this line {cause}. It can still be rolled.")
