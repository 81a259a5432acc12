"""Says what a character's roll came to, in the players' words."""

from ...dice import Outcome
from ...fight.hindrance import result_of
from ...history.roll_context import RollContext

_VERBS = {
    "attack": ("hits", "misses"),
    "dodge": ("dodges", "fails to dodge"),
    "parry": ("parries", "fails to parry"),
    "block": ("blocks", "fails to block"),
    "death": ("lives", "dies"),
    "major wound": ("bears it", "is stunned"),
    "staying up": ("stays up", "falls"),
    "recovery": ("recovers", "stays stunned"),
}


def verb_for(context: RollContext, outcome: Outcome) -> str:
    if outcome.success is None or (outcome.opposing is not None and outcome.margin is not None):
        return ""
    if context.purpose == "major wound" and result_of("major wound", outcome) == "fell":
        return "falls"
    return _VERBS.get(context.purpose, ("", ""))[not outcome.success]
