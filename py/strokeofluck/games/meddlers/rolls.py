"""Declares The Meddlers' rolls: one pool, a contest, a group's, and damage."""

from fractions import Fraction
from functools import partial

from ...dice import Chances, Faces, Outcome, Plain, Roll, RollError, Row, check_dice, replace
from ...notation.damage_types import damage_type
from .odds import all_succeed, side_odds, success_chance
from .pools import HIGHEST_RESULT, Mechanic, Pool, Side, succeeds

MOST_AGGRESSORS = 20


class OnePool(Roll):
    pool: Pool
    mechanic: Mechanic | None = None
    """None follows the table."""

    def roll(self, faces: Faces) -> Outcome:
        row = self.pool.roll("Pool", self.mechanic, faces)
        return Outcome((row,), row.total)

    def dice_used(self) -> tuple[int, float]:
        return _dice_in(self.pool)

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
            if isinstance(side, int) and not 1 <= side <= HIGHEST_RESULT:
                raise RollError(f"A known result is 1 to {HIGHEST_RESULT:,}, not {side}.")

    def roll(self, faces: Faces) -> Outcome:
        aggressor = _rolled(self.aggressor, "Acting", self.mechanic, faces)
        aggressor = replace(aggressor, printed_name="Aggressor")
        return _contested(aggressor, _rolled(self.opposing, "Opposing", self.mechanic, faces))

    def dice_used(self) -> tuple[int, float]:
        return _dice_in(self.aggressor, self.opposing)

    def odds(self) -> Chances:
        return replace(side_odds(self.aggressor, self.mechanic), title="The acting side’s result")

    def chance(self) -> Fraction:
        return success_chance(self.aggressor, self.opposing, self.mechanic)

    def __str__(self) -> str:
        return f"{self.mechanic or 'pool'} {self.aggressor} vs {self.opposing}"


class GroupContest(Roll):
    aggressors: tuple[Pool, ...]
    opposing: Side
    mechanic: Mechanic | None = None
    """None follows the table."""

    def _check(self) -> None:
        if (count := len(self.aggressors)) > MOST_AGGRESSORS:
            raise RollError(f"A group can have at most {MOST_AGGRESSORS} aggressors, not {count}.")
        Contest(self.aggressors[0], self.opposing)  # refuses a known result that is out of range
        check_dice(*self.dice_used())

    def parts(self) -> tuple[Contest, ...]:
        return tuple(Contest(pool, self.opposing, self.mechanic) for pool in self.aggressors)

    def dice_used(self) -> tuple[int, float]:
        return _dice_in(*self.aggressors, self.opposing)

    def roll(self, faces: Faces) -> Outcome:
        ours = []
        for number, pool in enumerate(self.aggressors, 1):
            row = pool.roll(f"Acting {number}", self.mechanic, faces)
            ours.append((replace(row, printed_name=f"Aggressor {number}"), faces.end_part()))
        opposing = _rolled(self.opposing, "Opposing", self.mechanic, faces)
        theirs = faces.end_part(shared=True)
        rolls = tuple(replace(_contested(row, opposing), faces=own + theirs) for row, own in ours)
        rows = (*(row for row, _ in ours), opposing)
        return Outcome(rows, 0, opposing.total, all(each.success for each in rolls), rolls=rolls)

    def chance(self) -> Fraction:
        return all_succeed(self.aggressors, self.opposing, self.mechanic)

    def __str__(self) -> str:
        pools = ", ".join(map(str, self.aggressors))
        return f"{self.mechanic or 'pool'} {pools} vs {self.opposing}"


class Damage(Roll):
    dice: Plain

    @property
    def least(self) -> int:
        return damage_type(self.dice.labels).least

    def dice_used(self) -> tuple[int, float]:
        return self.dice.dice_used()

    def roll(self, faces: Faces) -> Outcome:
        outcome = self.dice.roll(faces)
        dealt = max(self.least, outcome.value)
        is_raised = dealt > max(0, outcome.value)
        return replace(outcome, value=dealt, is_damage=True, is_raised=is_raised)

    def odds(self) -> Chances:
        results = self.dice.odds().results.mapped(partial(max, self.least))
        return Chances(results, results.mean())

    def __str__(self) -> str:
        return f"damage {self.dice}"


MeddlersRoll = Contest | GroupContest | OnePool | Damage


def _rolled(side: Side, name: str, mechanic: Mechanic | None, faces: Faces) -> Row:
    if isinstance(side, int):
        return Row(name, (), side, given=True)
    return side.roll(name, mechanic, faces)


def _contested(aggressor: Row, opposing: Row) -> Outcome:
    success = succeeds(aggressor.total, opposing.total)
    rows = aggressor, replace(opposing, opposes=True)
    return Outcome(rows, aggressor.total, opposing.total, success)


def _dice_in(*sides: Side) -> tuple[int, float]:
    count = sum(side.count for side in sides if isinstance(side, Pool))
    return count, count
