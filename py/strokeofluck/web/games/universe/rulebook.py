"""Draws the 3d6 rolls on the Settings and Rules screens. The tables come from the rolls."""

from ....games.universe import UniverseRules
from ....games.universe.rolls import BANDS, LUCK_WAIT_MINUTES
from ....games.universe.words import LUCK_NAMES
from ....words.numbers import signed
from ...core import Content, Html, tag
from ...core.texts import text_in_package
from ...ui.controls import checkbox, segments
from ...ui.widgets import data_table, hint, stacked
from .form import extremes_switch


def rulebook() -> Html:
    bands = []
    low = None
    for band in BANDS:
        totals = f"{low} to {band.up_to}" if low else f"{band.up_to} or less"
        totals = f"{low} or more" if band.up_to is None else totals
        bands.append((totals, band.name, signed(band.modifier)))
        low = (band.up_to or 0) + 1
    waits = [(LUCK_NAMES[level], f"{minutes} min") for level, minutes in LUCK_WAIT_MINUTES.items()]
    text = text_in_package("games.universe", "rules.html")
    by_total = data_table(("Total", "Band", "Modifier"), bands)
    return Html(text.format(bands=by_total, waits=data_table(("Level", "Back after"), waits)))


def settings(rules: UniverseRules) -> Content:
    rolls = {"reaction": "Reaction", "luck": "Luck roll"}
    preferred = segments("settings.universe", "Preferred Universe roll", rolls, rules.universe)
    label = stacked("Wounds hinder", "Shock, stun, HT rolls and repeated parries.")
    hinder = checkbox("settings.wounds_hinder", label, rules.wounds_hinder)
    switches = extremes_switch(rules), hinder
    return tag("h2", "The Universe"), hint("Its screen opens on:"), preferred, switches
