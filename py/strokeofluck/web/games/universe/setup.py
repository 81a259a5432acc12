"""Declares what is set up on the Universe screen, and the roll that it stands for."""

from typing import Annotated, Literal

from ....campaign.limits import Id, Reference, Time
from ....dice.frozen import Frozen, replace
from ....dice.roll import Roll
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import (
    MOST_LUCK_BONUS,
    MOST_REACTION_BONUS,
    TARGETS,
    Check,
    Destiny,
    LuckRoll,
    Reaction,
)
from ...core.state import LatestResult

Ask = Literal["reaction", "luck", "check", "destiny"]
MODIFIERS = range(-20, 21)
BONUSES = {
    "reaction": range(-MOST_REACTION_BONUS, MOST_REACTION_BONUS + 1),
    "luck": range(-MOST_LUCK_BONUS, MOST_LUCK_BONUS + 1),
}


class CarriedModifier(Frozen):
    answer: Id
    """The next check takes the modifier of this entry of history."""
    night: Time
    """It was carried in this game night, and ends with it."""


class Spend(Frozen):
    entry: Id
    payer: Id
    before: int | None
    """This is when their wait for Luck had begun, or how much Serendipity they had used."""
    first: LatestResult | None = None
    """Luck was used on this result."""
    used: CarriedModifier | None = None


class UniverseSetup(Frozen):
    ask: Ask | None = None
    """None follows the table's preferred roll."""
    preferred: str = ""
    """This was the preferred roll when `ask` was chosen. A new preference comes up in its place."""
    question: str = ""
    target: Annotated[int, TARGETS] = 12
    modifier: Annotated[int, MODIFIERS] = 0
    bonus: Annotated[int, BONUSES["reaction"]] = 0
    with_luck: bool = False
    carried: CarriedModifier | None = None
    spend: Spend | None = None
    who: Reference = ""
    """The check is this character's own roll, in place of `target`."""
    own: str = ""
    party: tuple[Reference, ...] = ()
    """These characters make it with them, each with their skill of the same name."""

    def asking(self, rules: UniverseRules) -> Ask:
        return self.ask if self.ask and self.preferred == rules.universe else rules.universe

    def on(self, ask: Ask, rules: UniverseRules) -> "UniverseSetup":
        return replace(self, ask=ask, preferred=rules.universe)

    def bonus_for(self, ask: Ask) -> int:
        """A bonus that this roll cannot take is not offered, and so not used."""
        return self.bonus if self.bonus in BONUSES.get(ask, ()) else 0

    def roll(self, rules: UniverseRules) -> Roll:
        match ask := self.asking(rules):
            case "reaction":
                return Reaction(self.bonus_for(ask), self.with_luck)
            case "luck":
                return LuckRoll(self.bonus_for(ask), with_luck=self.with_luck)
            case "check":
                return Check(self.target, (self.modifier,) if self.modifier else (), self.with_luck)
        return Destiny()


def holding_roll(setup: UniverseSetup, roll: Roll, rules: UniverseRules) -> UniverseSetup | None:
    setup = replace(setup, who="", party=())
    match roll:
        case Destiny():
            return setup.on("destiny", rules)
        case Reaction():
            setup = replace(setup.on("reaction", rules), bonus=roll.bonus)
        case LuckRoll(extremes=None, serendipity=False):
            setup = replace(setup.on("luck", rules), bonus=roll.bonus)
        case Check(modifiers=() | (_,)) if (
            roll.base in TARGETS and sum(roll.modifiers) in MODIFIERS
        ):
            setup = replace(
                setup.on("check", rules), target=roll.base, modifier=sum(roll.modifiers)
            )
        case _:
            return None
    return replace(setup, with_luck=roll.with_luck)
