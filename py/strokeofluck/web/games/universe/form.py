"""The controls of the Universe screen."""

from __future__ import annotations

from ....games.universe.rolls import TARGETS
from ....table.characters import Character
from ....table.log import Rolled
from ....table.luck import luck_state, luck_wait, serendipity_state
from ...controls import checkbox, modifiers, number_row, segments, select, text_box
from ...markup import Content, Html, joined, remembered, tag, typed
from ...widgets import row
from .carrying import reminder
from .setup import BONUSES, MODIFIERS, Ask, UniverseSetup

_KINDS = {"reaction": "Reaction", "luck": "Luck roll", "check": "Check", "destiny": "Destiny"}
_COMMON_TARGETS = range(6, 19)
_BROAD = (
    "Only a rare bonus to all rolls counts, never a reaction bonus. It returns to 0 after the roll."
)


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
        placeholder="Type the question, if you like",
        enterkeyhint="go",
    )
    return joined(
        tag("div", _clocks(characters, now)),
        question,
        segments("universe.ask", "Kind", _KINDS, ask),
        _check(setup),
        _extras(setup, ask),
        reminder(answer) if answer else None,
    )


def _clocks(characters: tuple[Character, ...], now: int) -> Content:
    clocks = [
        tag(
            "li",
            typed(one.name),
            " ",
            tag("small", tag("b", luck_state(one, now))),
            " ",
            tag("small", serendipity_state(one)),
            class_="back" if one.luck and not luck_wait(one, now) else None,
        )
        for one in characters
        if one.luck or one.serendipity
    ]
    return tag("ul", clocks, class_="clocks", aria_label="Luck clocks") if clocks else None


def _check(setup: UniverseSetup) -> Html:
    modifier = select("universe.modifier", modifiers(MODIFIERS), setup.modifier)
    head = (
        tag("div", tag("span", "Target", class_="side-name"), class_="who"),
        tag("label", tag("span", "Modifier"), modifier, class_="captioned"),
    )
    return tag(
        "div",
        tag("div", head, class_="side-head"),
        number_row("universe.target", "Target", _COMMON_TARGETS, TARGETS, setup.target),
        class_="side",
        data_when="universe.ask=check",
    )


def _extras(setup: UniverseSetup, ask: Ask) -> Html:
    options, bonus = modifiers(BONUSES.get(ask, BONUSES["luck"])), setup.bonus_for(ask)
    choice = select("universe.bonus", options, bonus, aria_label="Broad bonus")
    return row(
        checkbox(
            *("universe.with_luck", "Declare Luck first", setup.with_luck),
            class_="toggle",
            data_when="universe.ask=reaction,luck,check",
        ),
        tag(
            "p",
            "One d6: 1 to 3 is good, 4 to 6 is bad.",
            class_="hint",
            data_when="universe.ask=destiny",
        ),
        tag(
            "details",
            tag("summary", "Broad bonus"),
            tag("label", tag("span", _BROAD), choice, class_="inline"),
            open=bool(bonus),  # a bonus in force is never tucked away
            data_when="universe.ask=reaction,luck",
        ),
        kind="extras",
    )
