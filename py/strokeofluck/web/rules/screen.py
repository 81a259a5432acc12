from ..core.markup import Content, Html
from ..core.session import Session
from ..games import GAME_PAGES
from ..ui.widgets import button
from .licences import show_licences

_START = Html(
    "<p>A <b>ruling</b> is what this app assumes where the published rules say nothing.</p>"
)
_END = Html("""
<h2>Wounds and turns</h2>
<p>Armour comes off damage first. A divisor, as in <code>2d+1(2) cut</code>, divides the armour,
rounding down. What is left is multiplied by its 3d6 type, rounding down: ½ for <code>pi-</code>,
1½ for <code>cut</code> and <code>pi+</code>, and 2 for <code>imp</code> and <code>pi++</code>. If
any got through, the wound is at least 1. Damage of any 3d6 type but <code>cr</code> is at least 1,
and other damage stops at 0.</p>
<h3>Rulings</h3>
<ul>
<li>A character has one armour number. Hit locations and special bodies are the GM's, who can change
any wound.</li>
<li>A counter is a number that you name, and has no effect on any roll. Healing stops at its
maximum, and a lowered maximum lowers the value.</li>
<li>A d20 attack hits when it reaches the target's Armor Class. A natural 20 always hits, and a
natural 1 never does. Extra dice for a critical are the GM's to add.</li>
<li>In a group, someone who cannot attempt the roll sits it out.</li>
<li>A fight goes by falling Speed, and then in the list's order. Someone whose first counter has run
out is passed over, unless the GM keeps them in.</li>
<li>Someone who waits, or joins after their place, acts at the end of the round.</li>
</ul>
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
