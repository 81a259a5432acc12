"""Defines plain dice, which take every line that no game claims."""

from collections.abc import Sequence

from ...dice import Plain, Roll, replace
from ...notation.plain import parse_plain
from ...words.plain import describe_plain, plain_verdict
from ..base import Game


class PlainDice(Game[Plain]):
    title = "Dice"
    openers = ("",)
    parse = staticmethod(parse_plain)
    describe = staticmethod(describe_plain)
    verdict_of = staticmethod(plain_verdict)

    def with_own_rolls(
        self, roll: Plain, acting: Sequence[Roll | None], opposing: Roll | None
    ) -> Plain:
        own = acting[0]
        return replace(own, target=own.target or roll.target) if isinstance(own, Plain) else roll


PLAIN = PlainDice()
