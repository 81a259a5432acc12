"""Reads typed lines as characters, and notes what was not clear in them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ...campaign.characters import (
    MOST_CHARACTERS,
    SERENDIPITY_LEVELS,
    Character,
    NamedPool,
    NamedRoll,
)
from ...campaign.counters import Counter
from ...campaign.limits import RefusedError, check_count, new_id
from ...dice.errors import LineError, RollError
from ...dice.frozen import Frozen, replace
from .parts import GAP, CharacterPart, PartKind, Readings, readings_of
from .text import TypedText

LONGEST_TEXT = 100_000
_LONGEST_PART = 800
_SHOWN = 40
_BULLET = r"^[ >*•·-]*(\d+[.)] )?"
_LEVEL = "extraordinary|ridiculous"
_LUCK = rf"({_LEVEL})?\s*luck(?:[\s:(-]+({_LEVEL})\)?)?"
_SERENDIPITY = rf"serendipity{GAP}x?(\d{{1,9}})?"


class Doubt(Frozen):
    typed: str
    name: str
    kinds: tuple[PartKind, ...]
    taken_as: PartKind


class TypedCharacter(Frozen):
    character: Character
    copies: int | None = None
    doubts: tuple[Doubt, ...] = ()


def read_characters(text: str, answers: Mapping[str, PartKind]) -> list[TypedCharacter]:
    found: list[TypedCharacter] = []
    for _ in read_in_steps(text, answers, found):
        pass
    return found


def read_in_steps(
    text: str, answers: Mapping[str, PartKind], found: list[TypedCharacter]
) -> Iterator[None]:
    """Add the characters to `found`, pausing after each line and part so that a page can answer."""
    check_count(len(text), LONGEST_TEXT, "letters of text")
    for number, line in enumerate(text.splitlines(), 1):
        whole = TypedText.of(line)
        current = rest = whole.part(len(whole.flat) - len(re.sub(_BULLET, "", whole.flat)))
        try:
            if heading := _split_heading(rest, is_first=not found):
                found.append(_read_heading(heading[0]))
                check_count(sum(each.copies or 1 for each in found), MOST_CHARACTERS, "characters")
                rest = heading[1]
            for current in _between_commas(rest):
                found[-1] = _add_text(found[-1], current, answers)
                yield
        except (RollError, RefusedError) as refusal:
            shown = str(current)[:_SHOWN] + "…" * (len(str(current)) > _SHOWN)
            # A position would count from the dice, and not from the start of the typed line.
            cause = (
                refusal.worded(with_position=False) if isinstance(refusal, LineError) else refusal
            )
            raise RefusedError(f"Line {number}, “{shown}”: {cause}") from None
        yield


def _split_heading(line: TypedText, *, is_first: bool) -> list[TypedText] | None:
    """Split off a character's name, or return None for a line that goes on with the one before."""
    if not line.flat:
        return None
    if labelled := line.match(r"name\s*:([^\d,;:]+)"):
        return [*labelled, line.part(0, 0)]
    if line.match(_LUCK) and not is_first:
        return None
    # In "Attack: 4d4" the colon belongs to a pool.
    named = line.match(r"([^:]+):(?!\s*(?:-?\d|d\d))(.*)") or line.match(r"([^,;]+?)\s-\s(\D.*)")
    if named and not re.search(r"\dd|[-/]\d|;", named[0].flat):
        return named
    is_gift = line.match(_LUCK) or line.match(_SERENDIPITY)
    if not is_gift and line.match(r"([^\d,;]+|[^\d,;]+[\s(][x*]\s*\d+\)?)"):
        return [line, line.part(0, 0)]
    if is_first:
        raise RefusedError(
            "Begin with a name, a colon and then a roll’s name, as in Pip: Attack 4d4."
        )
    return None


def _read_heading(heading: TypedText) -> TypedCharacter:
    check_count(len(heading.flat), _LONGEST_PART, "letters in a name")
    before = heading.match(r"(\d{1,9})\s*(?:x\s|\*)(.+)")
    several = heading.match(r"(.+?)(?:[\s(]+x|[\s(]*\*)\s*(\d{1,9})\)?") or (
        before and before[::-1]
    )
    name, copies = (several[0], int(several[1].flat)) if several else (heading, None)
    if copies == 0:
        raise RefusedError("The number of copies is 1 or more.")
    return TypedCharacter(Character(new_id(), str(name)), copies)


def _between_commas(text: TypedText) -> Iterator[TypedText]:
    for found in re.finditer(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^,;、·•|])+", text.flat):
        part = text.part(found.start(), found.start() + len(found[0].rstrip(". ")))
        if part.flat:
            yield part


def _add_text(
    typed: TypedCharacter, text: TypedText, answers: Mapping[str, PartKind]
) -> TypedCharacter:
    one = typed.character
    check_count(len(text.flat), _LONGEST_PART, "letters with no comma")
    if luck := text.match(_LUCK):
        return replace(typed, character=replace(one, luck=luck[0].flat or luck[1].flat or "luck"))
    if serendipity := text.match(_SERENDIPITY):
        if (level := int(serendipity[0].flat or 1)) not in SERENDIPITY_LEVELS:
            raise RefusedError(f"Serendipity is 0 to {SERENDIPITY_LEVELS[-1]}.")
        return replace(typed, character=replace(one, serendipity=level))
    could_be = readings_of(text)
    kind = _likeliest_kind(could_be, one, answers)
    part = could_be[kind]
    if len(could_be) > 1:
        doubt = Doubt(str(text), part.name.casefold(), tuple(sorted(could_be)), kind)
        typed = replace(typed, doubts=(*typed.doubts, doubt))
    return replace(typed, character=_add_part(one, part))


def _likeliest_kind(
    could_be: Readings, one: Character, answers: Mapping[str, PartKind]
) -> PartKind:
    """Large dice are likelier a pool for someone who has no other kind of roll."""
    kind, part = next(iter(could_be.items()))
    answer = answers.get(part.name.casefold())
    if answer and answer in could_be:
        return answer
    return "pool" if kind == "roll" and "pool" in could_be and not one.rolls else kind


def _add_part(one: Character, part: CharacterPart) -> Character:
    match part:
        case NamedPool():
            return replace(one, pools=(*one.pools, part))
        case NamedRoll():
            return replace(one, rolls=(*one.rolls, part))
        case Counter():
            return replace(one, counters=(*one.counters, part))
