"""Finds opposing pools that give an aggressor about the wanted chance, or why none can."""

from bisect import bisect_left
from fractions import Fraction

from ...dice import Frozen, replace
from ...words.numbers import percent
from .odds import against_a_stroke, success_chance
from .pools import D4, MOST_POOL_DICE, Pool
from .rolls import Contest

_LARGER_DICE = (6, 8, 10, 12, 20)
_A_HANDFUL = 8
_CLOSE = Fraction(5, 100)
_MOST_OTHER_SIZES = 2


class Difficulties(Frozen):
    offers: tuple[Contest, ...]
    obstacle: str = ""


def find_difficulty(contest: Contest, wanted: Fraction) -> Difficulties:
    """Ignore what opposes now, so that looking at one offer leaves the others as they are."""

    def gap(option: Contest) -> Fraction:
        return abs(option.chance() - wanted)

    same = sorted(_either_side(contest, D4, wanted), key=gap)
    obstacle = _obstacle(contest, wanted)
    if gap(same[0]) <= _CLOSE and not obstacle:
        return Difficulties(tuple(same))
    others = [min(_either_side(contest, n, wanted), key=gap) for n in _LARGER_DICE]
    closer = sorted((each for each in others if gap(each) < gap(same[0])), key=gap)
    is_far = closer and gap(same[0]) > 3 * _CLOSE
    return Difficulties((*closer[:_MOST_OTHER_SIZES], *(() if is_far else same[:1])), obstacle)


def _either_side(contest: Contest, sides: int, wanted: Fraction) -> list[Contest]:
    """Return the pools of a handy size just above and just below the wanted chance."""
    ours = contest.aggressor
    reach = ours.count * ours.sides if isinstance(ours, Pool) else ours
    most = max(_A_HANDFUL, 2 * reach // sides) if contest.mechanic == "sum" else _A_HANDFUL
    counts = range(1, min(most, MOST_POOL_DICE) + 1)
    options = [replace(contest, opposing=Pool(count, sides)) for count in counts]
    # Each die added can only lower the chance.
    first_below = bisect_left(options, True, key=lambda option: option.chance() <= wanted)
    return options[max(0, first_below - 1) : first_below + 1]


def _obstacle(contest: Contest, wanted: Fraction) -> str:
    aggressor, mechanic = contest.aggressor, contest.mechanic
    if wanted > (best := success_chance(aggressor, Pool(1), mechanic)):
        return f"Even against 1d4 they have only {percent(best)}."
    if mechanic == "stroke":
        floor, cause = against_a_stroke(aggressor), "they beat even a Stroke that often"
    else:
        floor, cause = success_chance(aggressor, D4, mechanic), "a 4 always wins"
    if mechanic == "sum" or wanted >= floor:
        return ""
    return f"No d4 pool gets them below {percent(floor)}, because {cause}."
