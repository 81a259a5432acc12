"""Says whose Luck is ready or still to come back, and who has Serendipity left."""

from collections.abc import Mapping

from ....campaign.characters.character import Character
from ....campaign.characters.luck import MINUTE, luck_wait, serendipity_left
from ...core.markup import Content, joined, memoize_last, tag, user_text
from ...ui.widgets import dotted_list


@memoize_last
def luck_clocks(characters: tuple[Character, ...], now: int) -> Content:
    def line(gift: str, states: Mapping[Character, str]) -> Content:
        each = [
            tag("span", user_text(one.name), " ", tag("b", state)) for one, state in states.items()
        ]
        return tag("li", f"{gift}: ", dotted_list(each)) if each else None

    waits = {one: -(-luck_wait(one, now) // MINUTE) for one in characters if one.luck}
    lines = joined(
        line("Luck", {one: f"{wait} min" if wait else "ready" for one, wait in waits.items()}),
        line(
            "Serendipity",
            {one: str(serendipity_left(one)) for one in characters if one.serendipity},
        ),
    )
    return tag("ul.clocks", lines, aria_label="Luck clocks") if lines else None
