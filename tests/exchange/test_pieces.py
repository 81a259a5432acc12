"""What holds for any pieces of a character, however they are laid out."""

import re
import textwrap

from hypothesis import given
from hypothesis import strategies as st

from strokeofluck.cli.readers import as_data
from strokeofluck.exchange.characters import read_all

ATTRIBUTES = ["ST 13", "DX 12", "IQ 10", "HT 11", "HP 14"]
PIECES = [
    *("Will 11", "Per 12", "FP 9", "Dodge 9", "Parry 10", "DR 4", "Basic Speed 5.75", "Move 5"),
    *("Stealth-15", "Fast-Talk-12", "Area Knowledge (Salt Fens)-11", "Guns/TL4 (Musket)-13"),
    *("Knife-13 (1d-2 imp)", "Bite (14): 1d+1 cut", "Fire Breath (12): 2d burn", "SM +1"),
    *("Great Axe-12 (2d+2 cut or 1d imp)", "Extraordinary Luck", "Serendipity 2", "Mana 3/5"),
]
OF_A_HERO = [
    *("Init +1", "STR 16", "DEX 12", "Stealth +5", "Sleight of Hand +3", "Speed 30 ft"),
    *("Longsword +5 to hit (1d8+3 slashing)", "Fire Bolt: +4 to hit, 1d10 fire"),
]
ODD = [
    *("Scale 4", "Climbing 12", "Night Vision 5", "Reach 2", "Tail 2d", "Zap 3d9q"),
    *("DR 4/2", "Axe (12 or 13): 2d cut", "weighs 300 lbs", "Grapple (14):", "Plate DR 6"),
]


def some(pieces):
    return st.lists(st.sampled_from(pieces), unique=True, max_size=9)


def layouts(pieces, width):
    line = ", ".join(pieces)
    yield f"Al: {line}"
    yield "Al\n" + "; ".join(pieces) + "."
    yield "\n".join(["Al", *pieces])
    yield "\n\n".join(["## Al", *(f"- {each}" for each in pieces)])
    yield "\n".join(["Al", *("\t".join(pieces[at : at + 3]) for at in range(0, len(pieces), 3))])
    yield "Al\n" + textwrap.fill(line, width)
    yield textwrap.fill(f"Al: {line}", width)


def facts(text):
    [typed] = read_all(text).characters
    data = as_data(typed.character)
    return data | {"note": re.findall(r"\w+", data["note"])}, typed.questions


@given(some(PIECES).map(ATTRIBUTES.__add__), st.integers(30, 70))
def test_a_3d6_character_is_the_same_in_every_layout_and_gets_no_question(pieces, width):
    first, *others = map(facts, layouts(pieces, width))
    assert (first[1], others) == ((), [first] * len(others))


@given(some(OF_A_HERO), st.integers(30, 70))
def test_a_d20_hero_is_the_same_in_every_layout(pieces, width):
    pieces = ["AC 18", "HP 28", "Dagger +3 to hit (1d4+1 piercing)", *pieces]
    first, *others = map(facts, layouts(pieces, width))
    assert (first[1], first[0]["foe"], others) == ((), False, [first] * len(others))


@given(some(PIECES + ODD).map(ATTRIBUTES.__add__), st.integers(30, 70))
def test_every_number_is_used_or_known_to_be_a_note_or_asked_about(pieces, width):
    for text in layouts(pieces, width):
        [typed] = read_all(text).characters
        unmarked = " ".join(stretch for stretch, mark in typed.marked if not mark)
        known = r"Move 5|SM \+1|Night Vision 5|Reach 2|weighs 300 lbs|Plate DR 6"
        assert re.findall(r"\d+", re.sub(known, "", unmarked)) == []
        assert re.findall(r"\d+", "".join(x for x, _ in typed.marked)) == re.findall(r"\d+", text)
        assert any(mark == "asked" for _, mark in typed.marked) == bool(typed.questions)


def test_a_line_of_dice_that_ends_in_a_number_is_asked_about_in_a_printed_block():
    [read] = read_all("Lurker\nST: 17\tHP: 19\nDX: 12\tWill: 11\nH vs check 13\tFP: 13").characters
    assert [each.name for each in read.character.rolls] == ["ST", "DX", "Will"]
    assert "H vs check 13" in read.character.note
