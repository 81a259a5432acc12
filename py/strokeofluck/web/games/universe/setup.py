"""Declares what is set up on the Universe screen, and the roll that it stands for."""

from functools import lru_cache
from typing import Annotated, Literal

from ....campaign.limits import Id, OptionalId, Time
from ....campaign.tables.table import Table, single_roll
from ....dice import Frozen, Plain, Roll, replace
from ....games.universe import UniverseRules
from ....games.universe.rolls import (
    MOST_LUCK_BONUS,
    MOST_REACTION_BONUS,
    Destiny,
    LuckRoll,
    Reaction,
    allows_luck,
)
from ....history.nights import began_tonight
from ...core import Attempt, LatestResult, Session
from ..table_rolls import table_attempt

Ask = Literal["reaction", "luck", "destiny", "tables"]
_WIDEST = range(-MOST_REACTION_BONUS, MOST_REACTION_BONUS + 1)
_ROLLS: dict[Ask, Roll] = {"reaction": Reaction(), "luck": LuckRoll(), "destiny": Destiny()}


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
    table: OptionalId = ""
    """This one was rolled last, and Roll takes it again."""
    bonus: Annotated[int, _WIDEST] = 0
    luck_declared: Time = 0
    """Luck was declared then for the next roll of this kind, or with 0 it was not."""
    carried: CarriedModifier | None = None
    spend: Spend | None = None
    waived: tuple[str, ...] = ()
    """Each is a character's id and a penalty that their next check goes without."""

    def on(self, ask: Ask, rules: UniverseRules) -> "UniverseSetup":
        return replace(self, ask=ask, preferred=rules.universe)


def current_ask(session: Session) -> Ask:
    setup, preferred = session.setup_of(UniverseSetup), session.rules(UniverseRules).universe
    is_gone = setup.ask == "tables" and not session.campaign.tables
    return setup.ask if setup.ask and setup.preferred == preferred and not is_gone else preferred


def current_table(session: Session) -> Table | None:
    if current_ask(session) != "tables":
        return None
    campaign = session.campaign
    return campaign.table(session.setup_of(UniverseSetup).table) or campaign.tables[0]


def plain_attempt(session: Session, table: Table | None = None) -> Attempt:
    """Return the roll of the kind or table that is chosen, before a bonus or Luck."""
    table = table or current_table(session)
    attempt = table_attempt(table) if table else Attempt(_ROLLS[current_ask(session)])
    return replace(attempt, form="universe")


def bonuses_for(roll: Roll) -> range:
    if isinstance(roll, Reaction | LuckRoll):
        most = MOST_REACTION_BONUS if isinstance(roll, Reaction) else MOST_LUCK_BONUS
        return range(-most - roll.bonus, most - roll.bonus + 1)
    return _WIDEST if _takes_a_modifier(roll) else range(1)


@lru_cache(maxsize=8)
def _takes_a_modifier(roll: Roll) -> bool:
    """Plain dice do. With a target or an opponent, a number at the end would change those."""
    return isinstance(roll, Plain) and not roll.target and bool(single_roll(f"{roll}+1"))


def current_bonus(session: Session, roll: Roll) -> int:
    """A bonus that this roll cannot take is not used."""
    bonus = session.setup_of(UniverseSetup).bonus
    return bonus if bonus and bonus in bonuses_for(roll) else 0


def current_attempt(session: Session, table: Table | None = None) -> Attempt:
    attempt = plain_attempt(session, table)
    roll, bonus = attempt.roll, current_bonus(session, attempt.roll)
    if isinstance(roll, Reaction | LuckRoll):
        is_declared = still_stands(session, session.setup_of(UniverseSetup).luck_declared)
        with_luck = roll.with_luck or (is_declared and allows_luck(roll))
        roll = replace(roll, bonus=roll.bonus + bonus, with_luck=with_luck)
    elif bonus:
        roll = single_roll(f"{roll}{bonus:+}") or roll
    is_eased = attempt.context.table and isinstance(roll, LuckRoll)
    return replace(attempt, roll=roll).with_context(eased=bonus if is_eased else 0)


def change_bonus(session: Session, by: str) -> None:
    roll = plain_attempt(session).roll
    bonus = current_bonus(session, roll) + int(by)
    if bonus in bonuses_for(roll) and bonus in _WIDEST:
        session.edit_setup(UniverseSetup, bonus=bonus)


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
