"""Defines the public Python interface. docs/api.md describes it."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from .dice import Critical, Faces, Frozen, Outcome, Roll, RollError, Source, fair_face, replace
from .games import verdict_of
from .games.house_rules import HouseRules, with_house_rules
from .games.lines import parse
from .games.meddlers.pools import DEFAULT_MECHANIC, MECHANICS, Mechanic
from .words.verdict import row_text

__all__ = ["DEFAULT_MECHANIC", "MECHANICS", "Odds", "Result", "odds", "parse_under", "roll"]


_JUDGED = ("opposing", "success", "band", "modifier", "margin", "critical")


class Result(Frozen):
    """Holds a roll that was made. Fields that do not apply are None."""

    line: str
    value: int | None
    opposing: int | None
    success: bool | None
    band: str | None
    modifier: int | None
    margin: int | None
    critical: Critical | None
    dice: tuple[int, ...]
    rolls: tuple[Result, ...] | None
    text: str

    def __str__(self) -> str:
        return self.text


class Odds(Frozen):
    """Holds a roll's exact odds. Fields that do not apply are None."""

    line: str
    success: Fraction | None
    values: dict[int, Fraction]
    rest: Fraction
    mean: Fraction | None
    bands: dict[str, Fraction] | None
    rolls: tuple[Odds, ...] | None


def roll(
    line: str,
    *,
    mechanic: Mechanic = DEFAULT_MECHANIC,
    extremes: bool = False,
    dice: Iterable[int] | None = None,
    source: Source = fair_face,
) -> Result:
    """Roll a line. `dice` gives faces already rolled; otherwise `source(sides)` gives each."""
    roll = parse_under(line, mechanic, extremes)
    faces = Faces(source=source) if dice is None else Faces(dice)
    return _result(roll, roll.roll(faces), faces.finish())


def _result(roll: Roll, outcome: Outcome, dice: tuple[int, ...]) -> Result:
    pairs = zip(roll.parts(), outcome.rolls, strict=True)
    rolls = tuple(_result(part, its, its.faces) for part, its in pairs)
    words = verdict_of(roll, outcome)
    rows = (row_text(replace(row, name=row.printed_name or row.name)) for row in outcome.rows)
    judged = {name: getattr(outcome, name) for name in _JUDGED}
    text = "\n".join([str(words), *rows, words.full_reason])
    value = None if rolls else outcome.value
    return Result(str(roll), value, dice=dice, rolls=rolls or None, text=text, **judged)


def odds(line: str, *, mechanic: Mechanic = DEFAULT_MECHANIC, extremes: bool = False) -> Odds:
    """Return the exact odds of a line. Refuses one whose odds would take too long."""
    return _odds(parse_under(line, mechanic, extremes))


def _odds(roll: Roll) -> Odds:
    if parts := roll.parts():
        each = {part: _odds(part) for part in set(parts)}
        rolls = tuple(map(each.__getitem__, parts))
        return Odds(str(roll), roll.chance(), {}, Fraction(1), None, None, rolls)
    chances = roll.odds()
    results = chances.results
    values = {value: Fraction(weight, results.total) for value, weight in results.weights.items()}
    return Odds(str(roll), roll.chance(), values, results.rest, chances.mean, chances.bands, None)


def parse_under(line: str, mechanic: Mechanic, extremes: bool) -> Roll:
    if mechanic not in MECHANICS:
        raise RollError(f"The mechanic is one of {', '.join(MECHANICS)}, not {mechanic!r}.")
    rules = replace(HouseRules(), mechanic=mechanic, extremes=bool(extremes))
    return with_house_rules(parse(line), rules)
