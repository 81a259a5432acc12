import re

import pytest

from strokeofluck.campaign.campaign import Campaign
from strokeofluck.campaign.characters.character import Character
from strokeofluck.campaign.characters.traits import traits_in
from strokeofluck.dice.faces import Faces
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.characters import read_all
from strokeofluck.exchange.characters.writer import write_character
from strokeofluck.fight.counter_changes import adjustments_for, carried_out, recipient
from strokeofluck.fight.wounds import after_a_natural_20, wound_from
from strokeofluck.games.lines import parse
from tests import cases
from tests.web.player import Player


@pytest.mark.parametrize(
    ("line", "faces", "armour", "amount", "working"),
    [
        ("2d cut", [4, 4], 3, 7, "8 damage − 3 armour = 5, × 1½ cut = 7"),
        ("2d6[Cutting]", [4, 4], 0, 12, "8 damage × 1½ cut = 12"),
        ("2d+1(2) imp", [3, 3], 5, 10, "7 damage − 2 armour (5 ÷ 2) = 5, × 2 imp = 10"),
        ("1d (0.5) cr", [6], 2, 2, "6 damage − 4 armour (2 ÷ 0.5) = 2"),
        ("1d small piercing", [3], 2, 1, "3 damage − 2 armour = 1, × ½ pi- = 1"),
        ("1d pi++", [2], 2, 0, "2 damage − 2 armour = 0"),
        ("1d-3 pi+", [1], 0, 1, "1 damage × 1½ pi+ = 1"),
        ("1d6 fire + 1d6 imp + 1d6 cut", [1, 1, 1], 0, 6, "3 damage × 2 imp = 6"),
        ("2d6 piercing", [4, 4], 9, 0, "8 damage − 9 armour = 0"),
    ],
)
def test_armour_comes_off_and_the_type_multiplies_the_rest(line, faces, armour, amount, working):
    outcome = parse(f"damage {line}").roll(Faces(faces))
    wound = wound_from(outcome, Character("orc", "Orc", armour=armour))
    assert (wound.amount, wound.working) == (amount, working)


def character(parts):
    [typed] = read_all(f"Victim: {parts}").characters
    return typed.character


def losses(parts, damage):
    """The amounts are rolled as so many d1, and carried out as the page does."""
    one = replace(character(parts), id="victim")
    campaign = Campaign(characters=(one,))
    outcome = parse("damage " + re.sub(r"(^|\+ )(\d+)", r"\1\2d1", damage)).roll(
        Faces(source=lambda _: 1)
    )
    changes = adjustments_for([recipient(one, "wound", outcome)], "wound", campaign, "", {})
    edit, entries = carried_out(changes, campaign, "", 0)
    [hurt] = edit(campaign).characters
    return {x.name: x.damage_taken for x in hurt.counters if x.damage_taken}, entries[0].reason


@pytest.mark.parametrize(
    "case", cases.load("wounds"), ids=lambda case: f"{case['damage']} on {case['victim']}"
)
def test_cases(case):
    assert losses(case["victim"], case["damage"])[0] == case["lost"]


@pytest.mark.parametrize(
    ("parts", "damage", "lost", "working"),
    [
        ("HP 60, DR 5", "9(2)", {"HP": 7}, "9 damage − 2 armour (5 ÷ 2) = 7"),
        (
            "HP 60, DR 1, Unliving",
            "8 pi",
            {"HP": 2},
            "8 damage − 1 armour = 7, × ⅓ pi on Unliving = 2",
        ),
        ("HP 60, Unliving", "8 imp", {"HP": 8}, "8 damage × 1 imp on Unliving = 8"),
        ("HP 60, Diffuse", "8 cut", {"HP": 2}, "8 damage, and at most 2 on Diffuse"),
        ("HP 60, Diffuse", "8 cut explosion", {"HP": 8}, "8 damage"),
        ("HP 60, DR 4, DR 2 vs cr", "8 crushing", {"HP": 6}, "8 damage − 2 armour = 6"),
        ("HP 60, DR 4/2", "8 burn", {"HP": 4}, "8 damage − 4 armour = 4"),
        ("HP 60, FP 3", "5 fat", {"HP": 2, "FP": 5}, "5 damage"),
        ("HP 60", "5 fat", {}, "5 fatigue, and no FP to take it from"),
        (
            "HP 60, Resists cold, fire",
            "7 fire + 2 acid",
            {"HP": 5},
            "9 damage (7 fire resisted to 3) = 5",
        ),
        ("HP 60, Immune to fire", "7 fire", {}, "7 damage (7 fire stopped by immunity) = 0"),
    ],
)
def test_the_sum_names_each_step(parts, damage, lost, working):
    assert losses(parts, damage) == (lost, working)


@pytest.mark.parametrize(
    ("damage", "doubled"),
    [
        ("1d8+3[slashing]+2d6[fire]", "2d8+3[slashing]+4d6[fire]"),
        ("3d1", "3d1"),
        ("2d6ro1", "(2d6ro1+2d6ro1)"),
    ],
)
def test_a_natural_20_doubles_only_the_dice(damage, doubled):
    assert after_a_natural_20(f"damage {damage}") == f"damage {doubled}"


@pytest.mark.parametrize(
    ("note", "traits"),
    [
        (
            "Traits: Injury Tolerance (No Blood, Unliving); High Pain Threshold [10].",
            {"body": "unliving", "has_high_pain_threshold": True},
        ),
        ("Traits: Dark Vision; Homogeneous; Extra Attack 2.", {"body": "homogenous", "attacks": 3}),
        ("A diffuse light. It is not unliving.", {}),
        (
            "Multiattack. It makes three attacks: one with its bite and two with its claws.",
            {"attacks": 3},
        ),
        ("Multiattack. It makes one Bite attack and two Claw attacks.", {"attacks": 3}),
        (
            "Other DR: skull 6; torso 4 -2 crushing.",
            {"other_armour": 2, "other_armour_against": ("cr",)},
        ),
        (
            "Damage Resistances cold; piercing and slashing from nonmagical attacks\n"
            "Damage Immunities poison Condition Immunities poisoned",
            {
                "resists": (
                    "cold",
                    "piercing from nonmagical attacks",
                    "slashing from nonmagical attacks",
                ),
                "immune_to": ("poison",),
            },
        ),
    ],
)
def test_traits_are_read_from_a_block_and_once_from_a_saved_note(note, traits):
    assert traits_in(note) == traits
    gm = Player(characters=[{"id": "a", "name": "A", "note": note}]).open()
    [one] = gm.app.session.campaign.characters
    assert {name: getattr(one, name) for name in traits} == traits


def test_typed_facts_read_back():
    one = character(
        "Dart-12 (1d imp, ranged), Bow-9 (melee), Sleep-14 (costs 4 FP), "
        "Zap-9 (ranged, costs 2 Mana), 2 attacks"
    )
    assert [(x.name, x.is_ranged, x.cost, x.paid_from) for x in one.rolls if not x.damage] == [
        ("Dart", True, 0, "FP"),
        ("Bow", False, 0, "FP"),
        ("Sleep", False, 4, "FP"),
        ("Zap", True, 2, "Mana"),
    ]
    assert (read_all(write_character(one)).characters[0].character, one.note) == (one, "")


@pytest.mark.parametrize("hit_points", ["HP 2d", "HP 2d6", "HP 7 (2d6)"])
def test_hit_points_may_be_dice(hit_points):
    assert [(x.name, x.full) for x in character(hit_points).counters] == [("HP", 7)]
