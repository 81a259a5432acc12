"""Reads the totals that begin a row, such as 96-00 or "Good or better", and a heading's dice."""

import re
from functools import cache
from math import inf

from ...games.lines import parse, parse_or_none

Key = tuple[int | None, int | None]

_NUMBER = r"-?\d{1,6}"
_UP = r"\+| ?(?:or|and) (?:more|higher|above|greater|better|up|over)"
_DOWN = r" ?(?:or|and) (?:less|lower|below|fewer|worse|under)"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_OF_A_LUCK_ROLL: dict[str, Key] = {"success": (None, 10), "failure": (11, None)}
_ODD_SIGNS = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")
_DICE = re.compile(
    r"\(?(?:dice: ?|roll(?: an?| on)? )?[(\[]?(?<![\w{])"
    r"((?:(?:\d{0,2}d|dd)(?:\d{1,6}%?|%)|\d\d?(?-i:d)(?![a-z])|\d\d?d(?=[)\]]|$))"
    r"(?:k[hl]\d|!)?"
    r"(?: ?[+-] ?(?:\d{0,2}d\d{1,3}|\d{1,3})){0,3})(?![\w}]| (?:hours|days|minutes|turns|rounds))"
    r"[)\]]?",
    re.I,
)
_ANY_ROLL = re.compile(r"(?:dice|roll): ?(.+)|(.*?) ?\((reaction|luck)(?: roll)?\)", re.I)


@cache
def bands() -> dict[str, Key]:
    chances = parse("reaction").odds()
    lows = [None, *((top or 0) + 1 for top in chances.band_tops[:-1])]
    return dict(zip(chances.bands or (), zip(lows, chances.band_tops, strict=True), strict=True))


@cache
def _bands() -> dict[str, Key]:
    return {name.casefold(): key for name, key in bands().items()} | _OF_A_LUCK_ROLL


@cache
def _key_pattern() -> re.Pattern[str]:
    one = "|".join([*_bands(), _NUMBER])
    return re.compile(
        rf"\(?(?:(<=?|≤|up to|under|>=?|≥|over) ?)?({one})"
        rf"(?:(?:-| - | to |\.\.| or )({one})(?!\d|d\d|d\b|(?<=[a-z])[a-z])"
        rf"|((?:,(?: or)? ?\d{{1,6}})+)(?![^\W_]))?"
        rf"({_UP})?({_DOWN}|-(?=[\s:]|$)(?! ))?",
        re.I,
    )


def plain_signs(text: str) -> str:
    """The result is as long as the text."""
    return text.translate(_ODD_SIGNS)


def key_at_start(line: str) -> tuple[Key, str, str] | None:
    """Return the key, the roll whose band it names or "", and the rest of the line."""
    found = _key_pattern().match(plain_signs(line))
    if not found:
        return None
    sign, first, last, listed, up, down = found.groups()
    is_a_band, rest = first.casefold() in _bands(), line[found.end() :]
    gaps = r"\.0$|[.):%]+(?!\d)|,(?= \D)|\s+[-=|](?=\s|$)|-(?=\D)|\s|$|(?=[A-Z][a-z]{2})"
    gaps += r"|(?=\w)" * bool(last and last.isdigit())
    gap = re.match(rf"(?:{gaps})\s*", plain_signs(rest))
    if not gap or (is_a_band and rest and not gap[0].strip() and "\t" not in gap[0]):
        return None
    numbers = re.findall(r"\d+", listed or "")
    if numbers and (is_a_band or any(int(x) != int(first) + n for n, x in enumerate(numbers, 1))):
        return None
    (low, _), (_, high) = _range_of(first), _range_of(last or (numbers or [first])[-1])
    if high == 0 and low is not None and low > 0:  # as in 9-0
        high = 10 if low < 10 else 100
    sign = (sign or "").lower()
    if sign in ("<", "under") and high is not None:
        high -= 1
    if sign in (">", "over") and low is not None:
        low += 1
    is_open_below = down or sign in ("<", "<=", "≤", "up to", "under")
    is_open_above = up or sign in (">", ">=", "≥", "over")
    key = None if is_open_below else low, None if is_open_above else high
    bands_of = "luck" if first.casefold() in _OF_A_LUCK_ROLL else "reaction" * is_a_band
    return key, bands_of, rest[gap.end() :]


def with_band_set_off(line: str) -> str:
    """Put a colon after the band's name that begins this line, if one does."""
    found = _key_pattern().match(line)
    is_a_band = found and found[2].casefold() in _bands() and re.match(r" \w", line[found.end() :])
    return f"{line[: found.end()]}:{line[found.end() :]}" if found and is_a_band else line


def _range_of(word: str) -> Key:
    if word.casefold() in _bands():
        return _bands()[word.casefold()]
    number = 10 ** len(word) if len(word) > 1 and not word.strip("0") else int(word)
    return number, number


def key_in_cell(cell: str) -> tuple[Key, str] | None:
    """A spreadsheet turns the range 1-2 into a date, and this turns it back."""
    date = re.fullmatch(r"(\d\d?)-([a-z]{3})|([a-z]{3})-(\d\d?)", cell.lower())
    if date and (month := date[2] or date[3]) in _MONTHS:
        low, high = sorted([int(date[1] or date[4]), _MONTHS.index(month) + 1])
        return (low, high), ""
    found = key_at_start(cell)
    return found[:2] if found and not found[2] else None


def dice_in(heading: str) -> tuple[str, str]:
    """Return the roll that a heading names, or "", and its other words."""
    plain = plain_signs(heading)
    if (whole := _ANY_ROLL.fullmatch(plain)) and (line := canonical(whole[1] or whole[3])):
        return line, heading[: len(whole[2] or "")]
    for found in _DICE.finditer(plain):
        if line := canonical(found[1]):
            before, after = heading[: found.start()], heading[found.end() :]
            before += "(" * (found[0].count("(") > found[0].count(")"))
            after = ")" * (found[0].count(")") > found[0].count("(")) + after
            return line, re.sub(r"(?<=\() +|[ ,]+(?=\))", "", f"{before} {after}").strip(" :,-")
    return "", heading


def canonical(line: str) -> str:
    """Obsidian's 1d66% reads two dice as digits."""
    return str(parse_or_none(re.sub(r"(?i)^1?d(\d\d+)%$", r"dd\1", line)) or "")


def ends_of(key: Key) -> tuple[float, float]:
    return -inf if key[0] is None else key[0], inf if key[1] is None else key[1]


def are_next(one: Key, other: Key) -> bool:
    """Say whether one begins where the other ends, as 21 does after 16 on two dice as digits."""
    (_, high), (low, _) = sorted(map(ends_of, (one, other)))
    return low == high + 1 or (high > 10 and (high % 10, low - high) == (6, 5))
