"""Works out the wound that damage makes, a step at a time: resistances, armour, and its type."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import floor

from ..campaign.characters.character import Character
from ..dice import Frozen, Outcome, Plain, replace
from ..dice.plain.expression import Dice, Expression, Parenthesized, Quotient, Sum, with_terms
from ..dice.plain.term import Term
from ..games.lines import parse_or_none
from ..history.entries import Ruling
from ..notation.damage_types import DamageType, damage_type
from ..words.numbers import MINUS, number

_PIERCING = ("pi-", "pi", "pi+", "pi++", "imp")
_BY_BODY = {
    "": ("1/2", "1", "3/2", "2", "2"),
    "unliving": ("1/5", "1/3", "1/2", "1", "1"),
    "homogenous": ("1/10", "1/5", "1/3", "1/2", "1/2"),
}
FRACTIONS = {"1/10": "⅒", "1/5": "⅕", "1/3": "⅓", "1/2": "½", "3/2": "1½"}
_RESPONSES = {
    "immune_to": ("immune", Fraction(0)),
    "resists": ("resisted", Fraction(1, 2)),
    "vulnerable_to": ("vulnerable", Fraction(2)),
}


AS_USUAL = Ruling()


class Wound(Frozen):
    amount: int
    working: str
    """This spells out the sum, as in "8 damage − 3 armour = 5, × 1½ cut = 7"."""
    is_fatigue: bool
    condition: str
    """A resistance that bears on it holds only on this condition."""
    armour: int
    multiplier: str


def wound_from(outcome: Outcome, victim: Character, ruling: Ruling = AS_USUAL) -> Wound:
    kind, amount, steps, condition = damage_type(outcome.labels), 0, list[str](), ""
    for label, share in _shares(outcome):
        left, words = share, list[str]()
        for word, times, only_if in _responses(victim, label):
            condition = only_if or condition
            if ruling.meets_conditions or not only_if:
                left, words = floor(left * times), [*words, word]
        amount += left
        step = f"{share} {label} {' and '.join(words)} to {left}"
        steps += [step.replace("immune to 0", "stopped by immunity")] * bool(words)
    said = f"{number(outcome.value)} damage" + f" ({', '.join(steps)}) = {amount}" * bool(steps)
    armour = _armour_against(outcome, victim) if ruling.armour is None else ruling.armour
    if stopped := floor(armour / kind.divisor) or int(kind.divisor < 1):
        divided = f" ({armour} ÷ {float(kind.divisor):g})" * (kind.divisor != 1)
        said += f" {MINUS} {stopped} armour{divided} = {max(0, amount - stopped)}"
    amount, multiplier = max(0, amount - stopped), ruling.multiplier or _multiplier(kind, victim)
    is_for_the_body = victim.body and multiplier != _multiplier(kind, Character("", ""))
    is_capped = victim.body == "diffuse" and not kind.is_explosion
    most = 2 - (kind.name in _PIERCING)
    is_multiplied = ruling.multiplier or victim.body != "diffuse"
    if amount and (multiplier != "1" or is_for_the_body) and is_multiplied:
        amount = max(1, floor(amount * Fraction(multiplier)))
        body = f" on {victim.body.title()}" if is_for_the_body else ""
        why = "" if ruling.multiplier else f" {kind.name}{body}"
        said += f"{',' * ('=' in said)} × {FRACTIONS.get(multiplier, multiplier)}{why} = {amount}"
    elif is_capped and amount > most:
        amount, said = most, f"{said}, and at most {most} on Diffuse"
    return Wound(amount, said, kind.name == "fat", condition, armour, multiplier)


def _shares(outcome: Outcome) -> list[tuple[str, int]]:
    """Where the total has been changed since, as by halving, each type keeps its proportion."""
    total, whole = max(0, outcome.value), sum(max(0, share) for _, share in outcome.shares)
    rest = [(label, max(0, share) * total // (whole or 1)) for label, share in outcome.shares[1:]]
    first = outcome.shares[0][0] if outcome.shares else "".join(outcome.labels[:1])
    return [(first, total - sum(share for _, share in rest)), *rest]


def _is_of(label: str, type: str) -> bool:
    return type in (damage_type((label,)).name, *re.findall(r"[a-z+-]+", label.casefold()))


def _responses(victim: Character, label: str) -> Iterator[tuple[str, Fraction, str]]:
    for field, (word, times) in _RESPONSES.items():
        items = (each.partition(" ") for each in getattr(victim, field))
        if conditions := [when for type, _, when in items if _is_of(label, type)]:
            yield word, times, min(conditions, key=len)


def _armour_against(outcome: Outcome, victim: Character) -> int:
    is_other = any(_is_of(x, type) for x in outcome.labels for type in victim.other_armour_against)
    return victim.other_armour if is_other else victim.armour


def _multiplier(kind: DamageType, victim: Character) -> str:
    if victim.body == "diffuse":
        return "1"
    if kind.name in _PIERCING:
        return _BY_BODY[victim.body][_PIERCING.index(kind.name)]
    return "3/2" if kind.name == "cut" else "1"


def after_a_natural_20(damage: str) -> str:
    """Roll its dice twice, and add its modifier once. Fixed damage, so many d1, stays as it is."""

    def twice(dice: Dice) -> Expression:
        if isinstance(dice, Term) and not dice.operations:
            return replace(dice, count=dice.count * min(2, dice.sides))
        return Parenthesized(Sum((dice, dice)))

    return _with_dice(damage, partial(with_terms, change=twice))


def halved(line: str) -> str:
    return _with_dice(line, lambda whole: Quotient(Parenthesized(whole), 2))


def _with_dice(line: str, change: Callable[[Expression], Expression]) -> str:
    """Any line but plain dice, or damage with them, comes back as it is."""
    dice = parse_or_none(bare := line.removeprefix("damage "))
    if not isinstance(dice, Plain):
        return line
    return line.removesuffix(bare) + str(replace(dice, expression=change(dice.expression)))
