class RollError(ValueError):
    """Refuses a roll, in words for the person who asked.

    `position` is the index in the line of the character at fault, where there is one.
    """

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.position = position


class LineError(RollError):
    """Refuses a line at the word `near`, and offers whole lines that may be what was meant."""

    def __init__(self, cause: str, position: int, near: str, offers: tuple[str, ...] = ()) -> None:
        self.near, self.offers, self.position, self.cause = near, offers, position, cause
        ValueError.__init__(self, self.worded(with_position=True))

    def worded(self, *, with_position: bool) -> str:
        count = f" (character {(self.position or 0) + 1})" * with_position
        where = f'At "{self.near}"{count}' if self.near else "At the end of the line"
        quoted = " or ".join(f'"{line}"' for line in self.offers)
        return f"{where}: {self.cause}" + f" Try {quoted}." * bool(quoted)


class OutOfReachError(RollError):
    """The line rolls, but its exact odds cannot be had quickly."""

    def __init__(self, cause: str = "would take too long to work out") -> None:
        super().__init__(f"The exact odds of this line {cause}. It can still be rolled.")
