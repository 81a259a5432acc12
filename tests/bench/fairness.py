"""A million contests per mechanic on the real runtime, against the exact odds."""

import json
import math
from collections import Counter

from strokeofluck import odds
from strokeofluck.games.meddlers.pools import MECHANICS
from tests.bench.launching import the_app
from tests.bench.report import table
from tests.browser.phone import python

ROLLS = 1_000_000
BATCH = 50_000
LEAST_EXPECTED = 10
PROGRAM = """
import json
from strokeofluck.dice.faces import Faces, fair_face
from strokeofluck.games.lines import parse

def batch(line, rolls):
    contest, values, successes = parse(line), {}, 0
    for _ in range(rolls):
        outcome = contest.roll(Faces(source=fair_face))
        values[outcome.value] = values.get(outcome.value, 0) + 1
        successes += outcome.success
    return json.dumps([successes, list(values.items())])
"""


def chi_squared(seen, chances):
    """Its value, degrees of freedom and p. Results too rare for the test share one cell."""
    cells = [(seen[v], ROLLS * p) for v, p in chances.items() if ROLLS * p >= LEAST_EXPECTED]
    rest = [ROLLS - sum(column) for column in zip(*cells, strict=True)]
    cells += [rest] if rest[1] else []
    value, freedom = float(sum((o - e) ** 2 / e for o, e in cells)), len(cells) - 1
    # The series for the lower incomplete gamma function.
    a, x = freedom / 2, value / 2
    below = sum(math.exp((a + n) * math.log(x) - x - math.lgamma(a + n + 1)) for n in range(500))
    return value, freedom, 1 - below


def row(page, line):
    successes, seen, exact = 0, Counter(), odds(line)
    for _ in range(ROLLS // BATCH):
        won, values = json.loads(python(page, f"batch({line!r}, {BATCH})"))
        successes += won
        seen.update(dict(values))
    chance = float(exact.success)
    z = (successes - ROLLS * chance) / math.sqrt(ROLLS * chance * (1 - chance))
    value, freedom, p = chi_squared(seen, exact.values)
    fit = f"{value:.1f} on {freedom}"
    return f"`{line}`", f"{chance:.3%}", f"{successes / ROLLS:.3%}", f"{z:+.2f}", fit, f"{p:.2f}"


def main():
    with the_app() as page:
        python(page, PROGRAM)
        rows = [row(page, f"{mechanic} 3d4 vs 2d4") for mechanic in MECHANICS]
    table("Fair dice", ("line", "exact", "rolled", "z", "χ² of results", "p"), rows)


if __name__ == "__main__":
    main()
