from ....campaign.characters import Character
from ....campaign.entries import LoggedRoll
from ....campaign.luck import serendipity_left
from ...core.markup import Content, Html, joined, memoize_last, tag
from ...ui.controls import checkbox, segments, text_box
from ...ui.strips import strip
from ...ui.widgets import button, stacked
from .carried_modifier import carried_reminder
from .luck import use_serendipity
from .luck_clocks import luck_clocks
from .options_sheet import ASK_NAMES, for_this_roll, show_options
from .setup import Ask, UniverseSetup

_ABOUT: dict[Ask, str] = {
    "reaction": "3d6, and higher is better",
    "luck": "3d6, and 10 or less succeeds",
    "destiny": "One d6: 1 to 3 is good, 4 to 6 is bad",
}


@memoize_last
def form(
    setup: UniverseSetup,
    ask: Ask,
    with_luck: bool,
    answer: LoggedRoll | None,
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
        tag("div", luck_clocks(characters, now)),
        tag("div", question, carried_reminder(answer) if answer else None, class_="asking"),
        segments("universe.ask", "Kind", ASK_NAMES, ask),
        [_question(setup, kind, with_luck=with_luck, can_spend=can_spend) for kind in _ABOUT],
    )


@memoize_last
def extremes_switch(are_on: bool) -> Html:
    label = ("Extremes ", tag("b", "on" if are_on else "off"))
    return checkbox("settings.extremes", label, are_on, class_="toggle")


def _question(setup: UniverseSetup, ask: Ask, *, with_luck: bool, can_spend: bool) -> Html:
    keys: list[Content] = []
    once = ""
    if ask != "destiny":
        once = for_this_roll(setup.bonus_for(ask), with_luck=with_luck)
        if can_spend or ask == "luck":
            keys.append(button("Serendipity", use_serendipity, class_="wide"))
        options = stacked("Options", "Luck first, broad bonus")
        keys.append(button(options, show_options, class_="wide more", aria_haspopup="dialog"))
    return strip(ASK_NAMES[ask], _ABOUT[ask], keys, once=once, data_when=f"universe.ask={ask}")
