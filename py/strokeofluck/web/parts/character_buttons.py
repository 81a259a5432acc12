"""Draws characters and their own rolls as buttons, for any game's screen."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from ...campaign.characters import Character, NamedRoll, OwnRoll
from ...campaign.counters import Counter
from ...games.base import Game
from ...games.lines import home_game
from ...words.numbers import number
from ..core.actions import Action
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session
from ..ui.short_name import short_name
from ..ui.widgets import button, stacked

IN_A_STRIP = 4
_A_PAGE = 10


def character_buttons(
    characters: Iterable[Character], roles: Mapping[str, str], pick: Action
) -> Content:
    """`roles` has "acts" or "opposes" for those who are chosen, by id."""
    buttons = [_character(one, roles.get(one.id), pick) for one in characters]
    if not buttons:
        return None
    pages = [tag("div", buttons[at : at + _A_PAGE]) for at in range(0, len(buttons), _A_PAGE)]
    scrolls = "sideways" if len(pages) > 1 else None
    return tag(
        "div", pages, class_="cast", role="group", aria_label="Characters", data_scrolls=scrolls
    )


def companion_buttons(
    others: Iterable[Character], party: Iterable[str], join: Action, lacking: str
) -> Content:
    """Draw, for a sheet, who else makes the roll and why they cannot."""
    buttons = [_character(one, "acts" if one.id in party else None, join) for one in others]
    if not buttons:
        return None
    title = "Together with"
    grid = tag("div", tag("div", buttons), class_="cast", role="group", aria_label=title)
    return tag("h3", title, " ", tag("small", user_text(lacking), class_="refused")), grid


def toggled(party: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(each for each in party if each != id) if id in party else (*party, id)


def _character(one: Character, role: str | None, action: Action) -> Html:
    return _button(one.id, one.name, one.counters[:1], role, action)


@lru_cache(maxsize=256)
def _button(
    id: str, name: str, first: tuple[Counter, ...], role: str | None, action: Action
) -> Html:
    label = (short_name(name, lines=2), [(" ", tag("small", number(each.value))) for each in first])
    said = "".join([name, *(f", {number(each.value)} {each.name}" for each in first)])
    return button(label, action, id, aria_label=said, **character_attributes(first, role))


def character_attributes(counters: tuple[Counter, ...], role: str | None) -> dict[str, str | None]:
    """Return attributes for whether a character is chosen, and how their first counter stands."""
    is_out = bool(counters) and counters[0].is_out
    return {
        "class_": " ".join(filter(None, (role, "out" * is_out))) or None,
        "aria_pressed": "true" if role else "false",
        "title": f"{counters[0].name} {counters[0].reading}" if counters else None,
    }


def rolls_for_game(game: Game[Any], one: Character) -> dict[str, NamedRoll]:
    rolls = one.rolls_by_id().items()
    return {id: roll for id, roll in rolls if home_game(roll.line) is game}


def id_named(rolls: Mapping[str, OwnRoll], name: str) -> str:
    return next((id for id, roll in rolls.items() if roll.name.casefold() == name.casefold()), "")


def roll_keys(
    rolls: Mapping[str, NamedRoll], chosen: str, choose: Action, most: int | None = None
) -> Html:
    buttons = [
        button(
            stacked(user_text(roll.name), roll.dice),
            choose,
            id,
            aria_pressed=str(id == chosen).lower(),
        )
        for id, roll in list(rolls.items())[:most]
    ]
    return tag("div", buttons, class_="pools" if most else "pools skills")


def counters_button(one: Character | None, **more: str) -> Content:
    if not (one and one.counters):
        return None
    first = one.counters[0]
    label = (user_text(first.name), f" {first.reading}")
    return button(
        label,
        show_counters,
        one.id,
        aria_label=f"Counters of {one.name}, {first.name} {first.reading}",
        **more,
    )


def show_counters(session: Session, id: str) -> None:
    from .counters_sheet import open_counters  # not needed at launch

    open_counters(session, id)
