"""Draws Settings. Its part on offline use is in index.html, since the script runs that."""

from ...version import VERSION
from ..core.markup import Content, tag
from ..core.session import Session
from ..games import GAME_PAGES
from ..sharing.share_sheet import share
from ..ui.controls import checkbox
from ..ui.widgets import button, hint, icon

_DEVICE = {
    "awake": ("Keep the screen awake", "While the app is in view, where the browser allows it."),
    "vibrate": ("Vibrate on a roll", "Where the phone can."),
    "shortcuts": (
        "Keyboard shortcuts",
        "R rolls. 1 to 6 set the aggressor, and with Shift the opposing pool. + and − roll with "
        "one die more or fewer. S swaps, D rolls damage and A applies it. L uses Luck, "
        "and C carries to a check. "
        "M, U, I, O and T change screens.",
    ),
}


def view(session: Session) -> Content:
    switches = [
        checkbox(
            f"switches.{name}",
            (label, " ", tag("small", about)),
            getattr(session.device.switches, name),
            class_="check",
        )
        for name, (label, about) in _DEVICE.items()
    ]
    return (
        [game.section(session, "settings") for game in GAME_PAGES.values()],
        button((icon("share"), "Share these rules"), share_rules),
        tag("h2", "This device"),
        switches,
        hint(f"Stroke of Luck {VERSION}"),
    )


def share_rules(session: Session, _: str) -> None:
    share(session, session.campaign.settings)
