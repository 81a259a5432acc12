"""Luck clocks, the night's tally and the spreadsheet."""

import csv
import io
from fractions import Fraction

import pytest

from strokeofluck.campaign.characters import luck
from strokeofluck.campaign.characters.character import Character
from strokeofluck.campaign.edits import correct_clocks
from strokeofluck.exchange.spreadsheet import csv_row, history_csv
from strokeofluck.games.lines import parse
from strokeofluck.games.meddlers.playtest import Playtest
from strokeofluck.history.entries import Entry
from strokeofluck.history.nights import Tally, add_to_tallies
from strokeofluck.history.replay import replay
from strokeofluck.storage.device_storage import DeviceStorage
from strokeofluck.storage.record_json import read_record
from tests.saved import NOW, character, entry, stored
from tests.stores import Clock, MemoryStore

MINUTE = 60_000


@pytest.mark.parametrize(
    ("level", "wait"), [("luck", 60), ("extraordinary", 30), ("ridiculous", 10)]
)
def test_luck_returns_after_its_wait(level, wait):
    pip = Character("p", "Pip", luck=level, luck_spent=NOW)
    waits = [luck.luck_wait(pip, NOW + minutes * MINUTE) for minutes in (-500, 0, 1, wait, 500)]
    assert waits == [wait, wait, wait - 1, 0, 0]
    assert luck.luck_wait(pip, NOW + wait * MINUTE - 1) == 1


def test_after_the_clock_is_set_back_the_wait_still_runs_down_and_stays_over():
    clock = Clock(NOW - 500 * MINUTE)
    pip = character("Pip", luck="ridiculous", luck_spent=NOW)
    storage = DeviceStorage(MemoryStore(stored(characters=[pip])), clock)
    waits = []
    for minutes in (0, 4, 6, -60):
        clock.now += minutes * MINUTE
        storage.change(correct_clocks(clock))
        waits.append(luck.luck_wait(storage.campaign.characters[0], clock.now))
    assert waits == [10, 6, 0, 0]


def test_the_tally_sets_what_happened_beside_the_exact_odds():
    entries = [
        read_record(Entry, entry(0, line="stroke 2d4 vs 2d4", faces="4 4 1 3 3")),
        read_record(Entry, entry(1, line="stroke 2d4 vs 2d4", faces="1 1 3 3")),
        read_record(Entry, entry(2, line="luck margins", faces="1 2 3")),
        read_record(Entry, entry(3, line="luck margins best of 3", spent="luck")),
        read_record(Entry, entry(4, line="1d20", faces="7")),
    ]
    tallies = {}
    for each in entries:
        add_to_tallies(tallies, replay(each))
    assert [tallies[what] for what in sorted(tallies)] == [
        Tally("Strokes, by pool", 4, 1, Fraction(4, 16)),
        Tally("Successes, Stroke of Luck", 2, 1, 2 * Fraction(409, 640)),
        Tally("Successes, Universe and checks", 1, 1, Fraction(1, 2)),
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("007", "'007"),
        ("1/2", "'1/2"),
        ("Rat 2", "Rat 2"),
        ("\tx", "'\tx"),
        ('Zoë, "the\nowl"; =1', 'Zoë, "the\nowl"； =1'),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    text = history_csv([csv_row(read_record(Entry, entry(0, who=name, value=-3)))])
    [row] = csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline=""))
    assert text.startswith("\ufeff")
    assert (row["who"], row["value"], row["success"]) == (cell, "-3", "yes")


@pytest.mark.parametrize(
    ("name", "is_guarded"),
    [
        *(
            (name, True)
            for name in ("May 5", "5-Sept", "£5", "5 €", "TRUE", "false", "3 PM", "#N/A")
        ),
        *((name, False) for name in ("Rat 1", "May", "Truer", "Mayor 5", "a; b")),
    ],
)
def test_what_a_spreadsheet_would_take_for_a_value_is_guarded(name, is_guarded):
    [row] = csv.DictReader(
        io.StringIO(history_csv([csv_row(read_record(Entry, entry(0, who=name)))]))
    )
    assert row["who"] == "'" * is_guarded + name


def test_no_row_splits_where_the_separator_is_a_semicolon():
    line = "check 12; check 9"
    text = history_csv(
        [csv_row(read_record(Entry, entry(0, who="a;=1+1", line=line, reason="Good; Bad.")))]
    )
    assert [len(row) for row in csv.reader(io.StringIO(text), delimiter=";")] == [1, 1]
    [row] = csv.DictReader(io.StringIO(text))
    assert (str(parse(row["line"])), row["reason"]) == (line, "Good | Bad.")


@pytest.mark.parametrize(
    ("field", "text", "cell"),
    [
        ("faces", "3 5 6", "'3 5 6"),
        ("faces", "3 5", "'3 5"),
        ("verdict", "6, 2, 3", "'6, 2, 3"),
        ("faces", "17", "17"),
    ],
)
def test_a_few_numbers_are_not_taken_for_a_date(field, text, cell):
    row = csv_row(read_record(Entry, entry(0, **{field: text})))
    assert next(csv.DictReader(io.StringIO(history_csv([row]))))[field] == cell


@pytest.mark.parametrize(
    ("line", "faces", "strokes"),
    [
        ("3 rolls of stroke 2d4 vs 2d4", "4 4 1 1 1 1 1 4 4 2 1 1 1 1", (6, 2)),
        ("1d6; stroke 2d4, 2d4 vs 2d4; stroke 2d4", "6 4 4 1 1 1 4 4 2 4 4 3", (4, 3)),
    ],
)
def test_the_tally_and_the_report_count_the_same_strokes_in_several_rolls(line, faces, strokes):
    logged, tallies, playtest = read_record(Entry, entry(0, line=line, faces=faces)), {}, Playtest()
    add_to_tallies(tallies, replay(logged))
    list(playtest.add(replay(logged).roll, replay(logged).outcome, [], ""))
    for counted in (tallies["Strokes, by pool"], playtest.played["stroke"].strokes):
        assert (counted.tries, counted.seen) == strokes
