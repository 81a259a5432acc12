"""Draws form controls, each named by the path to the field of state that it shows and edits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ...words.numbers import signed
from ..core import Action, Attribute, Content, Html, action_name, joined, tag, verbatim

# Far more than any text that is accepted. A runaway paste should not fill storage.
_LONGEST_TEXT = 2_000


def field(label: str, control: Html) -> Html:
    return tag("label.field", tag("span", label), control)


def text_box(name: str | None, value: str, **attributes: Attribute) -> Html:
    more = {"dir": "auto", "maxlength": _LONGEST_TEXT, **attributes}
    return tag("input", type="text", name=name, value=value, **more)


def line_box(name: str, line: str, **attributes: Attribute) -> Html:
    as_typed = {"autocorrect": "off", "autocapitalize": "off", "spellcheck": "false"}
    return text_box(name, line, **as_typed, **attributes)


def text_area(name: str, text: str, **attributes: Attribute) -> Html:
    more = {"spellcheck": "false", "autocorrect": "off", "autofocus": True, **attributes}
    return tag("textarea", "\n", verbatim(text), name=name, **more)  # HTML drops a first \n


def file_button(label: str, id: str, action: Action, **more: Attribute) -> Html:
    chooser = tag("input", type="file", id=id, data_do=action_name(action), **more)
    return tag("label.button", chooser, tag("span", label))


def radio(name: str, value: object, label: Content, chosen: object, **more: Attribute) -> Html:
    kind = more.pop("class_", None)
    box = tag("input", type="radio", name=name, value=str(value), checked=value == chosen, **more)
    return tag("label", box, tag("span", label), class_=kind)


def segments(name: str, label: str, options: Mapping[Any, str], chosen: object) -> Html:
    radios = [radio(name, value, text, chosen) for value, text in options.items()]
    return tag("div.segments", radios, role="radiogroup", aria_label=label)


def checkbox(name: str, label: Content, ticked: bool) -> Html:
    box = tag("input", type="checkbox", name=name, checked=ticked)
    return tag("label.check", box, tag("span", label))


def switch(label: Content, is_on: bool, action: Action, arg: str, **more: Attribute) -> Html:
    """Draw a checkbox that calls an action, for what is no single field."""
    name = action_name(action)
    box = tag("input", type="checkbox", checked=is_on, data_do=name, data_arg=arg, **more)
    return tag("label.check", box, tag("span", label))


def select(
    name: str | None, options: Iterable[tuple[object, str]], chosen: object, **more: Attribute
) -> Html:
    return tag("select", _options(tuple(options), chosen), name=name, **more)


@lru_cache(maxsize=32)
def _options(options: tuple[tuple[object, str], ...], chosen: object) -> Html:
    return joined(tag("option", text, value=str(v), selected=v == chosen) for v, text in options)


def number_options(
    numbers: Iterable[int], label: Callable[[int], str] = str
) -> list[tuple[int, str]]:
    return [(number, label(number)) for number in numbers]


def modifier_options(numbers: Iterable[int]) -> list[tuple[int, str]]:
    return number_options(numbers, lambda number: signed(number) if number else "+0")


def number_box(
    name: str, number: int | None, limits: range, *, optional: bool = False, **more: Attribute
) -> Html:
    bounds = {"min": limits[0], "max": limits[-1], "required": not optional}
    value = "" if number is None else number
    keypad = "numeric" if limits[0] >= 0 else None  # an iPhone's has no minus key
    return tag("input", type="number", inputmode=keypad, name=name, value=value, **bounds, **more)


def number_keys(
    name: str,
    label: str,
    numbers: Iterable[int],
    chosen: int | None,
    *,
    keys: str | None = None,
    text: str = "{}",
    chosen_text: str = "",
) -> Html:
    radios = []
    for n in numbers:
        spelt, key = chosen_text * (n == chosen), keys and keys.format(n)
        shown, kind = spelt or text.format(n), "long" if spelt else None
        radios.append(radio(name, n, shown, chosen, aria_keyshortcuts=key, class_=kind))
    return tag("div.numbers", radios, role="radiogroup", aria_label=label, data_keys=True)


def with_chosen(numbers: Sequence[int], chosen: int | None) -> Sequence[int]:
    """A number that has no key of its own takes the last one."""
    return numbers if chosen is None or chosen in numbers else (*numbers[:-1], chosen)


def finder_box(name: str, letters: str, what: str, **more: Attribute) -> Html:
    label = f"Find {what}"
    return text_box(name, letters, aria_label=label, placeholder=label, enterkeyhint="go", **more)
