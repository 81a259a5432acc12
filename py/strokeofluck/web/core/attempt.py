from collections.abc import Callable
from typing import Literal

from ...campaign.edits import Edit
from ...campaign.entries import RollContext
from ...dice.frozen import Frozen, replace
from ...dice.roll import Roll
from .session import Sheet
from .state import LatestResult


class Attempt(Frozen):
    roll: Roll
    form: str = ""
    """It came from this game's form, if from any."""
    context: RollContext = RollContext()
    takes_typed_question: bool = True
    entered: bool = False
    given: tuple[int, ...] = ()
    """These faces of real dice have been entered so far."""
    improves: LatestResult | None = None
    """It takes the place of this result, whose faces are in `stays`."""
    stays: tuple[int, ...] = ()
    carried: int = 0
    spent: Literal["", "luck", "serendipity"] = ""
    payer: str | None = None
    """This is the id of whoever spends that, "" for nobody who is saved, and None until asked."""
    ask_first: Sheet | None = None
    cost: Callable[[int], Edit] | None = None
    """Given the time, this returns the change that is stored together with the roll."""

    def with_context(self, **changes: object) -> "Attempt":
        return replace(self, context=replace(self.context, **changes))
