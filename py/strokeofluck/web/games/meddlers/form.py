"""The controls of the Meddlers screen."""

from __future__ import annotations

from functools import lru_cache

from ....games.meddlers.pools import Mechanic
from ....games.meddlers.words import MECHANIC_NAMES
from ....table.characters import Character
from ...controls import radio, segments, select
from ...markup import Content, Html, joined, remembered, tag
from ...names import cut_short
from ...strips import strip
from ...widgets import button, stacked, tool
from .casting import pick, swap
from .setup import KINDS, Hand, MeddlersSetup, Role
from .sides import side
from .steps import nudge

_A_PAGE = 10
_MECHANICS = {
    "highest": "The highest die counts.",
    "sum": "All the dice are added.",
    "stroke": "Highest die; two 4s earn a bonus die.",
}
SWAP = tool("swap", "Swap", swap, aria_label="Swap sides", aria_keyshortcuts="S")


@remembered
def form(
    setup: MeddlersSetup, hands: dict[Role, Hand], characters: tuple[Character, ...], picking: Role
) -> Html:
    aggressor, opposing, damage = hands.values()
    if setup.kind == "contest":
        asked = picking if characters else None
        rows = [side(each, in_contest=True, asked=asked) for each in (aggressor, opposing)]
    else:
        kinds = segments("meddlers.kind", "Kind", KINDS, setup.kind)
        acting = damage if setup.kind == "damage" else aggressor
        rows = [side(acting, in_contest=False), strip("Kind of roll", "Kind of roll", kinds)]
    opposes = setup.opposing.who if setup.kind == "contest" else ""
    return joined(_cast(characters, setup.aggressor.who, opposes), rows)


def _cast(characters: tuple[Character, ...], acts: str, opposes: str) -> Content:
    if not characters:
        return None
    roles = {opposes: "opposes", acts: "acts"}
    buttons = [_character(one.id, one.name, roles.get(one.id)) for one in characters]
    pages = [tag("div", buttons[at : at + _A_PAGE]) for at in range(0, len(buttons), _A_PAGE)]
    scrolls = "sideways" if len(pages) > 1 else None
    return tag(
        "div", pages, class_="cast", role="group", aria_label="Characters", data_scrolls=scrolls
    )


@lru_cache(maxsize=256)
def _character(id: str, name: str, role: str | None) -> Html:
    pressed = "true" if role else "false"
    label = cut_short(name, lines=2)
    return button(label, pick, id, class_=role, aria_pressed=pressed, aria_label=name)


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
