"""Divides text into its d20 blocks, its 3d6 blocks, and the typed lines between them."""

import re
from collections.abc import Iterator
from typing import Literal

from ...campaign.limits import LONGEST_NAME, RefusedError
from ...dice.frozen import Frozen
from ..typed.reader import read_characters
from .plain_lines import plain_line

PieceKind = Literal["typed", "block_3d6", "block_d20"]

TYPE_LINE = re.compile(r"(tiny|small|medium|large|huge|gargantuan)\b[^.]{3,150}\.?", re.I)
POINT_TOTAL = re.compile(
    r"[\s,:-]*(?:[(\[]?(?:total:? )?-?\d{1,5}[ -]?(?:character )?(?:points?|pts?|cp)\.?[)\]]?"
    r"|\[-?\d{1,5}\])$",
    re.I,
)
FIRST_ATTRIBUTE = re.compile(
    r"(?:(?:basic |primary )?attributes?:? ?)?st\b[ :=-]*(?:\d|dx\b|n/a)", re.I
)
LIST_HEADING = re.compile(
    r"((?:(?:combat |other |primary |secondary )?(?:skills|traits|advantages|disadvantages"
    r"|perks|quirks|features|spells|techniques|languages|weapons|attacks|equipment|gear|notes?|class|powers"
    r"|attributes|characteristics)(?: ?[/&,] ?| and )?)+)(?: ?\[-?\d+\])?(?: ?:|$)",
    re.I,
)
_ARMOR_CLASS = re.compile(r"(?:armou?r class|ac)\b[ :]*\d", re.I)
_HIT_DICE = re.compile(r"(?:hit points|hp)\b[ :]*\d+ ?\(\d+ ?d", re.I)
_SECOND_ATTRIBUTE = re.compile(r"\bdx\b", re.I)
_LINES_TO_A_STEP = 50
_NEAR = 4
_LONGEST_TITLE = 40
_FURTHEST_TITLE = 60
_LONGEST_TYPED_LINE = 2_000


class Piece(Frozen):
    kind: PieceKind
    text: str
    """A block's text is plain, and its first line is its name, which may be blank."""
    first_line: int = 1


def split_into_pieces(text: str, pieces: list[Piece]) -> Iterator[None]:
    typed, lines = text.splitlines(), list[str]()
    for start in range(0, len(typed), _LINES_TO_A_STEP):
        lines += map(plain_line, typed[start : start + _LINES_TO_A_STEP])
        yield
    filled = [at for at, line in enumerate(lines) if line]
    starts: list[tuple[int, PieceKind, bool]] = []
    floor = 0
    for place, at in enumerate(filled):
        if place % _LINES_TO_A_STEP == 0:
            yield
        if place < floor:
            continue
        after = [lines[each] for each in filled[place : place + _NEAR]]
        if not (kind := _kind_beginning(after, lines[filled[place - 1]] if place else "")):
            continue
        earlier = filled[max(floor, place - _FURTHEST_TITLE) : place]
        after_blanks = [not lines[each - 1] for each in earlier]
        back = _lines_back_to_name([lines[each] for each in earlier], after_blanks, kind)
        starts.append((filled[place - back] if back else at, kind, bool(back)))
        floor = place + (2 if kind == "block_d20" else 1)
    ends = [*(at for at, *_ in starts), len(lines)]
    _add_typed(pieces, typed, 0, ends[0])
    for (start, kind, is_named), end in zip(starts, ends[1:], strict=True):
        own_end = _end_of_3d6(lines, typed, start, end) if kind == "block_3d6" else end
        pieces.append(Piece(kind, "\n".join([""] * (not is_named) + lines[start:own_end])))
        _add_typed(pieces, typed, own_end, end)
        yield


def _add_typed(pieces: list[Piece], typed: list[str], start: int, end: int) -> None:
    if (text := "\n".join(typed[start:end])).strip():
        pieces.append(Piece("typed", text, start + 1))


def _kind_beginning(lines: list[str], before: str) -> PieceKind | None:
    """Say which kind of block has its first line of numbers, or its type line, here."""
    first, *rest = lines
    if FIRST_ATTRIBUTE.match(first) and not before.endswith((",", ";")):
        has_dx = _SECOND_ATTRIBUTE.search(first) or any(map(_SECOND_ATTRIBUTE.match, rest))
        return "block_3d6" if has_dx else None
    if TYPE_LINE.fullmatch(first) and any(map(_ARMOR_CLASS.match, rest)):
        is_a_name = rest and TYPE_LINE.fullmatch(rest[0])  # as "Huge Spider" is
        is_typed = not ("," in first or any(map(_HIT_DICE.search, rest)))
        return None if is_a_name or is_typed else "block_d20"
    has_no_type_line = _ARMOR_CLASS.match(first) and any(map(_HIT_DICE.search, lines))
    return "block_d20" if has_no_type_line and not TYPE_LINE.fullmatch(before) else None


def _lines_back_to_name(before: list[str], after_blanks: list[bool], kind: PieceKind) -> int:
    """The name is the line just before, unless that ends a description, which has its own title."""
    for back, line in enumerate(reversed(before), 1):
        if kind == "block_3d6" and _is_a_heading(line):
            continue
        ends_a_sentence = line.endswith((".", "!", "?")) and not re.search(
            r"\b(jr|sr|pts)\.$", line, re.I
        )
        is_next_to_it = all(map(_is_a_heading, before[len(before) - back + 1 :]))
        if (
            is_next_to_it
            and len(line) <= LONGEST_NAME
            and not ends_a_sentence
            and not LIST_HEADING.match(line)
        ):
            return back
        follows_a_break = (
            back == len(before)
            or after_blanks[-back]
            or before[-back - 1].endswith((".", "!", "?"))
        )
        if LIST_HEADING.match(line):
            break
        is_short = len(POINT_TOTAL.sub("", line)) <= _LONGEST_TITLE and ":" not in line
        if is_short and follows_a_break and not ends_a_sentence and not line.endswith((",", ";")):
            return back
    return 0


def _is_a_heading(line: str) -> bool:
    return bool(LIST_HEADING.fullmatch(line) or POINT_TOTAL.fullmatch(line))


def _end_of_3d6(lines: list[str], typed: list[str], start: int, end: int) -> int:
    """It ends early at a one-line character, or at a name that has a blank line before it."""
    has_attributes = False
    for at in range(start, end):
        line = lines[at]
        if has_attributes and line and not LIST_HEADING.match(line):
            is_a_name = (
                re.fullmatch(r"[^\d,;:.]{1,40}(?: [x×] ?\d+)?", line) and not typed[at - 1].strip()
            )
            is_marked_up = typed[at].lstrip().startswith(("#", "*", "_"))
            if (is_a_name and not is_marked_up) or _is_one_line_character(typed[at]):
                return at
        has_attributes = has_attributes or bool(FIRST_ATTRIBUTE.match(line))
    return end


def _is_one_line_character(line: str) -> bool:
    may_be = len(line) <= _LONGEST_TYPED_LINE and re.match(r"[^:(]+: *[^\W\d].*\d", line)
    if not may_be:
        return False
    try:
        [typed] = read_characters(line, {})
    except ValueError:
        return False
    one = typed.parts
    return bool(one.counters or one.pools_by_id(damage=False) or (typed.stated and not typed.note))


def holds_typed_characters(text: str) -> bool:
    """Say whether any line before the first block gives a character's name and a roll."""
    if any(map(_is_one_line_character, text.splitlines())):
        return True
    try:
        return len(text) <= _LONGEST_TYPED_LINE and not all(
            each.is_only_a_name for each in read_characters(text, {})
        )
    except RefusedError:
        return False
