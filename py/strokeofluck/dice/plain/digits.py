"""Declares digit dice, such as `dd66`: one die for each digit, read as tens and units."""

from ..errors import RollError
from ..faces import Faces
from ..frozen import Frozen
from ..roll import Die, Row


class Digits(Frozen):
    sizes: tuple[int, ...]

    def _check(self) -> None:
        if len(self.sizes) < 2 or not all(2 <= size <= 9 for size in self.sizes):
            raise RollError("Digit dice have two or more digits from 2 to 9, as in dd66.")

    @property
    def count(self) -> int:
        return len(self.sizes)

    @property
    def explodes(self) -> bool:
        return False

    def expected_dice(self) -> float:
        return self.count

    def roll(self, faces: Faces) -> Row:
        dice = tuple(
            Die(size, faces.draw(size, f"digit {place} of {self.count}", row=str(self)))
            for place, size in enumerate(self.sizes, 1)
        )
        return Row(str(self), dice, int("".join(str(die.value) for die in dice)))

    def __str__(self) -> str:
        return "dd" + "".join(map(str, self.sizes))
