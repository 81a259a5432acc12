"""Works out the odds of one term: its bounds, and the choice of method."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial
from math import comb, exp, lgamma, log, log2

from ..distribution import Distribution, certain, mixture, sum_of_dice
from ..errors import OutOfReachError
from ..frozen import replace
from ..plain.operations import CountDice, Explode, Keep, Operation, Reroll
from ..plain.term import Term
from ..roll import Chances
from .arithmetic import sum_of_tries
from .budget import Budget, price_of_a_pass
from .die import DieOdds
from .hands import by_hands
from .keep import kept_sum

# Per term. A line has too few terms for these to add up to one in a billion.
_NEGLIGIBLE = 1e-12
_EXPLODE = Explode(compound=False)


def term_bounds(term: Term) -> tuple[int, int]:
    """No result is below the first number, and a negligible share is above the second."""
    operations = term.operations
    if not operations:
        return term.count * term.faces[0], term.count * term.top
    counts = any(isinstance(operation, CountDice) for operation in operations)
    low = 0 if counts else -term.count if term.fate else term.kept
    dice = term.kept
    for place, operation in enumerate(operations):
        if not isinstance(operation, Explode) or (counts and operation.compound):
            continue
        limits = [op.count for op in operations[place:] if isinstance(op, Keep) and "k" in op.word]
        if limits and not operation.compound:
            dice = min(limits)
        else:
            # Earlier operations can make every die start a chain.
            dice += _most_tops(term.count, term.sides, len(term.hot)) + (term.count if place else 0)
    return low, dice * (1 if counts else term.top)


def _most_tops(chains: int, sides: int, hot: int) -> int:
    """Return a count of exploding faces that this many fresh chains almost never pass."""
    tops = chains * hot // (sides - hot) + 1
    while True:
        ways = lgamma(chains + tops) - lgamma(chains) - lgamma(tops + 1)
        chance = exp(ways + chains * log(1 - hot / sides) - tops * log(sides / hot))
        ratio = (chains + tops) / (tops + 1) * hot / sides  # later chances fall at least this fast
        if chance * ratio / (1 - ratio) < _NEGLIGIBLE:
            return tops
        tops += 1 if hot == 1 else 1 + tops // 100


def term_odds(term: Term, ceiling: int, budget: Budget) -> Chances:
    """Work out every result up to the ceiling exactly, and leave higher ones out."""
    if not term.operations:
        results, bits = term.count * (term.sides - 1) + 1, term.count * log2(term.sides)
        budget.expect(results, bits)
        budget.spend(price_of_a_pass(results, bits))
        total = sum_of_dice(term.count, term.sides)
        if term.fate:
            total = total.mapped(lambda value: value - 2 * term.count)
        return Chances(total, Fraction(total.low + total.high, 2))  # it is symmetric

    if len(term.hot) == 1:  # a threshold at the top face is the plain kind
        plain = (Explode(x.compound) if isinstance(x, Explode) else x for x in term.operations)
        term = replace(term, operations=tuple(plain))
    only_explodes = term.operations in ((_EXPLODE,), (Explode(compound=True),))
    if term.count == 1 and only_explodes and not term.fate:
        return _one_exploding_die(term.sides, ceiling, budget)

    odds = DieOdds(term, ceiling, budget)
    if not any(isinstance(operation, Keep) for operation in term.operations):
        total = sum_of_tries(odds.score(odds.fresh, term.operations), term.count, ceiling, budget)
        mean = term.count * odds.mean(odds.fresh, term.operations)
        return Chances(total, mean, endless_above=bool(total.rest))

    total = _with_keeping(odds, ceiling).where(ceiling.__ge__)
    return Chances(total, None if total.rest else total.mean(), endless_above=bool(total.rest))


def _one_exploding_die(sides: int, ceiling: int, budget: Budget) -> Chances:
    """Each further top face makes a result `sides` times rarer."""
    links = ceiling // sides + 1
    bits = min(links, 10**12) * sides.bit_length()
    budget.expect(ceiling, bits)
    budget.spend(price_of_a_pass(ceiling, bits))
    rarer = [sides ** (links - 1 - tops) for tops in range(links)]
    weights = {value: rarer[value // sides] for value in range(1, ceiling + 1) if value % sides}
    mean = Fraction(sides * (sides + 1), 2 * (sides - 1))
    return Chances(Distribution(weights, sides**links), mean, endless_above=True)


def _with_keeping(odds: DieOdds, ceiling: int) -> Distribution:
    term, operations = odds.term, odds.term.operations
    keeps = [place for place, operation in enumerate(operations) if isinstance(operation, Keep)]
    before, after = operations[: keeps[0]], operations[keeps[-1] + 1 :]
    keeps_at_once = keeps[-1] - keeps[0] + 1 == len(keeps)

    def kept(die: Distribution, window: range) -> Distribution:
        score = partial(odds.score, operations=after)
        return kept_sum(die, term.count, window, lambda value: score(certain(value)), odds.budget)

    if keeps_at_once and not any(isinstance(x, Explode) and not x.compound for x in before):
        return kept(odds.score(odds.fresh, before), term.window(term.count))

    if len(term.hot) > 1:
        cause = "it explodes on several faces and keeps some"
        raise OutOfReachError(f"cannot be worked out, since {cause}")
    _refuse_rerolled_tops(term)
    extra_tops = partial(_extra_tops, odds, ceiling)
    if not keeps_at_once or before[0] != _EXPLODE:
        return by_hands(odds, extra_tops)

    # Each chain is some top faces and one last die, and the top faces sort above the rest.
    last_dice = cache(partial(kept, odds.score(odds.below_top, before[1:])))
    top_score = odds.score(certain(term.top), after).low
    tops = extra_tops(term.count)
    parts = []
    for number, weight in tops.weights.items():
        window = term.window(term.count + number)
        among_last = range(window.start, min(window.stop, term.count))
        part = last_dice(among_last)
        bits = (part.total * weight).bit_length()
        odds.budget.spend(4 * price_of_a_pass(len(part.weights), bits))
        parts.append((weight, part.mapped((top_score * (len(window) - len(among_last))).__add__)))
    return mixture(parts, tops.total)


def _refuse_rerolled_tops(term: Term) -> None:
    """Lumping long chains is exact only while a top face stays a top face."""
    later: Sequence[Operation] = ()
    if _EXPLODE in term.operations:
        later = term.operations[term.operations.index(_EXPLODE) :]
    if any(isinstance(operation, Reroll) and operation.hits(term.top) for operation in later):
        raise OutOfReachError("cannot be worked out, since it rerolls exploded dice and keeps some")


def _extra_tops(odds: DieOdds, ceiling: int, chains: int) -> Distribution:
    """Return how many top faces fresh chains show.

    The largest number stands for all above it: more would not change what is kept, or would
    put the result above the ceiling.
    """
    term, sides = odds.term, odds.term.sides
    counts = isinstance(term.operations[-1], CountDice)
    most = sum(operation.count for operation in term.operations if isinstance(operation, Keep))
    most += 1 + (ceiling + term.count) // (1 if counts else term.top)
    odds.budget.spend(20 * price_of_a_pass(most, min(chains + most, 10**12) * sides.bit_length()))
    ending = (sides - 1) ** chains
    weights = {n: comb(chains + n - 1, n) * ending * sides ** (most - n) for n in range(most)}
    total = sides ** (chains + most)
    return Distribution({**weights, most: total - sum(weights.values())}, total)
