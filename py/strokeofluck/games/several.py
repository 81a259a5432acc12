"""Leaves each of several rolls in a line to its own game."""

from collections.abc import Callable, Sequence
from typing import Any

from ..dice import Outcome, Repeated, Roll, Several, replace
from ..words.numbers import number
from ..words.verdict import Verdict, how_many_succeed
from .base import Game, Try

_MOST_IN_A_HEADLINE = 8


def _joined(roll: Several, words: Callable[[Roll], str]) -> str:
    if isinstance(roll, Repeated):
        return f"{len(roll.rolls)} rolls of {words(roll.rolls[0])}"
    return "; ".join(map(words, roll.rolls))


class SeveralRolls(Game[Several]):
    def __init__(self, game_of: Callable[[Roll], Game[Any]]) -> None:
        self._game_of = game_of

    def describe(self, roll: Several) -> str:
        roll = Repeated(roll.rolls) if len(set(roll.rolls)) == 1 < len(roll.rolls) - 1 else roll
        return _joined(roll, lambda each: self._game_of(each).describe(each))

    def label(self, roll: Several) -> str:
        return _joined(roll, lambda each: self._game_of(each).label(each))

    def verdict_of(self, roll: Several, outcome: Outcome) -> Verdict:
        pairs = zip(roll.parts(), outcome.rolls, strict=True)
        parts = tuple(self._game_of(part).verdict_of(part, result) for part, result in pairs)
        strokes = sum(part.strokes for part in parts)
        if all(each.success is not None for each in outcome.rolls):
            headline = how_many_succeed(outcome)
        elif len(parts) > _MOST_IN_A_HEADLINE:
            headline = f"{len(parts)} rolls"
        else:
            headline = ", ".join(each.band or number(each.value) for each in outcome.rolls)
        return Verdict(headline, "", "; ".join(map(str, parts)) + ".", strokes, parts)

    def with_house_rules(self, roll: Several, rules: Any) -> Several:
        return roll.with_each(lambda each: self._game_of(each).with_house_rules(each, rules))

    def without_house_rules(self, roll: Several) -> Several:
        return roll.with_each(lambda each: self._game_of(each).without_house_rules(each))

    def with_own_rolls(
        self, roll: Several, acting: Sequence[Roll | None], opposing: Roll | None
    ) -> Several:
        if len(acting) != len(roll.rolls):
            return roll
        pairs = zip(roll.rolls, acting, strict=True)
        rolls = (self._game_of(each).with_own_rolls(each, [own], opposing) for each, own in pairs)
        return replace(roll, rolls=tuple(rolls))

    def tries(self, roll: Several, outcome: Outcome) -> list[Try]:
        singles = roll.singles_with(outcome)
        return [each for one, its in singles for each in self._game_of(one).tries(one, its)]
