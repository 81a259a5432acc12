"""Splits a text into the runs of lines that may each be a table, a title or a remark."""

import re

from .keys import key_at_start
from .markdown import is_a_rule

HEADING = re.compile(r"#{1,6} +(.*)")
BLOCK_ID = re.compile(r"\^([\w-]+)")
_FRONT_MATTER = r"(?s)\A---\r?\n.*?\n---\s"
_QUOTED_CELL = r'(?m)(?<=[,;\t])"(?:[^"]|""){1,2000}+"(?=[,;\t\r]|$)'
_LONGEST_TITLE = 40


def paragraphs_of(text: str) -> list[list[str]]:
    """Split at blank lines and around Markdown's own. Rows whose keys go on stay together."""
    text = re.sub(
        _QUOTED_CELL, lambda cell: " ".join(cell[0].split()), re.sub(_FRONT_MATTER, "", text)
    )
    paragraphs: list[list[str]] = []
    is_after_blank, last_kind, last_key = True, "", None
    for line in text.splitlines():
        bare = re.sub(r"^[\s>]*> ", "", line).strip()
        if not bare.strip(",;\t ") or (is_a_rule(bare) and "|" not in bare):
            is_after_blank = True
            continue
        is_alone = HEADING.fullmatch(bare) or BLOCK_ID.fullmatch(bare)
        kind = "alone" if is_alone else "cells" if bare[0] == "|" else "text"
        key = key_at_start(re.sub(r"[,;]", " ", bare, count=1)) if kind == "text" else None
        low = key[0][0] if key else None
        goes_on = low is not None and last_key is not None and low > last_key
        if (
            kind != last_kind
            or is_alone
            or (is_after_blank and not goes_on)
            or (not key and _is_a_title(bare, paragraphs[-1]))
        ):
            paragraphs.append([])
            last_key = None
        paragraphs[-1].append(line if "\t" in line else bare)
        is_after_blank, last_kind, last_key = False, kind, (low or 0) if key else last_key
    items = [each for each in paragraphs if not HEADING.fullmatch(each[0])]
    is_a_spaced_list = items[1:] and not any(each[1:] or key_at_start(each[0]) for each in items)
    if is_a_spaced_list:
        return [*paragraphs[: paragraphs.index(items[0])], [each[0] for each in items]]
    return paragraphs


def _is_a_title(line: str, above: list[str]) -> bool:
    """A long line above it would have been wrapped, and this would be its end."""
    is_short = max(len(line), len(above[-1])) <= _LONGEST_TITLE
    return bool(above[1:]) and is_short and line.endswith(":") and line[0].isupper()
