"""Declares what is set up on the Universe screen, and the roll that it stands for."""

from typing import Annotated, Literal

from ....campaign.limits import Id, Time
from ....campaign.nights import began_tonight
from ....dice.frozen import Frozen, replace
from ....dice.roll import Roll
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import (
    MOST_LUCK_BONUS,
    MOST_REACTION_BONUS,
    Destiny,
    LuckRoll,
    Reaction,
)
from ...core.session import Session
from ...core.state import LatestResult

Ask = Literal["reaction", "luck", "destiny"]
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
    bonus: Annotated[int, BONUSES["reaction"]] = 0
    luck_declared: Time = 0
    """Luck was declared then for the next roll of this kind, or with 0 it was not."""
    carried: CarriedModifier | None = None
    spend: Spend | None = None

    def asking(self, rules: UniverseRules) -> Ask:
        return self.ask if self.ask and self.preferred == rules.universe else rules.universe

    def on(self, ask: Ask, rules: UniverseRules) -> "UniverseSetup":
        return replace(self, ask=ask, preferred=rules.universe)

    def bonus_for(self, ask: Ask) -> int:
        """A bonus that this roll cannot take is not offered, and so not used."""
        return self.bonus if self.bonus in BONUSES.get(ask, ()) else 0

    def roll(self, rules: UniverseRules, *, with_luck: bool) -> Roll:
        match ask := self.asking(rules):
            case "reaction":
                return Reaction(self.bonus_for(ask), with_luck)
            case "luck":
                return LuckRoll(self.bonus_for(ask), with_luck=with_luck)
        return Destiny()


def time_to_declare(session: Session) -> int:
    return max(session.now, session.campaign.night, 1)


def still_stands(session: Session, declared: int) -> bool:
    """Say whether the game night in which Luck was declared is still going on."""
    return bool(declared) and began_tonight(declared, session.campaign.night, session.now)


def holding_roll(session: Session, roll: Roll) -> UniverseSetup | None:
    setup, rules = session.setup_of(UniverseSetup), session.rules(UniverseRules)
    match roll:
        case Destiny():
            return replace(setup.on("destiny", rules), luck_declared=0)
        case Reaction():
            setup = setup.on("reaction", rules)
        case LuckRoll(extremes=None, serendipity=False):
            setup = setup.on("luck", rules)
        case _:
            return None
    return replace(setup, bonus=roll.bonus, luck_declared=roll.with_luck * time_to_declare(session))
