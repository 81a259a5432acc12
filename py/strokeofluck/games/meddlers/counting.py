"""Counts a roll's successes and Strokes, for the night's tally and the playtest report alike."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from ...dice import Outcome, Row
from ..base import Try
from .odds import stroke_chance
from .pools import DEFAULT_MECHANIC, Side, had_stroke
from .rolls import Contest, GroupContest, OnePool
from .words import MECHANIC_NAMES

PoolRoll = OnePool | Contest | GroupContest


def contests_in(roll: PoolRoll, outcome: Outcome) -> list[tuple[Contest, Outcome]]:
    if isinstance(roll, GroupContest):
        return list(zip(roll.parts(), outcome.rolls, strict=True))
    return [(roll, outcome)] if isinstance(roll, Contest) else []


def sides_in(roll: PoolRoll, outcome: Outcome) -> list[tuple[Side, Row]]:
    """List each side with its dice. A group's opposing side comes once, and last."""
    if isinstance(roll, OnePool):
        return [(roll.pool, outcome.rows[0])]
    contests = contests_in(roll, outcome)
    acting = [(contest.aggressor, its.rows[0]) for contest, its in contests]
    return [*acting, (roll.opposing, contests[0][1].rows[1])]


def success_tries(roll: PoolRoll, outcome: Outcome) -> Iterator[Try]:
    what = f"Successes, {MECHANIC_NAMES[roll.mechanic or DEFAULT_MECHANIC]}"
    return (Try(what, _chance(each), bool(its.success)) for each, its in contests_in(roll, outcome))


def stroke_tries(roll: PoolRoll, outcome: Outcome) -> Iterator[Try | None]:
    """Yield a try for each of `sides_in`, or None where that side could have no Stroke."""
    for side, row in sides_in(roll, outcome):
        chance = roll.mechanic == "stroke" and stroke_chance(side, roll.mechanic)
        yield Try("Strokes, by pool", chance, had_stroke(row)) if chance else None


@lru_cache(maxsize=2048)
def _chance(contest: Contest) -> Fraction:
    return contest.chance()
