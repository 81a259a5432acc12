"""The Rules screen."""

from __future__ import annotations

from ..games import GAMES
from ..markup import Content, Html
from ..session import Session
from ..sheets.licences import show_licences
from ..widgets import button

_START = Html(
    "<p>A <b>ruling</b> is what this app assumes where the published rules say nothing.</p>"
)
_END = Html("""
<h2>Credits</h2>
<p>This app is unofficial, and not affiliated with either game's publisher. It runs on PyScript,
Pyodide and Python.</p>
""")


def view(_: Session) -> Content:
    return (
        _START,
        [game.rulebook() for game in GAMES.values()],
        _END,
        button("Licences", show_licences),
    )
