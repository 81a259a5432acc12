"""Holds a character as they were typed, and enters them: what was not said is read from names."""

import re
from binascii import crc32
from collections.abc import Iterable, Mapping
from typing import Literal

from ...campaign.characters.character import Character, Use
from ...campaign.characters.name_meanings import Meaning, read_meanings, usual_by_name
from ...campaign.characters.namesakes import replaced, updated
from ...campaign.limits import LONGEST_NOTE, RefusedError
from ...campaign.lists import by_id
from ...campaign.records import lists_in
from ...dice import Frozen, fields_of, replace
from .parts import as_damage

Answers = Mapping[str, str]
"""This has each answer under its question's key."""
NO_ANSWERS: Answers = {}
Mark = Literal["", "used", "asked"]
Marked = tuple[tuple[str, Mark], ...]
"""This is a character's text in stretches, each with what became of it. The rest is their note."""
USES = {"attack": "Attack", "damage": "Damage", "defence": "Defence", "": "Other"}
_SAYS_ITSELF = r"attack|defen[cs]e|(?:dodge|parry|block)\b.*"


class Question(Frozen):
    key: str
    """One that is about a roll's name is shared by all who have a roll of that name."""
    text: str
    options: tuple[tuple[str, str], ...]
    """These pair each answer with its words. With none, the user is only told."""
    taken: str

    def __str__(self) -> str:
        return self.text + (f" Taken as {dict(self.options)[self.taken]}." if self.options else "")


class TypedCharacter(Frozen):
    parts: Character
    """This has their name, rolls and counters, with nothing yet on what each is for."""
    copies: int | None = None
    facts: tuple[tuple[str, object], ...] = ()
    stated: tuple[tuple[str, Meaning], ...] = ()
    """This says, by a roll's id, what the text said that it is for."""
    note: tuple[str, ...] = ()
    wounded_on: str | None = None
    questions: tuple[Question, ...] = ()
    marked: Marked = ()
    is_printed: bool = False
    """They come from a block or a sheet, and not from a few typed rolls."""
    starts_as_foe: bool = False

    @property
    def whole_note(self) -> str:
        return "\n".join(self.note)

    @property
    def names(self) -> list[str]:
        """Return a numbered name for each copy, or their one name."""
        name = self.parts.name
        return [f"{name} {n}" for n in range(1, (self.copies or 0) + 1)] or [name]

    @property
    def is_only_a_name(self) -> bool:
        return not (self.parts.named() or self.parts.counters)

    @property
    def character(self) -> Character:
        return self.entered()

    def entered(self, old: Character | None = None, *, replacing: bool = False) -> Character:
        """Return them as a new character, or as `old` updated or replaced."""
        new, kept = self._with_meanings(None if replacing else old)
        note = self.whole_note
        if old and not replacing and self.is_printed:
            new = _with_health_of(old, new)
            note = "\n".join([*_own_lines(old, self.note), *self.note])
        elif old and not replacing and note:
            note = "\n".join([old.note, *(x for x in self.note if x not in old.note.split("\n"))])
            note = note.strip()
        if old:
            new = replaced(old, new) if replacing else updated(kept or old, new)
        elif self.starts_as_foe:
            new = replace(new, foe=True)
        if old and replacing and self.is_printed:
            new = replace(new, foe=old.foe)
        note = note[:LONGEST_NOTE] if self.is_printed else note[:LONGEST_NOTE] or new.note
        if self.is_printed:
            own = set(_own_lines(old, self.note) if old and not replacing else ())
            lines = (each for each in note.splitlines() if each not in own)
            new = replace(new, sheet_lines="".join(map(_fingerprint, lines)))
        return self._with_wounds_first(replace(new, **{"note": note, **dict(self.facts)}), old)

    def all_questions(
        self, entered: Character, old: Character | None, answers: Answers
    ) -> list[Question]:
        """Add a question on each roll whose name alone made it an attack or a defence."""
        said = {each.name.casefold() for _, each in self.stated}
        said |= {each.name.casefold() for each in old.named().values()} if old else set()
        found = {each.key: each for each in self.questions}
        for own in entered.named().values():
            name, taken = own.name.casefold(), "damage" if own.damage else own.use
            names_its_damage = any(name in each.casefold() for each in own.leads_to)
            is_plain = re.fullmatch(_SAYS_ITSELF, name) or names_its_damage
            is_a_guess = own.use and name not in said and (own.leads_to or not self.is_printed)
            if (is_a_guess and not is_plain) or answers.get(f"use {name}") == taken:
                options = (each for each in USES.items() if each[0] != "damage" or as_damage(own))
                asked = Question(f"use {name}", f"What is {own.name} for?", tuple(options), taken)
                found.setdefault(asked.key, asked)
        return list(found.values())

    def _with_meanings(self, old: Character | None) -> tuple[Character, Character | None]:
        """Return the typed character and the old one, with each attack's damage settled."""
        new, had = self.parts, old or Character("", "")
        damage = {each.name: each.name for one in (had, new) for each in one.damage().values()}
        known = {each.name.casefold() for each in had.damage().values()}
        added = tuple(name for name in damage if name.casefold() not in known)
        rolls = {id: each for id, each in had.named().items() if not each.damage}
        before = {id: Meaning(x.name, x.use, x.leads_to, added) for id, x in rolls.items()}
        by_name, stated = {x.name.casefold(): x for x in before.values()}, dict(self.stated)
        typed: dict[str, Meaning] = {}
        for id, each in new.named().items():
            if not each.damage:
                unsaid = Meaning(each.name, open_to=tuple(damage))
                was = by_name.pop(each.name.casefold(), unsaid)
                typed[id] = _with_said(was, stated.get(id), tuple(damage))
                if self.is_printed and was is not unsaid:  # the user's links stay
                    more = [name for name in typed[id].leads_to if name in added]
                    typed[id] = replace(was, leads_to=(*was.leads_to, *more), open_to=())
        before = {id: each for id, each in before.items() if each.name.casefold() in by_name}
        if self.is_printed:  # it says itself which attack each damage is for
            before = {id: replace(each, open_to=()) for id, each in before.items()}
        read = read_meanings([*before.values(), *typed.values()], damage)
        new = _with_uses(new, zip(typed, read[len(before) :], strict=True))
        if old:
            return new, _with_uses(old, zip(before, read, strict=False))
        attack, defence = usual_by_name(read, "attack"), usual_by_name(read, "defence")
        return replace(new, usual_attack=attack, usual_defence=defence), None

    def _with_wounds_first(self, one: Character, old: Character | None) -> Character:
        had = {each.name.casefold() for each in old.counters} if old else set()
        names = {"hp", "health"} - had if self.wounded_on is None else {self.wounded_on.casefold()}
        fitting = (id for id, each in by_id(one.counters).items() if each.name.casefold() in names)
        first = next(fitting, None)
        if first is None:
            return one
        moved = one.wounded_on(first)
        fresh = tuple(replace(each, id="") for each in moved.counters)
        return moved if old else replace(moved, counters=fresh)


def as_typed(one: Character, copies: int | None) -> TypedCharacter:
    """Return what is entered as just this character, with nothing left to be read from names."""
    lists = {name: getattr(one, name) for name in lists_in(Character)}
    unsaid = ("id", "name", *lists, *one.play_state())
    facts = tuple(pair for pair in fields_of(one).items() if pair[0] not in unsaid)
    stated = tuple((id, Meaning(x.name, x.use, x.leads_to)) for id, x in one.named().items())
    parts = replace(Character("", one.name), **lists)
    return TypedCharacter(parts, copies, facts, stated, wounded_on="")


def _with_health_of(old: Character, new: Character) -> Character:
    """A sheet's HP is the counter that was typed as Health, and has its wounds."""
    names = {each.name.casefold(): each.name for each in old.counters}
    name = "HP" if "hp" in names else names.get("health", "HP")
    counters = (replace(each, name=name) if each.name == "HP" else each for each in new.counters)
    return replace(new, counters=tuple(counters))


def _with_said(was: Meaning, said: Meaning | None, damage: tuple[str, ...]) -> Meaning:
    """An attack with `open_to` was called one, and its damage was not given."""
    if said is None:
        return was
    if said.open_to:
        return was if was.use == "attack" else Meaning(was.name, "attack", open_to=damage)
    saved = {name.casefold(): name for name in damage}
    for name in said.leads_to:
        if name.casefold() not in saved:
            raise RefusedError(f"“{said.name}” leads to “{name}”, and no damage has that name.")
    return replace(said, leads_to=tuple(saved[name.casefold()] for name in said.leads_to))


def _with_uses(one: Character, meanings: Iterable[tuple[str, Meaning]]) -> Character:
    changes = {id: {"use": each.use, "leads_to": each.leads_to} for id, each in meanings}
    pools = (replace(each, **changes.get(id, {})) for id, each in one.pools_by_id().items())
    rolls = (replace(each, **changes.get(id, {})) for id, each in one.rolls_by_id().items())
    return replace(one, pools=tuple(pools), rolls=tuple(rolls))


def used_as(name: str, use: Use) -> Meaning:
    return Meaning(name, use, open_to=(name,) * (use == "attack"))


def _own_lines(old: Character, new: tuple[str, ...]) -> list[str]:
    """Return the lines of a note that no sheet gave.

    Where that was not recorded, a line is a sheet's if a new one has its heading, such as Traits.
    """
    headings = {line if old.sheet_lines else line.partition(":")[0] for line in new}
    lines = (line for line in old.note.splitlines() if _fingerprint(line) not in old.sheet_lines)
    return [x for x in lines if (x if old.sheet_lines else x.partition(":")[0]) not in headings]


def _fingerprint(line: str) -> str:
    return f"{crc32(line.strip().encode(errors='replace')):x} "
