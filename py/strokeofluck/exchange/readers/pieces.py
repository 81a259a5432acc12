"""Divides text into its d20 blocks, its 3d6 blocks, and the typed lines between them."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Literal

from ...dice.frozen import Frozen
from ..typed.draft import TypedCharacter
from ..typed.reader import read_characters
from .landmarks import ANY_KEY, FIRST_ATTRIBUTE, LIST_HEADING, TYPE_LINE
from .plain_lines import plain_line
from .titles import lines_back_to_name

PieceKind = Literal["typed", "block_3d6", "block_d20"]

_ARMOR_CLASS = re.compile(r"(?:armou?r class|ac)\b[ :]*\d", re.I)
_PRINTED_D20 = re.compile(
    r"(?:hit points|hp)\b[ :]*\d+ ?\(\d+ ?d|\bstr\b.{0,30}\bdex\b|\bto hit\b|attack roll:", re.I
)
_KEY_ALONE = re.compile(rf"(?:{ANY_KEY}|armou?r class|ac|initiative):?", re.I)
_NAME_BEFORE_A_LIST = re.compile(
    r"^([^:\n]{1,60}): *(?=st \d+ ?[;\[].*\n(?:damage|dmg|basic|hp|will|skills|traits|advantages))",
    re.I | re.M,
)
_LINES_TO_A_STEP = 50
_NEAR = 4
_FAR = 10
_FURTHEST_TITLE = 60
_LONGEST_TYPED_LINE = 2_000
_MOST_WORDS_IN_A_NAME = 7


class Piece(Frozen):
    kind: PieceKind
    text: str
    """A block's text is plain, and its first line is its name, which may be blank."""
    first_line: int = 1


def split_into_pieces(text: str, pieces: list[Piece]) -> Iterator[None]:
    typed = _NAME_BEFORE_A_LIST.sub("\\1\n", "\n".join(text.splitlines())).split("\n")
    lines: list[str] = []
    for start in range(0, len(typed), _LINES_TO_A_STEP):
        lines += map(plain_line, typed[start : start + _LINES_TO_A_STEP])
        yield
    _join_keys_to_values(lines)
    filled = [at for at, line in enumerate(lines) if line]
    starts: list[tuple[int, PieceKind, bool]] = []
    floor = 0
    for place, at in enumerate(filled):
        if place % _LINES_TO_A_STEP == 0:
            yield
        after = [lines[each] for each in filled[place : place + _FAR]]
        before = filled[place - 1] if place else None
        if place < floor or not (
            kind := _kind_beginning(after, "" if before is None else typed[before])
        ):
            continue
        earlier = filled[max(floor, place - _FURTHEST_TITLE) : place]
        back = lines_back_to_name(
            [lines[each] for each in earlier], [not lines[each - 1] for each in earlier]
        )
        starts.append((filled[place - back] if back else at, kind, bool(back)))
        is_its_own = _ARMOR_CLASS.match if kind == "block_d20" else FIRST_ATTRIBUTE.match
        floor = place + 1 + next(n for n, line in enumerate(after) if is_its_own(line))
    ends = [*(at for at, *_ in starts), len(lines)]
    _add_typed(pieces, typed, 0, ends[0])
    for (start, kind, is_named), end in zip(starts, ends[1:], strict=True):
        own_end = start + _length(kind, lines[start:end], typed[start:end])
        pieces.append(Piece(kind, "\n".join([""] * (not is_named) + lines[start:own_end])))
        _add_typed(pieces, typed, own_end, end)
        yield


def _join_keys_to_values(lines: list[str]) -> None:
    """A web page is often copied with each number on a line of its own."""
    for key, value in pairwise([at for at, line in enumerate(lines) if line]):
        if lines[value].lstrip("+-")[:1].isdigit() and _KEY_ALONE.fullmatch(lines[key]):
            lines[key], lines[value] = f"{lines[key]} {lines[value]}", ""


def _add_typed(pieces: list[Piece], typed: list[str], start: int, end: int) -> None:
    if (text := "\n".join(typed[start:end])).strip():
        pieces.append(Piece("typed", text, start + 1))


def _kind_beginning(lines: list[str], before: str) -> PieceKind | None:
    """Say which kind of block has its first line of numbers, or its type line, here."""
    first, near = lines[0], lines[1:_NEAR]
    if FIRST_ATTRIBUTE.match(first):
        has_dx = re.search(r"\bdx\b", first, re.I) or any(line[:2].lower() == "dx" for line in near)
        goes_on = before.rstrip().endswith((",", ";")) or _is_one_line_character(before)
        return "block_3d6" if has_dx and not goes_on else None
    has_type_line = TYPE_LINE.fullmatch(first) and any(map(_ARMOR_CLASS.match, near))
    if has_type_line and TYPE_LINE.fullmatch(near[0]):
        return None  # this is a name, as "Huge Spider" is
    if not (has_type_line or _ARMOR_CLASS.match(first)):
        return None
    whole = " ".join(lines)
    is_printed = _PRINTED_D20.search(whole) and not re.search(
        r"\b1?d20\b", " ".join(lines[:2]), re.I
    )
    return "block_d20" if is_printed or (has_type_line and "," in first) else None


def _length(kind: PieceKind, lines: list[str], typed: list[str]) -> int:
    """A block ends early at a one-line character, and a 3d6 one at a name after a blank line."""
    has_begun = False
    for at, line in enumerate(lines):
        if has_begun and line and not LIST_HEADING.match(line):
            after_a_blank = not typed[at - 1].strip()
            if (after_a_blank or kind == "block_3d6") and _is_one_line_character(typed[at]):
                return at
            if after_a_blank and kind == "block_3d6" and _begins_with_a_name(typed[at : at + _FAR]):
                return at
        has_begun = has_begun or bool(FIRST_ATTRIBUTE.match(line) or _ARMOR_CLASS.match(line))
    return len(lines)


def _typed_in(text: str) -> list[TypedCharacter]:
    try:
        return read_characters(text, {}) if len(text) <= _LONGEST_TYPED_LINE else []
    except ValueError:
        return []


def _begins_with_a_name(lines: list[str]) -> bool:
    """A heading such as Tactics is told from a name by the prose under it."""
    if not re.fullmatch(r"[^\d,;:.#*_]{1,40}(?: [x×] ?\d+)?", lines[0].strip(), re.I):
        return False
    found = _typed_in("\n".join(takewhile(str.strip, lines)))
    return bool(found) and not any(each.is_only_a_name and is_prose(each) for each in found)


def is_prose(typed: TypedCharacter) -> bool:
    words = typed.parts.name.split()
    is_a_sentence = len(words) > 2 and words[-1].endswith((".", "!", "?"))
    return bool(typed.note) or is_a_sentence or len(words) > _MOST_WORDS_IN_A_NAME


def _is_one_line_character(line: str) -> bool:
    may_be = re.match(r"[^:(*#_]+: *[^\W\d].*\d", line) and not LIST_HEADING.match(line)
    for typed in _typed_in(line) if may_be else ():
        one, is_plain = typed.parts, not (typed.note or typed.doubts)
        has_a_check = any(each.skill for each in one.rolls)
        return bool(
            one.counters
            or one.pools_by_id(damage=False)
            or (is_plain and (typed.stated or has_a_check))
        )
    return False


def holds_typed_characters(text: str) -> bool:
    """Say whether any line before the first block gives a character's name and a roll."""
    has_one = any(map(_is_one_line_character, text.splitlines()))
    return has_one or not all(each.is_only_a_name for each in _typed_in(text))
