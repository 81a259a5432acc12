"""Arithmetic on dice and numbers."""

from __future__ import annotations

from collections.abc import Callable
from math import prod

from ..frozen import Frozen
from .term import Term


class Negative(Frozen):
    part: Expression


class Group(Frozen):
    """Parentheses."""

    part: Expression


class Labelled(Frozen):
    part: Expression
    label: str


class Sum(Frozen):
    parts: tuple[Expression, ...]


class Product(Frozen):
    parts: tuple[Expression, ...]


Expression = int | Term | Negative | Group | Labelled | Sum | Product


def signed(sign: int, part: Expression) -> Expression:
    return Negative(part) if sign < 0 else part


def terms(expression: Expression) -> list[Term]:
    """The dice in it, from left to right."""
    match expression:
        case int():
            return []
        case Term():
            return [expression]
        case Sum() | Product():
            return [term for part in expression.parts for term in terms(part)]
        case _:
            return terms(expression.part)


def spelled(expression: Expression, spell: Callable[[Term], str] = str, gap: str = "") -> str:
    """Its text, with each term spelled by `spell` and `gap` around each operator."""
    match expression:
        case int():
            return str(expression)
        case Term():
            return spell(expression)
        case Negative():
            return "-" + spelled(expression.part, spell, gap)
        case Group():
            return f"({spelled(expression.part, spell, gap)})"
        case Labelled():
            return f"{spelled(expression.part, spell, gap)}{gap}[{expression.label}]"
        case Product():
            return f"{gap}*{gap}".join(spelled(part, spell, gap) for part in expression.parts)
        case Sum():
            text = spelled(expression.parts[0], spell, gap)
            for part in expression.parts[1:]:
                sign, shown = ("-", part.part) if isinstance(part, Negative) else ("+", part)
                text += f"{gap}{sign}{gap}{spelled(shown, spell, gap)}"
            return text


def evaluated(expression: Expression, total_of: Callable[[], int]) -> int:
    match expression:
        case int():
            return expression
        case Term():
            return total_of()
        case Negative():
            return -evaluated(expression.part, total_of)
        case Sum():
            return sum(evaluated(part, total_of) for part in expression.parts)
        case Product():
            return prod(evaluated(part, total_of) for part in expression.parts)
        case _:
            return evaluated(expression.part, total_of)
