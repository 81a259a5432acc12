"""Finds a stat block's name among the lines above it."""

import re

from ...campaign.limits import LONGEST_NAME
from .landmarks import LIST_HEADING, POINT_TOTAL, STAT_LINE

_SUBTITLE = re.compile(r"legacy|(?:source|race|player|author|page|cr|xp) ?:.*", re.I)
_LONGEST_TITLE = 40
_MOST_WORDS_TO_EXCLAIM = 4


def lines_back_to_name(before: list[str], after_blanks: list[bool]) -> int:
    """The name is the line just before, unless that ends a description, which has its own title."""
    is_next_to_it = True
    for back, line in enumerate(reversed(before), 1):
        if _stands_under_a_name(line) and is_next_to_it:
            continue
        if LIST_HEADING.match(line) or STAT_LINE.match(line):
            break
        follows_a_break = (
            back == len(before)
            or after_blanks[-back]
            or before[-back - 1].endswith((".", "!", "?"))
        )
        is_a_sentence = _ends_a_sentence(line, stands_alone=follows_a_break)
        if is_next_to_it and len(line) <= LONGEST_NAME and not is_a_sentence:
            return back
        is_next_to_it = False
        is_short = len(POINT_TOTAL.sub("", line)) <= _LONGEST_TITLE and ":" not in line
        is_a_title = is_short and not (
            is_a_sentence or line.endswith((",", ";")) or POINT_TOTAL.fullmatch(line)
        )
        if is_a_title and follows_a_break:
            return back
    return 0


def _ends_a_sentence(line: str, *, stands_alone: bool) -> bool:
    if line.endswith("!"):
        return not stands_alone or len(line.split()) > _MOST_WORDS_TO_EXCLAIM
    return line.endswith((".", "?")) and not re.search(r"\b(jr|sr|pts)\.$", line, re.I)


def _stands_under_a_name(line: str) -> bool:
    is_one_number = STAT_LINE.match(line) and not line.endswith(".") and len(line.split()) == 2
    return bool(
        is_one_number
        or any(each.fullmatch(line) for each in (LIST_HEADING, POINT_TOTAL, _SUBTITLE))
    )
