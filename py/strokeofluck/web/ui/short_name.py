"""Fits a name in a narrow place, and keeps the parts that tell it from others like it."""

from collections.abc import Iterable
from itertools import zip_longest

from ..core.markup import Html, tag, user_text

_FITS = 7
_LONGEST_ENDING = 3
_ALWAYS_SHOWN = 4


def short_name(name: str, *, lines: int = 1, fits: int = _FITS, among: Iterable[str] = ()) -> Html:
    """What it shares with any of those that it is `among` gives way first, and its number never."""
    if len(name) <= fits:
        return user_text(name)
    stem = _stem(name)
    others = {_stem(each) for each in among} - {stem}
    shared = max((_letters_shared(stem, other) for other in others), default=0)
    word_start = stem.rfind(" ", 0, shared) + 1
    shared = shared if shared - word_start >= _ALWAYS_SHOWN else word_start
    first, space, rest = stem.partition(" ")
    if lines == 1 or not space:
        return tag("bdi", _line(stem, shared, name[len(stem) :]), class_="cut")
    second = _line(rest, shared - len(first) - 1, name[len(stem) :])
    return tag("bdi", _line(first + space, shared, ""), second, class_="cut")


def _letters_shared(one: str, other: str) -> int:
    return next(
        (at for at, pair in enumerate(zip_longest(one, other)) if pair[0] != pair[1]), len(one)
    )


def _stem(name: str) -> str:
    """Leave off a number or letter at the end, as in "Orc 2" or "Orc B"."""
    stem, space, last = name.rpartition(" ")
    if space and len(last) <= _LONGEST_ENDING:
        return stem
    return name[:-_LONGEST_ENDING] + name[-_LONGEST_ENDING:].rstrip("0123456789")


def _line(stem: str, shared: int, ending: str) -> Html:
    if not _ALWAYS_SHOWN <= shared < len(stem.rstrip()):
        return tag("i", tag("i", stem), ending)
    return tag("i", tag("i", stem[:shared], class_="shared"), tag("i", stem[shared:]), ending)
