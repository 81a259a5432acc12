"""Finds a name by a few of its letters."""

from unicodedata import combining, normalize

from .numbers import MINUS

FEW_ENOUGH_TO_SEE = 7
"""A longer list has a box for finding one of them."""


def folded(text: str) -> str:
    """Return the text without letter case or accents, and with the minus that a keyboard has."""
    if text.isascii():
        return text.lower()
    plain = normalize("NFKD", text.casefold().replace(MINUS, "-"))
    return "".join(each for each in plain if not combining(each))


def is_found_by(letters: str, name: str) -> bool:
    return all(word in folded(name) for word in folded(letters).split())
