"""Finds a name by a few of its letters."""

from unicodedata import combining, normalize

from .numbers import MINUS

# These letters have no accent to take off, and an iPhone curls its quotes.
_AS_TYPED = str.maketrans(
    {
        MINUS: "-",
        "\u2018": "'",
        "’": "'",
        "“": '"',
        "”": '"',
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "æ": "ae",
        "œ": "oe",
    }
)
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
