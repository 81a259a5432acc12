"""The jobs, for our engine. This file is also run inside the browser."""

from time import perf_counter

from strokeofluck import RollError, odds
from strokeofluck.dice.plain.expression import Best, Quotient
from strokeofluck.dice.plain.operations import Explode, Keep
from strokeofluck.dice.plain.term import Term
from strokeofluck.dice.plain_roll import Plain
from strokeofluck.games.lines import parse
from strokeofluck.games.meddlers.odds import _pool_spread, success_chance
from strokeofluck.games.meddlers.pools import MECHANICS, Pool
from strokeofluck.games.meddlers.rolls import Contest, GroupContest
from strokeofluck.web.odds.screen import chart, title

POOLS = range(1, 11)
GROUP = (5, 3, 2, 4)


def contest(count):
    return lambda: Contest(Pool(count), Pool(count), "stroke").chance()


def grid():
    pools = [Pool(count) for count in POOLS]
    return [success_chance(a, b, rule) for rule in MECHANICS for a in pools for b in pools]


def plain(count, sides, *operations):
    return lambda: Plain(Term(count, sides, operations=operations)).odds().results


JOBS = {
    "stroke 6d4 vs 6d4": contest(6),
    "stroke 30d4 vs 30d4": contest(30),
    "three mechanics, pools 1–10 against 1–10": grid,
    "100d6": plain(100, 6),
    "30d100": plain(30, 100),
    "4d6kh3": plain(4, 6, Keep("kh", 3)),
    "20d10kh10": plain(20, 10, Keep("kh", 10)),
    "max(1d8!,1d6!)": lambda: (
        Plain(Best(tuple(Term(1, n, False, (Explode(False),)) for n in (8, 6)))).odds().results
    ),
    "20d6/2": lambda: Plain(Quotient(Term(20, 6), 2)).odds().results,
    "stroke 5d4, 3d4, 2d4, 4d4 vs 3d4": lambda: GroupContest(
        tuple(map(Pool, GROUP)), Pool(3), "stroke"
    ).chance(),
}

# Each grows with {n} until it is out of reach.
FAMILIES = (
    *(
        "{n}d6",
        "{n}d100",
        "1d{n}",
        "{n}d6!",
        "{n}d10!cs>=8",
        "{n}d20ro1",
        "{n}d6dl1",
        "{n}d100kh4",
    ),
    *("{n}d10!!kh3", "{n}d10!kh3", "{n}d10kh3!", "{n}d6ro1!kh3", "{n}d6kh4ro1kh2", "2d{n}kh1"),
    *("1d{n}*1d{n}", "{n}d100+{n}d20", "1d6!+1d{n}", "3d{n}!", "1d{n}!ro{n}"),
    *("{n}d10!>=8", "max({n}d100,{n}d20!)", "{n}d100/7"),
)


def timed(job):
    start = perf_counter()
    return job(), (perf_counter() - start) * 1e3


def cold(name):
    _pool_spread.cache_clear()
    return timed(JOBS[name])[1]


def answered(line):
    try:
        return bool(odds(line))
    except RollError:
        return False


def on_the_odds_screen(line):
    """Milliseconds to work out and draw a line's chart, or to say that it is out of reach."""
    roll = parse(line)
    return timed(lambda: (title(roll), chart(roll, "exactly")))[1]
