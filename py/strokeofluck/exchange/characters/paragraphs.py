"""Undoes the wrapping of a character's lines, so that each list and each attack is on one."""

import re
from collections.abc import Iterator

from ...dice import Frozen
from . import words
from .layout import Passage
from .lines import Line
from .text import TypedText

_BEGINS_ANEW = rf"{words.HEADING} ?(?::|$)|notes? \W|[^.]{{1,60}}\. ?(?:melee|ranged) "
_OF_AN_ATTACK = r"(?:melee|ranged)(?: or ranged)? (?:(?:weapon|spell) )?attack(?: roll)?[:.]"
_ALWAYS_GOES_ON = rf"\((?!-? ?\d+\) \w)|\[|(?:hit|miss|failure|success|response):|{_OF_AN_ATTACK}"
_A_KEY_OR_LABEL = rf"(?:{words.STAT}|move|sm)[ :]+[+-]?\d|[^\d:;,.]{{1,30}}(?:\(\d+\))?:"
_BROKEN_WORD = r"(?<=[^\W\d])-\n(?=[a-z])|(?<=[A-Z]{2})-\n(?=[A-Z]{2})|(?<=\S[-/])\n"
_FULL = 0.7


class Paragraph(Frozen):
    text: TypedText
    line: Line | None
    """This is its first line, unless that has the character's name."""


def paragraphs_of(passage: Passage) -> Iterator[Paragraph]:
    is_plain = passage.is_printed or passage.above
    texts = [(TypedText.of(x.plain) if is_plain else x.as_typed(), x) for x in passage.lines]
    lines: list[tuple[TypedText, Line | None]] = [*texts]
    lines[:0] = [(passage.first, None)] if passage.first else []
    widest = max((len(text.flat) for text, _ in lines), default=0)
    has_case = any(not (text.held.islower() or text.held.isupper()) for text, _ in lines)
    groups: list[tuple[list[TypedText], Line | None]] = []
    for text, line in (each for each in lines if each[0].flat):
        is_apart = not groups or (line and (line.is_after_a_blank or line.begins_a_block))
        if not is_apart and _goes_on(groups[-1][0], text, widest, has_case=has_case):
            groups[-1][0].append(text)
        else:
            groups.append(([text], line))
    for group, line in groups:
        whole = re.sub(_BROKEN_WORD, "", "\n".join(each.with_quotes for each in group))
        yield Paragraph(TypedText.of(whole) if group[1:] else group[0], line)


def _goes_on(above: list[TypedText], line: TypedText, widest: int, *, has_case: bool) -> bool:
    last, flat, is_lower = above[-1].flat, line.flat, has_case and line.held[0].islower()
    recent = words.outside_brackets(" ".join(each.flat[-200:] for each in above[-4:]))
    is_under_a_heading = not above[1:] and re.fullmatch(f"{words.HEADING} ?:?", last)
    if is_under_a_heading or (re.match(_BEGINS_ANEW, flat) and not (is_lower and ":" not in flat)):
        return False
    if "(" in recent.rpartition(")")[2] or last[-1] in ",;:-/+" or re.match(_ALWAYS_GOES_ON, flat):
        return True
    if last[-1] in ".!?":
        return is_lower or bool(re.match(rf"(?:{words.OF_A_WEAPON})\b", flat))
    if re.search(rf"(?:{words.VALUE})$", recent[-60:]):
        is_a_key = re.match(rf"{words.TYPE}|(?:{words.ATTRIBUTE})\b", flat)
        is_a_name = has_case and not (is_lower or is_a_key)
        is_a_name = is_a_name or bool(re.match(r"[a-z ]{1,30}(?:\(\d+\):|-\d\d)", flat))
        is_more = re.match(r"[+-]|\d+ ?d", flat)
        is_joined = (words.goes_with(last, flat) and not is_a_name) or is_more
        return bool(is_joined or (is_lower and words.is_prose(recent)))
    tail = re.split("[,;]", recent)[-1].strip()
    across = f"{tail.rpartition(' ')[2]} {flat}"
    is_one_piece = re.match(rf"{words.KEY_AND_VALUE}|{words.LUCK}\b(?<! luck luck)", across)
    if not flat[0].isalpha() or (is_one_piece and not across.startswith("luck")):
        return flat[0].isalnum() or flat[0] in "+-"
    if tail[:1].isdigit() and has_case and not is_lower and re.match(r"[a-z ]+-\d\d", flat):
        return False
    if re.fullmatch(f"(?:.*[:\\d)] ?|.*\\d \\w+ )?(?:{words.LUCK}|foe|party|serendipity)", tail):
        return False
    is_headed = re.match(words.HEADING, above[0].flat)
    is_of_rolls = tail != recent and not is_headed and re.search(r"\d", recent)
    if re.match(_A_KEY_OR_LABEL, flat) and not (is_lower or is_of_rolls):
        return bool(re.search(_OF_AN_ATTACK, f"{tail} {flat[:30]}"))
    is_in_a_list = tail != recent or above[1:] or re.search("[:.]|\\d", recent)
    is_full = len(last) + len(flat.partition(" ")[0]) >= _FULL * widest
    return bool(is_full and (is_in_a_list or is_lower or words.is_prose(recent)))
