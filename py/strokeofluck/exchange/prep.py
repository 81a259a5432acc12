"""Reads and writes a campaign as text, with its party, monsters, encounters and tables."""

import re
from collections.abc import Iterator
from itertools import islice

from ..campaign.campaign import Campaign
from ..campaign.fights_named import monster_names
from ..campaign.limits import RefusedError
from ..dice import Frozen, replace
from .characters import Found, read_in_steps
from .characters.entering import NO_ANSWERS, Answers, TypedCharacter
from .characters.writer import write_character
from .encounters import write_encounter
from .plain_text import LONGEST_TEXT
from .tables import ReadTable, tables_in_steps
from .tables.keys import key_at_start
from .tables.written import write_table

CAMPAIGN = "campaign"
_LISTS = {
    "party": "characters",
    "characters": "characters",
    "monsters": "bestiary",
    "rooms": "encounters",
}
_HEADING = re.compile(
    r"(?i)\s*#{1,6}\s*\**(party|characters|bestiary|monsters|encounters|rooms|tables)[\s:*#]*"
)
_OF_A_BLOCK = r"(?i)\b(?:hp|hit points|health|st)\W+\d"
_NEAR = 12


class Someone(Frozen):
    typed: TypedCharacter
    is_a_monster: bool
    is_under_a_heading: bool


class Prep:
    def __init__(self) -> None:
        self.people: list[Someone] = []
        self.unread: list[str] = []
        self.encounters = ""
        """These are still text, since they are read against the bestiary as it will be."""
        self.tables: list[ReadTable] = []
        self.has_headings = False


def read_prep(text: str, home: str, file: str | None = None) -> Prep:
    prep = Prep()
    for _ in prep_in_steps(text, home, NO_ANSWERS, prep, file):
        pass
    return prep


def prep_in_steps(
    text: str, home: str, answers: Answers, prep: Prep, file: str | None = None
) -> Iterator[None]:
    """`home` is the list, or the Campaign page, to which text above any heading belongs."""
    if file is None and len(text) > LONGEST_TEXT:
        limit = f"Pasted text can have up to {LONGEST_TEXT:,} characters."
        raise RefusedError(f"{limit} Open it as a file instead.")
    sections = _sections(text.lstrip("\ufeff"), home)
    prep.has_headings = len(sections) > 1 or "" not in sections
    for heading, own in sections.items():
        where, name = heading or home, "" if heading else file or ""
        if not own.strip() and (heading or prep.has_headings or file is None):
            continue
        if where == "tables":
            for table in tables_in_steps(own, name):
                prep.tables += [table] if table else []
                yield
        elif where == "encounters":
            prep.encounters += own
        else:
            found = Found()
            yield from read_in_steps(own, answers, found, name)
            prep.people += [_placed(each, where, bool(heading)) for each in found.characters]
            prep.unread += found.unread


def _placed(typed: TypedCharacter, where: str, is_under_a_heading: bool) -> Someone:
    is_a_printed_monster = typed.is_printed and typed.starts_as_foe and not typed.copies
    is_a_monster = where == "bestiary" or (where == CAMPAIGN and is_a_printed_monster)
    typed = replace(typed, starts_as_foe=False) if is_under_a_heading else typed
    return Someone(typed, is_a_monster, is_under_a_heading)


def _sections(text: str, home: str) -> dict[str, str]:
    """Return the text under each list's heading, and under "" what is above the first.

    Each has blank lines in the place of the others', so that a refusal names the right line.
    """
    lines, sections, section, is_a_table = text.splitlines(), dict[str, list[str]](), "", False
    for at, line in enumerate(lines if "#" in text else ()):
        if heading := _HEADING.fullmatch(line):
            below = list(islice(filter(str.strip, lines[at + 1 : at + 4 * _NEAR]), _NEAR))
            is_a_table = _are_rows(below, among_tables=(section or home) == "tables")
            word = heading[1].lower()
            stays = is_a_table and (section or home) == "tables"
            section = section if stays else "tables" if is_a_table else _LISTS.get(word, word)
        own = sections.setdefault(section, [])
        own += [*[""] * (at - len(own)), "" if heading and not is_a_table else line]
    if not sections.keys() - {""}:
        return {"": text}
    if re.fullmatch(r"\s*#.*\s*", "\n".join(sections.get("", ()))):  # the campaign's own title
        del sections[""]
    return {heading: "\n".join(own) + "\n" for heading, own in sections.items()}


def _are_rows(lines: list[str], *, among_tables: bool) -> bool:
    """Say whether a heading is only the name of a table, as in "# Monsters" over "1-3 Rats"."""
    first = lines[0].strip() if lines else "#"
    if re.match(r"\||(?:roll|dice): |\d*d[\d%]+(?:$|\t|[ ,;]+[A-Z]\w+$)", first, re.I):
        return True
    if row := key_at_start(first):
        return ":" not in row[2] and not re.search(_OF_A_BLOCK, "\n".join(lines[:3]))
    is_titled = first[0] == "#" or ":" in first or any(map(key_at_start, lines[1:3]))
    return among_tables and not (is_titled or re.search(_OF_A_BLOCK, "\n".join(lines)))


def prep_text_in_steps(campaign: Campaign) -> Iterator[str]:
    """Yield it a line or a table at a time. Wounds, and the foes of a fight, are left out."""
    party = (each.without_play_state() for each in campaign.characters if not each.monster)
    monsters = (replace(each, foe=False) for each in campaign.bestiary)
    names, gap = monster_names(campaign), ""
    sections = {
        "Party": (f"{write_character(each)}\n" for each in party),
        "Bestiary": (f"{write_character(each)}\n" for each in monsters),
        "Encounters": (f"{write_encounter(each, names)}\n" for each in campaign.encounters),
        "Tables": (f"\n{write_table(each)}\n" for each in campaign.tables),
    }
    for heading, texts in sections.items():
        for place, text in enumerate(texts):
            yield text if place else f"{gap}# {heading}\n{text}"
            gap = "\n"
