"""Draws the sheet on which a monster is found by a few letters, and taken some number of times."""

from typing import Annotated

from ...campaign.encounters.encounter import Group
from ...words.finding import FEW_ENOUGH_TO_SEE, found_by
from ..core import Html, Session, Sheet
from ..saved.about import about
from ..ui.controls import finder_box, number_keys
from ..ui.layout import finder_hint, list_item, paged_list, sheet_frame, strip, titled
from ..ui.widgets import button

_COUNTS = range(1, 7)
_MOST_SHOWN = 12


class MonsterPicker(Sheet):
    count: Annotated[int, _COUNTS] = 1
    letters: str = ""

    def take(self, session: Session, group: Group) -> None:
        raise NotImplementedError

    def view(self, session: Session) -> Html:
        bestiary = session.campaign.bestiary
        found = found_by(self.letters, bestiary.names)
        # The players may be looking at a play screen.
        is_hidden = session.campaign.hides_foes and session.play.screen == session.play.game
        rows = []
        for one in map(bestiary.__getitem__, found[:_MOST_SHOWN]):
            label = titled(one.name, None if is_hidden else about(one).summary(one))
            rows.append(list_item(button(label, self.pick, one.name, class_="about")))
        box = finder_box("sheet.letters", self.letters, "a monster", autofocus=True)
        keys = number_keys("sheet.count", "How many", _COUNTS, self.count)
        asking = len(bestiary) > FEW_ENOUGH_TO_SEE and box, strip("How many", "How many", keys)
        listed = rows and paged_list(rows), finder_hint("monster", len(found), len(rows))
        return sheet_frame("Add monsters", asking, listed, action=self.pick)

    def pick(self, session: Session, name: str) -> None:
        """Enter takes the first that was found."""
        names = session.campaign.bestiary.names
        first = [names[at] for at in found_by(self.letters, names)[:1] if self.letters.strip()]
        for each in [name] if name else first:
            self.take(session, Group(each, str(self.count)))
