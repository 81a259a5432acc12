"""Declares a monster: a pattern in the bestiary, from which each fight makes fresh foes."""

import re

from ...dice import Faces, fields_of, replace
from ...games.lines import parse
from ..characters.character import Character
from ..characters.counters import COUNTER_MAXIMUMS, Counter

MOST_MONSTERS = 1_200


class Monster(Character):
    """It is never in play, and never wounded."""

    def as_foe(self) -> Character:
        return replace(Character(**fields_of(self)), monster=self.id)  # type: ignore[arg-type]


def as_monster(one: Character) -> Monster:
    return Monster(**fields_of(one.without_play_state()) | {"foe": True})  # type: ignore[arg-type]


def without_number(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)


def with_hit_points_rolled(one: Character, faces: Faces) -> Character:
    def rolled(counter: Counter) -> Counter:
        full = min(max(parse(counter.dice).roll(faces).value, 1), COUNTER_MAXIMUMS[-1])
        return replace(counter, value=full, full=full, dice="")

    return replace(one, counters=tuple(rolled(x) if x.dice else x for x in one.counters))
