"""Follows every hand of dice through the operations, which is the slow, general way.

Only terms that fit no faster method come here, such as `4d6kh3ro1kh2`.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, lcm, prod

from ..distribution import Distribution, certain, from_pairs
from ..plain.operations import CountDice, Explode, Keep, Minimum, Reroll
from .die import DieOdds

Hand = tuple[int, ...]
Hands = dict[Hand, Fraction]
_PER_HAND = 7_000


def by_hands(odds: DieOdds, extra_tops: Callable[[int], Distribution]) -> Distribution:
    """`extra_tops` gives the number of top faces in so many fresh chains."""
    term = odds.term
    hands = _redrawn({(0,) * term.count: Fraction(1)}, lambda _: True, odds.fresh, odds)
    score: Callable[[int], int] = int
    for operation in term.operations:
        match operation:
            case Keep():
                hands = _merged((_kept(hand, operation), p) for hand, p in hands.items())
            case Reroll():
                hands = _redrawn(hands, operation.hits, odds.rerolled(operation), odds)
            case Explode(compound=True):
                chain = odds.score(certain(term.top), [operation])
                hands = _redrawn(hands, term.top.__eq__, chain, odds)
            case Explode():
                hands = _redrawn(hands, term.top.__eq__, odds.below_top, odds, extra_tops)
            case Minimum(face=face):
                hands = _redrawn(hands, face.__gt__, certain(face), odds)
            case CountDice():
                score = operation.condition.holds
    total = lcm(*{chance.denominator for chance in hands.values()})
    pairs = ((sum(map(score, hand)), int(chance * total)) for hand, chance in hands.items())
    return from_pairs(pairs, total)


def _kept(hand: Hand, keep: Keep) -> Hand:
    places = keep.window(range(len(hand)))
    return hand[places.start : places.stop]


def _merged(pairs: Iterable[tuple[Hand, Fraction]]) -> Hands:
    hands: Hands = {}
    for hand, chance in pairs:
        hands[hand] = hands[hand] + chance if hand in hands else chance
    return hands


def _redrawn(
    hands: Hands,
    hit: Callable[[int], bool],
    fresh: Distribution,
    odds: DieOdds,
    extra_tops: Callable[[int], Distribution] | None = None,
) -> Hands:
    """Swap each die that is hit for a fresh one. With `extra_tops`, it stays and starts a chain."""
    odds.budget.spend(sum(_PER_HAND + 1_000 * len(hand) for hand in hands))
    stays = {hand: tuple(value for value in hand if not hit(value)) for hand in hands}
    uses = Counter(len(hand) - len(stay) for hand, stay in stays.items())
    tops = {n: extra_tops(n) if extra_tops and n else certain(0) for n in uses}
    longest = max(map(len, hands)) + max(each.high for each in tops.values())
    for n, times in uses.items():
        made = (times + 1) * comb(len(fresh.weights) + n - 1, n) * len(tops[n].weights)
        odds.budget.spend(min(made, 10**12) * (2 * _PER_HAND + 100 * longest))

    draws = {
        n: [
            (draw + (odds.term.top,) * (extra + n if extra_tops else 0), chance * weight)
            for draw, chance in _draws(fresh, n, tops[n].total)
            for extra, weight in tops[n].weights.items()
        ]
        for n in uses
    }
    return _merged(
        (tuple(sorted(stay + draw)), hands[hand] * chance)
        for hand, stay in stays.items()
        for draw, chance in draws[len(hand) - len(stay)]
    )


def _draws(die: Distribution, count: int, divisor: int) -> Iterable[tuple[Hand, Fraction]]:
    for hand in combinations_with_replacement(die.weights, count):
        orders = factorial(count) // prod(map(factorial, Counter(hand).values()))
        weight = orders * prod(die.weights[value] for value in hand)
        yield hand, Fraction(weight, die.total**count * divisor)
