"""The controls of the Meddlers screen."""

from __future__ import annotations

from ....games.meddlers.pools import Mechanic
from ....games.meddlers.words import MECHANIC_NAMES
from ....table.campaign import Campaign
from ...cast import cast
from ...controls import radio, segments, select
from ...markup import Html, joined, remembered, tag
from ...strips import strip
from ...widgets import button, stacked, tool
from .casting import pick, swap
from .group import group
from .setup import KINDS, MeddlersSetup, hands, next_side
from .sides import group_side, side
from .steps import nudge

_MECHANICS = {
    "highest": "The highest die counts.",
    "sum": "All the dice are added.",
    "stroke": "Highest die; two 4s earn a bonus die.",
}
SWAP = tool("swap", "Swap", swap, aria_label="Swap sides", aria_keyshortcuts="S")


@remembered
def form(setup: MeddlersSetup, campaign: Campaign) -> Html:
    aggressor, opposing, damage = hands(setup, campaign).values()
    characters, members = campaign.cast, group(setup, campaign)
    if setup.kind == "contest":
        asked = next_side(setup, campaign) if characters else None
        may_group = len(characters) > 2
        rows = [
            group_side(aggressor, members)
            if members
            else side(aggressor, in_contest=True, asked=asked, may_group=may_group),
            side(opposing, in_contest=True, asked=asked),
        ]
    else:
        kinds = segments("meddlers.kind", "Kind", KINDS, setup.kind)
        acting = damage if setup.kind == "damage" else aggressor
        rows = [side(acting, in_contest=False), strip("Kind of roll", "Kind of roll", kinds)]
    roles = {setup.opposing.who: "opposes"} if setup.kind == "contest" else {}
    roles |= dict.fromkeys([setup.aggressor.who, *(one.id for one in members)], "acts")
    return joined(cast(characters, roles, pick), rows)


@remembered
def flanks(whose: str) -> Html:
    about = "Rolls now, with the acting pool changed for this roll only"
    more = {"class_": "flank", "aria_describedby": "nudge-help"}
    return joined(
        button(stacked("−1", whose), nudge, -1, aria_keyshortcuts="-", data_repeats=True, **more),
        button(stacked("+1", whose), nudge, 1, aria_keyshortcuts="Plus", data_repeats=True, **more),
        tag("span", about, id="nudge-help", hidden=True),
    )


@remembered
def mechanic_menu(chosen: Mechanic) -> Html:
    return select("settings.mechanic", MECHANIC_NAMES.items(), chosen, aria_label="Mechanic")


def mechanics(chosen: Mechanic) -> Html:
    radios = [
        radio("settings.mechanic", key, stacked(name, _MECHANICS[key]), chosen, class_="check")
        for key, name in MECHANIC_NAMES.items()
    ]
    return tag("div", radios, role="radiogroup", aria_label="The table's mechanic")
