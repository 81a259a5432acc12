"""Draws the Rules screen, and the licences, since a home-screen app has no way back from a file."""

from ..core import Content, Html, Session, Sheet, tag
from ..games import GAME_PAGES
from ..ui.layout import sheet_frame
from ..ui.widgets import button

_START = Html(
    "<p>A <b>ruling</b> is what this app assumes where the published rules say nothing.</p>"
)
_END = Html("""
<h2>Wounds</h2>
<p>A resistance halves its type of damage, a vulnerability doubles it and an immunity stops it.
Armour comes off next, divided by any divisor. The rest is multiplied by its 3d6 type: ½ for
<code>pi-</code>, 1½ for <code>cut</code> and <code>pi+</code>, and 2 for <code>imp</code> and
<code>pi++</code>. Unliving, Homogenous and Diffuse bodies take less, as the card’s sum shows.
<code>fat</code> comes off FP, and below 0 off HP too. A natural 20 rolls the damage’s dice
twice.</p>
<p>For anyone with a Dodge, Parry, Block or HT check, while <b>Wounds hinder</b> is on:</p>
<ul>
<li>Lost HP is shock on their next turn, up to −4.</li>
<li>A wound of over half their HP takes an HT roll. A failure stuns, and a bad one fells.</li>
<li>The stunned defend at −4, and their turn is an HT roll to recover.</li>
<li>Under a third of their HP or FP, Dodge is halved.</li>
<li>At 0 HP or less, each turn takes an HT roll to stay up. Each multiple of their HP below 0 takes
one to live, and the fifth kills.</li>
<li>Each parry since their turn is −4 to the next, and they have one block.</li>
</ul>
<h3>Rulings</h3>
<ul>
<li>A character has one armour, and one other for named types. Change plays a hit location.</li>
<li>Healing stops at the maximum, and a changed maximum keeps what was lost.</li>
<li>Shock counts against attacks, skills, DX and IQ, and never against a defence.</li>
<li>A foe falls at 0 HP, unless you take the HT roll that keeps them up.</li>
<li>Going on without a roll that is due has no effect.</li>
<li>Parry is not offered against a ranged attack. You can still choose it.</li>
<li>Healing to above 0 stands up all but the dead, and you can stand up anyone. Shock, stun and
parries end with the fight.</li>
<li>A fight goes by Speed or a roll, which copies of one monster share. Someone who waits acts last,
and someone who joins after their place acts next round.</li>
</ul>
<h2>Credits</h2>
<p>This app is unofficial, and not affiliated with either game's publisher. It runs on PyScript,
Pyodide and Python.</p>
""")


def view(session: Session) -> Content:
    games = [game.section(session, "rules") for game in GAME_PAGES.values()]
    return _START, games, _END, button("Licences", show_licences)


class LicencesSheet(Sheet):
    text: str

    def view(self, session: Session) -> Html:
        return sheet_frame("Licences", tag("pre", self.text, tabindex=0))


def show_licences(session: Session, _: str) -> None:
    def fetched(text: str | None) -> None:
        if text is None:
            session.say("The licences did not download. Try again with a connection.", bad=True)
        else:
            session.open(LicencesSheet(text))

    session.page.fetch_text("licences.txt", session.guarded(fetched))
