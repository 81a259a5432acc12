"""Declares the reaction roll, the luck roll, the check, its contest and the Die of Destiny."""

from fractions import Fraction
from itertools import product
from typing import Literal

from ...dice import Chances, Critical, Die, Faces, Frozen, Outcome, Roll, RollError, Row, replace
from ...dice.distribution import Distribution, certain, sum_of_dice, uniform

Gift = Literal["luck", "serendipity"]

MOST_REACTION_BONUS = 20
MOST_LUCK_BONUS = 6
TARGETS = range(3, 100)
LUCK_TARGET = 10
LUCK_TRIES = 3
SERENDIPITY_TOTAL = 3
EXTREME_MODIFIER = 10
LUCK_WAIT_MINUTES = {"luck": 60, "extraordinary": 30, "ridiculous": 10}


class Band(Frozen):
    name: str
    modifier: int
    up_to: int | None


BANDS = (
    Band("Disastrous", -10, 0),
    Band("Very Bad", -8, 3),
    Band("Bad", -5, 6),
    Band("Poor", -3, 9),
    Band("Neutral", 0, 12),
    Band("Good", 3, 15),
    Band("Very Good", 5, 18),
    Band("Excellent", 10, None),
)


def band_of(total: int) -> Band:
    return next(band for band in BANDS if band.up_to is None or total <= band.up_to)


def passes(total: int, target: int) -> bool:
    return total <= 4 or total <= min(target, 16)


def critical(total: int, target: int) -> Critical | None:
    if total <= 4 or (total == 5 and target >= 15) or (total == 6 and target >= 16):
        return "success"
    if total == 18 or (total == 17 and target <= 15) or total >= target + 10:
        return "failure"
    return None


class Reaction(Roll):
    bonus: int = 0
    with_luck: bool = False

    def _check(self) -> None:
        _check_bonus(self.bonus, MOST_REACTION_BONUS, "a reaction")

    def roll(self, faces: Faces) -> Outcome:
        rows, total = _roll_3d6(faces, self.with_luck, lowest=False)
        band = band_of(total + self.bonus)
        return Outcome(rows, total + self.bonus, band=band.name, modifier=band.modifier)

    def odds(self) -> Chances:
        totals = _odds_3d6(self.with_luck, lowest=False).mapped(self.bonus.__add__)
        by_band = totals.mapped(lambda total: BANDS.index(band_of(total)))
        bands = {band.name: by_band.chance(n.__eq__) for n, band in enumerate(BANDS)}
        return Chances(totals, totals.mean(), bands, band_tops=tuple(band.up_to for band in BANDS))

    def favourable(self) -> Fraction:
        return self.odds().results.chance(lambda total: band_of(total).modifier > 0)

    def __str__(self) -> str:
        return _line("reaction", self.bonus, with_luck=self.with_luck)


class LuckRoll(Roll):
    bonus: int = 0
    extremes: bool | None = None
    """None follows the table."""
    with_luck: bool = False
    serendipity: bool = False

    def _check(self) -> None:
        _check_bonus(self.bonus, MOST_LUCK_BONUS, "a luck roll")
        if self.with_luck and self.serendipity:
            raise RollError("Serendipity is spent instead of rolling, so there is no best of 3.")

    @property
    def target(self) -> int:
        return LUCK_TARGET + self.bonus

    def roll(self, faces: Faces) -> Outcome:
        spent = (Row("Serendipity", (), SERENDIPITY_TOTAL),), SERENDIPITY_TOTAL
        rows, total = spent if self.serendipity else _roll_3d6(faces, self.with_luck, lowest=True)
        modifier = self.target - total
        if self.extremes and total == 3:
            modifier = max(modifier, EXTREME_MODIFIER)
        if self.extremes and total == 18:
            modifier = min(modifier, -EXTREME_MODIFIER)
        return _against(self.target, rows, total, modifier)

    def odds(self) -> Chances:
        rolled = _odds_3d6(self.with_luck, lowest=True)
        totals = certain(SERENDIPITY_TOTAL) if self.serendipity else rolled
        return Chances(totals, totals.mean())

    def chance(self) -> Fraction:
        return self.odds().results.chance(lambda total: passes(total, self.target))

    def __str__(self) -> str:
        rule = {None: "", True: "extremes", False: "margins"}[self.extremes]
        spent = "serendipity" if self.serendipity else ""
        return _line("luck", self.bonus, rule, spent, with_luck=self.with_luck)


class Check(Roll):
    base: int
    modifiers: tuple[int, ...] = ()
    with_luck: bool = False

    def _check(self) -> None:
        if self.target < TARGETS[0]:
            rule = f"Below {TARGETS[0]} the task cannot be attempted."
            raise RollError(f"The target comes to {self.target}. {rule}")
        if self.target > TARGETS[-1]:
            raise RollError(f"The target comes to {self.target}, and the limit is {TARGETS[-1]}.")

    @property
    def target(self) -> int:
        return self.base + sum(self.modifiers)

    def roll(self, faces: Faces) -> Outcome:
        return _against(self.target, *_roll_3d6(faces, self.with_luck, lowest=True))

    def odds(self) -> Chances:
        totals = _odds_3d6(self.with_luck, lowest=True)
        return Chances(totals, totals.mean())

    def chance(self) -> Fraction:
        return self.odds().results.chance(lambda total: passes(total, self.target))

    def __str__(self) -> str:
        modifiers = "".join(f"{modifier:+}" for modifier in self.modifiers)
        return _line(f"check {self.base}{modifiers}", 0, with_luck=self.with_luck)


class SkillContest(Roll):
    """Both sides make a check, and the margins alone decide."""

    first: Check
    second: Check

    def roll(self, faces: Faces) -> Outcome:
        first, second = self.first.with_luck, self.second.with_luck
        our_rows, ours = _roll_3d6(faces, first, lowest=True, whose="First side")
        their_rows, theirs = _roll_3d6(faces, second, lowest=True, whose="Second side")
        margin = (self.first.target - ours) - (self.second.target - theirs)
        rows = (*our_rows, *(replace(row, opposes=True) for row in their_rows))
        return Outcome(rows, ours, theirs, margin > 0, margin=margin)

    def odds(self) -> Chances:
        return replace(self.first.odds(), title="The first side's total")

    def chance(self) -> Fraction:
        ours, theirs = self.first.odds().results, self.second.odds().results
        lead = self.first.target - self.second.target
        pairs = product(ours.weights.items(), theirs.weights.items())
        wins = sum(ways * more for (total, ways), (other, more) in pairs if total - other < lead)
        return Fraction(wins, ours.total * theirs.total)

    def __str__(self) -> str:
        return f"{self.first} vs {self.second}"


class Destiny(Roll):
    def roll(self, faces: Faces) -> Outcome:
        face = faces.draw(6, "the Die of Destiny")
        return Outcome((Row("Destiny", (Die(6, face),), face),), face, success=_is_good(face))

    def odds(self) -> Chances:
        faces = uniform(range(1, 7))
        return Chances(faces, faces.mean())

    def chance(self) -> Fraction:
        return self.odds().results.chance(_is_good)

    def __str__(self) -> str:
        return "destiny"


UniverseRoll = Reaction | LuckRoll | Check | SkillContest | Destiny


def gift_spent(roll: Roll) -> Gift | None:
    if parts := roll.parts():
        return next(filter(None, map(gift_spent, parts)), None)
    if isinstance(roll, SkillContest):
        return gift_spent(roll.first) or gift_spent(roll.second)
    if isinstance(roll, LuckRoll) and roll.serendipity:
        return "serendipity"
    return "luck" if isinstance(roll, Reaction | LuckRoll | Check) and roll.with_luck else None


def allows_luck(roll: Roll) -> bool:
    return isinstance(roll, Reaction | LuckRoll | Check) and not gift_spent(roll)


def _is_good(face: int) -> bool:
    return face <= 3


def _check_bonus(bonus: int, most: int, roll: str) -> None:
    if abs(bonus) > most:
        raise RollError(f"The broad bonus on {roll} is -{most} to +{most}, not {bonus:+}.")


def _roll_3d6(
    faces: Faces, with_luck: bool, *, lowest: bool, whose: str = ""
) -> tuple[tuple[Row, ...], int]:
    start = f"{whose}, roll" if whose else "Roll"
    names = [f"{start} {n + 1}" for n in range(LUCK_TRIES)] if with_luck else [whose or "3d6"]
    tries = [[faces.draw(6, f"die {n + 1} of 3", row=name) for n in range(3)] for name in names]
    best = (min if lowest else max)(tries, key=sum)
    rows = tuple(
        Row(name, tuple(Die(6, face, shown is best) for face in shown), sum(shown), shown is best)
        for name, shown in zip(names, tries, strict=True)
    )
    return rows, sum(best)


def _odds_3d6(with_luck: bool, *, lowest: bool) -> Distribution:
    return sum_of_dice(3, 6).best_of(LUCK_TRIES if with_luck else 1, lowest=lowest)


def _against(
    target: int, rows: tuple[Row, ...], total: int, modifier: int | None = None
) -> Outcome:
    judged = Outcome(rows, total, success=passes(total, target), modifier=modifier)
    return replace(judged, margin=target - total, critical=critical(total, target))


def _line(start: str, bonus: int, *words: str, with_luck: bool) -> str:
    luck = f"best of {LUCK_TRIES}" if with_luck else ""
    return " ".join(filter(None, (start, f"{bonus:+}" if bonus else "", *words, luck)))
