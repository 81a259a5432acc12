"""Defines plain dice, which take every line that no game claims."""

from ...dice.plain_roll import Plain
from ...notation.plain import parse_plain
from ...words.plain import describe_plain, plain_verdict
from ..base import Game


class PlainDice(Game[Plain]):
    title = "Dice"
    openers = ("",)
    parse = staticmethod(parse_plain)
    describe = staticmethod(describe_plain)
    verdict_of = staticmethod(plain_verdict)


PLAIN = PlainDice()
