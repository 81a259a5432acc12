from ...dice.frozen import Frozen
from .pools import DEFAULT_MECHANIC, Mechanic


class MeddlersRules(Frozen):
    mechanic: Mechanic = DEFAULT_MECHANIC
    compare: bool = True
    """If true, a result says when another mechanic would have turned it."""
