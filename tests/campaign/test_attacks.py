import pytest

from strokeofluck.campaign.attacks import usual_attacks


@pytest.mark.parametrize(
    ("names", "attacks"),
    [
        ("Climb, Attack, Defence", "Attack"),
        ("Stealth, Broadsword, Longbow, Knife Throwing", "Broadsword, Longbow, Knife Throwing"),
        ("Acrobatics, Thorn", "Thorn"),
        ("Angriff, Klettern", "Angriff"),
        ("Climb, Sneak", ""),
    ],
)
def test_which_rolls_lead_to_damage_by_default(names, attacks):
    names = names.split(", ")
    found = usual_attacks(names, damage=["Thorn"])
    assert ", ".join(name for name, yes in zip(names, found, strict=True) if yes) == attacks
