"""Reads a 3d6 stat block: in columns or as lists, with point costs, and wrapped by a PDF."""

import re
from collections.abc import Callable
from contextlib import suppress

from ...campaign.characters import ARMOURS, Use
from ...campaign.limits import LONGEST_NAME, RefusedError
from ..typed.draft import TypedCharacter
from ..typed.facts import facts_in
from ..typed.text import TypedText
from .damage_3d6 import damage_in
from .draft import Draft
from .pieces import FIRST_ATTRIBUTE, LIST_HEADING, POINT_TOTAL
from .plain_lines import outside_brackets, under_their_headings

_CHECKS = {
    "st": "ST",
    "dx": "DX",
    "iq": "IQ",
    "ht": "HT",
    "will": "Will",
    "per": "Per",
    "perception": "Per",
}
_COUNTERS = {"hp": "HP", "hit points": "HP", "fp": "FP", "fatigue points": "FP"}
_KEYS = "|".join(
    [*_CHECKS, *_COUNTERS, "parry/block", "dodge", "parry", "block", "dr", "(?:basic )?speed"]
)
_OTHER_KEYS = "(?:basic )?move|sm|bl|basic lift|damage|dmg|thr|sw|weight|height"
_STAT = re.compile(
    rf"(?<![\w/])({_KEYS})\b[ :=]*(?:(?<=\w)-)?(\d{{1,5}}(?:\.\d{{1,3}})?)(?![\d]| ?d\b)"
    r"((?:[uf]\b|[,/]\d{1,4}\b)*)[†‡]*(?: ?\[-?\d+\])?( ?\([^()]{0,200}\))?(?: ?\[-?\d+\])?",
    re.I,
)
_STAT_LINE = re.compile(rf"(?:{_KEYS}|{_OTHER_KEYS})\b[ :=-]*(?:[+-]?\d|n/a|no\b)", re.I)
_ATTACK = re.compile(
    r"([^:;()]{1,100}?(?: \([^\d()]{1,50}\))?)"
    r"(?: ?\((\d{1,2}(?:(?: or |/|, ?)\d{1,2}){0,3})\)"
    r"(?: ?:|(?= ?-? ?\d+ ?d))|-(\d{1,2}) ?(?::|(?=\(\d+ ?d)))(.*)",
    re.I,
)
_LABEL = re.compile(r"[^\W\d][^:;.,()]{0,40}:")
_SKILL = re.compile(
    r"(?:or |and |one of )?(.{1,150}?)(?: \((?:\w+/)?(?:e|a|h|vh|wc)\))?"
    r"(?: (?:st|dx|iq|ht|will|per)(?: ?[+-] ?\d+)?)?"
    r"(?: ?\[\d+\])?(?: ?[-:] ?| )(\d{1,2})[†‡§¶]*(?: ?\[\d+\])?( ?\(.*\))?",
    re.I,
)
_RESISTANCE = re.compile(r"(?:damage resistance(?: dr)?|dr) (\d{1,4})( ?\(.*\))?", re.I)
_COST = re.compile(r" ?\[-?\d+\]")
_SHOWN = 80


def read(text: str, draft: Draft) -> TypedCharacter:
    title, *lines = text.split("\n")
    draft.set_name(POINT_TOTAL.sub("", title).rstrip(":"))
    draft.is_foe = not any(map(POINT_TOTAL.search, [title, *filter(POINT_TOTAL.fullmatch, lines)]))
    first = next(at for at, line in enumerate(lines) if FIRST_ATTRIBUTE.match(line))
    paragraphs = _unwrapped(
        under_their_headings(list(filter(None, lines[first:])), f"{_KEYS}|{_OTHER_KEYS}")
    )
    has_attacks = any(
        _ATTACK.fullmatch(each) for each in paragraphs if not LIST_HEADING.match(each)
    )
    block = _Block(draft, skills_use="" if has_attacks else None)
    for paragraph in paragraphs:
        block.read(paragraph)
    block.ask_for_hit_points()
    draft.note(" ".join(line for line in lines[:first] if not LIST_HEADING.fullmatch(line)))
    draft.note(found[0].strip(" ,:-") if (found := POINT_TOTAL.search(title)) else "")
    return draft.finished()


def _unwrapped(lines: list[str]) -> list[str]:
    """Join each line to the one before, unless it plainly begins something new."""
    paragraphs: list[list[str]] = []
    for line in lines:
        last = paragraphs[-1] if paragraphs else []
        if last and not _begins_anew(line, last[0], last[-1]):
            is_a_list_of_lines = (
                LIST_HEADING.match(last[0])
                and re.search(r"[-\]] ?\d+$|\d\]$", last[-1])
                and line[0].isalpha()
            )
            last.append(
                ("; " if is_a_list_of_lines else "" if last[-1].endswith(("-", "/")) else " ")
                + line
            )
        else:
            paragraphs.append([line])
    return ["".join(each) for each in paragraphs]


def _begins_anew(line: str, start: str, before: str) -> bool:
    if LIST_HEADING.match(line) or (_ATTACK.fullmatch(line) and not before.endswith((";", ","))):
        return True
    if start.casefold().startswith("note"):
        return False
    if before.endswith("."):
        return not _ATTACK.fullmatch(start) or bool(_LABEL.match(line) or _STAT_LINE.match(line))
    if _is_of_stats(start):
        is_cut = re.search(rf"(?:[,;]|\b(?:{_KEYS}|{_OTHER_KEYS}|basic):?)$", before, re.I)
        return not (is_cut or line.startswith(("[", "(")))
    is_open = before.endswith((",", ";", "-", ":")) or before.count("(") > before.count(")")
    return not is_open and bool(
        _LABEL.match(line)
        or not (LIST_HEADING.match(start) or _LABEL.match(start) or _ATTACK.fullmatch(start))
    )


def _is_of_stats(paragraph: str) -> bool:
    heading = LIST_HEADING.match(paragraph)
    if heading and re.search("attributes|characteristics", heading[1], re.I):
        return True
    return bool(_STAT_LINE.match(paragraph) or FIRST_ATTRIBUTE.match(paragraph))


class _Block:
    def __init__(self, draft: Draft, skills_use: Use | None) -> None:
        self._draft = draft
        self._skills_use = skills_use
        self._numbers: dict[str, int] = {}

    def read(self, paragraph: str) -> None:
        heading = LIST_HEADING.match(paragraph)
        rest = paragraph[heading.end() :] if heading else paragraph
        if _is_of_stats(paragraph):
            self._loose(_STAT.sub(self._stat, rest))
        elif heading and re.search("skills|spells|techniques", heading[1], re.I):
            self._list(heading[1], rest, self._skill)
        elif heading and re.search("traits|advantages|perks|features|powers", heading[1], re.I):
            self._list(heading[1], rest, self._trait)
        elif heading and re.search("weapons|attacks", heading[1], re.I):
            self._list(heading[1], rest, self._attack, separators=";")
        elif heading:
            self._draft.note(paragraph)
        elif not self._attack(paragraph):
            self._loose(paragraph)

    def _list(
        self, heading: str, text: str, take: Callable[[str], bool], separators: str = ";,"
    ) -> None:
        items = outside_brackets(text, separators)
        if left := [_COST.sub("", each) for each in items if not take(each)]:
            self._draft.note(f"{heading}: {'; '.join(left)}.")

    def _loose(self, text: str) -> None:
        """Take what is typed as on one line, such as Stealth-12 or Luck, and note the rest."""
        items = outside_brackets(_COST.sub("", text), ";,")
        left = [
            each
            for each in items
            if not (self._fact(each) or self._attack(each) or self._dashed_skill(each))
        ]
        self._draft.note(
            text
            if left == items and text[:1].isalpha() and not _STAT_LINE.match(text)
            else "; ".join(left)
        )

    def _stat(self, found: re.Match[str]) -> str:
        """Take one number, and return what is left of it for the note."""
        key, (number, others, remark) = found[1].casefold(), found.group(2, 3, 4)
        draft, printed = self._draft, _COST.sub("", found[0])
        if key in self._numbers and key not in ("parry", "block"):
            return f"; {printed};"
        if key.endswith("speed"):
            self._numbers[key] = 0
            draft.speed(number)
        elif "." in number:
            return f"; {printed};"
        else:
            what = (
                _CHECKS.get(key) or _COUNTERS.get(key) or ("armour" if key == "dr" else key.title())
            )
            choices = map(int, [number, *re.findall(r"\d+", others)])
            self._numbers[key] = value = draft.ask(what, f"It says “{printed[:_SHOWN]}”.", choices)
            self._take(key, what, value, f"{what}{remark or ''}")
        draft.note(printed if others or remark else "")
        return ";"

    def _take(self, key: str, what: str, value: int, or_named: str) -> None:
        if key == "dr":
            self._draft.fact("armour", value, ARMOURS, f"DR {value}")
        elif key in _COUNTERS:
            self._draft.counter(what, value)
        else:
            for name in what.split("/"):
                self._draft.roll(
                    name, f"check {value}", "" if key in _CHECKS else "defence", or_named=or_named
                )

    def _dashed_skill(self, item: str) -> bool:
        return bool(
            re.fullmatch(r"(?!.*\dd)[^\W\d]\S*(?: \S+){0,3}[^\W\d]\)?-\d\d?", item, re.I)
        ) and self._skill(item)

    def _skill(self, item: str) -> bool:
        if self._attack(item):
            return True
        if not (found := _SKILL.fullmatch(item)):
            return False
        name = found[1].strip()
        self._draft.roll(name, f"check {found[2]}", self._skills_use, or_named=f"{name} skill")
        return not (found[3] or (found.start(1) and not item.casefold().startswith("and ")))

    def _fact(self, item: str) -> bool:
        with suppress(RefusedError):
            facts = facts_in(TypedText.of(item[:LONGEST_NAME]))
            self._draft.facts = facts | self._draft.facts
            return bool(facts)
        return False

    def _trait(self, item: str) -> bool:
        item = _COST.sub("", item)
        if (found := _RESISTANCE.fullmatch(item)) and "dr" not in self._numbers:
            self._numbers["dr"] = value = int(found[1])
            if found[2] and "tough skin" not in found[2].casefold():
                value = self._draft.ask("armour", f"It says “{item[:_SHOWN]}”.", (value, 0))
            self._draft.fact("armour", value, ARMOURS, item)
            return not found[2]
        return bool(re.search("luck|serendipity", item, re.I)) and self._fact(item)

    def _attack(self, text: str) -> bool:
        found = _ATTACK.fullmatch(text)
        labelled = (
            None
            if found
            else re.fullmatch(r"([^\d:;]{1,60}?)(?::| damage)? (\d+ ?d.*)", text, re.I)
        )
        if not (either := found or labelled):
            return False
        name, says = either[1].strip(" •-"), either[4 if found else 2]
        damage, rest = damage_in(says)
        if labelled and not (damage and damage[0][1]):  # such as thrust and swing
            return False
        line = self._draft.line_of(name)
        if found:
            levels = found[2] or found[3]
            numbers = map(int, re.findall(r"\d+", levels))
            line = f"check {self._draft.ask(f'skill for {name}', f'It says “{levels}”.', numbers)}"
        self._draft.attack(name, line, damage, or_named=f"{name} attack")
        if re.search(r"\w", re.sub(r"\bor\b", "", rest, flags=re.I)):
            self._draft.note(f"{name}: {says.strip()}")
        return True

    def ask_for_hit_points(self) -> None:
        """Some books leave HP out where it equals ST."""
        strength, has_them = self._numbers.get("st"), self._numbers.keys() & {"hp", "hit points"}
        if strength and not has_them and self._draft.ask("HP", "No HP is given.", (0, strength)):
            self._draft.counter("HP", strength)
