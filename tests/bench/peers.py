"""One cold run of one job: `python -m tests.bench.peers LIBRARY JOB`. Imports are not timed."""

import json
import sys
import warnings
from fractions import Fraction
from functools import cache

import icepool
from dyce import H, P, explode_n

import strokeofluck.dice.odds.expression  # noqa: F401
from tests.bench.jobs import GROUP, JOBS, POOLS, timed

# Both libraries cut explosions off. This deep, what they lose is under one in a million.
DEPTH = 9


@cache
def icepool_side(count, mechanic):
    if mechanic == "sum":
        return count @ icepool.d4
    if mechanic == "highest" or count == 1:
        return icepool.d4.highest(count)
    # Two 4s are the top two dice summing to 8, so only those are looked at.
    top_two = icepool.d4.pool(count).highest(2).expand()
    return top_two.map(lambda second, best: icepool_stroke() if second == 4 else best, star=True)


@cache
def icepool_stroke():
    return 4 + icepool.d4.explode(depth=DEPTH)


def icepool_contest(a, b, mechanic):
    return (icepool_side(a, mechanic) >= icepool_side(b, mechanic)).probability(True)


@cache
def dyce_side(count, mechanic):
    if mechanic == "sum":
        return count @ H(4)
    if mechanic == "highest" or count == 1:
        return H(4).order_stat_for_n_at_pos(count, count - 1)
    stroke, counts = dyce_stroke(), {}
    for (second, best), ways in (count @ P(4)).rolls_with_counts(-2, -1):
        for result, weight in stroke.items() if second == 4 else [(best, stroke.total)]:
            counts[result] = counts.get(result, 0) + ways * weight
    return H(counts)


@cache
def dyce_stroke():
    return explode_n(H(4), n=DEPTH) + 4


def dyce_contest(a, b, mechanic):
    outcomes = dyce_side(a, mechanic).ge(dyce_side(b, mechanic))
    return Fraction(outcomes.get(True, 0), outcomes.total)


def icepool_group():
    ours, theirs = [icepool_side(n, "stroke") for n in GROUP], icepool_side(3, "stroke")
    return (icepool.lowest(*ours) >= theirs).probability(True)


def dyce_group():
    ours, theirs = [dyce_side(n, "stroke") for n in GROUP], dyce_side(3, "stroke")
    outcomes = P(*ours).at(0).ge(theirs)
    return Fraction(outcomes.get(True, 0), outcomes.total)


def jobs_of(contest, add, keep, best, group):
    mechanics = ("highest", "sum", "stroke")
    return (
        lambda: contest(6, 6, "stroke"),
        lambda: contest(30, 30, "stroke"),
        lambda: [contest(a, b, rule) for rule in mechanics for a in POOLS for b in POOLS],
        lambda: add(100, 6),
        lambda: add(30, 100),
        lambda: keep(4, 6, 3),
        lambda: keep(20, 10, 10),
        best,
        lambda: add(20, 6) // 2,
        group,
    )


LIBRARIES = {
    "ours": tuple(JOBS.values()),
    "icepool": jobs_of(
        icepool_contest,
        lambda count, sides: count @ icepool.d(sides),
        lambda count, sides, kept: icepool.d(sides).highest(count, kept),
        lambda: icepool.highest(*(icepool.d(n).explode(depth=DEPTH) for n in (8, 6))),
        icepool_group,
    ),
    "dyce": jobs_of(
        dyce_contest,
        lambda count, sides: count @ H(sides),
        lambda count, sides, kept: (count @ P(sides)).at(slice(-kept, None)),
        lambda: P(*(explode_n(H(n), n=DEPTH) for n in (8, 6))).at(-1),
        dyce_group,
    ),
}


def summary(answer):
    """One number, to show that all three worked out the same thing."""
    return float(
        sum(answer) if isinstance(answer, list) else getattr(answer, "mean", lambda: answer)()
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # dyce calls some of its fastest methods experimental
    answer, milliseconds = timed(LIBRARIES[sys.argv[1]][int(sys.argv[2])])
    print(json.dumps([milliseconds, summary(answer)]))
