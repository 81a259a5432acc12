from fractions import Fraction
from functools import reduce
from itertools import accumulate
from math import prod
from operator import mul, sub

from ..distribution import Distribution, certain, uniform
from ..plain.digits import Digits
from ..plain.expression import Best, Expression, Negative, Product, Quotient, Sum, terms
from ..plain.term import Term
from ..roll import Chances
from .arithmetic import add_distributions, multiply_distributions
from .budget import Budget, price_of_a_pass, price_of_multiplying
from .term import term_bounds, term_odds


def expression_odds(expression: Expression, target: int | None = None) -> Chances:
    """An endless tail is cut no lower than the target, so that its chance is exact."""
    budget, ceiling = Budget(), _bounds(expression)[1]
    if target is not None and any(term.explodes for term in terms(expression)):
        ceiling = max(ceiling, target)
    chances = _odds(expression, ceiling, budget)
    budget.expect(len(chances.results.weights), chances.results.total.bit_length())
    return chances


def _bounds(expression: Expression) -> tuple[int, int]:
    match expression:
        case int():
            return expression, expression
        case Term():
            return term_bounds(expression)
        case Negative():
            low, high = _bounds(expression.part)
            return -high, -low
        case Sum():
            lows, highs = zip(*map(_bounds, expression.parts), strict=True)
            return sum(lows), sum(highs)
        case Product():
            low = high = 1
            for part in expression.parts:
                corners = [a * b for b in _bounds(part) for a in (low, high)]
                low, high = min(corners), max(corners)
            return low, high
        case Digits():
            return int("1" * expression.count), int("".join(map(str, expression.sizes)))
        case Quotient():
            low, high = _bounds(expression.part)
            return expression.of(low), expression.of(high)
        case Best():
            pick = min if expression.lowest else max
            lows, highs = zip(*map(_bounds, expression.parts), strict=True)
            return pick(lows), pick(highs)
        case _:
            return _bounds(expression.part)


def _odds(expression: Expression, ceiling: int, budget: Budget) -> Chances:
    """Each part gets a ceiling so high that what it leaves out would land above this one."""
    match expression:
        case int():
            return Chances(certain(expression), Fraction(expression))
        case Term():
            return term_odds(expression, ceiling, budget)
        case Negative():
            part = _odds(expression.part, _bounds(expression.part)[1], budget)
            budget.spend(2 * price_of_a_pass(len(part.results.weights), 0))
            mean = None if part.mean is None else -part.mean
            results = part.results.mapped(int.__neg__)
            return Chances(results, mean, None, part.endless_above, part.endless_below)
        case Sum() | Product():
            return _combined(expression, ceiling, budget)
        case Digits():
            budget.expect(prod(expression.sizes), expression.count * 4)
            values = [0]
            for size in expression.sizes:
                values = [10 * value + face for value in values for face in range(1, size + 1)]
            return _with_its_mean(uniform(values))
        case Quotient():
            return _divided(expression, ceiling, budget)
        case Best():
            return _best(expression, ceiling, budget)
        case _:
            return _odds(expression.part, ceiling, budget)


def _with_its_mean(results: Distribution, below: bool = False, above: bool = False) -> Chances:
    if sum(results.weights.values()) == results.total:
        return Chances(results, results.mean())
    return Chances(results, None, None, below, above)


def _divided(quotient: Quotient, ceiling: int, budget: Budget) -> Chances:
    reach = (ceiling + 1) * quotient.divisor - 1
    part = _odds(quotient.part, max(reach, _bounds(quotient.part)[1]), budget)
    budget.spend(2 * price_of_a_pass(len(part.results.weights), part.results.total.bit_length()))
    weights: dict[int, int] = {}  # dividing keeps the order, so nothing needs sorting
    divisor, raised = quotient.divisor, quotient.rounds_up * (quotient.divisor - 1)
    for value, ways in part.results.weights.items():
        result = (value + raised) // divisor
        weights[result] = weights.get(result, 0) + ways
    results = Distribution(weights, part.results.total)
    if part.endless_above:
        results = results.where(ceiling.__ge__)
    return _with_its_mean(results, part.endless_below, part.endless_above)


def _best(best: Best, ceiling: int, budget: Budget) -> Chances:
    """The highest is at most a value only if all are. The lowest mirrors that."""
    parts = [_odds(part, max(ceiling, _bounds(part)[1]), budget) for part in best.parts]
    total = prod(part.results.total for part in parts)
    size = sum(len(part.results.weights) for part in parts)
    budget.expect(max(len(part.results.weights) for part in parts), total.bit_length())
    multiplying = size * price_of_multiplying(total.bit_length(), total.bit_length()) / 2
    budget.spend(len(parts) * (price_of_a_pass(size, 0) + multiplying))
    values = sorted({x for part in parts for x in part.results.weights}, reverse=best.lowest)
    within = [1] * (len(values) + 1)
    for part in parts:
        ways = part.results.weights
        counts_the_tail = best.lowest and not part.endless_below
        beyond = part.results.total - sum(ways.values()) if counts_the_tail else 0
        so_far = accumulate([ways.get(value, 0) for value in values], initial=beyond)
        within = list(map(mul, within, so_far))
    exactly = zip(values, map(sub, within[1:], within), strict=False)
    found = [(value, ways) for value, ways in exactly if ways and value <= ceiling]
    results = Distribution(dict(found[::-1] if best.lowest else found), total)
    below = any(part.endless_below for part in parts)
    return _with_its_mean(results, below, any(part.endless_above for part in parts))


def _combined(expression: Sum | Product, ceiling: int, budget: Budget) -> Chances:
    adding = isinstance(expression, Sum)
    bounds = [_bounds(part) for part in expression.parts]
    parts = []
    for place, part in enumerate(expression.parts):
        others = [low for other, (low, _) in enumerate(bounds) if other != place]
        if adding:
            reach = ceiling - sum(others)
        else:
            reach = ceiling // prod(others) if min(others) > 0 else bounds[place][1]
        parts.append(_odds(part, max(reach, bounds[place][1]), budget))
    sizes = [len(part.results.weights) for part in parts]
    budget.expect(sum(sizes), sum(part.results.total.bit_length() for part in parts))
    combine = add_distributions if adding else multiply_distributions
    results = reduce(lambda a, b: combine(a, b, budget), (part.results for part in parts))
    means = [part.mean for part in parts if part.mean is not None]
    mean = Fraction(sum(means) if adding else prod(means)) if len(means) == len(parts) else None
    return Chances(results.where(ceiling.__ge__), mean, None, *_endless(parts, adding))


def _endless(parts: list[Chances], adding: bool) -> tuple[bool, bool]:
    """Return whether the sum or product runs on without end downwards, and upwards."""
    directions: set[int] = set()
    for place, part in enumerate(parts):
        ends = {-1} if part.endless_below else set()
        ends |= {1} if part.endless_above else set()
        for other in () if adding else parts[:place] + parts[place + 1 :]:
            signs = {(n > 0) - (n < 0) for n in (other.results.low, other.results.high)}
            ends = {end * sign for end in ends for sign in signs}
        directions |= ends
    return -1 in directions, 1 in directions
