"""The choices that a table makes, for lines that leave them open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dice.frozen import Frozen
from ..dice.roll import Roll
from . import GAMES, game_of

if TYPE_CHECKING:

    class HouseRules(Frozen):
        """Every game's house rules in one value, which each game can take for its own."""

else:
    HouseRules = type("HouseRules", tuple(filter(None, (game.house_rules for game in GAMES))), {})


def settled(roll: Roll, rules: HouseRules) -> Roll:
    found: Roll = game_of(roll).settled(roll, rules)
    return found


def left_open(roll: Roll) -> Roll:
    found: Roll = game_of(roll).left_open(roll)
    return found


def unsettled(roll: Roll, rules: HouseRules) -> Roll:
    """The roll left open, if the rule that it names is the table's anyway."""
    opened = left_open(roll)
    return opened if settled(opened, rules) == roll else roll
