from collections.abc import Callable
from typing import Literal

from ...campaign.edits import Edit
from ...dice import Frozen, Roll, replace
from ...history.entries import Entry, RollEntry
from ...history.roll_context import RollContext
from .session import Session, Sheet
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
    app_finishes: bool = False
    """If true, the app rolls the dice that remain after those."""
    improves: LatestResult | None = None
    """It takes the place of this result, whose faces are in `stays`."""
    stays: tuple[int | None, ...] = ()
    """Each None is a die that is still to be rolled."""
    takes_carried: bool = True
    carried: int = 0
    spent: Literal["", "luck", "serendipity"] = ""
    payer: str | None = None
    """This is the id of whoever spends that, "" for nobody who is saved, and None until asked."""
    owner: str | None = None
    """Only this character's Luck can pay. With None, that is whoever's own roll it is."""
    ask_first: Sheet | None = None
    cost: Callable[[int], Edit] | None = None
    """Given the time, this returns the change that is stored together with the roll."""
    then: Callable[[Session, Entry], None] | None = None
    """This follows once the roll is logged, as a wound does."""

    @property
    def wants_faces(self) -> bool:
        return self.entered and not self.app_finishes

    @property
    def known_faces(self) -> tuple[int | None, ...]:
        given = iter(self.given)
        return (*(next(given, None) if face is None else face for face in self.stays), *given)

    def with_context(self, **changes: object) -> "Attempt":
        return replace(self, context=replace(self.context, **changes))


def rolled_again(entry: RollEntry, roll: Roll) -> Attempt:
    """Return another roll for the same people and question, on real dice if the first was."""
    return Attempt(roll, context=entry.context, takes_typed_question=False, entered=entry.entered)
