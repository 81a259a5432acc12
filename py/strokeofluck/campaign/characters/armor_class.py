"""Judges a character's d20 attack against their target's Armor Class."""

from functools import partial

from ...dice import Plain, Roll, Several, Target, attack_die, replace
from .character import Character, OwnRoll


def aimed_at(target: Character | None, attack: OwnRoll | None, roll: Roll) -> Roll:
    """A roll with a target of its own keeps that."""
    if not (target and attack and attack.use == "attack"):
        return roll
    if isinstance(roll, Several):
        return roll.with_each(partial(aimed_at, target, attack))
    is_open = isinstance(roll, Plain) and (not roll.target or roll.target.is_armor_class)
    if isinstance(roll, Plain) and is_open and target.armor_class and attack_die(roll.expression):
        return replace(roll, target=Target(target.armor_class, is_armor_class=True))
    return roll
