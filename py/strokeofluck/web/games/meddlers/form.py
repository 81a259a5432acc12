from ....campaign.campaign import Campaign
from ....games.meddlers.pools import Mechanic
from ....games.meddlers.words import MECHANIC_NAMES
from ...core.markup import Html, joined, memoize_last, tag
from ...parts.character_buttons import character_buttons
from ...ui.controls import radio, segments, select
from ...ui.strips import strip
from ...ui.widgets import button, stacked, tool_button
from .group import group_members
from .pick_characters import pick, swap
from .quick_rolls import roll_one_die_changed
from .setup import ROLL_KINDS, MeddlersSetup, next_side, sides_in_play
from .side_rows import group_row, side_row

_MECHANICS = {
    "highest": "The highest die counts.",
    "sum": "All the dice are added.",
    "stroke": "Highest die; two 4s earn a bonus die.",
}
SWAP = tool_button("swap", "Swap", swap, aria_label="Swap sides", aria_keyshortcuts="S")


@memoize_last
def form(setup: MeddlersSetup, campaign: Campaign) -> Html:
    aggressor, opposing, damage = sides_in_play(setup, campaign).values()
    characters, members = campaign.in_play, group_members(setup, campaign)
    if setup.kind == "contest":
        asked = next_side(setup, campaign) if characters else None
        may_group = len(characters) > 2
        rows = [
            group_row(aggressor, members)
            if members
            else side_row(aggressor, in_contest=True, asked=asked, may_group=may_group),
            side_row(opposing, in_contest=True, asked=asked),
        ]
    else:
        kinds = segments("meddlers.kind", "Kind", ROLL_KINDS, setup.kind)
        acting = damage if setup.kind == "damage" else aggressor
        rows = [side_row(acting, in_contest=False), strip("Kind of roll", "Kind of roll", kinds)]
    roles = {setup.opposing.who: "opposes"} if setup.kind == "contest" else {}
    roles |= dict.fromkeys([setup.aggressor.who, *(one.id for one in members)], "acts")
    return joined(character_buttons(characters, roles, pick), rows)


@memoize_last
def one_die_buttons(whose: str) -> Html:
    about = "Rolls now, with the acting pool changed for this roll only"
    more = {"class_": "flank", "aria_describedby": "nudge-help"}
    return joined(
        button(
            stacked("−1", whose),
            roll_one_die_changed,
            -1,
            aria_keyshortcuts="-",
            data_repeats=True,
            **more,
        ),
        button(
            stacked("+1", whose),
            roll_one_die_changed,
            1,
            aria_keyshortcuts="Plus",
            data_repeats=True,
            **more,
        ),
        tag("span", about, id="nudge-help", hidden=True),
    )


@memoize_last
def mechanic_menu(chosen: Mechanic) -> Html:
    return select("settings.mechanic", MECHANIC_NAMES.items(), chosen, aria_label="Mechanic")


def mechanic_choices(chosen: Mechanic) -> Html:
    radios = [
        radio("settings.mechanic", key, stacked(name, _MECHANICS[key]), chosen, class_="check")
        for key, name in MECHANIC_NAMES.items()
    ]
    return tag("div", radios, role="radiogroup", aria_label="The table's mechanic")
