"""Stat blocks and .gcs sheets, as the readers take them."""

import json

import pytest

from strokeofluck.campaign.limits import RefusedError
from strokeofluck.cli.characters import as_data
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.readers import read_all
from strokeofluck.exchange.typed.reader import NO_ANSWERS
from tests.samples import BLOCKS, SAMPLES, SHEET


def read(text, file=None, **numbers):
    return read_all(text, replace(NO_ANSWERS, numbers=numbers), file)


def facts(text):
    [typed] = read(text)
    return as_data(typed.character)


def test_columns_wrapped_by_a_pdf():
    found = facts(SAMPLES["columns.txt"])
    assert (found["name"], found["foe"], found["speed"]) == ("Fen Lurker", True, 6.25)
    assert found["damage"] == {
        "Bite": "damage 2d6-1[cut]",
        "Tail Spike": "damage 1d6+2[(2) imp]",
        "Tail Spike (cr)": "damage 2d6*3-3[cr]",
    }
    assert found["attacks"] == {"Bite": ["Bite"], "Tail Spike": ["Tail Spike", "Tail Spike (cr)"]}
    assert (found["defences"], found["rolls"]["Swimming"]) == (
        ["Dodge", "Parry", "Block"],
        "check 15",
    )
    for piece in (
        "IQ 2",
        "follow-up 1d toxic",
        "Night Vision 7",
        "DR: 4/2",
        "duckweed",
        "from fire",
    ):
        assert piece in found["note"]


def test_lists_with_point_costs():
    found = facts(SAMPLES["lists.txt"])
    assert (found["name"], found["foe"], found["luck"]) == (
        "Odo Pell, 3rd Warden",
        False,
        "extraordinary",
    )
    assert (found["attacks"], found["counters"]) == ({"Spear": ["Spear"]}, {"HP": 13, "FP": 11})
    assert (
        found["rolls"]["Fast-Draw (Knife)"]
        == found["rolls"]["Boating/TL3 (Unpowered)"]
        == "check 12"
    )


def test_the_older_d20_layout():
    found = facts(SAMPLES["d20-older.md"])
    assert (found["name"], found["counters"], found["armor_class"]) == (
        "Reed Stalker",
        {"HP": 33},
        14,
    )
    assert found["rolls"] == {
        "Gaff": "1d20+4",
        "Spit": "1d20+5",
        "Initiative": "1d20+3",
        "DEX save": "1d20+5",
        "Perception": "1d20+2",
        "Sleight of Hand": "1d20+5",
        "STR": "1d20+2",
        "DEX": "1d20+3",
        "CON": "1d20+1",
        "INT": "1d20-2",
        "WIS": "1d20",
        "CHA": "1d20-2",
    }
    assert found["damage"] == {
        "Gaff": "damage 1d6+2[piercing]",
        "Gaff (two hands)": "damage 1d8+2[piercing]",
        "Spit": "damage 1d4+3[bludgeoning]+1d6[acid]",
    }


def test_the_2024_layout():
    found = facts(SAMPLES["d20-2024.txt"])
    rolls = [found["rolls"][name] for name in ("Initiative", "DEX", "DEX save", "STR save")]
    assert rolls == ["1d20+5", "1d20+3", "1d20+5", "1d20-3"]
    assert (found["damage"], found["speed"]) == ({"Singe": "damage 1d4+3[fire]"}, None)
    assert "Failure: 7 (2d6) Radiant damage." in found["note"]


def test_a_sheet():
    found = facts(SHEET)
    assert (found["name"], found["foe"], found["armour"], found["speed"]) == (
        "Wren Ashby",
        False,
        2,
        6.25,
    )
    assert (found["luck"], found["serendipity"], found["counters"]) == (
        "luck",
        2,
        {"HP": 11, "FP": 12},
    )
    assert found["attacks"] == {
        "Punt Pole": ["Punt Pole", "Punt Pole (Thrust)"],
        "Punch": ["Punch"],
    }
    assert (found["rolls"]["Boating/TL3 (Unpowered)"], found["rolls"]["Parry"]) == (
        "check 14",
        "check 12",
    )
    assert ("skull 4" in found["note"], "Flight" in found["note"]) == (True, False)


def test_a_nameless_sheet_takes_its_files_name_and_a_load_is_asked_about():
    text = SHEET.replace("Wren Ashby", "").replace('"4 lb"', '"30 lb"')
    [typed] = read(text, "Ferry.guard.gcs")
    assert [(each.numbers, each.taken) for each in typed.questions] == [((8, 9), 8)]
    [typed] = read(text, "Ferry.guard.gcs", **{"dodge of ferry.guard": "9"})
    assert as_data(typed.character)["rolls"]["Dodge"] == "check 9"


def test_blocks_and_lines_in_one_paste_read_as_each_does_alone():
    texts = ["Pip: Attack 4d4, Health 9", *BLOCKS.values()]
    together = [as_data(each.character) for each in read("\n\n".join(texts))]
    assert together == list(map(facts, texts))


@pytest.mark.parametrize("name", BLOCKS)
@pytest.mark.parametrize(
    "changes",
    [
        {"\n": "\r\n"},
        {"\n": "\r"},
        {"-": "\u2212"},
        {"-": "\u2013"},
        {" ": "\u00a0"},
        {" ": "  ", "\t": "   "},
    ],
    ids=repr,
)
def test_line_endings_dashes_and_spaces_change_nothing(name, changes):
    assert facts("\ufeff" + BLOCKS[name].translate(str.maketrans(changes))) == facts(BLOCKS[name])


@pytest.mark.parametrize("name", BLOCKS)
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_no_number(name, case):
    def numbers(text):
        return json.dumps(facts(text) | {"note": ""}).casefold()

    assert numbers(case(BLOCKS[name])) == numbers(BLOCKS[name])


@pytest.mark.parametrize(
    ("line", "question", "noted"),
    [
        ("Axe (12 or 13): 2d cutting.", "It says “12 or 13”. Which skill for Axe?", ""),
        ("DR: 4,0,2", "It says “DR: 4,0,2”. Which armour?", "DR: 4,0,2"),
        (
            "Traits: DR 6 (Skull only).",
            "It says “DR 6 (Skull only)”. Which armour?",
            "Traits: DR 6 (Skull only).",
        ),
        ("Dmg 1d/2d-3", "", "Dmg 1d/2d-3"),
    ],
)
def test_a_number_is_asked_about_or_noted_and_never_guessed(line, question, noted):
    [typed] = read(f"Orc\nST 12; DX 11; HP 12.\n{line}")
    assert ("".join(each.text for each in typed.questions), typed.whole_note) == (question, noted)
    assert as_data(typed.character)["rolls"].keys() <= {"ST", "DX", "Axe"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "It was a dark night, and the rain fell.\nNobody came.",
            "No character was found|Begin with a name",
        ),
        ('{"profile": {', "cut short or damaged"),
        ('{"rows": []}', "no .gcs character"),
        ('{"profile": {}, "attributes": []}', "worked-out values"),
        ("x" * 100_001, "100,000"),
        (BLOCKS["lists.txt"] * 201, "limit is 200"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_character_is_refused_with_the_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read(text)
