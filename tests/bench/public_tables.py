"""Scores the table reader on public files, which docs/performance.md lists.

python -m tests.bench.public_tables FOLDER

What is right is taken from each file by code that shares nothing with the reader.
"""

import csv
import io
import json
import re
import sys
import textwrap
from html import unescape
from itertools import pairwise
from pathlib import Path

from strokeofluck.campaign.limits import RefusedError
from strokeofluck.campaign.tables.odds import problems
from tests.table_text import read_tables

DICE_OR_CALL = r"`[^`]*`|\{[^{}]*\}|\[\[.*?\]\](?:\{[^{}]*\})?|@\w+\[.*?\](?:\{[^{}]*\})?"


def letters(text):
    text = re.sub(
        r"@\w+\[.*?\]\{(.*?)\}|\[\[/r ([^\]]*@.*?)\]\]", r"\1\2", text
    )  # these stay as words
    return re.sub(
        r"[\W_]", "", re.sub(rf"{DICE_OR_CALL}|<[^<>]*>|(?<=\])\([^()]*\)", "", unescape(text))
    )


def markdown_tables(folder):
    """Yield each table that names its dice, with its rows as (low, high, text)."""
    notes = "\n\n".join(path.read_text() for path in sorted(folder.glob("**/*.md")))
    for text in dict.fromkeys(re.findall(r"(?:^\|.*\n?)+", notes, re.M)):
        head, _, *body = [
            re.split(r" *(?<!\\)\| *", line.strip())[1:] for line in text.strip().split("\n")
        ] + [[]]
        if not re.search(r"d[\d%]", head[0]):
            continue
        rows = [
            (ends[0], ends[-1], cells[at + 1])
            for at, heading in enumerate(head)
            for cells in body
            if heading == head[0]
            and cells[at + 1 :]
            and (
                ends := [
                    100 if each == "00" else int(each) for each in re.findall(r"\d+", cells[at])
                ]
            )
        ]
        yield text, rows


def joined_where_they_overlap(rows):
    """Foundry gives every row that covers a total."""
    edges = sorted({edge for low, high, _ in rows for edge in (low, high + 1)})
    for start, end in pairwise(edges):
        if texts := [text for low, high, text in rows if low <= start <= high]:
            yield start, end - 1, texts[0]


def foundry_tables(folder):
    for path in sorted(folder.glob("**/*.json")):
        if "results" in (data := json.loads(text := path.read_text())):
            words = [
                each.get("text") or each.get("name") or each.get("description") or ""
                for each in data["results"]
            ]
            ranges = (each["range"] for each in data["results"])
            rows = [(*ends, said) for ends, said in zip(ranges, words, strict=True)]
            yield text, list(joined_where_they_overlap(rows))


def key(low, high):
    return str(low) if low == high else f"{low}-{high}"


def as_wrapped_text(rows):
    lines = (
        textwrap.fill(f"{key(low, high)} {text}", 44, break_on_hyphens=False)
        for low, high, text in rows
    )
    return "\n".join(["A table", *lines])


def as_cells(rows, separator):
    out = io.StringIO()
    cells = [("Roll", "Result"), *((key(low, high), text) for low, high, text in rows)]
    csv.writer(out, delimiter=separator).writerows(cells)
    return out.getvalue()


def verdict(text, rows):
    try:
        found = read_tables(text)
    except RefusedError:
        return "named"
    read = [row for each in found for row in each.table.rows]

    def is_read(low, high, said):
        # An open end, as in "10+", has the one number, and a call to a table has no letters.
        same = [
            row
            for row in read
            if (row.low or row.high, row.high or row.low) == (low or high, high or low)
        ]
        return any(
            letters(row.text).startswith(letters(said)) or row.text == f"{{{said}}}" for row in same
        )

    if len(read) == len(rows) and all(is_read(*row) for row in rows):
        return "right"
    return (
        "named"
        if any(each.remarks or problems(each.table) or each.table.references() for each in found)
        else "silent"
    )


def samples(folder):
    obsidian, other = (list(markdown_tables(folder / name)) for name in ("obs", "srd"))
    yield "Obsidian", obsidian
    yield "other Markdown", other
    yield "Foundry", list(foundry_tables(folder / "fvtt"))
    whole = [
        rows
        for _, rows in obsidian + other
        if rows[1:] and [low for low, _, _ in rows[1:]] == [high + 1 for _, high, _ in rows[:-1]]
    ]
    yield "printed as wrapped text", [(as_wrapped_text(rows), rows) for rows in whole]
    for name, separator in (("tabs", "\t"), ("commas", ","), ("semicolons", ";")):
        yield f"printed as cells with {name}", [(as_cells(rows, separator), rows) for rows in whole]


if __name__ == "__main__":
    for title, pairs in samples(Path(sys.argv[1])):
        verdicts = [verdict(*pair) for pair in pairs]
        right, silent = map(verdicts.count, ("right", "silent"))
        print(f"## {title}: {right} of {len(pairs)}, and {silent} silently wrong")
        for (text, _), said in zip(pairs, verdicts, strict=True):
            if said != "right":
                print(f"  {said}: {text[:90]!r}")
