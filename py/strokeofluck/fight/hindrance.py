"""Holds the 3d6 rules on what a wound leads to, as functions of a few numbers."""

from ..campaign.characters.consequences import HealthRoll, Result
from ..dice import Frozen, Outcome
from ..history.roll_context import DEFENCES, Penalty, Purpose

_MOST_SHOCK = 4
_FELLS_BY = 5
LOWEST_TARGET = 3
_DEAD_AT = 5


class Condition(Frozen):
    hp: int = 1
    full_hp: int = 1
    lost: int = 0
    """On their own turn, this is the HP that they have lost since their last one."""
    is_tired: bool = False
    is_stunned: bool = False
    parries: int = 0
    has_high_pain_threshold: bool = False


def is_low(value: int, full: int) -> bool:
    return 3 * value < full


def penalties(purpose: Purpose, level: int, now: Condition) -> list[Penalty]:
    """List what a check at this level takes. High Pain Threshold can make that a bonus."""
    found = {}
    if purpose == "dodge":
        for why, holds in (("hurt", is_low(now.hp, now.full_hp)), ("tired", now.is_tired)):
            found[why] = -(level // 2) * holds
            level += found[why]
    if purpose in DEFENCES:
        found["stunned"] = -4 * now.is_stunned
        found["parried"] = -4 * now.parries * (purpose == "parry")
    elif purpose in ("", "attack") and not now.has_high_pain_threshold:
        found["shock"] = -min(_MOST_SHOCK, now.lost // max(1, now.full_hp // 10))
    elif purpose == "major wound":
        found["pain threshold"] = 3 * now.has_high_pain_threshold
    elif purpose == "staying up":
        found["very low HP"] = -(max(0, -now.hp) // now.full_hp)
    return [Penalty(why, amount) for why, amount in found.items() if amount]


def lowest_target(purpose: Purpose) -> int | None:
    """A defence or an HT roll is made at 3 if it comes to less. Any other check cannot be made."""
    return None if purpose in ("", "attack", "attribute") else LOWEST_TARGET


def is_open_to(purpose: Purpose, *, is_ranged: bool, has_blocked: bool) -> bool:
    return not ((purpose == "parry" and is_ranged) or (purpose == "block" and has_blocked))


def is_killed(hp: int, full: int) -> bool:
    return hp <= -_DEAD_AT * full


def rolls_after_wound(before: int, after: int, full: int) -> list[HealthRoll]:
    deaths: list[HealthRoll] = ["death" for n in range(1, _DEAD_AT) if after <= -n * full < before]
    return [*deaths, "major wound"] if 2 * (before - after) > full else deaths


def rolls_before_turn(hp: int, *, is_stunned: bool) -> list[HealthRoll]:
    rolls: dict[HealthRoll, bool] = {"staying up": hp <= 0, "recovery": is_stunned}
    return [each for each, is_due in rolls.items() if is_due]


def result_of(roll: HealthRoll, outcome: Outcome) -> Result:
    if outcome.success:
        return "up" if roll == "staying up" else "passed"
    is_bad = outcome.critical or (outcome.margin or 0) <= -_FELLS_BY
    if roll == "recovery" or (roll == "major wound" and not is_bad):
        return "stunned"
    return "died" if roll == "death" else "fell"


def stays_up_at_0(before: int, *, is_foe: bool, has_ht: bool) -> bool:
    """A foe falls at 0, since most are meant to. Anyone who stood there already stays up."""
    return before <= 0 or (has_ht and not is_foe)
