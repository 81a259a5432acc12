"""Scores both readers on labelled text, which docs/performance.md describes.

python -m tests.bench.unseen FOLDER

FOLDER has characters/ and tables/, in which each NN.txt has its reading in NN.json.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from strokeofluck.campaign.limits import RefusedError
from strokeofluck.exchange.characters import read_all
from tests.table_text import read_tables

SAME = {"perception": "per", "willpower": "will", "strength": "st", "dexterity": "dx"}
SAME |= {"intelligence": "iq", "health": "ht"}


def letters(text):
    return re.sub(r"[\W_]", "", text.casefold())


def alike(ours, theirs):
    ours, theirs = (SAME.get(letters(each), letters(each)) for each in (ours, theirs))
    return ours.startswith(theirs) or theirs.startswith(ours)


def character_faults(one, label):
    rolls = [
        (own.name, getattr(own, "skill", None)) for own in one.named().values() if not own.damage
    ]
    damage = [re.sub(r"\(.*?\)| |\[|\]|damage|(?<=d)6", "", x.line) for x in one.damage().values()]
    names = {letters(re.sub(r"\(.*", "", each or one.name)) for each in (one.name, label["name"])}
    if len(names) > 1:
        yield f"name {one.name!r}, not {label['name']!r}"
    if label["hp"] and [each.full for each in one.counters[:1]] != [label["hp"]]:
        yield f"HP {label['hp']}"
    if label["armour"] not in (None, one.armour):
        yield f"armour {one.armour}, not {label['armour']}"
    for name, level in label["checks"].items():
        is_read = any(alike(ours, name) and skill == level for ours, skill in rolls)
        if not is_read and level in range(3, 100):
            yield f"{name} {level}"
    for name, skill in rolls:
        is_labelled = any(alike(name, theirs) for theirs in [*label["checks"], "parry", "block"])
        if not is_labelled and skill not in label["checks"].values():
            yield f"an extra roll, {name} {skill}"
    for dice in label["damage"]:
        plain = re.sub(r"\(.*?\)| |(?<=d)6", "", dice).replace("x", "*").replace("to*", "tox")
        if re.match(r"\d+d", plain) and not any(each.startswith(plain) for each in damage):
            yield f"damage {dice}"


def characters(text, label):
    found = read_all(text)
    ours = [each.character for each in found.characters]
    faults = [f"{len(ours)} characters"] * (len(ours) != len(label["characters"]))
    for pair in zip(ours, label["characters"], strict=False):
        faults += character_faults(*pair)
    asked = [x for each in found.characters for x in each.all_questions(each.character, None, {})]
    return faults, [*map(str, asked), *found.unread]


def tables(text, label):
    found = read_tables(text)
    faults = [f"{len(found)} tables"] * (len(found) != len(label["tables"]))
    for each, theirs in zip(found, label["tables"], strict=False):
        rows = each.table.rows
        faults += [f"{each.table.line}, not {theirs['line']}"] * (each.table.line != theirs["line"])
        faults += [f"{len(rows)} rows"] * (len(rows) != len(theirs["rows"]))
        for low, high, words in theirs["rows"]:
            same = [row for row in rows if (row.low, row.high) == (low, high)]
            if not any(letters(words) in letters(row.text) for row in same):
                faults.append(f"row {low}-{high} {words}")
    return faults, [remark for each in found for remark in each.remarks]


def score(folder, judge):
    verdicts = Counter()
    for path in sorted(folder.glob("*.txt")):
        try:
            faults, asked = judge(
                path.read_text(), json.loads(path.with_suffix(".json").read_text())
            )
        except RefusedError as refusal:
            faults, asked = ["refused"], [str(refusal)]
        verdict = f"{'wrong' if faults else 'right'} and {'asked' if asked else 'silent'}"
        verdicts[verdict] += 1
        if (faults or asked) and sys.argv[2:]:
            print(f"  {path.stem} {verdict}: {'; '.join(faults[:6])} | {' '.join(asked)[:400]}")
    print(f"## {folder.name}: {dict(sorted(verdicts.items()))}")


if __name__ == "__main__":
    score(Path(sys.argv[1], "characters"), characters)
    score(Path(sys.argv[1], "tables"), tables)
