"""Mutates what comes from outside, for a bounded time: `python -m tests.fuzz [SECONDS] [SEED]`.

Anything but a result or one of our own refusals is printed, with the input that caused it.
"""

import base64
import binascii
import json
import random
import sys
import time
from pathlib import Path

from strokeofluck import RollError, odds, roll
from strokeofluck.campaign.campaign import Campaign
from strokeofluck.campaign.draws import draw
from strokeofluck.campaign.limits import RefusedError, without_half_emoji
from strokeofluck.campaign.tables.odds import problems, row_chances
from strokeofluck.dice.faces import Faces, fair_face
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.backup.reader import read_backup
from strokeofluck.exchange.backup.writer import write_backup
from strokeofluck.exchange.characters import read_all
from strokeofluck.exchange.characters.writer import write_character
from strokeofluck.exchange.link import Link, link_to_text, read_link, write_link
from strokeofluck.exchange.spreadsheet import csv_row, history_csv
from strokeofluck.exchange.tables.written import write_table
from strokeofluck.games.lines import parse
from strokeofluck.history.nights import add_to_tallies
from strokeofluck.history.replay import replay
from strokeofluck.storage.device_json import read_stored_device
from strokeofluck.storage.upgrades.formats import NewerFormatError
from strokeofluck.words.chart import bars
from tests import cases
from tests.exchange.test_typed import TEXT
from tests.fights import EVENING
from tests.lines import PIECES
from tests.samples import BLOCKS, SHEET
from tests.table_text import read_tables
from tests.web.player import Player

FORMATS = sorted(Path(__file__).parents[1].glob("format_*"))
LINES = [case["line"] for case in cases.load("rolls", "plain-rolls", "typed", "odds", "groups")]
LINKS = [link for each in FORMATS for link in (each / "links.txt").read_text().split()]
BACKUPS = [(each / "backup.json").read_text(encoding="utf-8") for each in FORMATS]
STORED = [json.loads((each / "storage.json").read_bytes()) for each in FORMATS]
TYPED_PIECES = [
    *PIECES,
    *':,;"“()[]/\n',
    " x4",
    " up",
    "damage",
    "roll",
    "Luck",
    *(
        "Foe",
        "Armour 2",
        "Speed 5.75",
        "(then ",
        "(2d+1 cut)",
        "(2) imp",
        "Note:",
        " vs check ",
        "to hit",
    ),
    "(attack)",
    "9" * 30,
]
JSON_PIECES = [
    *'{}[]",:\\\n\x00',
    "null",
    "true",
    "-1",
    "1e999",
    "NaN",
    "9" * 30,
    '"\\ud800"',
    '""',
]
TABLES = [case["text"] for case in cases.load("tables")]
TABLE_PIECES = [
    *'|\t,;"{}-+0#^\n',
    "\n\n",
    "00",
    "d6",
    "dice: ",
    " or less",
    "Good",
    "9" * 6,
    "9" * 30,
]
SLOW = 2


def mutated(rng, text, pieces):
    for _ in range(rng.randint(1, 4)):
        at, other = (rng.randint(0, len(text)) for _ in range(2))
        piece = rng.choice([rng.choice(pieces), rng.choice(pieces), "", text[other : other + 12]])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 3]) :]
    return text


def with_values_swapped(rng, text):
    """Still JSON, so that it gets past the parser to the checks behind it."""

    def swap(value):
        if rng.random() < 0.02:
            return rng.choice(
                [None, True, -1, 0, 1.5, 10**20, "", "\ud800", "x" * 201, [], {}, [[]]]
            )
        if isinstance(value, dict):
            return {key: swap(each) for key, each in value.items() if rng.random() > 0.01}
        return [swap(each) for each in value] if isinstance(value, list) else value

    return json.dumps(swap(json.loads(text)))


def damaged(rng, text):
    return mutated(rng, text, JSON_PIECES) if rng.random() < 0.5 else with_values_swapped(rng, text)


def a_link(rng):
    link = rng.choice(LINKS)
    if rng.random() < 0.3:
        return mutated(rng, link, [*"%.#=-_ ", "%FF", "\ud800"])
    data = damaged(rng, base64.urlsafe_b64decode(link.split(".")[-2] + "==").decode())
    body = "1." + base64.urlsafe_b64encode(data.encode()).decode().rstrip("=")
    return f"#share={body}.{binascii.crc32(body.encode()):08x}"


def try_line(line):
    parsed = parse(line)
    assert parse(str(parsed)) == parsed
    roll(line)
    found = odds(line)
    for part, its in zip(parsed.parts() or [parsed], found.rolls or [found], strict=True):
        assert 0 <= its.rest < 1e-9
        assert sum(bar.exactly for bar in bars(part.odds())) == 1


def try_link(link):
    found = read_link(link)
    read_link(link_to_text(found) if isinstance(found, str) else write_link(found))


def try_backup(text):
    backup = read_backup(text) if len(text) % 2 else read_backup(text.encode(errors="replace"))
    assert read_backup(write_backup(backup).encode()) == replace(backup, damage=())
    for history in backup.histories:
        history_csv(map(csv_row, history)).encode()
        for entry in history:
            add_to_tallies({}, replay(entry))


def try_characters(text):
    for one in (each.character for each in read_all(text).characters):
        [again] = read_all(write_character(one)).characters
        assert replace(again.character, id=one.id) == one


def try_printed(text):
    for one in (
        each.character for each in read_all(without_half_emoji(text), {}, "a file").characters
    ):
        assert replace(read_link(write_link(Link(one))).shared, id="") == one.without_play_state()


def try_tables(text):
    tables = [each.table for each in read_tables(without_half_emoji(text))]
    for table in tables:
        assert all(each.endswith(".") for each in problems(table))
        assert read_tables(write_table(table))[0].table.rows == table.rows
        assert sum(row_chances(table) or ()) <= 1
        faces = Faces(source=fair_face)
        draw(table, table.roll.roll(faces).value, Campaign(tables=tuple(tables)), faces)


def try_campaign(text):
    """The player fails on any fault in the app."""
    gm = Player().open("#campaign")
    gm.tap("Type or paste")
    gm.type("Campaign", text)
    for save in gm.all("button[@type='submit'][not(@disabled)]"):
        gm.press(save)
    for encounter in () if gm.in_sheet else gm.app.session.campaign.encounters[:1]:
        gm.go("Encounters")
        gm.tap(f"Start {encounter.name}")


def try_launch(keys):
    """The player fails on any fault in the app."""
    gm = Player(keys).open()
    for screen in ("meddlers", "skills", "universe", "dice"):
        gm.open(f"#{screen}")  # a campaign may hide its tab
        gm.roll()
        if gm.in_sheet:
            gm.back()
    gm.go("Odds", "Campaign", "Tables", "Characters", "History")
    if gm.all("button[. = 'Playtest']"):
        gm.from_more("History", "Playtest report")


def with_one_damaged(rng, keys):
    key = rng.choice([key for key, text in keys.items() if text.startswith("{")])
    return keys | {key: damaged(rng, keys[key])}


def try_stored(text):
    try:
        read_stored_device(text)
    except RefusedError as refusal:
        assert isinstance(refusal, NewerFormatError)  # noqa: PT017


TARGETS = {
    "lines": (lambda rng: mutated(rng, rng.choice(LINES), PIECES), try_line),
    "links": (a_link, try_link),
    "backups": (lambda rng: damaged(rng, rng.choice(BACKUPS)), try_backup),
    "typed characters": (lambda rng: mutated(rng, TEXT, TYPED_PIECES), try_characters),
    "stat blocks": (
        lambda rng: mutated(rng, "\n".join(rng.sample([*BLOCKS.values()], 2)), TYPED_PIECES),
        try_printed,
    ),
    ".gcs files": (lambda rng: damaged(rng, SHEET), try_printed),
    "random tables": (lambda rng: mutated(rng, rng.choice(TABLES), TABLE_PIECES), try_tables),
    "campaigns as text": (
        lambda rng: mutated(rng, EVENING, TYPED_PIECES + TABLE_PIECES),
        try_campaign,
    ),
    "launches": (lambda rng: with_one_damaged(rng, rng.choice(STORED)), try_launch),
    "stored tables": (
        lambda rng: damaged(rng, rng.choice(STORED)["strokeofluck:table"]),
        try_stored,
    ),
}


def main(seconds=30, seed=0):
    rng, faults = random.Random(seed), 0
    for name, (make, attempt) in TARGETS.items():
        end, tried, accepted = time.monotonic() + seconds, 0, 0
        while (start := time.monotonic()) < end and faults < 20:
            text = make(rng)
            tried += 1
            try:
                try:
                    attempt(text)
                    accepted += 1
                except (RollError, RefusedError):
                    pass
                assert time.monotonic() - start < SLOW, "slow"
            except Exception as fault:
                faults += 1
                print(f"{name}: {fault!r} on {text!a}")
        print(f"{name}: {tried:,} tried, {accepted:,} accepted")
    return 1 if faults else 0


sys.exit(main(*map(int, sys.argv[1:])))
