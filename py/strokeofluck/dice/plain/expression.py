from __future__ import annotations

from collections.abc import Callable, Iterator
from math import prod

from ..frozen import Frozen, replace
from .digits import Digits
from .operations import Keep
from .term import Term

D20 = Term(1, 20)


class Negative(Frozen):
    part: Expression


class Parenthesized(Frozen):
    part: Expression


class Labelled(Frozen):
    part: Expression
    label: str


class Sum(Frozen):
    parts: tuple[Expression, ...]


class Product(Frozen):
    parts: tuple[Expression, ...]


class Quotient(Frozen):
    part: Expression
    divisor: int
    rounds_up: bool = False

    def of(self, total: int) -> int:
        return -(-total // self.divisor) if self.rounds_up else total // self.divisor


class Best(Frozen):
    parts: tuple[Expression, ...]
    lowest: bool = False


Dice = Term | Digits
Expression = int | Dice | Negative | Parenthesized | Labelled | Sum | Product | Quotient | Best


def with_sign(sign: int, part: Expression) -> Expression:
    return Negative(part) if sign < 0 else part


def pieces(expression: Expression) -> Iterator[Expression]:
    yield expression
    match expression:
        case Sum() | Product() | Best():
            for part in expression.parts:
                yield from pieces(part)
        case Negative() | Parenthesized() | Labelled() | Quotient():
            yield from pieces(expression.part)


def terms(expression: Expression) -> list[Dice]:
    return [piece for piece in pieces(expression) if isinstance(piece, Dice)]


def with_terms(expression: Expression, change: Callable[[Dice], Expression]) -> Expression:
    match expression:
        case int():
            return expression
        case Term() | Digits():
            return change(expression)
        case Sum() | Product() | Best():
            parts = [with_terms(part, change) for part in expression.parts]
            return replace(expression, parts=tuple(parts))
        case _:
            return replace(expression, part=with_terms(expression.part, change))


def spell_expression(
    expression: Expression, spell: Callable[[Dice], str] = str, gap: str = ""
) -> str:
    """Return its text, with each term spelled by `spell` and `gap` around each operator."""
    match expression:
        case int():
            return str(expression)
        case Term() | Digits():
            return spell(expression)
        case Negative():
            return "-" + spell_expression(expression.part, spell, gap)
        case Parenthesized():
            return f"({spell_expression(expression.part, spell, gap)})"
        case Labelled():
            return f"{spell_expression(expression.part, spell, gap)}{gap}[{expression.label}]"
        case Product():
            return f"{gap}*{gap}".join(spell_expression(x, spell, gap) for x in expression.parts)
        case Quotient():
            text = f"{spell_expression(expression.part, spell, gap)}{gap}/{gap}{expression.divisor}"
            return f"ceil({text})" if expression.rounds_up else text
        case Best():
            text = f",{gap}".join(spell_expression(part, spell, gap) for part in expression.parts)
            return f"{'min' if expression.lowest else 'max'}({text})"
        case Sum():
            text = spell_expression(expression.parts[0], spell, gap)
            for part in expression.parts[1:]:
                sign, shown = ("-", part.part) if isinstance(part, Negative) else ("+", part)
                text += f"{gap}{sign}{gap}{spell_expression(shown, spell, gap)}"
            return text


def evaluate(expression: Expression, total_of: Callable[[], int]) -> int:
    match expression:
        case int():
            return expression
        case Term() | Digits():
            return total_of()
        case Negative():
            return -evaluate(expression.part, total_of)
        case Sum():
            return sum(evaluate(part, total_of) for part in expression.parts)
        case Product():
            return prod(evaluate(part, total_of) for part in expression.parts)
        case Quotient():
            return expression.of(evaluate(expression.part, total_of))
        case Best():
            totals = [evaluate(part, total_of) for part in expression.parts]
            return min(totals) if expression.lowest else max(totals)
        case _:
            return evaluate(expression.part, total_of)


def losing_terms(expression: Expression, totals: list[int]) -> set[int]:
    """Return the places of the terms that lost to another total in a max or min."""
    lost: set[int] = set()
    start = 0
    for piece in pieces(expression):
        if isinstance(piece, Best):
            rest = iter(totals[start:])
            results = [evaluate(part, rest.__next__) for part in piece.parts]
            best, at = results.index(min(results) if piece.lowest else max(results)), start
            for place, part in enumerate(piece.parts):
                own = range(at, at := at + len(terms(part)))
                lost.update(() if place == best else own)
        start += isinstance(piece, Dice)
    return lost


def shares_by_label(expression: Expression, totals: list[int]) -> tuple[tuple[str, int], ...]:
    """Split a sum by its labels. A label covers what stands before it, as in 1d8+3[fire]."""
    if isinstance(expression, Quotient | Parenthesized):
        return shares_by_label(expression.part, totals)
    shares, label, rest = dict[str, int](), "", iter(totals)
    parts = expression.parts if isinstance(expression, Sum) else (expression,)
    for part, value in reversed([(each, evaluate(each, rest.__next__)) for each in parts]):
        label = next((each.label for each in pieces(part) if isinstance(each, Labelled)), label)
        shares[label] = shares.get(label, 0) + value
    return tuple(reversed(shares.items()))


def at_advantage(expression: Expression, *, lower: bool) -> Expression | None:
    """Roll the one 1d20 twice, or return None unless there is exactly one."""
    if terms(expression).count(D20) != 1:
        return None
    twice = Term(2, 20, operations=(Keep("kl" if lower else "kh", 1),))
    return with_terms(expression, lambda term: twice if term == D20 else term)
