"""Opposing pools that give an aggressor about the wanted chance, and why none may."""

from __future__ import annotations

from bisect import bisect_left
from fractions import Fraction

from ...dice.frozen import Frozen, replace
from ...words.numbers import percent
from .odds import against_a_stroke, success_chance
from .pools import D4, MOST_DICE, Pool, has_strokes
from .rolls import Contest

_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_A_HANDFUL = 8
_CLOSE = Fraction(5, 100)
_MOST_OTHER_SIZES = 2


class Advice(Frozen):
    offers: tuple[Contest, ...]
    obstacle: str = ""


def find_difficulty(contest: Contest, wanted: Fraction) -> Advice:
    def gap(option: Contest) -> Fraction:
        return abs(option.chance() - wanted)

    sides = contest.opposing.sides if isinstance(contest.opposing, Pool) else D4
    same = sorted(_either_side(contest, sides, wanted), key=gap)
    obstacle = _obstacle(contest, sides, wanted)
    if gap(same[0]) <= _CLOSE and not obstacle:
        return Advice(tuple(same))
    others = [min(_either_side(contest, n, wanted), key=gap) for n in _COMMON_SIDES if n != sides]
    closer = sorted((each for each in others if gap(each) < gap(same[0])), key=gap)
    return Advice((*closer[:_MOST_OTHER_SIZES], same[0]), obstacle)


def _either_side(contest: Contest, sides: int, wanted: Fraction) -> list[Contest]:
    """Of the pools that a GM would pick up, those just above and just below the wanted chance."""
    ours = contest.aggressor
    reach = ours.count * ours.sides if isinstance(ours, Pool) else ours
    most = max(_A_HANDFUL, 2 * reach // sides) if contest.mechanic == "sum" else _A_HANDFUL
    options = [replace(contest, opposing=Pool(n + 1, sides)) for n in range(min(most, MOST_DICE))]
    # Each die added can only lower the chance.
    first_below = bisect_left(options, True, key=lambda option: option.chance() <= wanted)
    return options[max(0, first_below - 1) : first_below + 1]


def _obstacle(contest: Contest, sides: int, wanted: Fraction) -> str:
    aggressor, mechanic = contest.aggressor, contest.mechanic
    if wanted > (best := success_chance(aggressor, Pool(1, sides), mechanic)):
        return f"Even against 1d{sides} they have only {percent(best)}."
    if mechanic == "sum":
        return ""
    if has_strokes(sides, mechanic):
        floor, cause = against_a_stroke(aggressor), "they beat even a Stroke that often"
    else:
        floor = (
            success_chance(aggressor, sides, mechanic)
            if isinstance(aggressor, Pool)
            else Fraction(aggressor >= sides)
        )
        cause = f"{'an' if str(sides)[0] == '8' or sides in (11, 18) else 'a'} {sides} always wins"
    return (
        f"No d{sides} pool gets them below {percent(floor)}, because {cause}."
        if wanted < floor
        else ""
    )
