"""Save on a play screen, which can mean the roll just made or the one that is set up."""

from __future__ import annotations

from ...dice.errors import RollError
from ...dice.frozen import replace
from ...table.campaign import Favourite
from ..games import GAMES
from ..keeping import keep
from ..markup import Html, tag
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import choices, stacked
from .favourite import name_field, new_favourite


class SaveWhich(Sheet):
    candidates: tuple[tuple[str, Favourite], ...]
    """What to call each, and it. The likelier is first, which Enter saves."""
    name: str = ""

    def view(self, session: Session) -> Html:
        buttons = [
            tag(
                "button",
                stacked(f"Save {what}", favourite.label),
                type="submit",
                value=place,
                class_=None if place else "primary",
            )
            for place, (what, favourite) in enumerate(self.candidates)
        ]
        return frame("Save as a favourite", name_field(self.name), choices(buttons), action=save)

    def unsaved(self) -> bool:
        return bool(self.name.strip())


def offer_to_save(session: Session, just_made: str) -> None:
    try:
        set_up = str(GAMES[session.play.game].attempt(session).roll)
    except RollError:
        if not just_made:
            raise
        set_up = just_made
    if just_made in ("", set_up):
        session.open(new_favourite(set_up))
        return
    both = [("the roll just made", just_made), ("what is set up", set_up)]
    if session.play.set_up_since:
        both.reverse()
    session.open(SaveWhich(tuple((what, new_favourite(line).original) for what, line in both)))


def save(session: Session, place: str) -> None:
    if isinstance(sheet := session.sheet, SaveWhich):
        _, favourite = sheet.candidates[int(place or 0)]
        keep(session, replace(favourite, name=sheet.name.strip()).named())
