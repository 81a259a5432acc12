"""Works out what each mechanic did in a table's contests, and what the others would have done."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from ...dice.ordinary_luck import SuccessCount, add_a_roll
from ...dice.roll import Outcome, Roll, Row
from ...dice.several import Several
from .odds import side_odds, stroke_chance
from .other_mechanics import chance_under
from .pools import MECHANICS, Mechanic, Pool, Side, had_stroke
from .rolls import Contest, GroupContest, OnePool

_NEGLIGIBLE = 1e-13


class CountBesideOdds:
    def __init__(self) -> None:
        self.tries = self.seen = 0
        self.predicted = Fraction(0)
        self.count = SuccessCount()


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
        results = iter(outcome.rolls or (outcome,))
        for each in roll.singles() if isinstance(roll, Several) else (roll,):
            own = [next(results) for _ in each.parts() or (each,)]
            if isinstance(each, OnePool | Contest | GroupContest) and each.mechanic:
                played = self.played.setdefault(each.mechanic, MechanicPlayed())
                names = [*who, *[""] * len(own)][: len(own)]
                yield from _add(played, each, own, [*names, against])


def _add(
    played: MechanicPlayed,
    roll: OnePool | Contest | GroupContest,
    outcomes: list[Outcome],
    names: list[str],
) -> Iterator[None]:
    rows = [each.rows[0] for each in outcomes]
    if isinstance(roll, OnePool):
        _add_side(played, roll.pool, roll.mechanic, rows[0], names[0])
        return
    contests = roll.parts() if isinstance(roll, GroupContest) else (roll,)
    chances = []
    for contest in contests:
        chances.append(_chance(contest))
        yield
    counts = [float(1 - chances[0]), float(chances[0])]
    if isinstance(roll, GroupContest):
        counts = [0.0] * (len(contests) + 1)
        yield from _how_many_succeed(roll, counts)

    played.successes.count.add(counts)
    for contest, outcome, chance in zip(contests, outcomes, chances, strict=True):
        played.successes.tries += 1
        played.successes.seen += bool(outcome.success)
        played.successes.predicted += chance
        played.ties += outcome.value == outcome.opposing
        for mechanic, judged in played.under.items():
            if (under := chance_under(mechanic, outcome)) is not None:
                judged.add(contest, outcome, under)
    sides = [*(contest.aggressor for contest in contests), roll.opposing]
    for side, row, name in zip(sides, [*rows, outcomes[0].rows[1]], names, strict=True):
        _add_side(played, side, roll.mechanic, row, name)


def _add_side(
    played: MechanicPlayed, side: Side, mechanic: Mechanic | None, row: Row, name: str
) -> None:
    if mechanic != "stroke" or not (chance := stroke_chance(side, mechanic)):
        return
    played.strokes.tries += 1
    played.strokes.predicted += chance
    played.strokes.count.add([float(1 - chance), float(chance)])
    if had_stroke(row):
        played.strokes.seen += 1
        if not played.best_stroke or row.total >= played.best_stroke[0]:  # the first to roll it
            played.best_stroke = (row.total, name)


@lru_cache(maxsize=2048)
def _chance(contest: Contest) -> Fraction:
    return contest.chance()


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
