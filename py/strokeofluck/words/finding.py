"""Finds a name by a few of its letters."""

from unicodedata import combining, normalize


def folded(text: str) -> str:
    """Return the text without letter case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(each for each in normalize("NFKD", text.casefold()) if not combining(each))


def is_found_by(letters: str, name: str) -> bool:
    return all(word in folded(name) for word in folded(letters).split())
