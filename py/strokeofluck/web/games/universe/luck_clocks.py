"""Draws the clocks of the characters who have Luck or Serendipity."""

from ....campaign.characters import Character
from ....campaign.luck import describe_luck, describe_serendipity, luck_wait
from ...core.markup import Content, Html, memoize_last, tag
from ...ui.short_name import short_name

_MOST_IN_VIEW = 4


@memoize_last
def luck_clocks(characters: tuple[Character, ...], now: int) -> Content:
    found = [_clock(one, now) for one in characters if one.luck or one.serendipity]
    more = {"data_scrolls": "sideways", "tabindex": "0"} if len(found) > _MOST_IN_VIEW else {}
    return tag("ul", found, class_="clocks", aria_label="Luck clocks", **more) if found else None


def _clock(one: Character, now: int) -> Html:
    lines = (
        tag("span", short_name(one.name)),
        " ",
        tag("small", tag("b", describe_luck(one, now))),
        " ",
        tag("small", describe_serendipity(one)),
    )
    return tag("li", lines, class_="back" if one.luck and not luck_wait(one, now) else None)
