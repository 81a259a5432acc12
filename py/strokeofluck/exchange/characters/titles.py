"""Finds a stat block's name among the lines above it."""

import re

from ...campaign.limits import LONGEST_NAME
from .lines import Line
from .words import HEADING, KEY_AND_VALUE, LUCK, POINT_TOTAL, TYPE_LINE

FURTHEST_TITLE = 60
_CLASSES = "barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard"
_NO_NAME = re.compile(
    rf"(?:{HEADING}|description|appearance|background|history|tactics|legacy|spoiler|foe|party"
    rf"|template|character sheet|stat block|{LUCK}):?(?: ?{POINT_TOTAL})?|{POINT_TOTAL}|\[.*\]"
    r"|(?:source|race|species|player|author|class|sex|gender|eyes|hair|alignment|appearance"
    r"|background|setting|archetype|\w* ?(?:type|profession|occupation|concept)) ?:.*"
    rf"|.{{0,25}}(?:{_CLASSES}),? \(?(?:level )?\d+\)?|(?:level \d+|\d+\w\w.level) .{{3,30}}"
    r"|(?:(?:originally )?posted|written|submitted|created|copyright)\b.*|by .{3,40}"
    r'|-- .*|["“].*["”]|(?:monster )?class \w+|rating:.*'
    r"|.*\b(?:19|20)\d\d\b.{0,12}"
)
_OF_A_BLOCK = re.compile(
    rf"{KEY_AND_VALUE}|{HEADING} ?:|.*(?:[^\W\d]-\d\d?\b| \+\d|\bhp \d"
    r"|\dd\b|\dd\d|[;\[] ?-?\d|\d \D+ \d+ \D+\d)"
)
_IN_A_HEADLINE = r"(?i) ?: | -+ | for (?=gurps|dfrpg|dungeon)| by "
_NO_PART_OF_A_NAME = (
    rf"(?i)[\s,:-]*(?:{POINT_TOTAL}|\[[^\]]*\]|\((?!x)[^)]*\d[^)]*\)?|\[[^\]]*"
    rf"|(?:,| -) (?:[\w-]+ ){{0,3}}(?:{_CLASSES}) \d+)$"
)
_A_NAME = r"\b[A-Z][\w'-]+(?: [A-Z][\w'-]+){0,4}"
_A_PRONOUN = r"(?:It|He|She|They|This|These|There|Here|That|Th?e?|An?)\b"
_MOST_WORDS = 6
_MOST_NAMES = 4


def title_above(lines: list[Line], *, is_first: bool) -> tuple[list[str], int]:
    """Return the names that a block could have, and how many lines above it the likeliest stands.

    `lines` go upwards. The name is the line just above, unless a description stands between,
    under its own title. Above the first block of a text, each title could be the name.
    """
    found, is_next_to_it = list[tuple[int, str]](), True
    for back, line in enumerate(lines, 1):
        above = lines[back] if back < len(lines) else None
        flat = without_points(line.flat)
        if re.match(r"name\b", flat):
            return [re.sub(r"(?i)^name ?:? ?", "", line.plain)], back
        is_a_type = re.fullmatch(TYPE_LINE, flat) and (above or "," in flat) and back == 1
        if is_a_type or _NO_NAME.fullmatch(flat) or not any(map(str.isalpha, flat)):
            continue
        if _OF_A_BLOCK.match(flat):
            if not is_first and (found or flat.endswith(".") or not re.match(KEY_AND_VALUE, flat)):
                break
        elif _could_be_a_title(line, flat):
            stands_out = not above or line.is_after_a_blank or above.flat[-1] in ".!?"
            found += [(back, line.plain)] if stands_out or (is_next_to_it and not found) else []
            if found and (re.match("[> ]*#", line.typed) or (stands_out and not is_first)):
                break
        elif found and not is_first:
            break
        else:
            is_next_to_it = False
    names = dict.fromkeys(name for _, title in reversed(found) for name in _names_in(title))
    return list(names)[:_MOST_NAMES], found[-1][0] if found else len(lines) * is_first


def name_in_prose(lines: list[Line]) -> list[str]:
    """Return the first name that a description speaks of, if any."""
    text = "\n".join(each.plain[:500] for each in lines[:FURTHEST_TITLE])
    subject = rf"\b(?:The|An?) ({_A_NAME})|(?!{_A_PRONOUN})({_A_NAME})(?: \(.*?\))? (?:is|are)\b"
    found = re.search(f"name is ({_A_NAME})", text) or re.search(subject, text)
    return [found[found.lastindex or 0]] if found else []


def _could_be_a_title(line: Line, flat: str) -> bool:
    is_exclaimed = line.plain[0].islower() and "!" in flat
    is_a_sentence = re.search(r"(?<!\b[js]r)[.?,;…]$", flat) or is_exclaimed
    capitals = sum(word[0].isupper() for word in line.plain.split())
    is_long = len(flat.split()) > max(_MOST_WORDS, 2 * capitals) or flat[LONGEST_NAME:]
    return not (is_a_sentence or is_long)


def _names_in(title: str) -> list[str]:
    """A headline such as "Monster of the week: Bog Strider" holds more than a name."""
    whole = re.sub(r"(?i)^(?:an? )?gurps(?: \de)? (?=\w)", "", without_points(title))
    parts = [without_points(each.strip()) for each in re.split(_IN_A_HEADLINE, whole)]
    names = [each for each in parts if each and not _NO_NAME.fullmatch(each.lower())]
    is_of_a_series = re.search(r"(?i)gurps|bestiary|monster|npc|character|creature|\d", parts[0])
    if len(names) < 2:
        return names or [whole]
    return [*reversed(names), whole] if is_of_a_series else [whole, *names]


def without_points(title: str) -> str:
    return re.sub(_NO_PART_OF_A_NAME, "", title[: 2 * LONGEST_NAME]).rstrip(":")
