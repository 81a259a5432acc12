"""Defines the 3d6 rolls that ask the Universe a question, and checks of skill."""

from collections.abc import Sequence
from typing import Literal

from ...dice import Frozen, Outcome, Roll, replace
from ..base import Game, Try
from .lines import parse
from .rolls import Check, LuckRoll, SkillContest, UniverseRoll
from .words import describe, label, verdict_of


class UniverseRules(Frozen):
    extremes: bool = False
    universe: Literal["reaction", "luck"] = "reaction"
    """The table prefers to ask with this roll."""
    wounds_hinder: bool = True


class Universe(Game[UniverseRoll]):
    title = "Universe"
    openers = ("reaction", "luck", "check", "destiny")
    house_rules = UniverseRules
    parse = staticmethod(parse)
    describe = staticmethod(describe)
    verdict_of = staticmethod(verdict_of)
    label = staticmethod(label)

    def with_house_rules(self, roll: UniverseRoll, rules: UniverseRules) -> UniverseRoll:
        is_open = isinstance(roll, LuckRoll) and roll.extremes is None
        return replace(roll, extremes=rules.extremes) if is_open else roll

    def without_house_rules(self, roll: UniverseRoll) -> UniverseRoll:
        return replace(roll, extremes=None) if isinstance(roll, LuckRoll) else roll

    def variants(self, roll: UniverseRoll) -> dict[str, UniverseRoll]:
        if not isinstance(roll, LuckRoll):
            return {}
        ways = {"Always with extremes": True, "Never with extremes": False}
        return {label: replace(roll, extremes=extremes) for label, extremes in ways.items()}

    def with_own_rolls(
        self, roll: UniverseRoll, acting: Sequence[Roll | None], opposing: Roll | None
    ) -> UniverseRoll:
        if isinstance(roll, SkillContest):
            return SkillContest(_at_skill(roll.first, acting[0]), _at_skill(roll.second, opposing))
        return _at_skill(roll, acting[0]) if isinstance(roll, Check) else roll

    def tries(self, roll: UniverseRoll, outcome: Outcome) -> list[Try]:
        found = super().tries(roll, outcome)
        return [replace(each, what="Successes, Universe and checks") for each in found]


def _at_skill(check: Check, own: Roll | None) -> Check:
    return replace(check, base=own.base) if isinstance(own, Check) else check


UNIVERSE = Universe()
