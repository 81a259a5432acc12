"""Works out once, by the rules that the page plays, what one fighter's attack can do to another."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import Any

from ..campaign.characters.armor_class import aimed_at
from ..campaign.characters.character import Character, NamedRoll, OwnRoll
from ..dice import Faces, Outcome, Plain, attack_die, replace
from ..games.house_rules import HouseRules, with_house_rules
from ..games.lines import parse
from ..history.roll_context import Purpose
from ..notation.damage_types import damage_type
from .counter_changes import recipient
from .hindrance import LOWEST_TARGET, Condition, lowest_target, penalties
from .wounds import after_a_natural_20

Random = Callable[[], float]
"""This gives a number from 0 up to 1."""
_FALLS = [(sum(faces), faces) for faces in product(range(1, 7), repeat=3)]


@lru_cache(maxsize=256)
def sampler(line: str) -> Callable[[Random], int]:
    """Return what draws a total of this line from its exact odds."""
    if line.isdecimal():
        return lambda _: int(line)
    odds = parse(line).odds().results
    totals = list(odds.weights)
    tops = [each / odds.total for each in accumulate(odds.weights.values())]
    return lambda random: totals[bisect_right(tops, random(), hi=len(tops) - 1)]


@cache
def checks_at(target: int) -> list[Outcome]:
    """Return the outcome of a check for each of the 216 ways that its dice can fall."""
    check = parse(f"check {target}")
    outcomes = {total: check.roll(Faces(faces)) for total, faces in dict(_FALLS).items()}
    return [outcomes[total] for total, _ in _FALLS]


@lru_cache(maxsize=20_000)
def hindered_checks(purpose: Purpose, level: int, *condition: Any) -> list[Outcome]:
    """Do as `checks_at` for someone in this `Condition`. One that cannot be made has none."""
    target = level + sum(each.amount for each in penalties(purpose, level, Condition(*condition)))
    is_too_hard = target < LOWEST_TARGET and not lowest_target(purpose)
    return [] if is_too_hard else checks_at(max(LOWEST_TARGET, target))


def usual_attack(one: Character) -> OwnRoll | None:
    """Return None unless it leads to damage."""
    rolls = {id: own for id, own in one.named().items() if not own.damage}
    own = rolls.get(one.usual("attack", rolls))
    return own if own and own.roll and not own.roll.parts() and one.damage_after(own) else None


class Stakes:
    def __init__(
        self, attacker: Character, attack: OwnRoll, target: Character, rules: HouseRules
    ) -> None:
        self._target, self._wounds = target, dict[int, int]()
        self.damage = next(iter(attacker.damage_after(attack).values())).line
        labels = parse(self.damage).roll(Faces(source=lambda _: 1)).labels
        self.is_fatigue = damage_type(labels).name == "fat"
        self.level = attack.level if isinstance(attack, NamedRoll) else 0
        """A 3d6 attack has this, and may be defended. Any other has just a chance."""
        self.is_ranged = isinstance(attack, NamedRoll) and attack.is_ranged
        self.chance: float | None = 1.0 if self.level else _chance_to_hit(attack, target, rules)
        die = attack_die(roll.expression) if isinstance(roll := attack.roll, Plain) else None
        self.natural_20 = float(Plain(die).odds().results.chance(die.sides.__eq__)) if die else 0.0
        self.critical = after_a_natural_20(self.damage)

    def wound(self, line: str, random: Random) -> int:
        """Damage of several types is really rolled, since each share may be resisted."""
        if line.count("[") > 1:
            outcome = parse(line).roll(Faces(source=lambda sides: 1 + int(random() * sides)))
            return recipient(self._target, "wound", outcome).amount
        if (total := sampler(line)(random)) not in self._wounds:
            outcome = replace(parse(line).roll(Faces(source=lambda _: 1)), value=total)
            self._wounds[total] = recipient(self._target, "wound", outcome).amount
        return self._wounds[total]


def _chance_to_hit(attack: OwnRoll, target: Character, rules: HouseRules) -> float | None:
    """Return None if the target has no pool or Armor Class that it could be rolled against."""
    if isinstance(attack, NamedRoll):
        chances = [aimed_at(target, attack, with_house_rules(parse(attack.line), rules)).chance()]
    else:
        pools = target.pools_by_id(damage=False)
        usual = target.usual("defence", pools)
        theirs = (own for id, own in pools.items() if own.use == "defence" or id == usual)
        contests = (parse(f"{attack.line} vs {each.dice}") for each in theirs)
        chances = [with_house_rules(each, rules).chance() for each in contests]
    return min((float(each) for each in chances if each is not None), default=None)
