"""Putting a given roll on a play screen, from a link or the Odds screen."""

from __future__ import annotations

from ..dice.roll import Roll
from ..games.house_rules import unsettled
from .games import GAMES, home_of
from .page import Address
from .session import Session


def set_up_roll(session: Session, roll: Roll, address: Address, *, adopt: bool = False) -> None:
    """On its game's screen if the controls can show just this roll, else as a line."""
    choices = (
        (home_of(roll), unsettled(roll, session.campaign.settings)),
        ([*GAMES.values()][-1], roll),
    )
    for game, shown in choices:
        if setup := (game.adopt if adopt else game.fill)(session, shown):
            session.set_up(setup)
            session.close()
            session.go(game.name, address)
            return
