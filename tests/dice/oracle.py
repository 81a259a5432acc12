"""Plain dice worked out by icepool, from the definitions alone."""

import math
import operator
from fractions import Fraction
from functools import reduce

import icepool

from strokeofluck.dice.plain.digits import Digits
from strokeofluck.dice.plain.expression import Best, Negative, Product, Quotient, Sum
from strokeofluck.dice.plain.operations import CountDice, Explode, Keep, Minimum, Reroll
from strokeofluck.dice.plain.term import Term


def _hand(values):
    return tuple(sorted(values))


def _chain(term, hot, depth):
    """The faces of a fresh exploding die. At the depth, the chain is made to stop."""
    fresh = icepool.Die([(face,) for face in term.faces])
    chain = fresh
    for _ in range(depth):
        chain = icepool.Die([_after(face, chain) if hot(face) else (face,) for face in term.faces])
    return chain


def _after(face, chain):
    return chain.map(lambda faces: _hand((face, *faces)), star=False)


def _each(hands, becomes):
    def join(one, other):
        return icepool.map(lambda a, b: _hand(a + b), one, other, star=False)

    return hands.map(lambda hand: reduce(join, map(becomes, hand), icepool.Die([()])), star=False)


def _applied(hands, operation, term, depth):
    match operation:
        case Keep(word=word, count=n):
            cut = {"kh": slice(-n, None), "kl": slice(n), "dh": slice(-n), "dl": slice(n, None)}
            return hands.map(lambda hand: hand[cut[word]], star=False)
        case CountDice():
            return hands.map(lambda hand: (sum(map(operation.condition.holds, hand)),), star=False)
        case Reroll():
            hit = operation.hits
            new = icepool.Die([(f,) for f in term.faces if operation.once or not hit(f)])
        case Minimum(face=face):
            hit, new = face.__gt__, icepool.Die([(face,)])
        case Explode():
            hot = (term.top if operation.least is None else operation.least).__le__
            chain = _chain(term, hot, depth)
            join = (lambda faces: (sum(faces),)) if operation.compound else tuple

            def exploded(value):
                return (
                    _after(value, chain).map(join, star=False)
                    if hot(value)
                    else icepool.Die([(value,)])
                )

            return _each(hands, exploded)
    return _each(hands, lambda value: new if hit(value) else icepool.Die([(value,)]))


def die_of(expression, depth):
    match expression:
        case int():
            return icepool.Die([expression])
        case Term():
            fresh = icepool.Die([(face,) for face in expression.faces])
            hands = _each(icepool.Die([(0,) * expression.count]), lambda _: fresh)
            for operation in expression.operations:
                hands = _applied(hands, operation, expression, depth)
            return hands.map(lambda hand: sum(hand), star=False)
        case Digits():
            return reduce(lambda tens, die: 10 * tens + die, map(icepool.d, expression.sizes))
        case Quotient(rounds_up=up, divisor=divisor):
            rounded = math.ceil if up else math.floor
            return die_of(expression.part, depth).map(lambda n: rounded(Fraction(n, divisor)))
        case Best():
            pick = icepool.lowest if expression.lowest else icepool.highest
            return pick(*(die_of(part, depth) for part in expression.parts))
        case Negative():
            return -die_of(expression.part, depth)
        case Sum() | Product():
            join = operator.add if isinstance(expression, Sum) else operator.mul
            return reduce(join, (die_of(part, depth) for part in expression.parts))
        case _:
            return die_of(expression.part, depth)
