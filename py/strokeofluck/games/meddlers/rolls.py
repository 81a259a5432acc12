"""The Meddlers' rolls: one pool, a contest, and damage."""

from __future__ import annotations

from bisect import bisect_left
from fractions import Fraction

from ...dice.errors import RollError
from ...dice.faces import Faces
from ...dice.frozen import replace
from ...dice.plain_roll import Plain
from ...dice.roll import Chances, Outcome, Roll, Row
from .odds import side_odds, success_chance
from .pools import D4, MOST_DICE, MOST_RESULT, Mechanic, Pool, Side, succeeds


class OnePool(Roll):
    pool: Pool
    mechanic: Mechanic | None = None
    """None follows the table."""

    def roll(self, faces: Faces) -> Outcome:
        row = self.pool.roll("Pool", self.mechanic, faces)
        return Outcome((row,), row.total)

    def odds(self) -> Chances:
        return side_odds(self.pool, self.mechanic)

    def __str__(self) -> str:
        return f"{self.mechanic or 'pool'} {self.pool}"


class Contest(Roll):
    aggressor: Side
    opposing: Side
    mechanic: Mechanic | None = None
    """None follows the table."""

    def _check(self) -> None:
        if isinstance(self.aggressor, int) and isinstance(self.opposing, int):
            raise RollError("A contest needs dice on at least one side, as in 3d4 vs 4.")
        for side in (self.aggressor, self.opposing):
            if isinstance(side, int) and not 1 <= side <= MOST_RESULT:
                raise RollError(f"A known result is 1 to {MOST_RESULT:,}, not {side}.")

    def roll(self, faces: Faces) -> Outcome:
        aggressor, opposing = (
            Row(name, (), side, given=True)
            if isinstance(side, int)
            else side.roll(name, self.mechanic, faces)
            for name, side in (("Aggressor", self.aggressor), ("Opposing", self.opposing))
        )
        success = succeeds(aggressor.total, opposing.total)
        return Outcome((aggressor, opposing), aggressor.total, opposing.total, success)

    def odds(self) -> Chances:
        return side_odds(self.aggressor, self.mechanic)

    def chance(self) -> Fraction:
        return success_chance(self.aggressor, self.opposing, self.mechanic)

    def nearest_opposing(self, wanted: Fraction) -> Contest:
        """This contest against as many opposing dice as come closest to the wanted chance."""
        sides = self.opposing.sides if isinstance(self.opposing, Pool) else D4
        options = [replace(self, opposing=Pool(n + 1, sides)) for n in range(MOST_DICE)]
        # Each die added can only lower the chance.
        first_below = bisect_left(options, True, key=lambda option: option.chance() <= wanted)
        nearby = options[max(0, first_below - 1) : first_below + 1]
        return min(nearby, key=lambda option: abs(option.chance() - wanted))

    def __str__(self) -> str:
        return f"{self.mechanic or 'pool'} {self.aggressor} vs {self.opposing}"


class Damage(Roll):
    dice: Plain

    def roll(self, faces: Faces) -> Outcome:
        outcome = self.dice.roll(faces)
        return replace(outcome, value=_dealt(outcome.value))

    def odds(self) -> Chances:
        results = self.dice.odds().results.mapped(_dealt)
        return Chances(results, results.mean())

    def __str__(self) -> str:
        return f"damage {self.dice}"


MeddlersRoll = Contest | OnePool | Damage


def _dealt(total: int) -> int:
    return max(0, total)
