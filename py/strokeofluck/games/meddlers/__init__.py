"""Defines The Meddlers: opposed pools under three mechanics, and damage."""

from ...dice.frozen import replace
from ...dice.roll import Outcome
from ..base import Game, Try
from .house_rules import MeddlersRules
from .lines import parse
from .pools import MECHANICS
from .rolls import Damage, MeddlersRoll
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

    def tries(self, roll: MeddlersRoll, outcome: Outcome) -> list[Try]:
        if isinstance(roll, Damage) or not roll.mechanic:
            return []
        from .counting import stroke_tries, success_tries  # not needed at launch

        return [*success_tries(roll, outcome), *filter(None, stroke_tries(roll, outcome))]


MEDDLERS = Meddlers()
