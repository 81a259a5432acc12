"""Plans what Save will do with each character or monster that was read."""

import collections
from typing import cast

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.encounters.monster import Monster, as_monster, with_hit_points_rolled
from ...campaign.fights_named import monster_named
from ...campaign.limits import new_id
from ...campaign.names import called_as, free_name, names_for_copies
from ...campaign.records import Reference
from ...dice import Faces, Frozen, Source, replace
from ...exchange.characters.entering import TypedCharacter, as_typed
from ...exchange.prep import Someone

Saves = tuple[tuple[Character, Character | None], ...]
"""This pairs each character with the one that they update."""


class PlannedSave(Frozen):
    key: str
    """This is their name in lower case, numbered if it came before."""
    typed: TypedCharacter
    saves: Saves
    way: str
    """This says what happens since the name is taken, or is "" if it is not."""
    copies_key: str
    """A number that is tapped holds only until another is typed, so this has the typed one."""


class Choices(Frozen):
    """Holds what was tapped in the preview, each by a name in lower case. The last tap counts."""

    answers: tuple[tuple[str, str], ...] = ()
    ways: tuple[tuple[str, str], ...] = ()
    sides: tuple[tuple[str, str], ...] = ()
    copies: tuple[tuple[str, str], ...] = ()
    edits: tuple[tuple[str, Character | None], ...] = ()

    switched: tuple[tuple[str, bool], ...] = ()
    """These are the ids of saved tables whose box was tapped."""

    def adding(self, which: str, key: str, answer: object) -> "Choices":
        return replace(self, **{which: (*getattr(self, which), (key, answer))})


class CharacterPlan:
    def __init__(self, choices: Choices, campaign: Campaign, source: Source) -> None:
        self.planned: list[PlannedSave] = []
        self._choices, self._campaign, self._faces = choices, campaign, Faces(source=source)
        self._times = collections.Counter[str]()
        self._characters = {called_as(one.name): one for one in reversed(campaign.characters)}
        self._monsters: dict[str, Character] = {}
        """These are the ones that the text has given so far."""

    def add(self, someone: Someone) -> None:
        choices, typed, name = self._choices, someone.typed, someone.typed.parts.name.casefold()
        self._times[name] += 1
        key = name + f" #{self._times[name]}" * (self._times[name] > 1)
        sides, copies_key = [x for its, x in choices.sides if its == key], f"{typed.copies} {key}"
        is_another = self._times[name] > 1 and typed.is_printed
        chosen = next(filter(None, reversed(sides)), "")
        if edited := dict(choices.edits).get(key):
            typed = as_typed(edited, typed.copies)
        if copies := dict(choices.copies).get(copies_key):
            typed = replace(typed, copies=int(copies) if copies != "1" else None)
        if sides and sides[-1]:
            typed = replace(typed, facts=(*typed.facts, ("foe", sides[-1] == "foe")))
        is_a_monster = chosen == "bestiary" if chosen else someone.is_a_monster
        way = "add" if is_another or (typed.copies and not someone.is_under_a_heading) else "update"
        if is_a_monster and not is_another:  # a campaign's text gives all that a monster has
            way = "replace" if someone.is_under_a_heading and not typed.is_only_a_name else "update"
        way = dict(choices.ways).get(key, way)
        # The editor showed all that they will have, so what was removed there goes.
        plan = self._monster if is_a_monster else self._copies
        replaces = way == "replace" or bool(edited)
        saves, is_taken = plan(typed, is_added=way == "add", replaces=replaces)
        self.planned.append(PlannedSave(key, typed, saves, way * is_taken, copies_key))

    def _saved_monster(self, name: str) -> Character | None:
        saved = self._monsters.get(called_as(name)) or self._campaign.find(Reference(Monster, name))
        return cast("Character | None", saved)

    def _monster(
        self, typed: TypedCharacter, *, is_added: bool, replaces: bool
    ) -> tuple[Saves, bool]:
        namesake = self._saved_monster(name := typed.parts.name)
        if namesake and not is_added:
            old, new = namesake, typed.entered(namesake, replacing=replaces)
        else:
            taken = [*self._monsters, *self._campaign.bestiary.names] if namesake else []
            old, new = None, replace(typed.entered(), id=new_id(), name=free_name(name, taken))
        self._monsters[called_as(new.name)] = monster = as_monster(new)
        return ((monster, old),), bool(namesake)

    def _copies(
        self, typed: TypedCharacter, *, is_added: bool, replaces: bool
    ) -> tuple[Saves, bool]:
        """A name alone, as in "Goblin x4", makes more of a monster or a character who is saved."""
        stem, pattern = typed.parts.name, None
        kin = [one for name in typed.names if (one := self._characters.get(called_as(name)))]
        if typed.is_only_a_name and (typed.copies or not kin):
            monster = monster_named(stem, self._campaign)
            other = self._characters.get(called_as(stem)) or next(iter(kin), None)
            pattern = monster.as_foe() if monster else other and other.new_copy()
            stem = monster.name if monster else stem
        fresh, names, saves = typed.entered(pattern), typed.names, []
        if (kin and is_added) or (pattern and not kin):
            names = names_for_copies(stem, len(names), self._characters)
        for name in names:
            if old := self._characters.get(called_as(name)):
                new = typed.entered(old, replacing=replaces).as_changed_from(old)
            else:
                new = with_hit_points_rolled(fresh, self._faces) if typed.copies else fresh
                new = replace(new, id=new_id(), name=name)
            self._characters[called_as(name)] = new
            saves.append((new, old))
        return tuple(saves), bool(kin)
