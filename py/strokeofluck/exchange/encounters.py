"""Reads and writes encounters as lines, such as `Crypt: 1d+1 ghouls and a wight. Note: Dark.`"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product

from ..campaign.encounters.counts import COUNT
from ..campaign.encounters.encounter import MOST_ENCOUNTERS, Encounter, Group
from ..campaign.encounters.mentions import Names, counted
from ..campaign.limits import LONGEST_NOTE, RefusedError, check_count, new_id
from ..dice import Frozen, replace
from .characters.text import quoted
from .characters.words import MEASURE
from .plain_text import one_line

_QUOTED = r'"((?:[^"]|"")*)"'
_MARKUP = r"^(?:[-*+•>] +|\d{1,3}[.)] +(?=.*:))|\*\*"
_NOTE = r"(?i:notes? ?: ?)"
_BETWEEN = r"(?i) ?(?:,|;|\+(?![\dd])|&|\b(?:and|plus|with)\b) ?"
_A_STRANGER = re.compile(
    rf"(?:{COUNT}(?: ?[x×*](?![a-z]))? ?)?([^\W\d][^()]*?)"
    rf"(?: ?[x×*] ?{COUNT}| \({COUNT}\)| \d\S*)?",
    re.I,
)
_NO_MONSTER = rf"(?i)(?:empty|nothing|nobody|none|no |{MEASURE}|gold|silver|coins?\b).*|.* each"
_OF_A_NOTE = r"(?i)treasure|loot|tactics|traps?|rewards?|description|read aloud"
_MOST_WORDS = 3


class ReadEncounter(Frozen):
    encounter: Encounter
    remarks: tuple[str, ...] = ()


def encounters_in_steps(text: str, names: Names, found: list[ReadEncounter]) -> Iterator[None]:
    """A line with no name of its own belongs to the encounter above it."""
    first, is_under_a_heading = len(found), False
    for number, typed in enumerate(text.splitlines(), 1):
        if not (line := re.sub(_MARKUP, "", one_line(typed))):
            continue
        try:
            check_count(len(line), 2 * LONGEST_NOTE, "characters in a line")
            heading = re.fullmatch(r"#+ (.*?):?", line)
            name, rest = (heading[1], "") if heading else _name_and_rest(line)
            is_a_label = re.fullmatch(_OF_A_NOTE, name or "") and line[0] != '"'
            if found[first:] and not heading and is_a_label:
                name, line = None, f"Note: {line}"
            is_under_a_heading = bool(heading) or is_under_a_heading
            if heading or (name is not None and not is_under_a_heading) or not found[first:]:
                found.append(ReadEncounter(Encounter(new_id(), name or line.split(". ")[0])))
                check_count(len(found), MOST_ENCOUNTERS, "encounters")
                found[-1] = _with(rest, found[-1], names, is_a_list=True)
            else:
                rest = re.sub(r"(?i)^(?:monsters|foes|enemies): ", "", line)
                is_counted = bool(re.match(rf"\d|{COUNT} ?x", rest))
                is_a_list = is_counted or not found[-1].encounter.groups
                found[-1] = _with(rest, found[-1], names, is_a_list=is_a_list)
        except RefusedError as refusal:
            raise RefusedError(f"Line {number}: {refusal}") from None
        yield


def _name_and_rest(line: str) -> tuple[str | None, str]:
    if said := re.match(rf"{_QUOTED}: ?(.*)", line):
        return said[1].replace('""', '"'), said[2]
    start = re.split(rf'(?:^|[.,;] ){_NOTE}|"|(?<=:)(?=[^:]*\. )', line)[0]
    name, colon, _ = start.rpartition(":")
    if not colon and (said := re.match(r"(.+?) [-\u2013\u2014] (.+)", line)) and start:
        return said[1], said[2]
    return (name.strip(), line[len(name) + 1 :].strip()) if colon else (None, line)


def _with(text: str, read: ReadEncounter, names: Names, *, is_a_list: bool) -> ReadEncounter:
    """Its first sentence lists the monsters, and the rest is its note."""
    spans, hidden = _names_in(text, names)
    end = re.search(rf"(?:^|[.,;] ){_NOTE}|\. |\.?$" if is_a_list else f"^(?:{_NOTE})?", hidden)
    assert end
    listed, note = text[: end.start()], text[end.end() :]
    groups, remarks, has_more = list[Group](), list[str](), False
    cuts = [at for each in re.finditer(_BETWEEN, hidden[: len(listed)]) for at in each.span()]
    for start, stop in zip([0, *cuts[1::2]], [*cuts[::2], len(listed)], strict=True):
        part = listed[start:stop]
        own = [(low - start, high - start, x) for low, high, x in spans if start <= low < stop]
        mentions = counted(part, own or _stranger_in(part, is_first=not (start or spans)))
        groups += [Group(each.name, each.count) for each in mentions]
        used = sum(each.end - each.start - len(each.adjectives) for each in mentions)
        if used < len(part):
            has_more = True
            taken = " and ".join(f"{each.count} × {each.name}" for each in mentions)
            remarks.append(f"“{part}” " + (f"is taken as {taken}." if taken else "is just a note."))
    lines = [read.encounter.note] * bool(read.encounter.note) + [f"{listed}."] * has_more
    lines += [note] * bool(note or (end[0].strip(". ") and read.encounter.note))
    every = *read.encounter.groups, *groups
    changed = replace(read.encounter, groups=every, note="\n".join(lines))
    return ReadEncounter(changed, (*read.remarks, *remarks))


def _names_in(text: str, names: Names) -> tuple[list[tuple[int, int, str]], str]:
    """Return where each monster is named, and the text with those names blotted out."""
    spans = []
    for each in re.finditer(_QUOTED, text):
        name = each[1].replace('""', '"')
        spans.append((*each.span(), names.named(name) or name))
    spans += names.spans(re.sub(_QUOTED, lambda each: "." * len(each[0]), text))
    for start, end, _ in spans:
        text = text[:start] + "_" * (end - start) + text[end:]
    return sorted(spans), text


def _stranger_in(part: str, *, is_first: bool) -> list[tuple[int, int, str]]:
    """A few words are a monster that the bestiary lacks, if they have a count or a capital."""
    found = _A_STRANGER.fullmatch(part) if len(part) < 100 else None
    if not found or len(found[1].split()) > _MOST_WORDS or re.fullmatch(_NO_MONSTER, found[1]):
        return []
    is_a_name = is_first or found[1] != part or part[0].isupper()
    return [(*found.span(1), found[1])] * is_a_name


def write_encounter(encounter: Encounter, names: Names | None = None) -> str:
    """Quote only what would not read back as it is."""
    names = names or Names(each.monster for each in encounter.groups)
    note = [f"Note: {line}".rstrip() for line in encounter.note.split("\n") if encounter.note]
    plain = Encounter("", encounter.name, encounter.groups)
    ways: list[Callable[[str], str]] = [str, quoted]
    for name, monster in product(ways, ways):
        groups = ", ".join(f"{each.count} {monster(each.monster)}" for each in encounter.groups)
        line, found = f"{name(encounter.name)}: {groups}".rstrip(), list[ReadEncounter]()
        with suppress(RefusedError):
            list(encounters_in_steps(line, names, found))
        if found and replace(found[0].encounter, id="") == plain:
            break
    return "\n".join([line, *note])
