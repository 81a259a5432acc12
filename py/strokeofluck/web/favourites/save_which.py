"""Asks whether Save on a play screen means the roll just made or the one that is set up."""

from __future__ import annotations

from ...campaign.entries import Entry
from ...campaign.favourites import Favourite
from ...dice.errors import RollError
from ...dice.frozen import replace
from ..core.markup import Html, tag
from ..core.session import Session, Sheet
from ..games import GAME_PAGES
from ..saved.save_delete import save_and_close
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import choices, stacked
from .editor import editor_for, name_field, named_anew, new_favourite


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
        save_and_close(session, named_anew(replace(favourite, name=self.name.strip())))


def offer_to_save(session: Session, just_made: str, entry: Entry | None) -> None:
    both = {}
    if just_made and entry:
        both["the roll just made"] = new_favourite(just_made, entry.context, session.campaign)
    try:
        attempt = GAME_PAGES[session.play.game].attempt(session)
        both["what is set up"] = new_favourite(str(attempt.roll), attempt.context, session.campaign)
    except RollError:
        if not both:
            raise
    candidates = list(both.items())[:: -1 if session.play.set_up_since else 1]
    if len({(each.line, each.characters) for each in both.values()}) == 1:
        session.open(editor_for(candidates[0][1], session.campaign))
    else:
        session.open(SaveWhichSheet(tuple(candidates)))
