"""Records what has followed from a character's wounds and defences. `fight/` has the rules."""

from collections.abc import Iterable
from typing import Literal

from ...dice import Frozen
from ..limits import OptionalId

HealthRoll = Literal["death", "major wound", "staying up", "recovery"]
Result = Literal["", "passed", "up", "stunned", "fell", "died"]


class Consequence(Frozen):
    kind: Literal[HealthRoll, "shock", "parry", "block", "wound", "healing", "ruling"]
    cause: OptionalId = ""
    """It goes if the change to a counter that has this entry is undone."""
    result: Result = ""
    """An HT roll has none while it is due."""
    turn: int = 0
    """Their latest turn was in this round of a fight."""
    amount: int = 0


def standing_after(consequences: Iterable[Consequence], *, is_out: bool) -> Result:
    """Return "died", "fell", "up" for someone who stands at 0 HP or less, or else ""."""
    state: Result = ""
    for each in consequences:
        if state == "died" and (each.kind, each.result) != ("ruling", "up"):
            continue
        if each.kind == "healing":
            state = ""
        elif each.result in ("up", "fell", "died"):
            state = each.result if is_out or each.kind not in ("wound", "staying up") else state
    return state


def is_stunned_after(consequences: Iterable[Consequence]) -> bool:
    is_stunned = False
    for each in consequences:
        if each.result == "stunned" or (each.result and each.kind in ("recovery", "ruling")):
            is_stunned = each.result == "stunned"
    return is_stunned
