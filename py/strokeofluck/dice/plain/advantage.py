"""Rolls the better or worse of two d20s in place of one."""

from .expression import Expression, terms, with_terms
from .operations import Keep
from .term import Term

D20 = Term(1, 20)


def at_advantage(expression: Expression, *, lower: bool) -> Expression | None:
    """Roll the one 1d20 twice, or return None unless there is exactly one."""
    if terms(expression).count(D20) != 1:
        return None
    twice = Term(2, 20, operations=(Keep("kl" if lower else "kh", 1),))
    return with_terms(expression, lambda term: twice if term == D20 else term)
