import json
from argparse import Namespace
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from .. import api
from ..dice import Frozen, Roll, Source, fair_face, fields_of
from ..games import describe
from ..words.chart import bars
from ..words.numbers import decimal, percent

_BAR_WIDTH = 30


def source_of(options: Namespace) -> Source:
    seeded = partial(fair_face, random_bytes=Random(options.seed).randbytes)
    return fair_face if options.seed is None else seeded


def roll_text(line: str, options: Namespace) -> str:
    rules = {"mechanic": options.mechanic, "extremes": options.extremes}
    result = api.roll(line, dice=options.dice, source=source_of(options), **rules)
    if options.json:
        return json.dumps(result, default=as_json)
    return f"{result.line}\n{result}"


def odds_text(line: str, options: Namespace) -> str:
    if options.json:
        odds = api.odds(line, mechanic=options.mechanic, extremes=options.extremes)
        return json.dumps(odds, default=as_json)

    roll = api.parse_under(line, options.mechanic, options.extremes)
    if not (parts := roll.parts()):
        return _odds_of(roll)
    start = [str(roll), describe(roll)]
    if (success := roll.chance()) is not None:
        start.append(f"All succeed: {percent(success)}")
    return "\n\n".join(["\n".join(start), *map(_odds_of, dict.fromkeys(parts))])


def as_json(value: Frozen | Fraction) -> object:
    if isinstance(value, Fraction):
        return str(value)
    return {key: field for key, field in fields_of(value).items() if key != "text"}


def _odds_of(roll: Roll) -> str:
    chances, success = roll.odds(), roll.chance()
    lines = [str(roll), describe(roll)]
    if success is not None:
        lines.append(f"Success: {percent(success)}")
    if chances.mean is not None:
        lines.append(f"Mean result: {decimal(chances.mean)}")
    rows = [(x.label_in("exactly"), x.exactly, x.at_least, x.at_most) for x in bars(chances)]
    lines += ["", *_chart(("result", "exactly", "at least", "at most"), rows)]
    if any(" to " in label for label, *_ in rows):
        lines.append("For a range, at least counts from its first result, and at most to its last.")
    if chances.bands:
        lines += ["", *_chart(("band", "chance"), list(chances.bands.items()))]
    return "\n".join(lines)


def _chart(
    headings: tuple[str, ...], rows: Sequence[tuple[str, Fraction, *tuple[Fraction, ...]]]
) -> list[str]:
    width = max(len(headings[0]), *(len(row[0]) for row in rows))
    tallest = max(row[1] for row in rows)
    lines = [headings[0].rjust(width) + "".join(heading.rjust(10) for heading in headings[1:])]
    for label, *chances in rows:
        cells = "".join(percent(chance).rjust(10) for chance in chances)
        bar = "#" * round(chances[0] / tallest * _BAR_WIDTH)
        lines.append(f"{label.rjust(width)}{cells}  {bar}".rstrip())
    return lines
