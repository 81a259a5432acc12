"""Exact odds: beside icepool and dyce, inside the browser, and at the edge of what is in reach."""

import json
import math
import subprocess
import sys
from pathlib import Path
from statistics import median

from strokeofluck import RollError
from strokeofluck.games.lines import parse
from tests.bench import jobs
from tests.bench.launching import the_app
from tests.bench.report import against, table
from tests.browser.phone import python

RUNS = 5
LIBRARIES = ("ours", "icepool", "dyce")


def in_new_process(library, job):
    command = [sys.executable, "-m", "tests.bench.peers", library, str(job)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def race(job):
    runs = [[in_new_process(library, job) for library in LIBRARIES] for _ in range(RUNS)]
    answers = [answer for _, answer in runs[0]]
    assert all(math.isclose(answer, answers[0], rel_tol=1e-5) for answer in answers), answers
    return [median(ms for ms, _ in each) for each in zip(*runs, strict=True)]


def edge(family):
    """The largest line of a family that gets odds, and the next one, if that can be rolled."""
    low, high = 4, 8
    while jobs.answered(family.format(n=high)):
        low, high = high, high * 2
    while high - low > max(1, low // 50):
        middle = (low + high) // 2
        low, high = (middle, high) if jobs.answered(family.format(n=middle)) else (low, middle)
    try:
        return family.format(n=low), str(parse(family.format(n=high)))
    except RollError:
        return family.format(n=low), None


def ms(value):
    return f"{value:,.0f} ms" if value >= 10 else f"{value:.2f} ms"


def main():
    times = [race(job) for job in range(len(jobs.JOBS))]
    answered, refused = zip(*map(edge, jobs.FAMILIES), strict=True)
    groups = {
        "slowest line that gets odds": answered,
        "slowest refusal": list(filter(None, refused)),
    }
    with the_app() as page:
        page.wait_for_timeout(3_000)
        python(page, Path(jobs.__file__).read_text(encoding="utf-8") + "\nodds('1d2')")
        browser = [
            median(python(page, f"cold({name!r})") for _ in range(RUNS)) for name in jobs.JOBS
        ]
        edges = {
            what: max((python(page, f"on_the_odds_screen({line!r})"), line) for line in lines)
            for what, lines in groups.items()
        }

    rows = []
    for name, (ours, *peers), inside in zip(jobs.JOBS, times, browser, strict=True):
        target, ratio = 2 if "kh" in name else 10, min(peers) / ours
        met = against(ratio, target, at_least=True)
        rows.append(
            (name, ms(ours), *map(ms, peers), f"{ratio:,.1f}×", f"{target}×", met, ms(inside))
        )
    table("Odds", ("job", *LIBRARIES, "ahead by", "target", "", "ours in the browser"), rows)
    table(
        "The edge of reach",
        ("what", "line", "in the browser", "in CPython"),
        [
            (what, f"`{line}`", ms(inside), ms(jobs.on_the_odds_screen(line)))
            for what, (inside, line) in edges.items()
        ],
    )


if __name__ == "__main__":
    main()
