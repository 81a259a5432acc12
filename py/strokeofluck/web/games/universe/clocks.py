"""The characters who have Luck, Serendipity or skills. Those with skills can be tapped."""

from __future__ import annotations

from ....games.universe import UNIVERSE
from ....table.characters import Character
from ....table.luck import luck_state, luck_wait, serendipity_state
from ....words.numbers import number
from ...cast import marks, rolls_in
from ...markup import Content, Html, remembered, tag
from ...names import cut_short
from ...widgets import button
from .skills import pick

_MOST_IN_VIEW = 4


@remembered
def clocks(characters: tuple[Character, ...], chosen: tuple[str, ...], now: int) -> Content:
    found = [
        _clock(one, one.id in chosen, now)
        for one in characters
        if one.luck or one.serendipity or rolls_in(UNIVERSE, one)
    ]
    more = {"data_scrolls": "sideways", "tabindex": "0"} if len(found) > _MOST_IN_VIEW else {}
    return tag("ul", found, class_="clocks", aria_label="Luck clocks", **more) if found else None


def _clock(one: Character, is_chosen: bool, now: int) -> Html:
    has_skills = bool(rolls_in(UNIVERSE, one))
    count = [(" ", tag("i", number(each.value))) for each in one.counters[:1] if has_skills]
    lines = (
        tag("span", cut_short(one.name, fits=6 if count else 9), count),
        " ",
        tag("small", tag("b", luck_state(one, now))),
        " ",
        tag("small", serendipity_state(one)),
    )
    kind = "back" if one.luck and not luck_wait(one, now) else None
    if not has_skills:
        return tag("li", lines, class_=kind)
    role = "acts" if is_chosen else None
    return tag("li", button(lines, pick, one.id, **marks(one.counters, role)), class_=kind)
