"""Draws the 3d6 rolls on the Settings and Rules screens. The tables come from the rolls."""

from ....games.universe import UniverseRules
from ....games.universe.rolls import BANDS, LUCK_WAIT_MINUTES
from ....games.universe.words import LUCK_NAMES
from ....words.numbers import signed
from ...core import Content, Html, tag
from ...ui.controls import checkbox, segments
from ...ui.widgets import data_table, hint, stacked
from .form import extremes_switch

SKILLS_RULEBOOK = Html("""
<h2>Skills</h2>
<p>A check is 3d6 at or under a target of 3 or more. A 3 or 4 always succeeds, and a 17 or 18 always
fails.</p>
<ul>
<li><b>Critical success:</b> 3 or 4; 5 at a target of 15 or more; 6 at 16 or more.</li>
<li><b>Critical failure:</b> 18; 17 at a target of 15 or less; 10 or more over the target.</li>
</ul>
<p>In a <b>contest of skill</b> both sides make a check. Each margin is the target less the total,
and the higher margin wins. Nobody wins a tie.</p>
<p>After an attack succeeds, its target may roll a <b>defence</b>, which stops the damage if it
succeeds. A critical success allows none.</p>
<h3>Rulings</h3>
<ul>
<li>In a contest the margins alone decide. Criticals play no part, nor does 17 or 18 failing.</li>
<li>A defence that comes to less than 3 is rolled at 3. Other checks below 3 cannot be
attempted.</li>
<li>Against a group, the opponent in a contest rolls once for each of them.</li>
<li>Luck covers checks and defences, and not damage or others' rolls.</li>
</ul>
""")

_RULEBOOK = """
<h2>Asking the Universe</h2>
<p>For a question of pure chance, such as whether there is a boat at the pier. The answer says how
far the Universe favours what someone hopes for, and comes with a modifier for whatever they try
next. Likely and unlikely set the broad bonus. Ordinary reaction bonuses never apply.</p>
<h3>Reaction roll</h3>
<p>Roll 3d6, and higher is better. The two ends take a bonus or a penalty.</p>
{bands}
<h3>Luck roll</h3>
<p>Roll 3d6, and 10 or less succeeds. The modifier is the target minus the total. With
<b>extremes</b> on, a 3 gives +10 and an 18 gives −10.</p>
<h3>Luck and Serendipity</h3>
<p>Declare Luck before a reaction, luck roll or check, or after it until the next roll is made. The
first roll stays, two more are made, and the best of the three counts. Luck comes back in real time,
unused time is not saved up, and the GM can overrule the clock.</p>
{waits}
<p>Serendipity is spent instead of a luck roll, and counts as a 3. Each level gives one use a game
night.</p>
<h3>Die of Destiny</h3>
<p>One d6: 1 to 3 is good, and 4 to 6 is bad.</p>
<h3>Tables</h3>
<p>A table is a roll, and rows that each cover some of its totals. One on a reaction or a luck roll
keeps its modifier, and Luck works on it as usual.</p>
<h3>Rulings</h3>
<ul>
<li>A total past either end of a table takes the end row. Where rows overlap, the first wins.</li>
<li>A luck roll that is made exactly is as hoped, only just.</li>
<li>On a luck roll, a broad bonus raises the target.</li>
<li>Extremes looks at the dice alone, and never shrinks a modifier that is already past ±10.</li>
<li>Criticals are named, and change nothing else.</li>
<li>The Universe's modifier applies once, if you carry it, to the next check however that is
rolled, but not to a defence or to a foe in a fight. It follows Luck on its answer, and goes if that
answer is undone or the game night ends, as declared Luck does.
It is never saved or repeated. If it puts the target below 3, the task cannot be attempted and the
modifier is kept.</li>
<li>Undoing a spend takes back its benefit too. Repeating a roll spends nothing and gains
nothing.</li>
<li>The Die of Destiny follows its faces, so bad luck is 50%. Its source says one in three.</li>
</ul>
<p>The two Universe rolls and their modifiers are a house rule from
<a target="_blank"
href="https://dungeonfantastic.blogspot.com/2015/01/reaction-roll-from-universe.html">the Dungeon
Fantastic blog</a>, and the Die of Destiny is from a reader's comment there. The bands' totals, the
check, Luck and Serendipity are the base game's, taken from public secondary sources.</p>
"""


def rulebook() -> Html:
    bands = []
    low = None
    for band in BANDS:
        totals = f"{low} to {band.up_to}" if low else f"{band.up_to} or less"
        totals = f"{low} or more" if band.up_to is None else totals
        bands.append((totals, band.name, signed(band.modifier)))
        low = (band.up_to or 0) + 1
    waits = [(LUCK_NAMES[level], f"{minutes} min") for level, minutes in LUCK_WAIT_MINUTES.items()]
    return Html(
        _RULEBOOK.format(
            bands=data_table(("Total", "Band", "Modifier"), bands),
            waits=data_table(("Level", "Back after"), waits),
        )
    )


def settings(rules: UniverseRules) -> Content:
    rolls = {"reaction": "Reaction", "luck": "Luck roll"}
    preferred = segments("settings.universe", "Preferred Universe roll", rolls, rules.universe)
    label = stacked("Wounds hinder", "Shock, stun, HT rolls and repeated parries.")
    hinder = checkbox("settings.wounds_hinder", label, rules.wounds_hinder)
    switches = extremes_switch(rules), hinder
    return tag("h2", "The Universe"), hint("Its screen opens on:"), preferred, switches
