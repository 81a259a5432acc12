"""Defines The Meddlers: opposed pools under three mechanics, and damage."""

from ...dice.frozen import replace
from ..base import Expected, Game
from .house_rules import MeddlersRules
from .lines import parse
from .odds import stroke_chance
from .pools import MECHANICS, Side
from .rolls import Contest, Damage, GroupContest, MeddlersRoll
from .words import MECHANIC_NAMES, describe, label, verdict_of


class Meddlers(Game[MeddlersRoll]):
    title = "Meddlers"
    openers = ("pool", *MECHANICS, "damage")
    house_rules = MeddlersRules
    parse = staticmethod(parse)
    describe = staticmethod(describe)
    verdict_of = staticmethod(verdict_of)
    label = staticmethod(label)

    def with_house_rules(self, roll: MeddlersRoll, rules: MeddlersRules) -> MeddlersRoll:
        if isinstance(roll, Damage) or roll.mechanic:
            return roll
        return replace(roll, mechanic=rules.mechanic)

    def without_house_rules(self, roll: MeddlersRoll) -> MeddlersRoll:
        return roll if isinstance(roll, Damage) else replace(roll, mechanic=None)

    def variants(self, roll: MeddlersRoll) -> dict[str, MeddlersRoll]:
        named = {} if isinstance(roll, Damage) else MECHANIC_NAMES
        return {f"Always {name}": replace(roll, mechanic=key) for key, name in named.items()}

    def expected(self, roll: MeddlersRoll) -> list[Expected]:
        if isinstance(roll, Damage) or not roll.mechanic:
            return []
        what, found = f"Successes, {MECHANIC_NAMES[roll.mechanic]}", []
        sides: tuple[Side, ...]
        if isinstance(roll, Contest):
            found.append(Expected(what, (roll.chance(),)))
            sides = (roll.aggressor, roll.opposing)
        elif isinstance(roll, GroupContest):
            chances = tuple(part.chance() for part in roll.parts())
            found.append(Expected(what, chances, parts=tuple(range(len(chances)))))
            sides = (*roll.aggressors, roll.opposing)
        else:
            sides = (roll.pool,)
        if strokes := tuple(filter(None, (stroke_chance(side, roll.mechanic) for side in sides))):
            found.append(Expected("Strokes, by pool", strokes, "strokes"))
        return found


MEDDLERS = Meddlers()
