"""Works out what one die adds to its term, after rerolls, explosions and counting."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from ..distribution import Distribution, certain, from_pairs, mixture, uniform
from ..errors import OutOfReachError
from ..plain.operations import CountDice, Explode, Minimum, Operation, Reroll
from ..plain.term import Term
from .arithmetic import add_distributions
from .budget import Budget, price_of_a_pass, price_of_multiplying


class DieOdds:
    """Holds the dice of one term, taken one at a time.

    Endless results are lumped at `cap`, which no condition can tell from a higher value and
    which puts the term above its ceiling. Nothing at or below the ceiling is changed by that.
    """

    def __init__(self, term: Term, ceiling: int, budget: Budget) -> None:
        budget.spend(price_of_a_pass(term.sides, 0))
        self.term = term
        self.budget = budget
        self.fresh = uniform(term.faces)
        self.hot = term.hot
        self.below_top = uniform(term.faces[: -len(self.hot)])
        numbers = [ceiling + term.count, term.top]
        for operation in term.operations:
            if isinstance(operation, Reroll):
                numbers += [condition.number for condition in operation.conditions]
            elif isinstance(operation, CountDice):
                numbers.append(operation.condition.number)
        compounds = any(isinstance(each, Explode) and each.compound for each in term.operations)
        self.cap = 1 + (max(numbers) if compounds else numbers[0])

    def score(self, die: Distribution, operations: Sequence[Operation]) -> Distribution:
        """Return what a die comes to after operations that neither keep nor drop."""
        for place, operation in enumerate(operations):
            self.budget.spend(4 * price_of_a_pass(len(die.weights), die.total.bit_length()))
            match operation:
                case Reroll():
                    die = self._reroll(die, operation)
                case Explode(compound=True):
                    die = self._exploded(die, ())
                case Explode():
                    return self._exploded(die, operations[place + 1 :])
                case Minimum():
                    die = die.mapped(partial(max, operation.face))
                case CountDice():
                    die = die.mapped(operation.condition.holds).mapped(int)
        return die

    def mean(self, die: Distribution, operations: Sequence[Operation]) -> Fraction:
        """Return the mean of `score` as it would be with no cap."""
        place = next((n for n, op in enumerate(operations) if isinstance(op, Explode)), None)
        if place is None:
            return self.score(die, operations).mean()
        die, after = self.score(die, operations[:place]), operations[place + 1 :]
        if not getattr(operations[place], "compound", False):
            return self._exploded_mean(die, after)
        capped = self._exploded(die, ())
        scored = self.score(capped, after)
        if self.cap not in scored.weights:
            return scored.mean()
        surviving = scored.chance(self.cap.__eq__) / capped.chance(self.cap.__eq__)
        return scored.mean() + surviving * (self._exploded_mean(die, ()) - capped.mean())

    def rerolled(self, reroll: Reroll) -> Distribution:
        if reroll.once:
            return self.fresh
        self.budget.spend(2 * len(reroll.conditions) * price_of_a_pass(self.term.sides, 0))
        return uniform(face for face in self.term.faces if not reroll.hits(face))

    def _reroll(self, die: Distribution, reroll: Reroll) -> Distribution:
        self.budget.spend(2 * len(reroll.conditions) * price_of_a_pass(len(die.weights), 0))
        stays = die.where(lambda value: not reroll.hits(value)).weights
        hit = die.total - sum(stays.values())
        if not hit:
            return die
        self.budget.spend(3 * price_of_a_pass(self.term.sides, die.total.bit_length()))
        parts = [(1, Distribution(stays, 1)), (hit, self.rerolled(reroll))]
        return mixture(parts, die.total).reduced()

    def _parts(
        self, die: Distribution, after: Sequence[Operation]
    ) -> tuple[int, Distribution, Distribution, Distribution, Distribution]:
        """Return the weight of not exploding, and four scores.

        They are of this die if it does not explode and if it does, of a fresh die that does, and
        of a chain's last die.
        """

        def given(passes: Callable[[int], bool]) -> Distribution:
            part = die.where(passes).weights
            whole = Distribution(part, sum(part.values()))
            return self.score(whole.reduced(), after) if part else certain(0)

        weight = sum(ways for value, ways in die.weights.items() if value not in self.hot)
        quiet, first = given(lambda value: value not in self.hot), given(self.hot.__contains__)
        top, last = self.score(uniform(self.hot), after), self.score(self.below_top, after)
        return weight, quiet, first, top, last

    def _exploded(self, die: Distribution, after: Sequence[Operation]) -> Distribution:
        if die.high < self.hot.start:
            return self.score(die, after)
        weight, quiet, first, top, last = self._parts(die, after)
        chain = add_distributions(first, self._chain(top, last), self.budget)
        chain = chain.mapped(partial(min, self.cap))
        self.budget.spend(4 * price_of_a_pass(len(chain.weights), chain.total.bit_length()))
        return mixture([(weight, quiet), (die.total - weight, chain)], die.total).reduced()

    def _exploded_mean(self, die: Distribution, after: Sequence[Operation]) -> Fraction:
        weight, quiet, first, top, last = self._parts(die, after)
        links = Fraction(len(self.hot), self.term.sides - len(self.hot))
        chain = first.mean() + links * top.mean() + last.mean()
        return (weight * quiet.mean() + (die.total - weight) * chain) / die.total

    def _chain(self, top: Distribution, last: Distribution) -> Distribution:
        """Score a fresh exploding die: `last`, or on a hot face, `top` and a chain again."""
        if top.low < 0:
            raise OutOfReachError("run on without end in both directions")
        if top.high == 0:
            return last
        sides, hot = self.term.sides, len(self.hot)
        steps = [(value, weight * hot) for value, weight in top.weights.items() if value]
        divisor = sides * top.total - hot * top.weights.get(0, 0)
        results = range(last.low, self.cap)
        # A power of the divisor for every link that fits makes each division exact.
        links = (self.cap - last.low) // steps[0][0] + 1
        bits = min(links, 10**12) * divisor.bit_length()
        self.budget.spend(price_of_a_pass(self.cap - last.low, bits) * (2 + len(steps) / 2))
        self.budget.spend(len(results) * price_of_multiplying(bits, 64))
        scale = divisor**links
        ending = (sides - hot) * top.total * scale
        weights: dict[int, int] = {}
        for value in results:
            going_on = sum(weight * weights.get(value - step, 0) for step, weight in steps)
            weights[value] = (ending * last.weights.get(value, 0) + going_on) // divisor
        total = scale * last.total
        return from_pairs([*weights.items(), (self.cap, total - sum(weights.values()))], total)
