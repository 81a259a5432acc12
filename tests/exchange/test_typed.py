"""Characters as text."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from strokeofluck.campaign.characters import Character, NamedPool, NamedRoll
from strokeofluck.campaign.counters import Counter
from strokeofluck.campaign.limits import RefusedError
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.typed.reader import read_characters
from strokeofluck.exchange.typed.text import TypedText
from strokeofluck.exchange.typed.writer import write_character

TEXT = """Pip: Attack 4d4, Defence 2d4, Sneak 5d4, Knife damage 2d4+1, Health 9/9, Luck
Rat x4: Attack 2d4; Defence 1d4; Bite damage 1d4; Health 6/6
Aldric: Broadsword-14, Stealth-12, Swing damage 2d+1, HP 12/12, Serendipity 1"""


def read(text, **answers):
    return [
        (replace(each.character, id=""), each.copies, each.doubts)
        for each in read_characters(text, answers)
    ]


def parts(text, **answers):
    [(one, _, doubts)] = read(f"A: {text}", **answers)
    return one.pools + one.rolls + one.counters, [doubt.kinds for doubt in doubts]


def test_the_three_kinds_of_character():
    pools = [NamedPool("Attack", 4), NamedPool("Defence", 2), NamedPool("Sneak", 5)]
    pip = Character("", "Pip", (*pools, NamedPool("Knife", 2, 4, True, 1)), "luck")
    rat = (NamedPool("Attack", 2), NamedPool("Defence", 1), NamedPool("Bite", 1, 4, True))
    skills = (NamedRoll("Broadsword", "check 14"), NamedRoll("Stealth", "check 12"))
    aldric = Character("", "Aldric", (NamedPool("Swing", 2, 6, True, 1),), serendipity=1)
    assert read(TEXT) == [
        (replace(pip, counters=(Counter("Health", 9, 9),)), None, ()),
        (Character("", "Rat", rat, counters=(Counter("Health", 6, 6),)), 4, ()),
        (replace(aldric, rolls=skills, counters=(Counter("HP", 12, 12),)), None, ()),
    ]


FORMS = {
    "crlf": TEXT.replace("\n", "\r\n\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "line separator": TEXT.replace("\n", "\u2028"),
    "upper case": TEXT.replace("d4", "D4").replace("damage", "DAMAGE").replace("x4", "X4"),
    "gifts": TEXT.replace("Luck", "LUCK").replace("Serendipity 1", "serendipity"),
    "dashes": TEXT.replace("d-", "d\u2013").replace("h-", "h \u2212 "),
    "spaces": TEXT.replace(" ", "\u00a0 ").replace("+", " + ").replace("/", " / "),
    "tight": TEXT.replace(", ", ",").replace(": ", ":").replace("k 4", "k4"),
    "full width": TEXT.replace(":", "：").replace(",", "，").replace("4", "４"),
    "times": TEXT.replace("Rat x4", "Rat (×4)"),
    "count first": TEXT.replace("Rat x4", "4x Rat"),
    "bullets": "\ufeff- " + TEXT.replace("\n", ".\n• ") + ",",
    "a line each": TEXT.replace(": ", ":\n  ").replace(", ", "\n  "),
    "colons": TEXT.replace(", ", "\n").replace("Health ", "Health: ").replace("e 2", "e: 2"),
    "numbered": "1. " + TEXT.replace("\n", "\n2) "),
    "a form": TEXT.replace("Pip: ", "Name: Pip\n"),
    "damage last": TEXT.replace("damage 2d4+1", "2d4+1 damage"),
    "a dash after the name": TEXT.replace(": ", " \u2014 "),
    "tabs": TEXT.replace(" ", "\t"),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_reads_the_same_however_it_was_typed(form):
    assert read(FORMS[form]) == read(TEXT)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Bow 1d20+5", NamedRoll("Bow", "1d20+5")),
        ("Initiative d20", NamedRoll("Initiative", "1d20")),
        ("Fireball roll 8d6", NamedRoll("Fireball", "8d6")),
        ("Claws pool 3d8", NamedPool("Claws", 3, 8)),
        ("Damage 1d6-1", NamedPool("Damage", 1, 6, True, -1)),
        ("Flame damage 1d6+1d4", NamedRoll("Flame", "damage 1d6+1d4")),
        ("Ambush 4d4 vs 2d4", NamedRoll("Ambush", "pool 4d4 vs 2d4")),
        ("Omen reaction +1", NamedRoll("Omen", "reaction +1")),
        ("Fast-Talk-13", NamedRoll("Fast-Talk", "check 13")),
        ("Guns (Pistol)-13", NamedRoll("Guns (Pistol)", "check 13")),
        ("Swim check 11", NamedRoll("Swim", "check 11")),
        ("Sneak 5d4 (attack)", NamedPool("Sneak", 5, attack=True)),
        ("HP -3/12", Counter("HP", -3, 12)),
        ("HP - 3/12", Counter("HP", 3, 12)),
        ("Wounds 2 up", Counter("Wounds", 2)),
        ("Wounds 0", Counter("Wounds")),
        ("“Tooth, nail” 2d4", NamedPool("Tooth, nail", 2)),
        ("Атака 3d4", NamedPool("Атака", 3)),
    ],
)
def test_each_kind_of_part(text, part):
    assert parts(text) == ((part,), [])


def test_what_could_be_several_things_is_a_doubt_that_an_answer_settles():
    kinds = [("counter", "pool", "skill")]
    assert parts("Climb 3") == ((NamedPool("Climb", 3),), kinds)
    assert parts("Climb 3", climb="counter") == ((Counter("Climb", 3, 3),), kinds)
    assert parts("Climb 13") == ((NamedRoll("Climb", "check 13"),), kinds)
    assert parts("Stealth -3") == ((NamedRoll("Stealth", "check 3"),), [("roll", "skill")])
    assert parts("HP 12") == ((Counter("HP", 12, 12),), kinds)
    assert parts("Claws 3d8") == ((NamedPool("Claws", 3, 8),), [("damage", "pool", "roll")])
    assert parts("Knife 2d4+1") == ((NamedRoll("Knife", "2d4+1"),), [("damage", "roll")])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Attack 4d4", "Line 1.*Begin with a name"),
        ("Pip: Luck\nMoss: Attack 4d4 Defence 2d4", "Line 2, “Attack 4d4 Defence 2d4”.*comma"),
        ("Pip: Stealth-12 Swim-9", "comma may be missing"),
        ("Pip: Brave", "“Brave”: Write it like"),
        ("Pip: Stealth +5", r"as in Stealth 1d20\+5"),
        ("Pip: Stealth-100", "limit is 99"),
        ("Pip: no Luck", "Write it like"),
        ("Pip: Attack 101d4", "1 to 100 dice"),
        ("Pip: HP 10000/10000", "9,999"),
        ("Pip: Serendipity 10", "0 to 9"),
        ("Pip: " + "HP 1/1," * 7, "7 counters"),
        ("Rat x0", "1 or more"),
        ("Rat x999999999: Luck", "limit is 200"),
        ("x" * 100_001, "100,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read(text)


def test_a_character_is_copied_out_as_it_was_typed():
    pip, _, aldric = (write_character(one) for one, *_ in read(TEXT))
    assert [pip, aldric] == TEXT.replace("2d+1", "2d6+1").splitlines()[::2]


WORDS = [
    "Luck",
    "damage",
    "roll",
    "x4",
    "2d4",
    "-",
    "9/9",
    "up",
    "(attack)",
    "Pip",
    *':,;"“ .\u200d',
]
NAMES = st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join)
ATTACK = st.sampled_from([None, True, False])
LINES = ["check 9", "check 9+1", "1d20", "2d4", "luck", "pool 1d4, 2d4 vs 3", "1d6; 1d8 # a, b"]
POOLS = st.builds(
    NamedPool, NAMES, st.just(2), st.sampled_from([4, 8]), st.booleans(), attack=ATTACK
)
ROLLS = st.builds(NamedRoll, NAMES, st.sampled_from(LINES), attack=ATTACK)
COUNTERS = st.builds(Counter, NAMES, st.integers(-2, 2), st.sampled_from([None, 5]))


@settings(phases=[Phase.generate], report_multiple_bugs=False)
@given(NAMES, *(st.lists(each, max_size=2).map(tuple) for each in (POOLS, ROLLS, COUNTERS)))
def test_any_character_reads_back_from_their_text(name, pools, rolls, counters):
    one = Character("", name, pools, "ridiculous", rolls=rolls, counters=counters)
    assert read(write_character(one)) == [(one, None, ())]


def test_a_run_of_spaces_is_one_space_before_any_pattern_sees_it():
    assert TypedText.of("a" + " \u00a0" * 20_000 + "B").flat == "a b"
    assert read("a" + " " * 20_000 + "b") == read("a b")
