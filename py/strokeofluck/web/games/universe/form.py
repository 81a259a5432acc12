"""The controls of the Universe screen."""

from __future__ import annotations

from ....table.characters import Character
from ....table.log import Rolled
from ....table.luck import luck_state, luck_wait, serendipity_left, serendipity_state
from ....words.numbers import signed
from ...controls import checkbox, number_keys, segments, text_box
from ...markup import Content, Html, joined, remembered, tag
from ...names import cut_short
from ...strips import more, strip
from ...widgets import button, stacked
from .carrying import reminder
from .luck import serendipity
from .options import KINDS, show_options
from .setup import Ask, UniverseSetup

_COMMON_TARGETS = range(9, 15)
_MOST_CLOCKS_IN_VIEW = 4
_ABOUT: dict[Ask, str] = {
    "reaction": "3d6, and higher is better",
    "luck": "3d6, and 10 or less succeeds",
    "destiny": "One d6: 1 to 3 is good, 4 to 6 is bad",
}


@remembered
def form(
    setup: UniverseSetup,
    ask: Ask,
    answer: Rolled | None,
    characters: tuple[Character, ...],
    now: int,
) -> Html:
    question = text_box(
        "universe.question",
        setup.question,
        id="question",
        aria_label="Question (optional)",
        placeholder="Question" if answer else "Type the question, if you like",
        enterkeyhint="go",
    )
    can_spend = any(map(serendipity_left, characters))
    return joined(
        tag("div", _clocks(characters, now)),
        tag("div", question, reminder(answer) if answer else None, class_="asking"),
        segments("universe.ask", "Kind", KINDS, ask),
        _check(setup),
        [_question(setup, kind, can_spend=can_spend) for kind in _ABOUT],
    )


@remembered
def extremes(are_on: bool) -> Html:
    label = ("Extremes ", tag("b", "on" if are_on else "off"))
    return checkbox("settings.extremes", label, are_on, class_="toggle")


@remembered
def _clocks(characters: tuple[Character, ...], now: int) -> Content:
    clocks = [
        tag(
            "li",
            cut_short(one.name),
            " ",
            tag("small", tag("b", luck_state(one, now))),
            " ",
            tag("small", serendipity_state(one)),
            class_="back" if one.luck and not luck_wait(one, now) else None,
        )
        for one in characters
        if one.luck or one.serendipity
    ]
    scrolls = {"data_scrolls": "sideways", "tabindex": "0"}
    more = scrolls if len(clocks) > _MOST_CLOCKS_IN_VIEW else {}
    return tag("ul", clocks, class_="clocks", aria_label="Luck clocks", **more) if clocks else None


def _once(added: int, with_luck: bool) -> str:
    return " and ".join(filter(None, (signed(added) if added else "", "Luck" * with_luck)))


def _check(setup: UniverseSetup) -> Html:
    beyond = "" if setup.target in _COMMON_TARGETS else str(setup.target)
    return strip(
        "Check",
        (tag("b", "Target"), ": 3d6 at or under it"),
        number_keys("universe.target", "Target", _COMMON_TARGETS, setup.target),
        more(beyond, "Options", show_options, chosen=bool(beyond)),
        once=_once(setup.modifier, setup.with_luck),
        data_when="universe.ask=check",
    )


def _question(setup: UniverseSetup, ask: Ask, *, can_spend: bool) -> Html:
    """Serendipity takes the place of a luck roll. Beside a reaction it waits for one who has it."""
    keys: list[Content] = []
    once = ""
    if ask != "destiny":
        once = _once(setup.bonus_for(ask), setup.with_luck)
        if can_spend or ask == "luck":
            keys.append(button("Serendipity", serendipity, class_="wide"))
        options = stacked("Options", "Luck first, broad bonus")
        keys.append(button(options, show_options, class_="wide more", aria_haspopup="dialog"))
    return strip(KINDS[ask], _ABOUT[ask], keys, once=once, data_when=f"universe.ask={ask}")
