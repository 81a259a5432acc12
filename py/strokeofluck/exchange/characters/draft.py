"""Gathers a character as their pieces are read, with the questions that arise."""

from collections.abc import Iterable, Mapping
from typing import Literal

from ...campaign.characters.character import (
    MOST_NAMED_ROLLS,
    Character,
    NamedPool,
    NamedRoll,
    OwnRoll,
    Use,
)
from ...campaign.characters.counters import MOST_COUNTERS, Counter
from ...campaign.characters.name_meanings import Meaning
from ...campaign.characters.traits import traits_in
from ...campaign.limits import LONGEST_NAME, RefusedError, check_count, check_name
from ...campaign.names import free_name
from ...dice import replace
from ...games.lines import parse, parse_or_none
from .entering import Answers, Marked, Question, TypedCharacter
from .parts import counter_of, pool_or_roll
from .pieces import Piece

UNNAMED = "Unnamed"
Damage = list[tuple[str, str]]
"""This has each damage that a hit could do, as dice, with a word that tells it from the others."""


class Draft:
    def __init__(self, name: str, answers: Answers, *, is_printed: bool) -> None:
        self.name, self.answers, self.is_printed = name, answers, is_printed
        self.copies: int | None = None
        self.game: Literal["", "3d6", "d20"] = ""
        self.is_foe = False
        self.facts: dict[str, object] = {}
        self.numbers: dict[str, int] = {}
        """These are their attributes and the like, each under its key in lower case."""
        self.armours: dict[Piece, list[int]] = {}
        self.rolls: list[tuple[OwnRoll, Meaning | None]] = []
        self.listed: set[str] = set()
        """These were printed as skills, with no damage."""
        self.counters: list[Counter] = []
        self.wounded_on: str | None = None
        self.pieces: list[Piece] = []
        self.note: list[str] = []
        self.questions: list[Question] = []
        self._unplaced: list[str] = []
        """What is past a limit, such as IQ 2, heads the note, where no cut can reach it."""

    def ask(
        self, key: str, text: str, options: Mapping[str, str], piece: Piece | None = None
    ) -> str:
        """Return the answer that was given, or else the first, which is the likeliest."""
        answer = self.answers.get(key := key.casefold(), "")
        taken = answer if answer in options else next(iter(options), "")
        self.questions.append(Question(key, text, tuple(options.items()), taken))
        if piece:
            piece.mark = "asked"
        return taken

    def tell(self, text: str, piece: Piece | None = None) -> None:
        self.ask(f"{self.name}: {text}", text, {}, piece)

    def which(self, what: str, why: str, numbers: Iterable[int], piece: Piece | None = None) -> int:
        """Ask which of these numbers to play with, if they differ. 0 is none."""
        options = {str(each): str(each or "None") for each in numbers}
        if len(options) == 1:
            return int(next(iter(options)))
        key = f"{what} of {self.name}: {why}"
        return int(self.ask(key, f"{why} Which {what}?", options, piece))

    def fact(self, field: str, value: int, limits: range, what: str) -> None:
        if value in limits:
            self.facts[field] = value
        elif self.is_printed:
            self._unplaced.append(f"{what} {value}")
        else:
            raise RefusedError(f"{what} is {limits[0]} to {limits[-1]:,}.")

    def counter(self, name: str, full: int | None, value: int | None = None) -> None:
        try:
            check_count(len(self.counters) + 1, MOST_COUNTERS, "counters for one character")
            self.counters.append(counter_of(name, (full or 0) if value is None else value, full))
        except RefusedError:
            if not self.is_printed:
                raise
            self._unplaced.append(f"{name} {full}")

    def check(self, name: str, level: int, use: Use | None, *, or_named: str = "") -> int | None:
        if self.is_printed and not parse_or_none(f"check {level}"):
            self._unplaced.append(f"{name} {level}")
            return None
        return self.add(NamedRoll(name, str(parse(f"check {level}"))), use, or_named=or_named)

    def add(self, roll: OwnRoll, use: Use | Meaning | None, *, or_named: str = "") -> int | None:
        """Add a roll, and return its place, or None if it went to the note.

        With `use` None, the name is read for its meaning. A block may give one roll twice,
        as an attack and as a skill. `or_named` is for when another roll has its name.
        """
        if self.is_printed or or_named:
            rolls = enumerate(own for own, _ in self.rolls)
            kin = {own.name.casefold(): at for at, own in rolls if own.damage == roll.damage}
            names = [each[:LONGEST_NAME] for each in (roll.name, or_named) if each]
            for name in (*names, free_name(names[-1], kin)):
                if (place := kin.get(name.casefold())) is None:
                    break
                if self.rolls[place][0].line == roll.line:
                    return place
            roll = replace(roll, name=name)
        if self.is_printed and len(self.rolls) >= MOST_NAMED_ROLLS:
            self._unplaced.append(f"{roll.name} {roll.line.removeprefix('check ')}")
            return None
        check_name(roll.name)
        check_count(len(self.rolls) + 1, MOST_NAMED_ROLLS, "rolls for one character")
        self.rolls.append((roll, Meaning(roll.name, use) if isinstance(use, str) else use))
        return len(self.rolls) - 1

    def change(self, place: int, **changes: object) -> None:
        own, meaning = self.rolls[place]
        self.rolls[place] = replace(own, **changes), meaning

    def attack(self, place: int | None, name: str, damage: Damage) -> None:
        """Add damage, and let the roll at this place lead to it."""
        name, names = name if place is None else self.rolls[place][0].name, []
        for dice, word in damage:
            roll = pool_or_roll(name, str(parse(f"damage {dice}")))
            added = self.add(roll, None, or_named=f"{name} ({word})" if word else name)
            names += [] if added is None else [self.rolls[added][0].name]
        if place is not None:
            own, was = self.rolls[place]
            links = dict.fromkeys([*(was.leads_to if was else ()), *names])
            self.rolls[place] = own, Meaning(own.name, "attack", tuple(links))

    def finished(self, marked: Marked = ()) -> TypedCharacter:
        pools, rolls, stated = list[NamedPool](), list[NamedRoll](), []
        for own, meaning in sorted(self.rolls, key=lambda pair: self.is_printed and pair[0].damage):
            if meaning and not own.damage:
                id = str(len(pools)) if isinstance(own, NamedPool) else f"r{len(rolls)}"
                stated.append((id, meaning))
            pools.append(own) if isinstance(own, NamedPool) else rolls.append(own)
        parts = Character("", self.name, tuple(pools), rolls=tuple(rolls))
        parts = replace(parts, counters=tuple(self.counters))
        facts = traits_in("\n".join(self.note) * self.is_printed) | self.facts
        return TypedCharacter(
            parts,
            self.copies,
            tuple(facts.items()),
            tuple(stated),
            note=(*self._unplaced, *self.note),
            wounded_on=self.wounded_on,
            questions=tuple(self.questions),
            marked=marked,
            is_printed=self.is_printed,
            starts_as_foe=self.is_foe,
        )
