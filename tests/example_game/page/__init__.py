"""Omens on the page. It goes in web/games/omens/."""

from typing import Annotated

from strokeofluck.games.omens import COUNTS, OMENS, Omen

from strokeofluck.dice.frozen import Frozen
from strokeofluck.web.core.attempt import Attempt
from strokeofluck.web.games.base import GamePage
from strokeofluck.web.ui.controls import segments


class OmensSetup(Frozen):
    count: Annotated[int, COUNTS] = 2


class OmensPage(GamePage[OmensSetup]):
    name = "omens"
    rules = OMENS
    setup = OmensSetup
    icon = '<circle cx="12" cy="12" r="8"/>'

    def controls(self, session, shown):
        options = {count: str(count) for count in COUNTS}
        return segments("omens.count", "Omen dice", options, session.setup_of(OmensSetup).count)

    def attempt(self, session):
        return Attempt(Omen(session.setup_of(OmensSetup).count), self.name)

    def fill(self, session, roll):
        return OmensSetup(roll.count)
