"""Draws the characters who have Luck, Serendipity or skills. Those with skills can be tapped."""

from ....campaign.characters import Character
from ....campaign.luck import describe_luck, describe_serendipity, luck_wait
from ....games.universe import UNIVERSE
from ....words.numbers import number
from ...core.markup import Content, Html, memoize_last, tag
from ...parts.character_buttons import character_attributes, rolls_for_game
from ...ui.short_name import short_name
from ...ui.widgets import button
from .skills import pick

_MOST_IN_VIEW = 4


@memoize_last
def luck_clocks(characters: tuple[Character, ...], chosen: tuple[str, ...], now: int) -> Content:
    found = [
        _clock(one, one.id in chosen, now)
        for one in characters
        if one.luck or one.serendipity or rolls_for_game(UNIVERSE, one)
    ]
    more = {"data_scrolls": "sideways", "tabindex": "0"} if len(found) > _MOST_IN_VIEW else {}
    return tag("ul", found, class_="clocks", aria_label="Luck clocks", **more) if found else None


def _clock(one: Character, is_chosen: bool, now: int) -> Html:
    has_skills = bool(rolls_for_game(UNIVERSE, one))
    count = [(" ", tag("i", number(each.value))) for each in one.counters[:1] if has_skills]
    lines = (
        tag("span", short_name(one.name, fits=6 if count else 9), count),
        " ",
        tag("small", tag("b", describe_luck(one, now))),
        " ",
        tag("small", describe_serendipity(one)),
    )
    kind = "back" if one.luck and not luck_wait(one, now) else None
    if not has_skills:
        return tag("li", lines, class_=kind)
    role = "acts" if is_chosen else None
    return tag(
        "li", button(lines, pick, one.id, **character_attributes(one.counters, role)), class_=kind
    )
