"""Undoes the wrapping of a 3d6 stat block, so that each list and each attack is one line."""

import re

from .landmarks import ANY_KEY, FIRST_ATTRIBUTE, LIST_HEADING, STAT_LINE
from .plain_lines import under_their_headings

_LEVELS = r"\d{1,2}(?:(?: or |/|, ?)\d{1,2}){0,3}"
ATTACK = re.compile(
    r"([^:;()]{1,100}?(?: \([^\d()]{1,50}\))?)"
    rf"(?: ?\(({_LEVELS})\)(?: ?:|(?= ?-? ?\d+ ?d))|-(\d{{1,2}}) ?(?::|(?=\(\d+ ?d)))(.*)",
    re.I,
)
_NEXT_ATTACK = re.compile(r"(?<=\.) (?=[^.:;,()\d]{1,40} \(\d\d?\):)")
_LABEL = re.compile(r"[^\W\d][^:;.,()]{0,40}:")


def paragraphs_of(lines: list[str]) -> list[str]:
    """Join each line to the one before, unless it plainly begins something new."""
    paragraphs: list[list[str]] = []
    for line in under_their_headings(list(filter(None, lines)), ANY_KEY):
        last = paragraphs[-1] if paragraphs else []
        if not last or _begins_anew(line, last[0], last[-1]):
            paragraphs.append([line])
        elif (
            LIST_HEADING.match(last[0])
            and re.search(r"[-\]] ?\d+$|\d\]$", last[-1])
            and line[0].isalpha()
        ):
            last.append(f"; {line}")
        elif re.search(r"[^\W\d]-$", last[-1]) and line[0].islower():  # a word was broken
            last[-1:] = last[-1][:-1], line
        else:
            last.append(line if last[-1].endswith(("-", "/")) else f" {line}")
    whole = ["".join(each) for each in paragraphs]
    return [
        part
        for each in whole
        for part in (_NEXT_ATTACK.split(each) if ATTACK.fullmatch(each) else [each])
    ]


def _begins_anew(line: str, start: str, before: str) -> bool:
    if LIST_HEADING.match(line) or (ATTACK.fullmatch(line) and not before.endswith((";", ","))):
        return True
    if start.casefold().startswith("note"):
        return False
    if before.endswith("."):
        return not ATTACK.fullmatch(start) or bool(_LABEL.match(line) or STAT_LINE.match(line))
    if is_of_stats(start):
        is_cut = re.search(rf"(?:[,;]|\b(?:{ANY_KEY}|basic):?)$", before, re.I)
        return not (is_cut or line.startswith(("[", "(")))
    is_open = before.endswith((",", ";", "-", ":")) or before.count("(") > before.count(")")
    runs_on = LIST_HEADING.match(start) or _LABEL.match(start) or ATTACK.fullmatch(start)
    return not is_open and bool(_LABEL.match(line) or not runs_on)


def is_of_stats(paragraph: str) -> bool:
    heading = LIST_HEADING.match(paragraph)
    if heading and re.search("attributes|characteristics|defen", heading[1], re.I):
        return True
    return bool(STAT_LINE.match(paragraph) or FIRST_ATTRIBUTE.match(paragraph))
