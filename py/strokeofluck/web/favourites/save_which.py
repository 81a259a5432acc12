"""Asks whether Save on a play screen means the roll just made or the one that is set up."""

from __future__ import annotations

from ...campaign.favourites import Favourite
from ...dice.errors import RollError
from ...dice.frozen import replace
from ..core.markup import Html, tag
from ..core.session import Session, Sheet
from ..games import GAME_PAGES
from ..saved.save_delete import save_and_close
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import choices, stacked
from .editor import name_field, new_favourite


class SaveWhichSheet(Sheet):
    candidates: tuple[tuple[str, Favourite], ...]
    """Each has its description. The likelier is first, and Enter saves it."""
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
        return sheet_frame(
            "Save as a favourite", name_field(self.name), choices(buttons), action=self.save
        )

    def unsaved(self) -> bool:
        return bool(self.name.strip())

    def save(self, session: Session, place: str) -> None:
        _, favourite = self.candidates[int(place or 0)]
        save_and_close(session, replace(favourite, name=self.name.strip()).named())


def offer_to_save(session: Session, just_made: str) -> None:
    try:
        set_up = str(GAME_PAGES[session.play.game].attempt(session).roll)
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
    session.open(SaveWhichSheet(tuple((what, new_favourite(line).original) for what, line in both)))
