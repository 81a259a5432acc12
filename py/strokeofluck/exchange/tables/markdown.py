"""Splits Markdown into paragraphs, takes its marks off, and turns Obsidian's dice into ours."""

import re
from collections.abc import Iterator, Mapping
from html import unescape

from ..plain_text import one_line
from .keys import canonical

_OBSIDIAN_DICE = re.compile(r"`dice(?:-mod|\+|-)?: ?([^`]{1,300})`")
_LINK = re.compile(
    r"!?\[([^\[\]]{0,200})\]\([^()\s]{0,500}\)|(?<!\{)\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]"
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\S)(.{1,2000}?)(?<=\S)\1(?![\w*])")
_CALL = re.compile(r"\{\[\[([^\[\]#^]*)#?\^?([^\[\]]*)\]\][^{}]*\}")
HEADING = re.compile(r"#{1,6} +(.*)")
BLOCK_ID = re.compile(r"\^([\w-]+)")
_FRONT_MATTER = r"(?s)\A---\r?\n.*?\n---\s"
_QUOTED_CELL = r'(?m)(?<=[,;\t])"(?:[^"]|""){1,2000}+"(?=[,;\t\r]|$)'


def is_a_rule(line: str) -> bool:
    return not line.strip(" \t|:-") and "-" in line


def cells_of(line: str) -> list[str]:
    inner = line.strip().removeprefix("|").removesuffix("|")
    return [plain_text(each.replace("\\|", "|")) for each in re.split(r"(?<!\\)\|", inner)]


def plain_text(text: str) -> str:
    text = re.sub(r"<a [^<>]{0,500}>|</a>", "", re.sub(r"<br ?/?>", " ", text))
    text = _OBSIDIAN_DICE.sub(_in_braces, text)
    text = _LINK.sub(lambda found: found[1] or found[2] or "", text)
    text = _EMPHASIS.sub(r"\2", text)
    return one_line(unescape(text) if ";" in text else text)


def _in_braces(found: re.Match[str]) -> str:
    called = re.sub(r"\[[^\[\]]*\]\((.*?)(?:\.md)?(#.*?)?\)", r"[[\1\2]]", found[1].strip())
    if times := re.match(r"([1-9]?)(?=\[\[)", called):
        return ", ".join([f"{{{called[times.end() :].replace('%20', ' ')}}}"] * int(times[1] or 1))
    line = called.partition("|")[0]
    return f"{{{line}}}" if canonical(line) else f"dice: {called}"


def not_followed(text: str) -> Iterator[str]:
    if "dice: " in text:
        yield "What follows “dice:” in a row is no roll here, and stays as text."
    if re.search(r"\]\]\|[^{}]*\}", text):
        yield "A call for one column of a table gives the whole row here."


def with_calls_by_name(text: str, note: str, names: Mapping[str, str], caller: str) -> str:
    """`names` has this text's tables by their block ids. Any other table goes by its id."""

    def called(found: re.Match[str]) -> str:
        other, id = found[1].rpartition("/")[2], found[2]
        name = names.get(id) if id else None
        is_here = other in ("", note) or not note or (name != caller and id != "main")
        elsewhere = other if id in ("", "main") else id.replace("-", " ")
        return f"{{{(is_here and name) or elsewhere}}}"

    return _CALL.sub(called, text)


def paragraphs_of(text: str) -> Iterator[list[str]]:
    """A blank line among cells does not end them."""
    text = re.sub(_FRONT_MATTER, "", text)
    text = re.sub(_QUOTED_CELL, lambda cell: " ".join(cell[0].split()), text)
    lines, last_kind, is_after_blank = list[str](), "", False
    for line in text.splitlines():
        bare = re.sub(r"^[\s>]{0,99}> ", "", line).strip()
        if not bare.strip(",;\t ") or (is_a_rule(bare) and "|" not in bare):
            is_after_blank = True
            continue
        is_alone = HEADING.fullmatch(bare) or BLOCK_ID.fullmatch(bare)
        may_go_on = "|" in bare and (last_kind != "cells" or not is_after_blank)
        is_a_row = bare[-1] == "|" or is_a_rule(bare) or last_kind == "cells"
        is_of_cells = bare[0] == "|" or (may_go_on and is_a_row)
        kind = "alone" if is_alone else "cells" if is_of_cells else "text"
        if is_after_blank and kind == "text" and (number := re.match(r"(\d+)[-\d]*[,;\t]", bare)):
            is_under_a_row = re.match(r"\d[-\d]*[,;\t]", "".join(lines[-1:]))
            is_after_blank = int(number[1][:9]) < 2 or not is_under_a_row
        if lines and (kind != last_kind or is_alone or is_after_blank):
            is_under_headings = is_a_rule(bare) and "|" in lines[-1] and not is_after_blank
            headings = [lines.pop()] if is_under_headings else []
            yield from [lines] if lines else ()
            lines = headings
        lines.append(line if "\t" in line else bare)
        is_after_blank, last_kind = False, kind
    yield from [lines] if lines else ()
