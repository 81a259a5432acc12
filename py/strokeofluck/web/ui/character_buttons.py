"""Draws characters as buttons: the party, and then the foes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter

from ...campaign.characters.character import Character
from ...campaign.characters.counters import Counter
from ...campaign.encounters.monster import without_number
from ...fight.hindrance import is_low
from ...words.numbers import number
from ..core import Content, Html, Work, tag, user_text
from .short_name import short_name
from .widgets import button, group

_IN_A_ROW = 5
_MOST_COMPARED = 40


def character_buttons(
    characters: Iterable[Character],
    states: Mapping[str, str],
    action: Work,
    title: str = "Characters",
    marks: Mapping[str, tuple[str, ...]] | None = None,
) -> Content:
    """`states` has, by id, "acts", "opposes", or any of those in `_SPOKEN`."""
    if not (characters := sorted(characters, key=attrgetter("foe"))):
        return None
    names = _short_names(tuple([(one.name, one.foe) for one in characters]))
    buttons = []
    for one, name in zip(characters, names, strict=True):
        its = marks.get(one.id, ()) if marks else one.marks
        state = f"{'foe ' * one.foe}{states.get(one.id, '')}{' out' * one.has_fallen}"
        buttons.append(_button(one.id, one.name, name, one.counters[:1], its, state, action))
    party = sum(not one.foe for one in characters)
    pages = []
    for start in range(0, len(buttons), 2 * _IN_A_ROW):
        page = buttons[start : start + 2 * _IN_A_ROW]
        has_a_row_each = len(buttons) - _IN_A_ROW <= party <= _IN_A_ROW < len(buttons)
        evenly = -(-len(page) // 2) if buttons[_IN_A_ROW:] else _IN_A_ROW
        split = party if has_a_row_each else evenly
        pages.append(tag("div", [tag("div", row) for row in (page[:split], page[split:]) if row]))
    scrolls = "sideways" if len(pages) > 1 else None
    return group("div.cast", title, pages, data_scrolls=scrolls)


def name_among(one: Character, others: Iterable[Character]) -> Html:
    names = [x.name for x in others][:_MOST_COMPARED]
    return short_name(one.name, names, is_narrow=True, is_a_kind=one.foe)


def health_bar(counter: Counter) -> Content:
    if not counter.full:
        return None
    kind = "low" if is_low(counter.value, counter.full) else None
    left = max(0, counter.value)
    return tag("progress", value=left, max=counter.full, class_=kind, aria_hidden=True)


@lru_cache(maxsize=8)
def _short_names(characters: tuple[tuple[str, bool], ...]) -> list[Html]:
    stems = list(dict.fromkeys(without_number(name) for name, _ in characters))[:_MOST_COMPARED]
    return [short_name(name, stems, is_narrow=True, is_a_kind=foe) for name, foe in characters]


def toggled(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(each for each in ids if each != id) if id in ids else (*ids, id)


_SPOKEN = {
    "foe": "foe",
    "up": "their turn",
    "acted": "has acted",
    "next-to-act": "next",
    "absent": "not in the fight",
    "lucky": "Luck ready",
    "out": "fallen",
}


@lru_cache(maxsize=256)
def _button(
    id: str,
    name: str,
    shortened: Html,
    shown: tuple[Counter, ...],
    marks: tuple[str, ...],
    state: str,
    action: Work,
) -> Html:
    states = state.split()
    marked = (tag("em", user_text(", ".join(marks))), " ") if marks else map(health_bar, shown)
    state_line = marked, [tag("small", number(each.value)) for each in shown]
    label = shortened, (" ", tag("span", state_line)) if marks or shown else None
    values = (f"{number(each.value)} {each.name}" for each in shown)
    said = ", ".join([name, *marks, *values, *filter(None, map(_SPOKEN.get, states))])
    is_on, kind = "acts" in states or "opposes" in states, " ".join(states)
    title = f"{shown[0].name} {shown[0].reading}" if shown else None
    return button(label, action, id, aria_label=said, class_=kind, aria_pressed=is_on, title=title)
