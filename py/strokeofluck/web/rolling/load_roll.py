"""Puts a given roll on a play screen, from a link or the Odds screen."""

from ...dice import Roll
from ...games.house_rules import following_house_rules
from ..core import Session
from ..core.page import AddressChange
from ..games import GAME_PAGES, page_of


def load_roll(
    session: Session, roll: Roll, address: AddressChange, *, from_odds: bool = False
) -> None:
    """Set a roll up on its game's screen if the controls can show just that, or else as a line."""
    at_home = page_of(roll), following_house_rules(roll, session.campaign.settings)
    choices = at_home, ([*GAME_PAGES.values()][-1], roll)
    for game, shown in choices:
        if setup := (game.fill_from_odds if from_odds else game.fill)(session, shown):
            session.change_setup(setup)
            session.close()
            session.go(game.name, address)
            return
