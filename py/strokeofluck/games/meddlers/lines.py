"""Reads lines for pools, contests, groups and damage."""

from ...dice import Plain
from ...dice.plain.expression import Expression, Labelled, Negative, Product, Quotient, Sum, pieces
from ...dice.plain.term import Term
from ...notation.plain import Arithmetic, leftover
from ...notation.reader import Reader
from ...notation.terms import VERSUS, parse_dice, refuse_digit_dice
from .pools import D4, MECHANICS, Pool, Side
from .rolls import Contest, Damage, GroupContest, MeddlersRoll, OnePool

_DAMAGE = "Damage is plain dice and numbers with +, -, * and /, and never explodes."
_ONE_SIZE = "A pool is dice of one size with nothing added, as in pool 3d4 vs 2d4."


def parse(reader: Reader) -> MeddlersRoll | None:
    if reader.take("damage"):
        return _damage(reader)
    start = reader.at
    word = reader.take("pool", *MECHANICS)
    mechanic = next((mechanic for mechanic in MECHANICS if mechanic == word), None)
    if not (word or _sees_a_contest(reader)):
        return None

    aggressor, *others = _sides(reader)
    opposing = _side(reader) if reader.take(*VERSUS) else None
    if reader.sees(","):
        raise reader.error("There is one opposing roll. A group goes first: 3d4, 2d4 vs 2d4.")
    if not reader.done:
        raise reader.error(_ONE_SIZE)
    if others:
        pools = tuple(side for side in (aggressor, *others) if isinstance(side, Pool))
        if len(pools) <= len(others):
            raise reader.error("Each of a group rolls a pool, as in 3d4, 2d4 vs 4.", start)
        if opposing is None:
            raise reader.error("A group needs an opposing roll, as in 3d4, 2d4 vs 2d4.")
        return reader.build_at(start, GroupContest, pools, opposing, mechanic)
    if opposing is None:
        if isinstance(aggressor, int):
            raise reader.error(f"A pool needs dice, as in {word} 3d4.", start)
        return OnePool(aggressor, mechanic)
    contest = reader.build_at(start, Contest, aggressor, opposing, mechanic)
    if not word:
        for pool, number in ((aggressor, opposing), (opposing, aggressor)):
            if isinstance(pool, Pool) and pool.sides != D4 and isinstance(number, int):
                meant = [f"check {number}"] if pool == Pool(3, 6) else []
                meant += [f"{pool} at least {number}", f"{pool} at most {number}", str(contest)]
                offers = reader.rewritten(start, reader.at, *meant)
                raise reader.error("This could be a target, or a contest.", start, offers)
    return contest


def _sees_a_contest(reader: Reader) -> bool:
    start = reader.at
    while (dice := parse_dice(reader)) is not None and reader.take(","):
        pass
    found = dice is not None and bool(reader.take(*VERSUS)) and not reader.sees("dc", "ac")
    reader.at = start
    return found


def _sides(reader: Reader) -> list[Side]:
    sides = [_side(reader)]
    while reader.take(","):
        sides.append(_side(reader))
    return sides


def _side(reader: Reader) -> Side:
    start = reader.at
    refuse_digit_dice(reader)
    dice = parse_dice(reader)
    if dice is None:
        raise reader.error("Expected a pool such as 3d4, or a known result such as 4.")
    if isinstance(dice, int):
        return dice
    if dice.fate:
        raise reader.error("A pool cannot be Fate dice. Use numbered dice, as in 3d4.", start)
    return reader.build_at(start, Pool, dice.count, dice.sides)


def _damage(reader: Reader) -> Damage:
    start, parser = reader.at, Arithmetic(reader, is_damage=True)
    expression = parser.with_advantage(parser.sum(0))
    if not reader.done:
        raise reader.error(_DAMAGE) if reader.sees("#") else leftover(reader)
    if not all(map(_fits_damage, pieces(expression))):
        raise reader.error(_DAMAGE, start, [reader.typed(start)])
    return Damage(reader.build_at(start, Plain, expression))


def _fits_damage(piece: Expression) -> bool:
    if isinstance(piece, Term):
        return not (piece.operations or piece.fate)
    if isinstance(piece, Quotient):
        return not piece.rounds_up
    return isinstance(piece, int | Negative | Labelled | Sum | Product)
