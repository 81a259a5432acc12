"""Finds a name by a few of its letters."""

from collections.abc import Sequence
from unicodedata import combining, normalize

from .numbers import MINUS

# These letters have no accent to take off, and an iPhone curls its quotes.
_SIGNS = {MINUS: "-", "\u2018": "'", "’": "'", "“": '"', "”": '"'}
_AS_TYPED = str.maketrans(_SIGNS | {"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
FEW_ENOUGH_TO_SEE = 7
"""A longer list has a box for finding one of them."""


def folded(text: str) -> str:
    """Return the text without letter case or accents, and with the signs that a keyboard has."""
    if text.isascii():
        return text.lower()
    plain = normalize("NFKD", text.casefold()).translate(_AS_TYPED)
    return "".join(each for each in plain if not combining(each))


def is_found_by(letters: str, name: str) -> bool:
    return all(word in folded(name) for word in folded(letters).split())


def found_by(letters: str, names: Sequence[str]) -> list[int]:
    """Return the places of the names that have these letters. Those that begin so come first."""
    if not (words := folded(letters).split()):
        return list(range(len(names)))
    found = [(at, name) for at, name in enumerate(map(folded, names)) if words[0] in name]
    found.sort(key=lambda pair: not pair[1].startswith(" ".join(words)))
    return [at for at, name in found if all(word in name for word in words)]
