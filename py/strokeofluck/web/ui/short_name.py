"""Fits a name in a narrow place. What tells kin apart is its end, so the middle is cut."""

from ..core.markup import Html, tag, user_text

_FITS = 9
_LONGEST_ENDING = 3


def short_name(name: str, *, lines: int = 1, fits: int = _FITS) -> Html:
    if len(name) <= fits:
        return user_text(name)
    stem, space, last = name.rpartition(" ")
    if not (space and len(last) <= _LONGEST_ENDING):
        stem = name[:-_LONGEST_ENDING] + name[-_LONGEST_ENDING:].rstrip("0123456789")
    ending = name[len(stem) :]
    first, space, rest = stem.partition(" ")
    if lines == 1 or not space:
        return tag("bdi", _line(stem, ending), class_="cut")
    return tag("bdi", _line(first + space, ""), _line(rest, ending), class_="cut")


def _line(stem: str, ending: str) -> Html:
    return tag("i", tag("i", stem), ending)
