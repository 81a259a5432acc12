import os
from collections.abc import Callable, Iterable

from .errors import RollError

Source = Callable[[int], int]
"""A source takes a die's number of sides and returns a face from 1 to that number."""

# Fair dice within the limits never get near this; a loaded source would never stop.
_RUNAWAY = 1_000_000
_SHOW_0_FOR_THEIR_TOP = (10, 100)


def fair_face(sides: int, random_bytes: Callable[[int], bytes] = os.urandom) -> int:
    """Draw a face without bias, by throwing away draws that would favour the low faces."""
    size = (sides.bit_length() + 7) // 8
    span = 1 << 8 * size
    usable = span - span % sides
    while True:
        number = int.from_bytes(random_bytes(size))
        if number < usable:
            return number % sides + 1


class MissingFaceError(RollError):
    """The given faces ran out, and this says which die is wanted next."""

    def __init__(self, given: int, sides: int, row: str, die: str, fate: bool, part: int) -> None:
        self.purpose = f"{row}, {die}" if row else die
        due = f"a d{sides} is due ({self.purpose})"
        super().__init__(f"Too few faces: after the {given} given, {due}.")
        self.sides, self.row, self.die, self.fate, self.part = sides, row, die, fate, part


class Faces:
    """Holds the faces of one roll: those already rolled, and from the source any that are not."""

    def __init__(self, given: Iterable[int | None] = (), source: Source | None = None) -> None:
        self._given = tuple(given)
        self._source = source
        self.drawn: list[int] = []
        self.part = 0
        """This many of the roll's parts have all their own dice."""
        self._part_began = 0

    def draw(self, sides: int, die: str, *, row: str = "", fate: bool = False) -> int:
        place = len(self.drawn)
        if place < len(self._given) and (known := self._given[place]) is not None:
            is_its_top = known == 0 and known is not False and sides in _SHOW_0_FOR_THEIR_TOP
            face = sides if is_its_top else known
        elif self._source is None:
            raise MissingFaceError(place, sides, row, die, fate, self.part)
        elif place >= _RUNAWAY:
            raise RollError(f"The roll had not ended after {_RUNAWAY:,} dice.")
        else:
            face = self._source(sides)
        if isinstance(face, bool) or not isinstance(face, int) or not 1 <= face <= sides:
            raise RollError(f"Face {place + 1} is {face!r}, which a d{sides} cannot show.")
        self.drawn.append(face)
        return face

    def end_part(self, *, shared: bool = False) -> tuple[int, ...]:
        """Return the faces drawn since the last part ended. Those that parts share end none."""
        faces, self._part_began = tuple(self.drawn[self._part_began :]), len(self.drawn)
        self.part += not shared
        return faces

    def finish(self) -> tuple[int, ...]:
        """Return every face drawn. Refuses if given ones are left over."""
        if len(self._given) > len(self.drawn):
            used = f"{len(self.drawn)} of the {len(self._given)} given"
            raise RollError(f"Too many faces: this roll uses {used}.")
        return tuple(self.drawn)
