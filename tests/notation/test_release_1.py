"""Every line that release 1 accepts keeps its meaning, but for those with two readings.

`tests/cases/release-1.json` holds its own answers. To record them again, run this file from the
top of the checkout with a Python in which commit 8ccbb23 is installed.
"""

import hashlib
import json
import random
import re
from pathlib import Path

from strokeofluck import RollError, odds, roll

RECORDED = Path(__file__).parents[1] / "cases/release-1.json"
TWO_READINGS = r"^[^#]*(?<!\d)d666?(?!\d)|^\d+xd"
PIECES = [
    *("d", "d", "d4", "d6", "2d6", "3d", "d20", "4df", "d%", "d66", "1", "2", "3", "6", "12"),
    *("+", "+", "-", "*", "x", "(", ")", " ", " ", "!", "!!", "k", "kh2", "kl", "dl", "dh1", "f"),
    *("ro1", "rr<2", "cs>=3", "cs", ">", "[fire]", "[a;b]", "# adv; dc 15", " vs ", "v"),
]
STARTS = [
    "",
    "",
    "",
    "",
    "/r ",
    "damage ",
    "pool ",
    "sum ",
    "stroke ",
    "check ",
    "luck ",
    "reaction ",
]


def lines(count, seed=1):
    rng = random.Random(seed)
    for _ in range(count):
        yield rng.choice(STARTS) + "".join(rng.choices(PIECES, k=rng.randint(1, 7)))


def answer(line, seed=None):
    """Its canonical line and a result, with a digest of its odds."""
    rng = random.Random(seed or line)
    result = roll(line, source=lambda sides: rng.randint(1, sides))
    try:
        found = odds(line)
        said = repr((found.success, found.values, found.rest, found.mean, found.bands))
    except RollError:
        said = ""
    rolled = (result.value, result.opposing, result.success, result.modifier, len(result.dice))
    return [result.line, *rolled, hashlib.sha256(said.encode()).hexdigest()[:8]]


def test_every_line_that_it_accepted_gives_the_same_answer():
    recorded = json.loads(RECORDED.read_bytes())
    assert len(recorded) > 500
    assert {line: answer(then[0], line) for line, then in recorded.items()} == recorded
    recorded = {line: then for line, then in recorded.items() if not re.search(TWO_READINGS, line)}
    assert len(recorded) > 500
    assert {line: answer(line) for line in recorded} == recorded


if __name__ == "__main__":
    rows = {}
    for line in lines(30_000):
        try:
            rows[line] = f"{json.dumps(line)}: {json.dumps(answer(line))}"
        except RollError:
            continue
    RECORDED.write_text("{\n" + ",\n".join(rows.values()) + "\n}\n")
