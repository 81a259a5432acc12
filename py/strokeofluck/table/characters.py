"""A character: their pools for The Meddlers, and their Luck for the Universe."""

from itertools import count
from typing import Annotated

from ..dice.frozen import Frozen, replace
from ..dice.plain.expression import Sum, signed
from ..dice.plain.term import Term
from ..dice.plain_roll import Plain
from ..games.meddlers.pools import D4, MOST_DICE, MOST_SIDES, Pool
from ..games.meddlers.rolls import Damage
from ..games.universe.rolls import LUCK_WAIT_MINUTES
from .limits import MOST_NAME, Id, Reference, Time, check_count, check_name

MOST_POOLS = 30
COUNTS = range(1, MOST_DICE + 1)
SIDES = range(2, MOST_SIDES + 1)
DAMAGE_MODIFIERS = range(-20, 21)
SERENDIPITY_LEVELS = range(10)

Count = Annotated[int, COUNTS]
Sides = Annotated[int, SIDES]
DamageModifier = Annotated[int, DAMAGE_MODIFIERS]
Luck = Annotated[str, ("", *LUCK_WAIT_MINUTES)]
Serendipity = Annotated[int, SERENDIPITY_LEVELS]


class NamedPool(Frozen):
    name: str
    count: Count
    sides: Sides = D4
    damage: bool = False
    modifier: DamageModifier = 0
    id: Reference = ""
    """Left out while it is the pool's place in the list."""

    def _check(self) -> None:
        check_name(self.name)

    @property
    def pool(self) -> Pool:
        return Pool(self.count, self.sides)

    @property
    def damage_roll(self) -> Damage:
        dice = Term(self.count, self.sides)
        added = signed(self.modifier, abs(self.modifier))
        return Damage(Plain(Sum((dice, added)) if self.modifier else dice))

    @property
    def dice(self) -> str:
        return str(self.damage_roll.dice if self.damage else self.pool)


class Character(Frozen):
    id: Id
    name: str
    pools: tuple[NamedPool, ...] = ()
    luck: Luck = ""
    """Its level of Luck, or "" for none."""
    luck_spent: Time | None = None
    serendipity: Serendipity = 0
    serendipity_used: Serendipity = 0

    def _check(self) -> None:
        check_name(self.name)
        check_count(len(self.pools), MOST_POOLS, "pools for one character")

    def pools_by_id(self, *, damage: bool | None = None) -> dict[str, NamedPool]:
        """All of them, or just those that are damage or are not."""
        return {
            pool.id or str(place): pool
            for place, pool in enumerate(self.pools)
            if damage in (None, pool.damage)
        }

    def with_pools(self, by_id: dict[str, NamedPool]) -> "Character":
        pools = [
            replace(pool, id="" if id == str(place) else id)
            for place, (id, pool) in enumerate(by_id.items())
        ]
        return replace(self, pools=tuple(pools))

    def fresh(self, id: str) -> "Character":
        """The same numbers under another id, with nothing spent."""
        pools = tuple([replace(pool, id="") for pool in self.pools])
        return replace(self, id=id, pools=pools, luck_spent=None, serendipity_used=0)


def unused_name(stem: str, characters: tuple[Character, ...], first: int) -> str:
    taken = {one.name for one in characters}
    names = (f"{stem[: MOST_NAME - 4]} {number}" for number in count(first))
    return next(name for name in names if name not in taken)
