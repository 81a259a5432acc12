"""Estimates how a straight fight goes, by playing it many times with dice of its own."""

import collections
from _random import Random as Generator  # the module `random` would add to every first visit
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import sqrt

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character, NamedPool
from ..campaign.characters.consequences import HealthRoll, is_stunned_after
from ..campaign.characters.counters import FATIGUE, Counter
from ..campaign.encounters.encounter import MOST_FOES, Group
from ..campaign.lists import by_id
from ..dice import Outcome
from ..history.roll_context import Purpose
from . import hindrance
from .aftermath import checks_of, health_check, is_hindered, purpose_of
from .counter_changes import below_zero
from .foes import monster_for
from .order import order_options, place_of, roll_named
from .stakes import Random, Stakes, hindered_checks, sampler, usual_attack

FIGHTS = 1_600
"""With so many, a whole-numbered share of wins is within 3 in 100, 19 times in 20."""
MOST_ROUNDS = 50
LEFT_OUT = "Everyone makes their usual attack, with no magic, Luck, healing, tactics or flight."
_MOST_TURNS = 400_000
_FEWEST_FIGHTS = 30
_TURNS_TO_A_STEP = 250

Foes = Sequence[tuple[Character, str]]
"""Each is a pattern, and the count or dice that say how many there are."""


class _Kind:
    """Holds all that the copies of one character share."""

    def __init__(self, one: Character, campaign: Campaign) -> None:
        self.one, self.attack, self.stakes = one, usual_attack(one), dict["_Kind", Stakes]()
        checks, self.is_hindered = checks_of(one), is_hindered(one, campaign)
        self.ht = checks[ht].level if (ht := health_check(one, campaign)) else 0
        self.defences = [(purpose_of(x), x.level) for x in checks.values() if x.use == "defence"]
        self.best_defences: dict[tuple[int, ...], tuple[Purpose, list[Outcome]]] = {}
        fatigue = by_id(one.counters).get(one.counter_named(*FATIGUE)) or Counter("", 1, 1)
        self.fp, self.full_fp = fatigue.value, fatigue.full or 1
        self.is_stunned = self.is_hindered and is_stunned_after(one.consequences)

    def best_defence(
        self, is_ranged: bool, blocks: int, *condition: int
    ) -> tuple[Purpose, list[Outcome]]:
        found = [
            (purpose, hindered_checks(purpose, level, *condition * self.is_hindered))
            for purpose, level in self.defences
            if hindrance.is_open_to(purpose, is_ranged=is_ranged, has_blocked=blocks > 0)
        ]
        return max(found, key=lambda pair: pair[1][0].margin or 0, default=("", []))


class _Fighter:
    def __init__(self, kind: _Kind, random: Random) -> None:
        health = kind.one.counters[0]
        self.kind, self.is_foe = kind, kind.one.foe
        self.fp, self.is_stunned = kind.fp, kind.is_stunned
        self.hp, self.full = health.value, health.full or 1
        if health.dice and kind.one.monster:
            self.hp = self.full = max(1, sampler(health.dice)(random))
        self.lost = self.parries = self.blocks = 0
        self.is_down = False
        self.target: _Fighter | None = None


class Danger:
    """Has the figures for as many fights as `play` has got through."""

    def __init__(self, campaign: Campaign, foes: Foes, seed: int = 0) -> None:
        self._random, self._rules = Generator(seed).random, campaign.settings
        party = [one for one in campaign.in_play if not (one.foe or one.has_fallen)]
        everyone = *((one, "1") for one in party), *foes
        self._groups = [(_Kind(one, campaign), count) for one, count in everyone]
        self._orders: dict[tuple[int, ...], str] = {}
        self._standing: tuple[list[_Fighter], list[_Fighter]] = ([], [])
        self.fights = self.wins = self.someone_falls = self.undecided = self.turns = 0
        self.rounds: list[int] = []
        self.is_settled = False
        self.falls = collections.Counter[str]()
        self.obstacle = "" if party else "Nobody is in the party."
        self.has_pools = any(isinstance(kind.attack, NamedPool) for kind, _ in self._groups)

    @property
    def median_rounds(self) -> int:
        return sorted(self.rounds)[len(self.rounds) // 2]

    @property
    def basis(self) -> str:
        rough = f", which may be out by {round(0.5 + 98 / sqrt(self.fights))}"
        is_cut_short = self.is_settled and self.fights < FIGHTS
        return f"From {self.fights:,} fights{rough * is_cut_short}. {LEFT_OUT}"

    def in_100(self, count: int) -> str:
        share = min(99, max(1, round(100 * count / self.fights)))
        if not self.is_settled:
            return f"about {share}"
        return {0: "under 1", self.fights: "over 99"}.get(count, str(share))

    def play(self) -> Iterator[None]:
        """Pause often, so that a page can paint. A very large fight is played fewer times."""
        yield from self._find_stakes()
        pause = 0
        while not self.obstacle and self.fights < self._fights_wanted():
            order, number = self._begin(), 0
            party, foes = self._standing
            while party and foes and number < MOST_ROUNDS:
                number += 1
                for one in order:
                    if not one.is_down and party and foes:
                        self._take_turn(one)
                self.turns += len(order)
                if self.turns > pause:
                    pause = self.turns + _TURNS_TO_A_STEP
                    yield
            fallen = [one.kind.one.name for one in order if one.is_down and not one.is_foe]
            self.falls.update(fallen)
            self.rounds.append(number)
            self.fights, self.wins = self.fights + 1, self.wins + (not foes)
            self.someone_falls += bool(fallen)
            self.undecided += bool(party and foes)
        self.is_settled = True

    def _fights_wanted(self) -> int:
        return FIGHTS if self.turns < _MOST_TURNS else _FEWEST_FIGHTS

    def _find_stakes(self) -> Iterator[None]:
        kinds, lacks = [kind for kind, _ in self._groups], dict[str, str]()
        for kind in kinds:
            if not (kind.attack and kind.one.counters and kind.one.counters[0].full):
                lack = "no health to lose" if kind.attack else "no attack with damage"
                lacks[kind.one.name] = lack
            for other in kinds:
                if other.one.foe == kind.one.foe or not kind.attack:
                    continue
                kind.stakes[other] = Stakes(kind.one, kind.attack, other.one, self._rules)
                if kind.stakes[other].chance is None:
                    lacks.setdefault(other.one.name, f"nothing for {kind.one.name} to roll against")
                yield
        said = (f"{name} has {what}." for name, what in lacks.items())
        self.obstacle = self.obstacle or " ".join(said)

    def _begin(self) -> list[_Fighter]:
        random = self._random
        counts = tuple([min(max(1, sampler(n)(random)), MOST_FOES) for _, n in self._groups])
        groups = zip(self._groups, counts, strict=True)
        kinds = [kind for (kind, _), count in groups for _ in range(count)]
        if counts not in self._orders:
            self._orders[counts] = next(iter(order_options([kind.one for kind in kinds])))
        name, scores = self._orders[counts], dict[str, int]()
        for kind, _ in self._groups if name else ():
            if roll := _order_roll(kind, name):
                scores[kind.one.id] = roll(random)
        fighters = [_Fighter(kind, random) for kind in kinds]
        self._standing = ([x for x in fighters if not x.is_foe], [x for x in fighters if x.is_foe])
        return sorted(fighters, key=lambda one: place_of(one.kind.one, scores))

    def _take_turn(self, one: _Fighter) -> None:
        kind, random, others = one.kind, self._random, self._standing[not one.is_foe]
        lost, one.lost, one.parries, one.blocks = one.lost, 0, 0, 0
        if kind.ht and (one.hp <= 0 or one.is_stunned):
            was_stunned = one.is_stunned
            self._roll_ht(one, hindrance.rolls_before_turn(one.hp, is_stunned=was_stunned))
            if was_stunned or one.is_down:
                return
        for _ in range(kind.one.attacks):
            if not others:
                return
            if not (target := one.target) or target.is_down:
                target = one.target = others[int(random() * len(others))]
            stakes = kind.stakes[target.kind]
            line = stakes.damage
            if stakes.level:
                if not self._gets_through(one, lost, target, stakes):
                    continue
            elif (luck := random()) >= (stakes.chance or 0):
                continue
            elif luck < stakes.natural_20:
                line = stakes.critical
            self._wound(target, stakes.wound(line, random), is_fatigue=stakes.is_fatigue)

    def _gets_through(self, one: _Fighter, lost: int, target: _Fighter, stakes: Stakes) -> bool:
        tough, kind = one.kind.one.has_high_pain_threshold, target.kind
        shock = lost * one.kind.is_hindered
        checks = hindered_checks("attack", stakes.level, 1, one.full, shock, 0, 0, 0, tough)
        if not (checks and (made := checks[int(self._random() * 216)]).success):
            return False
        if made.critical or not kind.defences:
            return True
        is_tired = hindrance.is_low(target.fp, kind.full_fp)
        condition = target.hp, target.full, 0, is_tired, target.is_stunned, target.parries
        now = stakes.is_ranged, target.blocks, *condition
        if now not in kind.best_defences:
            kind.best_defences[now] = kind.best_defence(*now)
        purpose, checks = kind.best_defences[now]
        target.parries += kind.is_hindered and purpose == "parry"
        target.blocks += kind.is_hindered and purpose == "block"
        return not (checks and checks[int(self._random() * 216)].success)

    def _wound(self, one: _Fighter, amount: int, *, is_fatigue: bool) -> None:
        if is_fatigue:
            one.fp, amount = one.fp - amount, below_zero(one.fp, amount)
        if not amount:
            return
        before, one.hp, one.lost = one.hp, one.hp - amount, one.lost + amount
        stays_up = hindrance.stays_up_at_0(before, is_foe=one.is_foe, has_ht=bool(one.kind.ht))
        is_dead = one.kind.is_hindered and hindrance.is_killed(one.hp, one.full)
        if is_dead or (one.hp <= 0 and not stays_up):
            self._fell(one)
        elif one.kind.ht:
            self._roll_ht(one, hindrance.rolls_after_wound(before, one.hp, one.full))

    def _roll_ht(self, one: _Fighter, rolls: list[HealthRoll]) -> None:
        for roll in rolls:
            tough = one.kind.one.has_high_pain_threshold
            checks = hindered_checks(roll, one.kind.ht, one.hp, one.full, 0, 0, 0, 0, tough)
            result = hindrance.result_of(roll, checks[int(self._random() * 216)])
            if result in ("fell", "died"):
                self._fell(one)
                return
            one.is_stunned = result == "stunned" or (one.is_stunned and roll != "recovery")

    def _fell(self, one: _Fighter) -> None:
        one.is_down = True
        self._standing[one.is_foe].remove(one)


@lru_cache(maxsize=128)
def _order_roll(kind: _Kind, name: str) -> Callable[[Random], int] | None:
    if not (found := roll_named(kind.one, name)):
        return None
    level, total = kind.one.rolls_by_id().get(found[0]), sampler(str(found[1]))
    target = level.level if level else 0
    return (lambda random: target - total(random)) if target else total


def foes_in(groups: Sequence[Group], campaign: Campaign) -> Foes:
    return [(monster_for(each, campaign).as_foe(), each.count) for each in groups]
