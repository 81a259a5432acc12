"""Declares a pool, and its result under each of the three mechanics."""

from typing import Literal

from ...dice import Die, Faces, Frozen, RollError, Row

Mechanic = Literal["highest", "sum", "stroke"]
MECHANICS: tuple[Mechanic, ...] = ("highest", "sum", "stroke")
DEFAULT_MECHANIC: Mechanic = "highest"

MOST_POOL_DICE = 100
MOST_POOL_SIDES = 100
HIGHEST_RESULT = MOST_POOL_DICE * MOST_POOL_SIDES
D4 = 4


def succeeds(aggressor: int, opposing: int) -> bool:
    return aggressor >= opposing


class Pool(Frozen):
    count: int
    sides: int = D4

    def _check(self) -> None:
        if not 1 <= self.count <= MOST_POOL_DICE:
            raise RollError(f"A pool has 1 to {MOST_POOL_DICE} dice, not {self.count}.")
        if not 2 <= self.sides <= MOST_POOL_SIDES:
            raise RollError(f"A pool's dice are d2 to d{MOST_POOL_SIDES}, not d{self.sides}.")

    def roll(self, name: str, mechanic: Mechanic | None, faces: Faces) -> Row:
        purposes = (f"die {n + 1} of {self.count}" for n in range(self.count))
        shown = [faces.draw(self.sides, purpose, row=name) for purpose in purposes]
        if mechanic == "sum":
            return Row(name, tuple(Die(self.sides, face) for face in shown), sum(shown))
        best = max(shown)
        if not (has_strokes(self.sides, mechanic) and shown.count(D4) >= 2):
            first = shown.index(best)
            dice = tuple(Die(self.sides, face, n == first) for n, face in enumerate(shown))
            return Row(name, dice, best)
        chain: list[int] = []
        while not chain or chain[-1] == D4:
            chain.append(faces.draw(D4, "the Stroke's bonus die", row=name))
        pool = [Die(D4, face, face == D4) for face in shown]
        return Row(name, (*pool, *(Die(D4, face, bonus=True) for face in chain)), D4 + sum(chain))

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


Side = Pool | int
"""A side is a pool to roll, or a result that is already known."""


def had_stroke(row: Row) -> bool:
    return bool(row.dice) and row.dice[-1].bonus


def has_strokes(sides: int, mechanic: Mechanic | None) -> bool:
    return mechanic == "stroke" and sides == D4
