"""Finds the other meaning of lines that roll, but mean something else to many players."""

import re

from .reader import plain_character

_MEANINGS = (
    (r"(\d+)\s*x\s*([^#;]*d.*)", r"\1 rolls of \2"),
    (r"([^#;]*d[^#;]*?)\s+x\s*(\d+)", r"\2 rolls of \1"),
    (r"([^#;+-]*d[^#;+-]*[^\d\s#;+-]\d*)x\s*(\d+)", r"\2 rolls of \1"),
    (r"([^#;]*?d[^#;]*?[+-]\s*\d+)\s*x\s*(\d+)", r"(\1)*\2"),
    (r"((?:[^#\[]*[^\w#\[])?)1?d\s*(44|66|88|666)(?!\d)(.*)", r"\1dd\2\3"),
)


def other_meanings(typed: str) -> list[str]:
    text = "".join("x" if each == "×" else plain_character(each) for each in typed).strip()
    text = re.sub(r"^/r(oll)?\s*", "", text)
    if text.startswith("damage"):
        multiplied = re.fullmatch(r"damage\s*([^#;]*?[+-]\s*\d+)\s*x\s*(\d+)", text)
        return [multiplied.expand(r"(\1)*\2")] if multiplied else []
    found = ((re.fullmatch(pattern, text), meaning) for pattern, meaning in _MEANINGS)
    return [match.expand(meaning) for match, meaning in found if match]
