from ..core.markup import Content, Html
from ..core.session import Session
from ..games import GAME_PAGES
from ..ui.widgets import button
from .licences import show_licences

_START = Html(
    "<p>A <b>ruling</b> is what this app assumes where the published rules say nothing.</p>"
)
_END = Html("""
<h2>Credits</h2>
<p>This app is unofficial, and not affiliated with either game's publisher. It runs on PyScript,
Pyodide and Python.</p>
""")


def view(session: Session) -> Content:
    return (
        _START,
        [game.section(session, "rules") for game in GAME_PAGES.values()],
        _END,
        button("Licences", show_licences),
    )
