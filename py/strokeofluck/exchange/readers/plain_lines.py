"""Takes the Markdown and the odd characters off a line of a stat block."""

import re
from html import unescape
from itertools import pairwise
from unicodedata import normalize

from ..typed.text import plain_form

_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]{0,200}>|^\{\{\S*|^\}\}|^[\s>#]+"
    r"|^[-+*•·]\s+|\*+|(?<![^\W_])_+|_+(?![^\W_])|`|\\(?=\W)|\|"
)
_LINK = re.compile(
    r"!?\[([^\[\]]{0,200})\]\([^()\s]{0,500}\)|\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]"
)
_TIMES = re.compile(r"(?<=[\dd])\s?[*×](?=\s?\d)")


def plain_line(line: str) -> str:
    """A rule, such as a table's, becomes a blank line."""
    line = _TIMES.sub("x", line)
    if "[" in line:
        line = _LINK.sub(lambda found: found[1] or found[2] or "", line)
    if not line.isascii():
        line = "".join(
            each if each.isascii() or each == "×" else plain_form(each)
            for each in normalize("NFC", line)
        )
    line = _MARKUP.sub(lambda found: "" if found[0][0] in "*_`\\" else " ", line)
    line = " ".join((unescape(line) if "&" in line else line).split())
    return line if line.strip("-:= ") else ""


def under_their_headings(lines: list[str], keys: str) -> list[str]:
    """Turn a row of headings over a row of numbers into one line of pairs."""
    joined = list(lines)
    for at, (above, below) in enumerate(pairwise(lines)):
        heads, numbers = above.split(), below.split()
        is_a_table = heads[1:] and all(re.fullmatch(keys, each, re.I) for each in heads)
        if is_a_table and len(heads) == len(numbers):
            joined[at : at + 2] = " ".join(map("{}: {}".format, heads, numbers)), ""
    return list(filter(None, joined))


def outside_brackets(text: str, separators: str) -> list[str]:
    """Split a list at each separator that no bracket encloses."""
    items, depth, start = [], 0, 0
    for found in re.finditer(rf"[(\[)\]{separators}]", text):
        if found[0] in "([)]":
            depth = max(0, depth + (1 if found[0] in "([" else -1))
        elif not depth:
            items.append(text[start : found.start()])
            start = found.end()
    return [each.strip(" .") for each in (*items, text[start:]) if each.strip(" .")]
