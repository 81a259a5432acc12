from ....campaign.characters import Character
from ....campaign.entries import LoggedRoll
from ....campaign.luck import serendipity_left
from ....games.universe import UNIVERSE
from ....words.numbers import signed
from ...core.markup import Content, Html, joined, memoize_last, tag, user_text
from ...parts.character_buttons import IN_A_STRIP, roll_keys, rolls_for_game
from ...ui.controls import checkbox, number_keys, segments, text_box
from ...ui.short_name import short_name
from ...ui.strips import more_button, strip
from ...ui.widgets import button, icon_button, stacked
from .carried_modifier import carried_reminder
from .luck import use_serendipity
from .luck_clocks import luck_clocks
from .options_sheet import ASK_NAMES, show_options
from .setup import Ask, UniverseSetup
from .skills import ChosenSkill, choose, clear_character

_COMMON_TARGETS = range(9, 15)
_ABOUT: dict[Ask, str] = {
    "reaction": "3d6, and higher is better",
    "luck": "3d6, and 10 or less succeeds",
    "destiny": "One d6: 1 to 3 is good, 4 to 6 is bad",
}


@memoize_last
def form(
    setup: UniverseSetup,
    ask: Ask,
    answer: LoggedRoll | None,
    trying: ChosenSkill | None,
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
    chosen = (trying.character, *trying.others) if trying and ask == "check" else ()
    return joined(
        tag("div", luck_clocks(characters, tuple(one.id for one in chosen), now)),
        tag("div", question, carried_reminder(answer) if answer else None, class_="asking"),
        segments("universe.ask", "Kind", ASK_NAMES, ask),
        _skills(setup, trying, characters) if trying else _check(setup),
        [_question(setup, kind, can_spend=can_spend) for kind in _ABOUT],
    )


@memoize_last
def extremes_switch(are_on: bool) -> Html:
    label = ("Extremes ", tag("b", "on" if are_on else "off"))
    return checkbox("settings.extremes", label, are_on, class_="toggle")


def _once(added: int, with_luck: bool) -> str:
    return " and ".join(filter(None, (signed(added) if added else "", "Luck" * with_luck)))


def _check(setup: UniverseSetup) -> Html:
    beyond = "" if setup.target in _COMMON_TARGETS else str(setup.target)
    return strip(
        "Check",
        (tag("b", "Target"), ": 3d6 at or under it"),
        number_keys("universe.target", "Target", _COMMON_TARGETS, setup.target),
        more_button(beyond, "Options", show_options, chosen=bool(beyond)),
        once=_once(setup.modifier, setup.with_luck),
        data_when="universe.ask=check",
    )


def _skills(setup: UniverseSetup, now: ChosenSkill, characters: tuple[Character, ...]) -> Html:
    beyond = now.id in list(now.shared)[IN_A_STRIP:]
    says: Content = (tag("b", short_name(now.character.name)), " tries")
    if now.lacking:
        says = tag("b", user_text(now.lacking)), ": tap a skill that they all have"
    elif now.others:
        says = tag("b", f"{len(now.others) + 1} try"), " together"
    may_group = sum(bool(rolls_for_game(UNIVERSE, one)) for one in characters) > 1
    shown = (now.own.dice if beyond else "Group" * may_group) if now.own.skill else ""
    added = setup.modifier if now.own.skill else 0
    return strip(
        "Check",
        (says, (": ", short_name(now.own.name)) if beyond else None),
        roll_keys(now.shared, now.id, choose, IN_A_STRIP),
        more_button(shown, "Options", show_options, chosen=beyond),
        icon_button("close", "Check: no character", clear_character),
        once=_once(added, setup.with_luck and now.may_declare_luck),
        data_when="universe.ask=check",
    )


def _question(setup: UniverseSetup, ask: Ask, *, can_spend: bool) -> Html:
    keys: list[Content] = []
    once = ""
    if ask != "destiny":
        once = _once(setup.bonus_for(ask), setup.with_luck)
        if can_spend or ask == "luck":
            keys.append(button("Serendipity", use_serendipity, class_="wide"))
        options = stacked("Options", "Luck first, broad bonus")
        keys.append(button(options, show_options, class_="wide more", aria_haspopup="dialog"))
    return strip(ASK_NAMES[ask], _ABOUT[ask], keys, once=once, data_when=f"universe.ask={ask}")
