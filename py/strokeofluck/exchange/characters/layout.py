"""Finds where each character of a text begins and ends."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from ...campaign.characters.character import MOST_CHARACTERS
from ...campaign.limits import LONGEST_NAME, check_count
from ..plain_text import LONGEST_TEXT
from . import words
from .lines import Line, with_pairs
from .text import TypedText
from .titles import FURTHEST_TITLE, title_above

_ST = r"st\b(?!-[1-5]\b)[ :=-]*(?:\d+\b(?! ?d ?\d)|n/a)"
_AC = rf"(?:{words.ARMOR_CLASS})\b[ :]*\d"
_HP = rf"(?:{words.HIT_POINTS}|hd|hit dice)\b[ :]*\d"
_FIRST_NUMBER = rf"(?:{words.HEADING}:? ?|[(\[]-?\d+[)\]] )?({_ST})|(?:{_HP}[^a-z]*d?\S* )?{_AC}"
_BLOCK_IN_A_LINE = re.compile(
    rf"(?<=[ (]){_ST}(?=.{{0,70}}\b(?:dx|hp)[ :=]+\d(.{{0,120}}\biq\b.{{0,70}}\bht\b)?)"
    r"|(?<= )armou?r class:? \d(?=.{0,80}\b(hit points):? \d)"
)
_OF_A_BLOCK = (
    r"(?s)^(?=.*\bst[\s:=]+(?:\d+\b(?! ?d ?\d)|n/a))(?=.*\bdx[\s:=]+\d)|\d\sto\shit\b|attack roll:"
    r"|^(?=.*\bstr[ :]+[+-]?\d+\b)(?=.*\bdex[ :]+[+-]?\d)"
    r"|^(?=.*armou?r class:? \d)(?=.*hit points:? \d+ ?\()"
)
_OF_SOMEONE = (
    r"(?:^|[,;] ?)(?:(?:hp|health|ac)[ :-]*\d+(?:[,;/]|\.?$)|(?:dodge|st)[ :]+\d|\d+ hp\b"
    r"|(?:foe|party)(?:[,;]|$))|^[^\d,;]{1,30} \d+d(?:4|20\S*)(?:$|[,;(]| \()"
)
_SKILLS = r"(?:[^\d,;:]{1,30}-(?:[6-9]|\d\d)(?: \([^()]*\))?(?:[,;]|$))+"
_OF_OTHER_GAMES = re.compile(
    r"\b(?:(thac0|flat-footed|no\. appearing|save as)\b|(touch|hd|ml|mv|atk|att|cmb|cmd|bab|fort"
    r"|ref|reflex|fortitude|siz|pow|lv)[ :]+[+-]?\d+\b|(smarts|vigor) d\d)"
)
_NO_ONES_LINE = (
    r"(?:skills|traits|(?:dis)?advantages|perks|quirks|spells|notes?) ?:|notes? \W|usually "
    rf"|{words.KEY_AND_VALUE}|(?:{words.LUCK}|serendipity|foe|party)$"
)
_LINES_TO_A_STEP = 50
_NEAR = 10
_LONGEST_NAME_LINE = 800


class Passage:
    def __init__(self, names: list[str], number: int, first: TypedText | None = None) -> None:
        self.names = names
        """The likeliest comes first. Where there are several, the user is asked."""
        self.number, self.first = number, first
        """These are the number of their first line, and the rest of it if their name began it."""
        self.above: list[Line] = []
        """These are a block's title, and what stood above that."""
        self.lines: list[Line] = []
        self.is_printed = bool(first and re.search(_OF_A_BLOCK, first.flat))
        """They have attributes or a printed attack, so that prose may stand among their numbers."""

    def flat(self) -> str:
        return "\n".join([self.first.flat if self.first else "", *(x.flat for x in self.lines)])

    def is_of_another_game(self) -> bool:
        is_typed = self.first and self.first.flat and not re.search(_AC, self.first.flat)
        signs = set(_OF_OTHER_GAMES.findall(flat := self.flat()))
        return len(signs) > 1 and not (is_typed or re.search(r"\bdx\b", flat))


def find_passages(text: str, passages: list[Passage]) -> Iterator[None]:
    """A block is found by its first numbers. Any other character begins with their name."""
    lines, is_after_a_blank = list[Line](), True
    for number, typed in enumerate(text.splitlines(), 1):
        check_count(len(typed), LONGEST_TEXT, "letters in a line")
        line = Line(number, typed)
        line.is_after_a_blank, is_after_a_blank = is_after_a_blank, not line.plain
        lines += _one_block_to_a_line(line) if line.plain else ()
        yield from [None] * (number % _LINES_TO_A_STEP == 0)
    lines, done = with_pairs(lines), 0
    for at in range(len(lines)):
        yield from [None] * (at % _LINES_TO_A_STEP == 0)
        above = lines[max(done, at - FURTHEST_TITLE) : at] if _begins_a_block(lines, at) else None
        if above is None or _has_begun([*above[-_NEAR:], lines[at]]):
            continue
        own = list(takewhile(lambda line: not _is_someones(line), reversed(above)))
        names, back = title_above(own, is_first=not done and len(own) == at)
        yield from _add_lines(lines[done : (start := at - back)], passages)
        block, done, lines[at].begins_a_block = Passage(names, lines[start].number), at + 1, True
        block.above = lines[start:done][: bool(names)]
        block.lines = lines[start + bool(names) : done]
        if not any(each.is_printed or _has_rolls(each.flat()) for each in passages):
            block.above[:0], passages[:] = lines[:start], []  # such as a blog's first words
        block.is_printed = True
        passages.append(block)
    yield from _add_lines(lines[done:], passages)
    for each in passages:
        has_a_type = each.above and each.lines and re.fullmatch(words.TYPE_LINE, each.lines[0].flat)
        each.is_printed = bool(has_a_type or re.search(_OF_A_BLOCK, each.flat()))
        yield


def _one_block_to_a_line(line: Line) -> list[Line]:
    """Some pages are copied with no line breaks, and then a name stands just before the numbers."""
    starts = [
        each.start()
        for each in _BLOCK_IN_A_LINE.finditer(line.flat)
        if each.lastindex or words.is_a_name(line.flat[: min(each.start(), LONGEST_NAME)])
    ]
    is_whole = not starts or re.match(rf"{_FIRST_NUMBER}|[^:]{{1,60}}: ?[^\W\d]", line.flat)
    if is_whole and not starts[1:] and not (starts and re.match(_ST, line.flat)):
        return [line]
    sentences = (line.flat.rfind(". ", 0, each - 1) + 1 for each in starts)
    cuts = pairwise(sorted({0, *starts, *sentences, len(line.plain)}))
    parts = [Line(line.number, line.plain[start:end].rstrip("(")) for start, end in cuts]
    parts[0].is_after_a_blank = line.is_after_a_blank
    return [each for each in parts if each.plain]


def _begins_a_block(lines: list[Line], at: int) -> bool:
    found = re.match(_FIRST_NUMBER, lines[at].flat)
    goes_on = at and re.search(r"(?:\(|\b(?:an?|has|have|with|of|and))$", lines[at - 1].flat)
    if not found or goes_on:
        return False
    if found[1]:
        return any(re.search(r"\bdx\b", each.flat) for each in lines[at : at + _NEAR // 2])
    near = (each.flat for each in lines[max(0, at - 2) : at + _NEAR])
    return any(re.match(rf"(?:.*[,;\d)\]] ?)?{_HP}|(?:{words.TYPE_LINE})$", each) for each in near)


def _has_rolls(flat: str) -> bool:
    return bool(re.search(rf"(?m){_OF_SOMEONE}|^{_SKILLS}", flat))


def _is_someones(line: Line) -> bool:
    """Say whether it has a name and then a roll, as `Al: Sword-14` has."""
    named = not re.match(f"{words.HEADING} ?[:-]", line.flat) and _name_and_rest(line)
    return bool(named and _has_rolls(named[1].flat))


def _has_begun(lines: list[Line]) -> bool:
    """Say whether the last line goes on from a typed one above it."""
    for below, line in pairwise(reversed(lines)):
        if below.is_after_a_blank or _name_and_rest(line):
            return not below.is_after_a_blank and _is_someones(line)
    return False


def _add_lines(lines: list[Line], passages: list[Passage]) -> Iterator[None]:
    for at, line in enumerate(lines):
        last, named = passages[-1] if passages else None, _name_and_rest(line)
        if named and last and last.is_printed:  # a label or a heading is likelier than a name
            below = "".join(each.flat for each in lines[at + 1 : at + 2]) * line.is_after_a_blank
            is_apart = line.is_after_a_blank or last.first
            is_a_list = is_apart and re.fullmatch(_SKILLS, named[1].flat)
            is_someone = is_a_list or re.search(_OF_SOMEONE, named[1].flat or below)
            named = named if is_someone and not re.fullmatch(words.HEADING, named[0].flat) else None
        elif named and at and not (":" in line.flat or line.is_after_a_blank):
            above = lines[at - 1].plain
            is_lower = line.plain.islower() and not above.islower()
            is_wrapped = above.count("(") > above.count(")") or is_lower
            named = None if is_wrapped or above.endswith(",") else named
        if named:
            passages.append(Passage([named[0].with_quotes], line.number, named[1]))
            check_count(len(passages), 10 * MOST_CHARACTERS, "lines that begin a character")
        else:
            passages += [] if last else [Passage([], line.number)]
            (last := passages[-1]).lines.append(line)
            if last.first and not (last.is_printed or last.lines[_NEAR:]):
                last.is_printed = bool(re.search(_OF_A_BLOCK, last.flat()))
        yield


def _name_and_rest(line: Line) -> list[TypedText] | None:
    """Split a character's name from the rest of its line, if the line begins with one."""
    text = TypedText.of(line.plain) if re.search(r"\*\*|^[> ]*#", line.typed) else line.as_typed()
    start = text.part(0, _LONGEST_NAME_LINE)
    if labelled := start.match(r"name\s*:([^\d,;:]+)"):
        return [*labelled, text.part(0, 0)]
    # In "Attack: 4d4" the colon belongs to a pool.
    named = re.match(r"([^:]+):(?!\s*(?:[+-]?\d|d\d))|([^,;]+?)\s-\s(?=\D)", start.flat)
    if re.match(_NO_ONES_LINE, start.flat):
        return None
    if named and not re.search(r"\dd|[-/]\d|;|\(\d+\)$|, notes?$", named[1] or named[2]):
        return [text.part(0, len(named[1] or named[2])), text.part(named.end())]
    is_alone = start.fits(r"[^\d,;]+|[^\d,;]+[\s(][x*]\s*\d+\)?") and not words.is_prose(start.flat)
    return [text, text.part(0, 0)] if is_alone else None
