"""Tables as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strokeofluck.campaign.limits import RefusedError
from strokeofluck.campaign.tables.odds import problems, range_text, row_chances
from strokeofluck.campaign.tables.table import Table, TableRow, row_lines
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.plain_text import one_line
from strokeofluck.exchange.tables.written import write_table
from strokeofluck.games.lines import parse
from tests import cases
from tests.table_text import read_tables

TEXTS = [
    case["text"] for case in cases.load("tables") if "expect" in case and case["text"][0] != "{"
]


def summary(text):
    return " | ".join(
        "; ".join(
            [
                f"{each.name} {each.line}",
                *(f"{range_text(row.low, row.high)} {row.text}" for row in each.rows),
            ]
        )
        for each in (found.table for found in read_tables(text))
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Skies:\nRain\nFog", "Skies 1d2; 1 Rain; 2 Fog"),
        ("Skies\n- Rain\n- 3 suns", "Skies 1d2; 1 Rain; 2 3 suns"),
        ("# Skies\n\nRain\n\nFog", "Skies 1d2; 1 Rain; 2 Fog"),
        ("3 wolves\n12 rats\n7 bats", "Table 1d3; 1 3 wolves; 2 12 rats; 3 7 bats"),
        ("2d4 wolves\nA bear", "Table 1d2; 1 2d4 wolves; 2 A bear"),
        ("Foes:\n2 imps\n3 rats\nA troll", "Foes 1d3; 1 2 imps; 2 3 rats; 3 A troll"),
        ("Good\nNeutral\nBad", "Table 1d3; 1 Good; 2 Neutral; 3 Bad"),
        (
            "Mood\nBad Leaves\nPoor Sulks\nGood Helps",
            "Mood reaction; 4 to 6 Leaves; 7 to 9 Sulks; 13 to 15 Helps",
        ),
        ("Shop\nSuccess: Yes\nFailure: No", "Shop luck; 10 or less Yes; 11+ No"),
        ("A:\nAda\nBo\nB:\nCook\nSpy", "A 1d2; 1 Ada; 2 Bo | B 1d2; 1 Cook; 2 Spy"),
        ("Sky,Roll\nRain,1-3\nSun,4-6", "Sky 1d6; 1 to 3 Rain; 4 to 6 Sun"),
        ("Weight,Sky\n3,Rain\n1,Sun", "Sky 1d4; 1 to 3 Rain; 4 Sun"),
        ("Min,Max,Sky\n1,3,Rain\n4,4,Sun", "Sky 1d4; 1 to 3 Rain; 4 Sun"),
        (
            '```csv\nsep=;\nRoll;Sky\n1;"Rain\n\nall day"\n2;Sun\n```',
            "Sky 1d2; 1 Rain all day; 2 Sun",
        ),
        ("Sky (d8 + d12)\n2-10 Rain\n11-20 Sun", "Sky 1d8+1d12; 2 to 10 Rain; 11 to 20 Sun"),
        ("d10\n0 Sun\n1-9 Rain", "Table 1d10; 1 to 9 Rain; 10 Sun"),
        ("Names\nRoll: 1d2\n1: Ada\n2: Bo\nCy", "Names 1d3; 1 Ada; 2 Bo; 3 Cy"),
        ("Names\nRoll: 1d2\n1: Ada\n2: Bo\n3-4 Cy", "Names 1d4; 1 Ada; 2 Bo; 3 to 4 Cy"),
        ("1 a 3 c 5 e\n2 b 4 d 6 f", "Table 1d6; 1 a; 2 b; 3 c; 4 d; 5 e; 6 f"),
        (
            "Foes\n11 imp\n21d6 rats\n3A bat\n4Eels",
            "Foes 1d4; 1 1 imp; 2 1d6 rats; 3 A bat; 4 Eels",
        ),
        ("1 - 2 imps\n2 - 3 rats\n3 - A bat", "Table 1d3; 1 2 imps; 2 3 rats; 3 A bat"),
        ("2 Things to Find\n\n1. A cup\n2. A key", "2 Things to Find 1d2; 1 A cup; 2 A key"),
        ("- 1 or 2: No\n- 3, 4, or 5: But\n- 6: Yes", "Table 1d6; 1 to 2 No; 3 to 5 But; 6 Yes"),
        ("| d2 |\nSky |\n| 1 |\nRain |\n| 2 |\nSun |", "Sky 1d2; 1 Rain; 2 Sun"),
        (
            "Mood (2d6)\n2Hostile\n3-11Wary\n12Helpful",
            "Mood 2d6; 2 Hostile; 3 to 11 Wary; 12 Helpful",
        ),
        ("Sky\n1-90 Calm\n91-110 Storm", "Sky 1d100; 1 to 90 Calm; 91 to 110 Storm"),
        ("|d4|A|d4|A|\n|-|-|-|-|\n||Wren|3|Rook|\n|2|Owl|4|Gull|", "A 1d4; 2 Owl; 3 Rook; 4 Gull"),
        ("Sky:\nSun 1-3\nRain 4-5\nFog 6", "Sky 1d6; 1 to 3 Sun; 4 to 5 Rain; 6 Fog"),
        ("Sky:\n70% Sun\n30% Rain", "Sky 1d100; 1 to 70 Sun; 71 to 100 Rain"),
        ("d3 Talk: 1. A mill 2. A well 3. Gold", "Talk 1d3; 1 A mill; 2 A well; 3 Gold"),
        ("Sky (roll 1d2)\n1 Sun\n2 Rain", "Sky 1d2; 1 Sun; 2 Rain"),
        ("Mood (1d2 + CHA)\n1 Low\n2 High", "Mood (+ CHA) 1d2; 1 Low; 2 High"),
        ("Sky\n1-3\tSun\n4\tRain", "Sky 1d4; 1 to 3 Sun; 4 Rain"),
        ("In 2d4 hours\n1 Sun\n2 Rain", "In 2d4 hours 1d2; 1 Sun; 2 Rain"),
        ("A\nRoll: 1d2\n1: Ann\n2: Bo\n2 wise men", "A 1d3; 1 Ann; 2 Bo; 3 2 wise men"),
        ("|1d22%|A|\n|-|-|\n|11-22|`dice: 2[[B]]`|", "A dd22; 11 to 22 {B}, {B}"),
        (
            '{"name": "A", "results": [{"weight": 3, "text": "[[/r 1d6x6]]"},'
            ' {"weight": 1, "text": "b"}]}',
            "A 1d4; 1 to 3 {1d6!}; 4 b",
        ),
        ("1. Rain\n1. Fog", "Table 1d2; 1 Rain; 2 Fog"),
        ("Skies (2d2)\nRain\nFog\nSun", "Skies 2d2; 2 Rain; 3 Fog; 4 Sun"),
        ("Skies\n\n1) Rain\n\n2) Fog", "Skies 1d2; 1 Rain; 2 Fog"),
        ("A\n1 Rain\n2 Fog\nB\n1 Ice\n2 Mud", "A 1d2; 1 Rain; 2 Fog | B 1d2; 1 Ice; 2 Mud"),
        ("1-9 Rain\n0 Fog", "Table 1d10; 1 to 9 Rain; 10 Fog"),
        ("d%\n00-49 Rain\n50-99 Fog", "Table 1d100-1; 0 to 49 Rain; 50 to 99 Fog"),
        ("11-36 Oak\n41-66 Iron", "Table dd66; 11 to 36 Oak; 41 to 66 Iron"),
        ("3-10 Oak\n11-18 Iron", "Table 3d6; 3 to 10 Oak; 11 to 18 Iron"),
        ("Shop (luck)\n<=10: Yes\n>10: No", "Shop luck; 10 or less Yes; 11+ No"),
        ("1,2 Tar\n3,4 Fish", "Table 1d4; 1 to 2 Tar; 3 to 4 Fish"),
        ("1,2 gold\n2,3 gold", "Table 1d2; 1 2 gold; 2 3 gold"),
        ("1 Wren 3 Rook\n2 Owl 4 Gull", "Table 1d4; 1 Wren; 2 Owl; 3 Rook; 4 Gull"),
        (
            "Roll;Gift;Cost\n2-Jan;A ring;5\n3;A song, sung;",
            "Gift 1d3; 1 to 2 A ring; Cost: 5; 3 A song, sung",
        ),
        ('Roll,Gift\n1,"A\nring"\n2,A song', "Gift 1d2; 1 A ring; 2 A song"),
        ("|d2|A|d2|B|\n|-|-|-|-|\n|1|a|1|c|\n|2|b|2|d|", "A 1d2; 1 a; 2 b | B 1d2; 1 c; 2 d"),
        ("|d2|A|\n|-|-|\n|1|a|\n||and b|\n|2|c|", "A 1d2; 1 a and b; 2 c"),
        ("|Bird|\n|-|\n|Wren|\n|Owl|", "Bird 1d2; 1 Wren; 2 Owl"),
        (
            "|d1|A|\n|-|-|\n|1|`dice: [[Note#^b-id]]`|\n\n|d1|B|\n|-|-|\n|1|<b>x</b>|\n^b-id",
            "A 1d1; 1 {B} | B 1d1; 1 <b>x</b>",
        ),
    ],
)
def test_layouts(text, expected):
    assert summary(text) == expected


@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text[:20])
def test_line_endings_a_mark_and_odd_spaces_change_nothing(text):
    changed = "\ufeff" + text.replace("\r\n", "\n").replace("\n", "  \r\n").replace(" ", "\u00a0")
    assert summary(changed) == summary(text)


def test_what_is_left_out_or_does_not_fit_is_said():
    [found] = read_tables("Skies\nRoll each dawn.\nd6\n1-2 Rain\n3-4 Fog\n9-10 Sun")
    assert found.remarks == ("Left out: Roll each dawn.", "1d6 never comes to 9 to 10.")
    assert problems(found.table) == ["No row covers 5 to 6."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\n" * 1_001, "limit is 1,000"),
        ("1 a\n2 " + "b" * 2_001, "limit is 2,000"),
        ("T\n1-2 a\n\n" * 501, "limit is 500"),
        ("Shop (luck)\nBad: No\nGood: Yes", "Good or Bad for a reaction"),
        ('{"name": "x"}', "no table from Foundry"),
        ('{"name": ', "cut short"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read_tables(text)


WORDS = st.text(st.sampled_from('ab 1-:;,|*_`#^<>&[]{}()dé"\\'), max_size=12).map(one_line)
ENDS = st.integers(-3, 120)
ROWS = st.builds(TableRow, ENDS, ENDS | st.none(), WORDS) | st.builds(
    TableRow, st.none(), ENDS, WORDS
)


@given(
    WORDS.filter(bool),
    st.sampled_from(["1d6", "1d100", "reaction", "luck +1", "dd66", "5d10!>=8kh3"]),
    st.lists(
        ROWS.filter(lambda row: None in (row.low, row.high) or row.low <= row.high),
        min_size=1,
        max_size=4,
    ),
)
def test_any_table_reads_back_whole_from_its_text(name, line, rows):
    table = Table("a", name, str(parse(line)), row_lines(rows))
    [found] = read_tables(write_table(table))
    assert replace(found.table, id="a") == table


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("2d6\n4-6 a\n6-7 b\n9-10 c", ["5/12", "1/6", "5/18"]),
        ("Bad or worse: a\nPoor to Good: b\nVery Good or better: c", ["5/54", "31/36", "5/108"]),
        ("Roll: 1d6!\n1-5 a\n7+ b", ["5/6", "1/6"]),
    ],
)
def test_a_rows_chance_counts_the_ends_and_leaves_out_gaps_and_overlaps(text, chances):
    assert list(map(str, row_chances(read_tables(text)[0].table))) == chances


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (
            "Sky\nSun\nRain",
            "“Sky” is its first row. End that line with a colon to make it the name.",
        ),
        ("4 Rain\n5 Fog", "It names no dice. 1d2+3 is used, so each total is as likely."),
        (
            '{"formula": "d1", "replacement": false, "results": [{"range": [1, 1], "text": "a"}]}',
            "Foundry draws each of its rows once. Here a row can come again.",
        ),
        (
            "1 Rain\n2 `dice: [[A#^b]]|Job`",
            "A call for one column of a table gives the whole row here.",
        ),
        ("1 Rain\n2 Fog\nHail", "Joined to the row above: Hail"),
        (
            "1 Rain\n2 `dice: #npc`",
            "What follows “dice:” in a row is no roll here, and stays as text.",
        ),
    ],
)
def test_a_guess_is_named(text, remark):
    assert read_tables(text)[0].remarks == (remark,)
