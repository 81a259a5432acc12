"""Putting a given roll on a play screen, from a link or the Odds screen."""

from __future__ import annotations

from ...dice.roll import Roll
from ...games.house_rules import following_house_rules
from ..core.page import AddressChange
from ..core.session import Session
from ..games import GAME_PAGES, page_of


def load_roll(session: Session, roll: Roll, address: AddressChange, *, adopt: bool = False) -> None:
    """On its game's screen if the controls can show just this roll, else as a line."""
    choices = (
        (page_of(roll), following_house_rules(roll, session.campaign.settings)),
        ([*GAME_PAGES.values()][-1], roll),
    )
    for game, shown in choices:
        if setup := (game.adopt if adopt else game.fill)(session, shown):
            session.change_setup(setup)
            session.close()
            session.go(game.name, address)
            return
