"""Makes HTML that is safe by construction: a plain string is always text."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any, TypeVar, TypeVarTuple

from ...words.direction import without_overrides


class Html(str): ...


Content = str | bool | None | Iterable["Content"]
"""None and False draw nothing, so `is_hurt and "Hurt"` can stand anywhere."""
Attribute = str | int | bool | None

_Inputs = TypeVarTuple("_Inputs")
_Made = TypeVar("_Made")
_VOID = ("input",)


def joined(*content: Content) -> Html:
    parts = []
    for part in content:
        if isinstance(part, str):
            parts.append(part if isinstance(part, Html) else escape(without_overrides(part)))
        elif part and part is not True:
            parts.append(joined(*part))
    return Html("".join(parts))


def tag(element: str, /, *content: Content, **attributes: Attribute) -> Html:
    """`p.hint` gives a class, as `class_` does, and `aria_label` gives aria-label.

    An attribute that is None or False is left out, but ARIA's are spelt "true" and "false".
    """
    name, *classes = element.split(".")
    start = name
    if more := attributes.pop("class_", None):
        classes.append(escape(str(more)))
    if classes:
        start += f' class="{" ".join(classes)}"'
    for key, value in attributes.items():
        if isinstance(value, bool) and key.startswith("aria_"):
            value = str(value).lower()
        if value is not None and value is not False:
            start += f' {key.replace("_", "-")}="{"" if value is True else escape(str(value))}"'
    return Html(f"<{start}>" if name in _VOID else f"<{start}>{joined(*content)}</{name}>")


def verbatim(text: str) -> Html:
    """Escape text for a box that holds nothing else, and so can keep its every character."""
    return Html(escape(text))


def user_text(text: str) -> Html:
    """Wrap a user's text, so that its direction cannot spill into what is around it."""
    return tag("bdi", text)


def memoize_last(view: Callable[[*_Inputs], _Made]) -> Callable[[*_Inputs], _Made]:
    """Keep the last result until the inputs differ. Unlike `lru_cache`, this hashes no campaign."""
    last: list[Any] = [None, None]

    def remembering(*inputs: *_Inputs) -> _Made:
        if inputs != last[0]:
            last[:] = inputs, view(*inputs)
        made: _Made = last[1]
        return made

    return remembering
