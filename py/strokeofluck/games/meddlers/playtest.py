"""Works out what each mechanic did in a table's contests, and what the others would have done."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from ...dice import Outcome, Roll, Row, Several
from ...dice.ordinary_luck import SuccessCount, add_a_roll
from ..base import Try
from .odds import side_odds, stroke_chance
from .other_mechanics import chance_under
from .pools import DEFAULT_MECHANIC, MECHANICS, Mechanic, Pool, Side, had_stroke
from .rolls import Contest, GroupContest, OnePool
from .words import MECHANIC_NAMES

PoolRoll = OnePool | Contest | GroupContest
_NEGLIGIBLE = 1e-13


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


class CountBesideOdds:
    def __init__(self) -> None:
        self.tries = self.seen = 0
        self.predicted = Fraction(0)
        self.count = SuccessCount()

    def add(self, one: Try) -> None:
        self.tries += 1
        self.seen += one.came_off
        self.predicted += one.chance


class JudgedContests:
    """Adds up contests under one mechanic. A bonus die that was never rolled counts by chance."""

    def __init__(self) -> None:
        self.contests = self.uneven = self.turned = self.open = 0
        self.successes = self.smaller_won = self.open_turned = Fraction(0)

    def add(self, contest: Contest, outcome: Outcome, chance: Fraction) -> None:
        self.contests += 1
        self.successes += chance
        turned = 1 - chance if outcome.success else chance
        if turned in (0, 1):
            self.turned += int(turned)
        else:
            self.open += 1
            self.open_turned += turned
        ours, theirs = _size(contest.aggressor), _size(contest.opposing)
        if ours != theirs:
            self.uneven += 1
            self.smaller_won += chance if ours < theirs else 1 - chance


class MechanicPlayed:
    def __init__(self) -> None:
        self.successes, self.strokes = CountBesideOdds(), CountBesideOdds()
        self.ties = 0
        self.best_stroke: tuple[int, str] | None = None
        self.under = {mechanic: JudgedContests() for mechanic in MECHANICS}


class Playtest:
    def __init__(self) -> None:
        self.played: dict[Mechanic, MechanicPlayed] = {}

    def add(self, roll: Roll, outcome: Outcome, who: Sequence[str], against: str) -> Iterator[None]:
        """Take rolls newest first, and pause between steps, since one roll can take long."""
        singles = roll.singles_with(outcome) if isinstance(roll, Several) else [(roll, outcome)]
        for each, its in singles:
            if isinstance(each, PoolRoll) and each.mechanic:
                played = self.played.setdefault(each.mechanic, MechanicPlayed())
                acting = len(each.parts()) or 1
                _add_strokes(played, each, its, [*[*who, *[""] * acting][:acting], against])
                yield from _add_contests(played, each, its)


def _add_contests(played: MechanicPlayed, roll: PoolRoll, outcome: Outcome) -> Iterator[None]:
    tries = []
    for one in success_tries(roll, outcome):
        tries.append(one)
        yield
    if not tries:
        return
    counts = [float(1 - tries[0].chance), float(tries[0].chance)]
    if isinstance(roll, GroupContest):
        counts = [0.0] * (len(tries) + 1)
        yield from _how_many_succeed(roll, counts)
    played.successes.count.add(counts)
    for (contest, its), one in zip(contests_in(roll, outcome), tries, strict=True):
        played.successes.add(one)
        played.ties += its.value == its.opposing
        for mechanic, judged in played.under.items():
            if (under := chance_under(mechanic, its)) is not None:
                judged.add(contest, its, under)


def _add_strokes(
    played: MechanicPlayed, roll: PoolRoll, outcome: Outcome, names: list[str]
) -> None:
    sides = zip(stroke_tries(roll, outcome), sides_in(roll, outcome), names, strict=False)
    for one, (_, row), name in sides:
        if one is None:
            continue
        played.strokes.add(one)
        played.strokes.count.add([float(1 - one.chance), float(one.chance)])
        if one.came_off and (not played.best_stroke or row.total >= played.best_stroke[0]):
            played.best_stroke = (row.total, name)  # of equals, the first to roll it


def _size(side: Side) -> int:
    return side.count * side.sides if isinstance(side, Pool) else 0


def _how_many_succeed(group: GroupContest, counts: list[float]) -> Iterator[None]:
    """Fill in the chance of each count. Contests are independent only given the opposing result."""
    ours = []
    for pool in group.aggressors:
        results = _results(pool, group.mechanic)
        ours.append([*accumulate(results[::-1])][::-1])
        yield
    for result, chance in enumerate(_results(group.opposing, group.mechanic)):
        if chance > _NEGLIGIBLE:
            weights = [chance]
            for at_least in ours:
                wins = min(1.0, at_least[result]) if result < len(at_least) else 0.0
                weights = add_a_roll(weights, (1 - wins, wins))
            counts[:] = map(sum, zip(counts, weights, strict=True))
            yield


@lru_cache(maxsize=8)
def _results(side: Side, mechanic: Mechanic | None) -> list[float]:
    odds = side_odds(side, mechanic).results
    return [odds.weights.get(result, 0) / odds.total for result in range(odds.high + 1)]
