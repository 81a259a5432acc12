"""Opening a link: a roll is set up, and what was shared is shown before it is saved."""

from __future__ import annotations

from ...dice.errors import RollError
from ...dice.frozen import fields_of
from ...dice.roll import Roll
from ...exchange import link
from ...exchange.merging import merged
from ...games.house_rules import HouseRules, unsettled
from ...games.lines import parse
from ...table.characters import Character
from ...table.edits import setting
from ...table.limits import TableError
from ...table.table import Favourite
from ..games import GAMES, home_of
from ..markup import Html, typed
from ..page import Address
from ..session import Session, Sheet
from ..sheet_frame import close, frame
from ..widgets import button, submit
from .share import described

_SHOWN = 60


class Offer(Sheet):
    shared: link.Shared

    def view(self, session: Session) -> Html:
        kind, description = described(self.shared)
        if isinstance(self.shared, Favourite):
            buttons = (button("Set it up", set_up), submit("Save as a favourite"))
        else:
            label = "Save character" if isinstance(self.shared, Character) else "Use these rules"
            buttons = (button("Not now", close), submit(label))
        return frame(f"A shared {kind}", description, buttons=buttons, action=accept)


def open_link(session: Session, text: str, address: Address = "keep") -> None:
    _, is_roll, line = link.unquoted(text).partition(link.ROLL)
    if not is_roll:
        session.page.go(session.play.screen, "replace")  # so that a reload does not ask again
        session.open(Offer(link.read_link(text)))
        return
    try:
        _set_up(session, parse(line), address)
    except RollError as refusal:
        shown = line if len(line) <= _SHOWN else line[:_SHOWN] + "…"
        raise TableError(f'This link\'s roll, "{shown}", cannot be made. {refusal}') from None


def _set_up(session: Session, roll: Roll, address: Address) -> None:
    """On its game's screen if the controls can show just this roll, else as a line."""
    choices = (
        (home_of(roll), unsettled(roll, session.table.settings)),
        ([*GAMES.values()][-1], roll),
    )
    for game, shown in choices:
        if setup := game.fill(session, shown):
            session.set_up(setup)
            session.close()
            session.go(game.name, address)
            return


def set_up(session: Session, _: str) -> None:
    if isinstance(session.sheet, Offer) and isinstance(session.sheet.shared, Favourite):
        _set_up(session, parse(session.sheet.shared.line), "push")


def accept(session: Session, _: str) -> None:
    if not isinstance(session.sheet, Offer):
        return
    shared, table = session.sheet.shared, session.table
    if isinstance(shared, HouseRules):
        undo = session.change(setting(**fields_of(shared)))
        session.close()
        session.say("The table's rules are set.", undo=undo)
        return
    if isinstance(shared, Favourite):
        shared = shared.named()
        is_new = merged(table.favourites, (shared,)) != table.favourites
    else:
        is_new = merged(table.characters, (shared,)) != table.characters
    if is_new:
        session.keep(shared)
    else:
        session.close()
        session.say((typed(shared.name), " is saved here already."))
