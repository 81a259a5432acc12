"""Defines The Meddlers: opposed pools under three mechanics, and damage."""

from collections.abc import Sequence

from ...dice import Frozen, Outcome, Roll, replace
from ..base import Game, Try
from .lines import parse
from .pools import DEFAULT_MECHANIC, MECHANICS, Mechanic
from .rolls import Contest, Damage, GroupContest, MeddlersRoll, OnePool
from .words import MECHANIC_NAMES, describe, label, verdict_of


class MeddlersRules(Frozen):
    mechanic: Mechanic = DEFAULT_MECHANIC
    compare: bool = True
    """If true, a result says when another mechanic would have turned it."""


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

    def with_own_rolls(
        self, roll: MeddlersRoll, acting: Sequence[Roll | None], opposing: Roll | None
    ) -> MeddlersRoll:
        pools = tuple(each.pool for each in acting if isinstance(each, OnePool))
        if isinstance(roll, Contest | GroupContest) and isinstance(opposing, OnePool):
            roll = replace(roll, opposing=opposing.pool)
        match roll, acting:
            case Damage(), [Damage() as own]:
                return own
            case OnePool(), [OnePool(pool=pool)]:
                return replace(roll, pool=pool)
            case Contest(), [OnePool(pool=pool)]:
                return replace(roll, aggressor=pool)
            case GroupContest(), _ if len(pools) == len(roll.aggressors):
                return replace(roll, aggressors=pools)
        return roll

    def tries(self, roll: MeddlersRoll, outcome: Outcome) -> list[Try]:
        if isinstance(roll, Damage) or not roll.mechanic:
            return []
        from .playtest import stroke_tries, success_tries  # not needed at launch

        return [*success_tries(roll, outcome), *filter(None, stroke_tries(roll, outcome))]


MEDDLERS = Meddlers()
