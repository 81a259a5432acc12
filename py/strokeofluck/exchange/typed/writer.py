"""Writes a character as the text that would give them back."""

import re
from contextlib import suppress

from ...campaign.characters import Character, NamedPool
from ...campaign.counters import Counter
from ...campaign.limits import RefusedError
from ...campaign.luck import LUCK_LEVELS
from ...dice.frozen import replace
from .parts import CharacterPart
from .reader import read_characters
from .text import quoted


def write_character(one: Character) -> str:
    named = one.pools + one.rolls if one.pools_by_id(damage=False) else one.rolls + one.pools
    parts = [_write_part(replace(part, id="")) for part in (*named, *one.counters)]
    parts += [LUCK_LEVELS[one.luck]] if one.luck else []
    parts += [f"Serendipity {one.serendipity}"] if one.serendipity else []
    read = _read_without_doubt(f"{one.name}: Luck")
    name = one.name if read and read.name == one.name and _is_plain(one.name) else quoted(one.name)
    return f"{name}: {', '.join(parts)}".rstrip()


def _is_plain(name: str) -> bool:
    """A quote or an open bracket could pair with one in another name."""
    return not set(re.sub(r"\([^()]*\)", "", name)) & set("()[]") and not set(name) & set('"“”„')


def _read_without_doubt(text: str) -> Character | None:
    """Read one character, or return None if the text is refused or leaves any doubt."""
    with suppress(RefusedError):
        found = read_characters(text, {})
        if len(found) == 1 and not found[0].doubts and found[0].copies is None:
            return found[0].character
    return None


def _write_part(part: CharacterPart) -> str:
    """Return the plainest way to write it that reads back as it is."""
    names = [*filter(_is_plain, [part.name]), quoted(part.name)]
    ways = [way for name in names for way in _spellings(part, name)]
    if not isinstance(part, Counter) and part.attack is not None:
        ways = [f"{way} ({'attack' if part.attack else 'no damage'})" for way in ways]
    for way in ways:
        if (one := _read_without_doubt(f"A: {way}")) and one.pools + one.rolls + one.counters == (
            part,
        ):
            return way
    return ways[-1]


def _spellings(part: CharacterPart, name: str) -> list[str]:
    if isinstance(part, Counter):
        return [f"{name} {part.value}" + (" up" if part.full is None else f"/{part.full}")]
    if isinstance(part, NamedPool):
        return [f"{name} {part.dice}", f"{name} {part.line}"]
    skill = [f"{name}-{part.skill}"] if part.skill else []
    return [
        *skill,
        *(f"{name} {way}" for way in (part.line, f"roll {part.line}", f"roll {quoted(part.line)}")),
    ]
