"""Draws Settings. Its part on offline use is in index.html, since the script runs that."""

from functools import partial

from ...campaign.campaign import Campaign
from ...dice import replace
from ...version import VERSION
from ..core import Content, Session, tag
from ..games import GAME_PAGES
from ..saved.share_sheet import share
from ..ui.controls import checkbox, switch
from ..ui.widgets import button, group, hint, icon, stacked

_DEVICE = {
    "awake": ("Keep the screen awake", "While the app is in view, where the browser allows it."),
    "vibrate": ("Vibrate on a roll", "Where the phone can."),
    "shortcuts": (
        "Keyboard shortcuts",
        "R rolls. 1 to 6 set the acting pool, and with Shift the opposing one. + and − adjust "
        "the roll. S swaps, D rolls damage, A applies a total, H heals and N ends a turn. "
        "L uses Luck, C carries to a check, and V is the large view. "
        "M, K, U, I, O and T change screens.",
    ),
}


def view(session: Session) -> Content:
    switches = []
    for name, (label, about) in _DEVICE.items():
        is_on = getattr(session.device.switches, name)
        switches.append(checkbox(f"switches.{name}", (label, " ", tag("small", about)), is_on))
    games = [game.section(session, "settings") for game in GAME_PAGES.values()]
    sharing = button((icon("share"), "Share these rules"), share_rules)
    device = tag("h2", "This device"), switches, hint(f"Stroke of Luck {VERSION}")
    return games, sharing, _this_campaign(session.campaign), device


def share_rules(session: Session, _: str) -> None:
    share(session, session.campaign.settings)


def _this_campaign(campaign: Campaign) -> Content:
    shown = [name for name in GAME_PAGES if name not in campaign.hidden_screens]
    screens = []
    for name, game in GAME_PAGES.items():
        tap = hide_screen if name in shown else show_screen
        screens.append(switch(game.title, name in shown, tap, name, disabled=shown == [name]))
    hiding = stacked("Hide foes’ numbers", "For a phone that the players see.")
    wanted = "" if campaign.hides_foes else "on"
    hide = tag("div", switch(hiding, campaign.hides_foes, hide_foes, wanted))
    has_foes = bool(campaign.has_sides or campaign.bestiary or campaign.hides_foes)
    in_use = hint("The screens that it uses:"), group("div.two-columns", "Screens in use", screens)
    return tag("h2", "This campaign"), has_foes and hide, in_use


def hide_foes(session: Session, wanted: str) -> None:
    session.change(partial(replace, hides_foes=bool(wanted)))


def hide_screen(session: Session, name: str) -> None:
    session.change(lambda each: replace(each, hidden_screens=(*_but(name, each), name)))


def show_screen(session: Session, name: str) -> None:
    session.change(lambda each: replace(each, hidden_screens=_but(name, each)))


def _but(name: str, campaign: Campaign) -> tuple[str, ...]:
    return tuple(each for each in campaign.hidden_screens if each != name)
