"""Opening a link: a roll is set up, and what was shared is shown before it is saved."""

from __future__ import annotations

from urllib.parse import unquote

from ...dice.errors import RollError
from ...dice.frozen import fields_of, replace
from ...exchange import link
from ...exchange.merging import merged
from ...games.house_rules import HouseRules
from ...games.lines import parse
from ...table.campaign import Favourite
from ...table.characters import Character, unused_name
from ...table.edits import setting
from ...table.limits import TableError
from ...table.updating import dropped, namesake, updated
from ..keeping import keep
from ..markup import Html, typed
from ..page import Address
from ..session import Session, Sheet
from ..setting_up import set_up_roll
from ..sheet_frame import close, frame
from ..widgets import button, hint, submit
from .share import described

_SHOWN = 60


class Offer(Sheet):
    shared: link.Shared

    def view(self, session: Session) -> Html:
        kind, description = described(self.shared)
        taken = None
        if isinstance(self.shared, Favourite):
            buttons = (button("Set it up", set_up), submit("Save as a favourite"))
        elif change := _update_by(self.shared, session):
            old, new = change
            lost = ", ".join(dropped(old, new))
            taken = hint(
                ("You have a ", typed(old.name), " already."),
                (" Updating removes ", typed(lost), ".") if lost else None,
            )
            buttons = (button("Add another", accept), button("Update", update, class_="primary"))
        else:
            label = "Save character" if isinstance(self.shared, Character) else "Use these rules"
            buttons = (button("Not now", close), submit(label))
        return frame(f"A shared {kind}", description, taken, buttons=buttons, action=accept)


def _update_by(shared: link.Shared, session: Session) -> tuple[Character, Character] | None:
    """A namesake, and what they would become, if that differs."""
    if not isinstance(shared, Character):
        return None
    old = namesake(shared.name, session.campaign.characters)
    new = old and updated(old, shared)
    return (old, new) if old and new and new != old else None


def update(session: Session, _: str) -> None:
    if isinstance(session.sheet, Offer) and (change := _update_by(session.sheet.shared, session)):
        old, new = change
        keep(session, new, old)


def open_link(session: Session, text: str, address: Address = "keep") -> None:
    _, is_roll, line = unquote(text).partition(link.ROLL)
    if not is_roll:
        session.page.go(session.play.screen, "replace")  # so that a reload does not ask again
        session.open(Offer(link.read_link(text)))
        return
    try:
        set_up_roll(session, parse(line), address)
    except RollError as refusal:
        shown = line if len(line) <= _SHOWN else line[:_SHOWN] + "…"
        raise TableError(f'This link\'s roll, "{shown}", cannot be made. {refusal}') from None


def set_up(session: Session, _: str) -> None:
    if isinstance(session.sheet, Offer) and isinstance(session.sheet.shared, Favourite):
        set_up_roll(session, parse(session.sheet.shared.line), "push")


def accept(session: Session, _: str) -> None:
    if not isinstance(session.sheet, Offer):
        return
    shared, campaign = session.sheet.shared, session.campaign
    if isinstance(shared, HouseRules):
        undo = session.change(setting(**fields_of(shared)))
        session.close()
        session.say("The table's rules are set.", undo=undo)
        return
    if isinstance(shared, Favourite):
        shared = shared.named()
        is_new = merged(campaign.favourites, (shared,)) != campaign.favourites
    else:
        is_new = merged(campaign.characters, (shared,)) != campaign.characters
        if is_new and namesake(shared.name, campaign.characters):
            taken = [one.name for one in campaign.characters]
            shared = replace(shared, name=unused_name(shared.name, taken, first=2))
    if is_new:
        keep(session, shared)
    else:
        session.close()
        session.say((typed(shared.name), " is saved here already."))
