"""Reads how many monsters there are: a number, a word, dice or a range."""

import re

from ...dice import Faces, Plain
from ...games.lines import parse, parse_or_none
from ..limits import RefusedError

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
_WORDS |= {"a pair of": 2, "a couple of": 2, "a dozen": 12, "an": 1, "a": 1}
_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)
RANGE = r"\d{1,3} ?[-\u2013] ?\d{1,3}(?![\dd])"
DICE = (
    r"(?:\d{0,3}d(?:\d+|%)|\d{1,3}(?-i:d))(?: ?[+-] ?\d+(?![\d/]|d))?"
    r"(?: ?[x×*] ?\d+(?:,\d{3})*(?!d))?"
)
COUNT = rf"(?:{DICE}(?:[+-]{DICE})*(?![^\W_x])|{RANGE}|\d{{1,9}}|(?:{'|'.join(_WORDS)})\b)"


def count_line(text: str) -> str:
    """Return it as a number or a canonical line. A range that no plain dice give is even."""
    text = " ".join(text.casefold().split())
    if re.fullmatch(RANGE, text):
        low, high = sorted(max(1, int(end)) for end in re.findall(r"\d+", text))
        is_plain = high % low == 0 and high // low in _SIDES
        text = f"{low}d{high // low}" if is_plain else f"1d{high - low + 1}+{low - 1}"
        text = text.removesuffix("+0") if low < high else str(low)
    if text in _WORDS or re.fullmatch(r"\d{1,9}", text):
        return str(max(1, _WORDS.get(text) or int(text)))
    if not (isinstance(roll := parse_or_none(text), Plain) and roll.chance() is None):
        raise RefusedError(f"“{text[:40]}” is no count. Give a number, or dice such as 1d4+1.")
    return str(roll)


def rolled_count(count: str, faces: Faces) -> int:
    return max(1, int(count) if count.isdecimal() else parse(count).roll(faces).value)


def stepped_count(count: str, by: int) -> str:
    """Dice keep their sides, and what is added to them changes."""
    dice, added = re.findall(r"^(.*?)((?:^|[+-])\d+)?$", count)[0]
    total = int(added or 0) + by
    return dice + f"{total:+}" * bool(total) if dice else str(max(1, total))
