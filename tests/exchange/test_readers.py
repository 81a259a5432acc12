"""Stat blocks and .gcs sheets, as the readers take them."""

import json

import pytest

from strokeofluck.campaign.limits import RefusedError
from strokeofluck.cli.readers import as_data
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.characters import how_many_read, read_all
from tests.samples import BLOCKS, SAMPLES, SHEET


def read(text, file=None, **numbers):
    return read_all(text, numbers, file).characters


def numbers_in(question):
    return tuple(int(answer) for answer, _ in question.options)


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
    assert [(numbers_in(each), each.taken) for each in typed.questions] == [((8, 9), "8")]
    [typed] = read(text, "Ferry.guard.gcs", **{typed.questions[0].key: "9"})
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
        ('{"a":' * 61 + "1" + "}" * 61, "nested too deeply"),
        ('{"rows": []}', "no .gcs character"),
        ('{"profile": {}, "attributes": []}', "worked-out values"),
        ("x" * 100_001, "100,000"),
        ("Al: ST 9, DX 9\n" * 1_701, "limit is 1,700"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_character_is_refused_with_the_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read(text)


OGRE = (
    "Ogre\nLarge giant, evil\nArmor Class 11\nHit Points 59 (7d10 + 21)\nSTR DEX CON INT WIS CHA\n"
)
OGRE += "19 8 16 5 7 7\nClub. Melee Weapon Attack: +6 to hit. Hit: 13 (2d8 + 4) cold damage.\n"
ORC = "Orc\nST 14; DX 12.\nHP 14\n"


def summary(text):
    found = [as_data(each.character) for each in read(text)]
    return " | ".join(
        ", ".join(
            [
                one["name"],
                *(
                    f"{k} {v}"
                    for key in ("counters", "rolls", "damage")
                    for k, v in one[key].items()
                ),
            ]
        )
        for one in found
    ).replace("check ", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Al\nST 3d4, DX 2d4", "Al, ST pool 3d4, DX pool 2d4"),
        ("Al\nST 12, DX 11, HP 5/12", "Al, HP 12, ST 12, DX 11"),
        ("Al\nST 12, DX 11\nBors: Axe-12, Dodge 9", "Al, ST 12, DX 11 | Bors, Axe 12, Dodge 9"),
        (
            "Al\nST 12, DX 11\nAttack 4d4, Mana 9/9\nBow 1d20+5",
            "Al, Mana 9, Attack pool 4d4, ST 12, DX 11, Bow 1d20+5",
        ),
        ("Al\nHe is large, and burns whatever is\nused on him!\nST 12; DX 11", "Al, ST 12, DX 11"),
        ("Al\nHP 12\nST 12, DX 11", "Al, HP 12, ST 12, DX 11"),
        ("Al: Sword-14\nST 12, DX 11", "Al, Sword 14, ST 12, DX 11"),
        ("Name: Al\nRace: Orc\nST 12; DX 11; HP 1,200", "Al, HP 1200, ST 12, DX 11"),
        ("Al: ST 12; DX 11.\nDamage 1d-1/1d+2; HP 12", "Al, HP 12, ST 12, DX 11"),
        ("Al\nST\n14\nDX\n12\nHP\n9", "Al, HP 9, ST 14, DX 12"),
        (ORC + "\nTactics\nOrcs rush the nearest foe, 3 at a time.", "Orc, HP 14, ST 14, DX 12"),
        (ORC + "\nPip\nAttack 4d4", "Orc, HP 14, ST 14, DX 12 | Pip, Attack pool 4d4"),
        (
            ORC + "Skills: Intimi-\ndation-11\nChapter 4 MONSTERS 23",
            "Orc, HP 14, ST 14, DX 12, Intimidation 11",
        ),
        (
            ORC + "Kick (11): 1d cr. Axe (13): 2d cut/1d+2 imp.",
            "Orc, HP 14, ST 14, DX 12, Kick 11, Axe 13, Kick damage 1d6[cr], "
            "Axe damage 2d6[cut], Axe (imp) damage 1d6+2[imp]",
        ),
    ],
)
def test_3d6_characters_as_people_write_them(text, expected):
    assert summary(text) == expected


def test_a_name_can_say_how_many():
    assert [(each.parts.name, each.copies) for each in read("Rat x4\nST 4, DX 12")] == [("Rat", 4)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Large giant, evil", "Large giant (ogre),\nevil"),
        ("Large giant, evil", "Legacy\nGiant (Large), chaotic evil"),
        ("Large giant, evil\n", ""),
        ("Ogre", "{{monster,frame\n## Ogre"),
        ("Class 11\nHit Points ", "Class\n11\nHit Points\n"),
        ("59 (7d10 + 21)", "7d10 + 21 (59)"),
        ("59 (7d10 + 21)", "7d10+21"),
        ("19 8 16 5 7 7", "+4 -1 3 -3 -2 -2"),
        ("cold", "co-\nld"),
        ("13 (2d8 + 4) cold damage", "2d8+4 cold"),
    ],
)
def test_d20_blocks_as_people_print_them(old, new):
    assert summary(OGRE.replace(old, new)) == summary(OGRE)


def test_what_follows_a_d20_block_is_not_taken_into_it():
    texts = [OGRE, OGRE.replace("Ogre", "Grik the Loud!"), "\nPip: Attack 4d4"]
    assert summary("".join(texts)) == " | ".join(map(summary, texts))


@pytest.mark.parametrize(
    ("hit", "dice"),
    [
        ("2d6+3 bludgeoning plus 1d6 fire damage", "2d6+3[bludgeoning]+1d6[fire]"),
        ("1d8 piercing + 2d6 poison damage", "1d8[piercing]+2d6[poison]"),
        ("7 (1d8 + 3) slashing damage + 7 (2d6) fire damage", "1d8+3[slashing]+2d6[fire]"),
        ("14 (1d8 + 2d6 + 3) piercing damage", "1d8+2d6+3[piercing]"),
    ],
)
def test_every_part_of_a_hit_is_added(hit, dice):
    assert facts(OGRE.replace("13 (2d8 + 4) cold damage", hit))["damage"] == {
        "Club": f"damage {dice}"
    }


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        (ORC + "DR 10 vs. fire only", (0, 10)),
        (ORC + "DR 4 (torso), 2 (limbs)", (4, 2)),
        (ORC + "Skills: Tracking 14 or 16.", (14, 16)),
        (OGRE.replace("59 (7d10 + 21)", "20 (Air only) or 30"), (20, 30)),
    ],
)
def test_each_number_that_it_could_be_is_offered(text, numbers):
    assert [numbers_in(each) for each in read(text)[0].questions] == [numbers]


STATS = "ST 12; DX 11; IQ 9; HT 11; HP 12.\n"


def asked(text):
    [typed] = read(text)
    return list(map(str, typed.all_questions(typed.character, None, {})))


@pytest.mark.parametrize("text", [*list(BLOCKS.values())[1:], SHEET], ids=lambda text: text[:12])
def test_a_clean_block_gets_no_question(text):
    assert asked(text) == []


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (f"Ward\n{STATS}Scale 4", "What is “Scale 4”? Taken as Just a note."),
        (
            f"Dwarf\n{STATS}Traits: DR 1.\nGear: plate armour.",
            "It says “DR 1” and “plate armour”. Which armour? Taken as 7.",
        ),
        (f"Ward\n{STATS}Axe (12): sw+2 cut", "The damage of “Axe (12): sw+2 cut” was not found."),
        ("Ward\nST 12; DX 11; IQ 9; HT 11.", "No HP is given. Which HP? Taken as 12."),
        (f"Monster 12: Ward\nBy Ann Lee\n\n{STATS}", "Which is their name? Taken as Ward."),
        (f"The Gate Ward is slow.\n{STATS}", "Which is their name? Taken as Gate Ward."),
        (STATS, "No name was found. Type one above their numbers."),
        (
            f"Sample stats page\n{STATS}",
            "“Sample stats page” may be a heading. If so, type their name in its place.",
        ),
        (
            f"Ward\n{STATS}It lashes out with its tail for 2d crushing.",
            "What is “It lashes out with its tail for 2d crush…”? Taken as Just a note.",
        ),
    ],
)
def test_the_whole_character_is_checked(text, question):
    assert asked(text) == [question]


def test_an_answer_makes_a_number_armour():
    [typed] = read(f"Ward\n{STATS}Scale 4", **{"kind scale": "armour"})
    assert typed.character.armour == 4


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Attributes: Strength 12, Dexterity 11, Intelligence 9, Health 11, HP 12", ""),
        ("(20) ST 12\n(10) DX 11\n(-10) IQ 9\n(10) HT 11\nHP 12", ""),
        (
            f"{STATS}Skills: Bow (A) DX+2 [8]; Guns-12 (Rifle); Guns-11 (Pistol)",
            "Bow 13, Guns 12, Guns (Pistol) 11",
        ),
        (f"{STATS}Quirks\nShy\n\nRiding-12 (4), Knife/TL3-8", "Riding 12, Knife/TL3 8"),
        (f"{STATS}Skills: Spear 8-14, Axe (16) 15, Bow - 12 [2]", "Spear 14, Axe 15, Bow 12"),
        (f"{STATS}Fast-\nTalk-12; Two-Handed Axe-13", "Fast-Talk 12, Two-Handed Axe 13"),
        (f"{STATS}Kick: 1d cut, Reach C, SL: 14", "Kick 14, Kick damage 1d6[cut]"),
        (f"{STATS}Gear: hatchet (cut 2d)", "hatchet damage 2d6[cut]"),
    ],
)
def test_blogs_ways_of_writing_a_piece(text, expected):
    assert summary(f"Al\n{text}") == f"Al, HP 12, ST 12, DX 11, IQ 9, HT 11, {expected}".strip(", ")


def test_those_that_are_not_read_are_named_and_the_rest_are_counted():
    toad = "Mire Toad\nAC 7 [12], HD 2 (9hp), THAC0 18, ML 7\n\n"
    found = read_all(f"{OGRE}\n{toad}{ORC}\n{toad.replace('Mire', 'Cave')}")
    assert (
        how_many_read(len(found.characters), found.unread)
        == "2 characters read. Not read, for their layout: “Mire Toad”, “Cave Toad”."
    )


@pytest.mark.parametrize("text", ['<?xml version="1.0"?><gca5/>', '{"version": 5, "traits": []}'])
def test_other_sheets_are_refused_for_their_layout(text):
    with pytest.raises(RefusedError, match=r"layout that is not read.*3d6 stat blocks"):
        read(text)


@pytest.mark.parametrize(
    ("more", "is_a_foe"),
    [("", False), ("SM 0", True), ("Class: Animal", True), ("SM 0\n50 points", False)],
)
def test_the_side_goes_by_a_monsters_signs(more, is_a_foe):
    assert facts(f"Al\n{STATS}{more}")["foe"] is is_a_foe


def test_a_sheet_that_was_saved_hurt_has_its_whole_dodge():
    sheet = json.loads(SHEET)
    next(each for each in sheet["attributes"] if each["attr_id"] == "hp")["calc"]["current"] = 2
    sheet["calc"]["dodge"] = [5, 4, 3, 2, 1]
    [typed] = read(json.dumps(sheet))
    assert (as_data(typed.character)["rolls"]["Dodge"], typed.questions) == ("check 9", ())


def test_a_weapon_in_a_bag_that_is_not_carried_is_no_attack():
    sheet = json.loads(SHEET)
    sheet["equipment"] = [{"description": "Chest", "quantity": 1, "children": sheet["equipment"]}]
    assert list(facts(json.dumps(sheet))["attacks"]) == ["Punch"]


def test_a_new_sheet_replaces_the_last_ones_lines_and_keeps_the_users_own():
    [first] = read(f"Al\n{STATS}Traits: Fit.\nHe owes 20 silver to the miller.")
    old = replace(first.character, note=f"Traits: lies a lot\n{first.character.note}\nMine")
    [second] = read(f"Al\n{STATS}Traits: Very Fit.")
    new = second.entered(old)
    assert new.note == "Traits: lies a lot\nMine\nTraits: Very Fit."
    assert first.entered(new).note == f"Traits: lies a lot\nMine\n{first.character.note}"


def test_a_block_in_brackets_after_a_name():
    found = facts("Say I have these.\nNewts (ST 9 DX 13 IQ 10 HT 12 HP 7 Dodge 10)")
    assert (found["name"], found["rolls"]["DX"], found["counters"]) == (
        "Newts",
        "check 13",
        {"HP": 7},
    )


def test_numbers_that_a_web_page_fused_to_the_next_key():
    found = facts("Newt\nST: 10HP: 11Speed: 6\nDX: 12Will: 9\nKnife (16): Reach C,1 1d-2 cut")
    assert (found["counters"], found["speed"], found["rolls"]["Will"]) == ({"HP": 11}, 6, "check 9")
    assert found["damage"] == {"Knife": "damage 1d6-2[cut]"}


def test_a_bonus_with_no_name_is_asked_about():
    [typed] = read("Newt\nArmor Class 12\nHit Points 9 (2d8)\n:-0-:")
    assert [each.text for each in typed.questions] == [
        "“:-0-:” was not understood, and goes to the note."
    ]


def test_a_d20_heros_last_lines_are_not_the_next_ones_name():
    scores = "STR 16 DEX 12 CON 16 INT 8 WIS 13 CHA 10"
    first, second = read(
        f"Orm (Fighter 5)\nAC 18, HP 44\n{scores}\nAxe +6 (1d8+3)\nAthletics +6, Perception +4\n\n"
        f"Ysa - Wizard 5\nAC 12, HP 27\n{scores}\nDagger +5 (1d4+2)"
    )
    assert (first.character.name, second.character.name) == ("Orm", "Ysa")
    assert as_data(first.character)["rolls"]["Athletics"] == "1d20+6"


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("A: AC 14, Bow +7 (1d8+4) x2", "damage", {"Bow": "damage 1d8+4"}),
        ("A: AC 14, Bow +4 (1d8+2) range 150/600", "attacks", {"Bow": ["Bow"]}),
        ("A: AC 14, Init +7 (Alert)", "rolls", {"Initiative": "1d20+7"}),
        (
            "A: Sword-14, damage 2d+1 cut, Knife-12, damage 1d-1 imp",
            "attacks",
            {"Sword": ["Sword"], "Knife": ["Knife"]},
        ),
        ("A: Max HP 38, Age 19", "counters", {"HP": 38}),
        ("A: HP 9, Age 19, owes 50 gold", "note", "Age 19\nowes 50 gold"),
        ("Cat (foe): Health 20", "foe", True),
        ("A\nST 11 DX 11\nDR 2, 4 on head\nStaff-14 (1d cr)", "attacks", {"Staff": ["Staff"]}),
    ],
)
def test_what_players_type(text, key, expected):
    assert facts(text)[key] == expected


def test_a_typed_update_adds_to_the_note():
    old = replace(read("Pip: Health 9")[0].character, note="Secret heir")
    assert read("Pip: likes cheese, Luck")[0].entered(old).note == "Secret heir\nlikes cheese"


def test_a_range_of_damage_is_no_subtraction():
    with pytest.raises(RefusedError, match="not a range"):
        read("A: HP 9, Flame-16 (1d-3d burn)")
