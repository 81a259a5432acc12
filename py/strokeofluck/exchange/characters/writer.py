"""Writes a character as the text that would give them back."""

import re
from contextlib import suppress
from functools import lru_cache

from ...campaign.characters.character import Character, NamedPool, OwnRoll, numbers_of
from ...campaign.characters.counters import Counter
from ...campaign.characters.luck import gifts_of
from ...campaign.characters.name_meanings import use_by_name
from ...campaign.characters.traits import traits_of
from ...campaign.limits import RefusedError
from ...dice import replace
from . import read_all
from .entering import TypedCharacter
from .grammar import THE_FIRST
from .parts import CharacterPart
from .text import quoted


def write_character(one: Character) -> str:
    read = _read_without_doubt(f"{one.name}: Luck")
    name = one.name if read and read.name == one.name and _is_plain(one.name) else quoted(one.name)
    rolls, read = _write_rolls(one)
    counters = [_write_part(replace(each, id="")) for each in one.counters]
    if any(each.name.casefold() in ("hp", "health") for each in one.counters[1:]):
        counters[0] += " (takes wounds)"
    parts = ["Foe" * one.foe, *rolls, *counters, *numbers_of(one), *traits_of(one), *gifts_of(one)]
    for verb, usual, by_name in (
        ("attacks", one.usual_attack, read.usual_attack),
        ("defends", one.usual_defence, read.usual_defence),
    ):
        if usual != by_name:
            parts.append(f"usually {verb} with {_listed(usual) if usual else THE_FIRST}")
    parts += [f"Note {quoted(line)}" for line in one.note.split("\n")] if one.note else []
    return f"{name}: {', '.join(filter(None, parts))}".rstrip()


def _write_rolls(one: Character) -> tuple[list[str], Character]:
    """Say what a roll is for only where its name would not. Return how that reads back, too."""
    pools_first = bool(one.pools_by_id(damage=False))
    named = one.pools + one.rolls if pools_first else one.rolls + one.pools
    ways = []
    for own in named:
        plain = _write_part(replace(own, id="", use="", leads_to=()))
        ways.append([plain, *(f"{plain} ({flag})" for flag in _flags(one, own))])
    while True:
        texts = [each[0] for each in ways]
        read = _read_without_doubt(f"A: {', '.join(texts)}") or one
        again = read.pools + read.rolls if pools_first else read.rolls + read.pools
        pairs = zip(named, again, ways, strict=False)
        differing = (its for x, y, its in pairs if (x.use, x.leads_to) != (y.use, y.leads_to))
        misread = [spellings for spellings in differing if spellings[1:]]
        if not misread:
            return texts, read
        for spellings in misread:
            del spellings[0]


def _flags(one: Character, own: OwnRoll) -> list[str]:
    if own.damage:
        return []
    if own.use != "attack":
        return [own.use or ("no defence" if use_by_name(own.name) == "defence" else "no damage")]
    saved = {each.name.casefold() for each in one.damage().values()}
    names = [_listed(name) for name in own.leads_to if name.casefold() in saved]
    return ["attack", f"then {', '.join(names) or 'nothing'}"]


def _listed(name: str) -> str:
    is_plain = re.fullmatch(r"\w+( \w+)*", name) and name.casefold() not in ("nothing", THE_FIRST)
    return name if is_plain else quoted(name)


def _is_plain(name: str) -> bool:
    """A quote or an open bracket could pair with one in another name."""
    return not set(re.sub(r"\([^()]*\)", "", name)) & set("()[]") and not set(name) & set('"“”„')


def _typed_without_doubt(text: str) -> TypedCharacter | None:
    """Read one character, or return None if the text is refused or leaves any doubt."""
    with suppress(RefusedError):
        found = read_all(text).characters
        if len(found) == 1 and not found[0].questions and found[0].copies is None:
            return found[0]
    return None


def _read_without_doubt(text: str) -> Character | None:
    typed = _typed_without_doubt(text)
    return typed.character if typed else None


@lru_cache(maxsize=2_000)
def _write_part(part: CharacterPart) -> str:
    """Return the plainest way to write it that reads back as it is."""
    names = [*filter(_is_plain, [part.name]), quoted(part.name)]
    ways = [way for name in names for way in _spellings(part, name)]
    for way in ways:
        typed = _typed_without_doubt(f"A: {way}")
        one = typed and not any(each.use for _, each in typed.stated) and typed.parts
        if one and one.pools + one.rolls + one.counters == (part,):
            return way
    return ways[-1]


def _spellings(part: CharacterPart, name: str) -> list[str]:
    if isinstance(part, Counter):
        rolled = [f"{name} {part.dice}"] * bool(part.dice)
        return [*rolled, f"{name} {part.value}" + (" up" if part.full is None else f"/{part.full}")]
    if isinstance(part, NamedPool):
        return [f"{name} {part.dice}", f"{name} {part.line}"]
    skill = [f"{name}-{part.skill}"] if part.skill else []
    lines = (part.line, f"roll {part.line}", f"roll {quoted(part.line)}")
    counter = part.paid_from if part.paid_from.isalpha() else quoted(part.paid_from)
    cost = f" (costs {part.cost} {counter})" * bool(part.cost)
    reach = ("", " (ranged)" if part.is_ranged else " (melee)")
    ways = (*skill, *(f"{name} {line}" for line in lines))
    return [f"{way}{said}{cost}" for way in ways for said in reach]
