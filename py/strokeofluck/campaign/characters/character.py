"""Declares a character: their rolls and what each is for, their counters, and the rest."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Literal, Self, cast

from ...dice import Plain, Roll, replace
from ...dice.plain.expression import Negative, Sum, evaluate, terms, with_sign
from ...dice.plain.term import Term
from ...games import label
from ...games.lines import parse_or_none
from ...games.meddlers.pools import D4, MOST_POOL_DICE, MOST_POOL_SIDES, Pool
from ...games.meddlers.rolls import Damage, OnePool
from ...games.universe.rolls import LUCK_WAIT_MINUTES, Check
from ..limits import LONGEST_NOTE, Name, OptionalId, RefusedError, Time, check_count, check_name
from ..lists import as_list, by_id
from ..records import Part, SavedThing
from .consequences import Consequence, Result, standing_after
from .counters import COUNTER_VALUES, MOST_COUNTERS, Counter

MOST_CHARACTERS = 500
MOST_NAMED_ROLLS = 100
DICE_COUNTS = range(1, MOST_POOL_DICE + 1)
SIDES = range(2, MOST_POOL_SIDES + 1)
DAMAGE_MODIFIERS = range(-20, 21)
SERENDIPITY_LEVELS = range(10)
ARMOURS = range(10_000)
ARMOR_CLASSES = range(1, 100)
HIGHEST_SPEED = 999
ATTACKS_A_TURN = range(1, 10)
MOST_MARKS = 5
LONGEST_MARK = 20


def check_speed(speed: float) -> None:
    if not 0 <= speed <= HIGHEST_SPEED:
        raise RefusedError(f"Speed is a number from 0 to {HIGHEST_SPEED}, such as 5.75.")


def read_speed(text: str) -> float:
    number = text.strip().replace(",", ".")
    speed = float(number) if re.fullmatch(r"\d{1,9}(\.\d*)?|\.\d+", number) else -1.0
    check_speed(speed)
    return int(speed) if speed.is_integer() else speed


DiceCount = Annotated[int, DICE_COUNTS]
Sides = Annotated[int, SIDES]
DamageModifier = Annotated[int, DAMAGE_MODIFIERS]
Luck = Annotated[str, ("", *LUCK_WAIT_MINUTES)]
Serendipity = Annotated[int, SERENDIPITY_LEVELS]
Armour = Annotated[int, ARMOURS]
Use = Literal["", "attack", "defence"]
Body = Literal["", "unliving", "homogenous", "diffuse"]
Cost = Annotated[int, range(COUNTER_VALUES.stop)]


class NamedPool(Part):
    count: DiceCount
    sides: Sides = D4
    damage: bool = False
    modifier: DamageModifier = 0
    id: OptionalId = ""
    use: Use = ""
    leads_to: tuple[Name, ...] = ()
    """A hit with this attack leads to the character's damage of these names."""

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
    def roll(self) -> Roll:
        return self.damage_roll if self.damage else OnePool(self.pool)

    @property
    def line(self) -> str:
        return f"{'damage' if self.damage else 'pool'} {self.dice}"


class NamedRoll(Part):
    """Holds any roll line. A 3d6 skill is a check."""

    line: str
    id: OptionalId = ""
    use: Use = ""
    leads_to: tuple[Name, ...] = ()
    is_ranged: bool = False
    cost: Cost = 0
    paid_from: Name = "FP"
    """Its cost comes off the counter of this name."""

    @property
    def roll(self) -> Roll | None:
        """Return None for a line that was edited outside the app. Rolling it says what is wrong."""
        return parse_or_none(self.line)

    @property
    def skill(self) -> int | None:
        roll = self.roll
        return roll.base if isinstance(roll, Check) and roll == Check(roll.base) else None

    @property
    def level(self) -> int:
        """Return its target if it is a check, and otherwise 0."""
        return roll.target if isinstance(roll := self.roll, Check) else 0

    @property
    def damage(self) -> bool:
        return self.line.startswith("damage ") and isinstance(self.roll, Damage)

    @property
    def dice(self) -> str:
        roll = self.roll
        if isinstance(roll, Damage):
            return str(roll.dice).replace("[", " ").replace("]", "")
        return str(self.skill or (label(roll) if roll else self.line))


OwnRoll = NamedPool | NamedRoll


def id_named(rolls: Mapping[str, OwnRoll], name: str) -> str:
    return next((id for id, roll in rolls.items() if roll.name.casefold() == name.casefold()), "")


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
    """Wounds come off the first."""
    benched: bool = False
    foe: bool = False
    armour: Armour = 0
    armor_class: Annotated[int, ARMOR_CLASSES] | None = None
    speed: Annotated[float, check_speed] | None = None
    note: str = ""
    usual_attack: Name = ""
    """With "", it is their best attack, and for their defence the first."""
    usual_defence: Name = ""
    marks: tuple[Name, ...] = ()
    sheet_lines: str = ""
    """This has a checksum of each line of their note that came from a block or a sheet."""
    monster: OptionalId = ""
    """They are a copy of the monster with this id, and go when their fight ends."""
    body: Body = ""
    has_high_pain_threshold: bool = False
    attacks: Annotated[int, ATTACKS_A_TURN] = 1
    other_armour: Armour = 0
    other_armour_against: tuple[Name, ...] = ()
    resists: tuple[Name, ...] = ()
    """Each is a type of damage, and then any condition. Likewise for the next two."""
    immune_to: tuple[Name, ...] = ()
    vulnerable_to: tuple[Name, ...] = ()
    consequences: tuple[Consequence, ...] = ()

    def _check(self) -> None:
        check_name(self.name)
        check_count(len(self.pools + self.rolls), MOST_NAMED_ROLLS, "rolls for one character")
        check_count(len(self.counters), MOST_COUNTERS, "counters for one character")
        if self.note or self.marks:
            check_count(len(self.note), LONGEST_NOTE, "characters in a note")
            check_count(len(self.marks), MOST_MARKS, "marks on one character")
            check_count(max(map(len, self.marks), default=0), LONGEST_MARK, "letters in a mark")

    @property
    def standing(self) -> Result:
        """Return "died", "fell", "up" for someone who stands at 0 HP or less, or else ""."""
        is_out = bool(self.counters) and self.counters[0].is_out
        state = standing_after(self.consequences, is_out=is_out) if self.consequences else ""
        return state or ("fell" if is_out else "")

    @property
    def has_fallen(self) -> bool:
        return self.standing in ("fell", "died")

    def as_changed_from(self, old: "Character") -> Self:
        """A foe who is changed is no longer a mere copy of a monster, and outlasts their fight."""
        return self if self == old else replace(self, monster="")

    def counter_named(self, *names: str) -> str:
        """Return the id of their first counter that has one of these names, in lower case."""
        counters = by_id(self.counters).items()
        return next((id for id, counter in counters if counter.name.casefold() in names), "")

    def pools_by_id(self, *, damage: bool | None = None) -> dict[str, NamedPool]:
        return {id: pool for id, pool in by_id(self.pools).items() if damage in (None, pool.damage)}

    def rolls_by_id(self) -> dict[str, NamedRoll]:
        """Return the rolls under ids that no pool has."""
        return {f"r{id}": roll for id, roll in by_id(self.rolls).items()}

    def named(self) -> dict[str, OwnRoll]:
        return {**self.pools_by_id(), **self.rolls_by_id()}

    def part_ids(self) -> list[str]:
        return list(self.named())

    def damage(self) -> dict[str, OwnRoll]:
        return {id: each for id, each in self.named().items() if each.damage}

    def damage_after(self, attack: OwnRoll) -> dict[str, OwnRoll]:
        names = [name.casefold() for name in attack.leads_to if attack.use == "attack"]
        return {id: each for id, each in self.damage().items() if each.name.casefold() in names}

    def usual(self, use: Use, rolls: Mapping[str, OwnRoll]) -> str:
        """Return the id of their usual attack or defence among these rolls, or else the first."""
        name = self.usual_attack if use == "attack" else self.usual_defence
        if name and (chosen := id_named(rolls, name)):
            return chosen
        fitting = [id for id, each in rolls.items() if each.use == use]
        if use == "attack" and fitting[1:]:
            return id_named(rolls, "Attack") or max(fitting, key=lambda id: self._harm(rolls[id]))
        return next(iter(fitting or [id for id, x in rolls.items() if not x.use] or rolls), "")

    def _harm(self, attack: OwnRoll) -> tuple[float, float]:
        """Rate an attack by how often it hits times what it does, and then by the first alone."""
        first = next(iter(self.damage_after(attack).values()), None)
        return _rating(attack.line) * (_rating(first.line) if first else 0), _rating(attack.line)

    def wounded_on(self, counter: str) -> "Character":
        """Move the counter with this id to the front."""
        counters = sorted(by_id(self.counters).items(), key=lambda pair: pair[0] != counter)
        return replace(self, counters=as_list(dict(counters)))

    def play_state(self) -> dict[str, object]:
        gifts = {"luck_spent": None, "serendipity_used": 0}
        return {**gifts, "benched": False, "marks": (), "monster": "", "consequences": ()}


def numbers_of(one: Character) -> list[str]:
    numbers = {"Armour": one.armour or None, "AC": one.armor_class, "Speed": one.speed}
    return [f"{name} {number}" for name, number in numbers.items() if number is not None]


@lru_cache(maxsize=512)
def _rating(line: str) -> float:
    """Say roughly how good a roll is, among others of its game. Exact odds would slow a launch."""
    roll = parse_or_none(line)
    if isinstance(roll, Check):
        return float(roll.chance()) + roll.target / 1_000
    if isinstance(roll, OnePool):
        return roll.pool.count * (roll.pool.sides + 1)
    dice = roll.dice if isinstance(roll, Damage) else roll
    if not isinstance(dice, Plain):
        return 0
    rolled = terms(dice.expression)
    means = (each.kept * (each.sides + 1) / 2 if isinstance(each, Term) else 0 for each in rolled)
    mean = max(0.5, evaluate(dice.expression, cast("Callable[[], int]", means.__next__)))
    return mean / (3 if "fat" in dice.labels else 1)
