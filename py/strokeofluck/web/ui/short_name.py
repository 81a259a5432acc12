"""Fits a name in a narrow place by leaving out whole words, and never its number."""

import re
from collections.abc import Iterable

from ..core import Html, tag, user_text

_FITS = 8
_NO_NAME = {"the", "of", "sir", "lady", "lord", "old", "young", "brother", "sister", "captain"}


def short_name(
    name: str, among: Iterable[str] = (), *, is_narrow: bool = False, is_a_kind: bool = False
) -> Html:
    """Keep the word that tells it from those that it is `among`. The rest is there, but unseen.

    Unless it `is_narrow`, a name is shortened only if another begins with the same word.
    A person goes by their first name, and a kind such as Marsh Ogre by its last.
    """
    stem, ending = _split(name)
    others = [_split(each)[0].casefold().split() for each in among if _split(each)[0] != stem]
    words = list(re.finditer(r"\S+", stem))
    is_alike = bool(words) and any(each[:1] == [words[0][0].casefold()] for each in others)
    taken = _NO_NAME.union(*others)
    own = [each for each in words if each[0].casefold() not in taken and each[0][2:]]
    if len(name) <= _FITS or not words:
        return user_text(name)
    start, end = 0, len(stem)
    if own and (is_narrow or is_alike):
        is_a_kind = is_a_kind or bool(ending) or not own[-1][0][0].isupper()
        start, end = (own[-1] if is_a_kind else own[0]).span()
    before, after = (tag("i.unseen", each) if each else None for each in (stem[:start], stem[end:]))
    return tag("bdi.cut", before, tag("i", stem[start:end]), after, ending)


def _split(name: str) -> tuple[str, str]:
    """Part it from a number or letter at its end, as in "Orc 2" or "Orc B"."""
    ending = re.search(r"(?: ?[0-9]{1,3}| [A-Z])$", name)
    return (name[: ending.start()], ending[0]) if ending else (name, "")
