"""Declares a character: their pools and other rolls, their counters, and their Luck."""

from typing import Annotated

from ..dice.errors import RollError
from ..dice.plain.expression import Negative, Sum, with_sign
from ..dice.plain.term import Term
from ..dice.plain_roll import Plain
from ..dice.roll import Roll
from ..games import label
from ..games.lines import parse
from ..games.meddlers.pools import D4, MOST_POOL_DICE, MOST_POOL_SIDES, Pool
from ..games.meddlers.rolls import Damage, OnePool
from ..games.universe.rolls import LUCK_WAIT_MINUTES, Check
from .attacks import usual_attacks
from .counters import MOST_COUNTERS, Counter
from .limits import Reference, Time, check_count, check_name
from .lists import by_id
from .records import Part, SavedThing

MOST_CHARACTERS = 200
MOST_NAMED_ROLLS = 100
DICE_COUNTS = range(1, MOST_POOL_DICE + 1)
SIDES = range(2, MOST_POOL_SIDES + 1)
DAMAGE_MODIFIERS = range(-20, 21)
SERENDIPITY_LEVELS = range(10)

DiceCount = Annotated[int, DICE_COUNTS]
Sides = Annotated[int, SIDES]
DamageModifier = Annotated[int, DAMAGE_MODIFIERS]
Luck = Annotated[str, ("", *LUCK_WAIT_MINUTES)]
Serendipity = Annotated[int, SERENDIPITY_LEVELS]


class NamedPool(Part):
    count: DiceCount
    sides: Sides = D4
    damage: bool = False
    modifier: DamageModifier = 0
    id: Reference = ""
    attack: bool | None = None
    """This says whether success leads to damage. With None, its name decides."""

    @property
    def pool(self) -> Pool:
        return Pool(self.count, self.sides)

    @property
    def damage_roll(self) -> Damage:
        dice = Term(self.count, self.sides)
        added = with_sign(self.modifier, abs(self.modifier))
        return Damage(Plain(Sum((dice, added)) if self.modifier else dice))

    @property
    def dice(self) -> str:
        return str(self.damage_roll.dice if self.damage else self.pool)

    @property
    def line(self) -> str:
        return f"{'damage' if self.damage else 'pool'} {self.dice}"


class NamedRoll(Part):
    """Holds any roll line. A 3d6 skill is a check."""

    line: str
    id: Reference = ""
    attack: bool | None = None

    @property
    def roll(self) -> Roll | None:
        try:
            return parse(self.line)
        except RollError:  # edited outside the app; rolling it says what is wrong
            return None

    @property
    def skill(self) -> int | None:
        roll = self.roll
        return roll.base if isinstance(roll, Check) and roll == Check(roll.base) else None

    @property
    def damage(self) -> bool:
        return isinstance(self.roll, Damage)

    @property
    def dice(self) -> str:
        roll = self.roll
        if isinstance(roll, Damage):
            return str(roll.dice)
        return str(self.skill or (label(roll) if roll else self.line))


OwnRoll = NamedPool | NamedRoll


def pool_for(name: str, roll: Roll) -> NamedPool | None:
    """Return the named pool that is just this roll, if one can hold it."""
    match roll.dice.expression if isinstance(roll, Damage) else roll:
        case OnePool(pool=pool, mechanic=None):
            return NamedPool(name, pool.count, pool.sides)
        case Term() as dice:
            modifier = 0
        case Sum(parts=(Term() as dice, int(added))):
            modifier = added
        case Sum(parts=(Term() as dice, Negative(part=int(taken)))):
            modifier = -taken
        case _:
            return None
    fits = dice.count in DICE_COUNTS and dice.sides in SIDES and modifier in DAMAGE_MODIFIERS
    return NamedPool(name, dice.count, dice.sides, True, modifier) if fits else None


class Character(SavedThing):
    pools: tuple[NamedPool, ...] = ()
    luck: Luck = ""
    """This is their level of Luck, or "" for none."""
    luck_spent: Time | None = None
    serendipity: Serendipity = 0
    serendipity_used: Serendipity = 0
    rolls: tuple[NamedRoll, ...] = ()
    counters: tuple[Counter, ...] = ()
    benched: bool = False

    def _check(self) -> None:
        check_name(self.name)
        check_count(len(self.pools + self.rolls), MOST_NAMED_ROLLS, "rolls for one character")
        check_count(len(self.counters), MOST_COUNTERS, "counters for one character")

    def pools_by_id(self, *, damage: bool | None = None) -> dict[str, NamedPool]:
        return {id: pool for id, pool in by_id(self.pools).items() if damage in (None, pool.damage)}

    def rolls_by_id(self) -> dict[str, NamedRoll]:
        """Return the rolls under ids that no pool has."""
        return {f"r{id}": roll for id, roll in by_id(self.rolls).items()}

    def named(self) -> dict[str, OwnRoll]:
        return {**self.pools_by_id(), **self.rolls_by_id()}

    def damage(self) -> dict[str, OwnRoll]:
        return {id: each for id, each in self.named().items() if each.damage}

    def attacks(self) -> set[str]:
        """Return the ids of the rolls that lead to damage."""
        rolls = {id: each for id, each in self.named().items() if not each.damage}
        weapons = [each.name for each in self.damage().values()]
        usual = usual_attacks([each.name for each in rolls.values()], weapons)
        return {
            id
            for (id, each), by_name in zip(rolls.items(), usual, strict=True)
            if (by_name if each.attack is None else each.attack)
        }

    def play_state(self) -> dict[str, object]:
        return {"luck_spent": None, "serendipity_used": 0, "benched": False}
