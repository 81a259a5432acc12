"""Makes a roll on one of the campaign's tables, from whichever screen."""

from typing import TYPE_CHECKING

from ...campaign.limits import RefusedError
from ...campaign.tables.table import Table
from ...dice import Faces, replace
from ...history.entries import Draw
from ...history.roll_context import RollContext
from ..core import Attempt, Session

if TYPE_CHECKING:
    from ...campaign.draws import Drawn

_EMPTY = "(an empty row)"


def table_attempt(table: Table) -> Attempt:
    return Attempt(table.roll, context=RollContext(name=table.name, table=table.id))


def table_of(session: Session, context: RollContext) -> Table:
    if not (table := session.campaign.table(context.table)):
        raise RefusedError(f"The table {context.name} has been deleted.")
    return table


def drawn_for(session: Session, attempt: Attempt, total: int, faces: Faces) -> "Drawn":
    """Where Luck finds no other row, the result stays as it was, dice and all."""
    from ...campaign.draws import Drawn, could_give, draw  # not needed at launch

    table, eased = table_of(session, attempt.context), attempt.context.eased
    if attempt.improves and isinstance(first := session.latest, Draw):
        if type(table.roll) is not type(attempt.roll):
            raise RefusedError(f"{table.name} now has other dice, so it is too late for Luck.")
        row = table.row_for(total - eased)
        is_the_same = row is table.row_for((first.value or 0) - eased)
        if row and is_the_same and could_give(row, first.verdict):
            return Drawn(first.verdict, first.beside, offers=first.offers)
    drawn = draw(table, total - eased, session.campaign, faces)
    return replace(drawn, text=drawn.text or _EMPTY)
