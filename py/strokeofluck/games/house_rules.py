"""Applies the choices that a table makes to lines that leave them open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dice import Frozen, Roll
from . import GAMES, game_of

if TYPE_CHECKING:

    class HouseRules(Frozen):
        """Holds every game's house rules in one value, which each game can take for its own."""

else:
    HouseRules = type("HouseRules", tuple(filter(None, (game.house_rules for game in GAMES))), {})


def with_house_rules(roll: Roll, rules: HouseRules) -> Roll:
    found: Roll = game_of(roll).with_house_rules(roll, rules)
    return found


def without_house_rules(roll: Roll) -> Roll:
    found: Roll = game_of(roll).without_house_rules(roll)
    return found


def following_house_rules(roll: Roll, rules: HouseRules) -> Roll:
    """Return the roll left open, if the rule that it names is the table's anyway."""
    opened = without_house_rules(roll)
    return opened if with_house_rules(opened, rules) == roll else roll
