"""A character's pools, rolls and counters as the editor holds them, each on a row."""

import collections
from collections.abc import Iterable
from typing import Annotated

from ....campaign.campaign import Campaign
from ....campaign.characters import character
from ....campaign.characters.counters import COUNTER_MAXIMUMS, Counter
from ....campaign.characters.name_meanings import Meaning, read_meanings
from ....campaign.characters.traits import sounds_ranged
from ....campaign.limits import RefusedError, new_id
from ....campaign.lists import as_list, by_id
from ....dice import Frozen, RollError, replace
from ....exchange.characters.parts import PART_NAMES, CharacterPart, PartKind, are_damage_dice
from ....games.lines import parse, parse_or_none
from ....notation.damage_types import SHORT_NAMES
from ...core import memoize_last

_NEEDS = {"skill": "a target", "roll": "a roll", "counter": "a number, or to count up"}


class EditorRow(Frozen):
    kind: PartKind
    id: str
    name: str
    number: Annotated[int, range(COUNTER_MAXIMUMS.stop)] = 0
    """This is its dice, its target, or what it counts down from. 0 is blank."""
    sides: character.Sides = character.NamedPool.sides
    modifier: character.DamageModifier = 0
    text: str = ""
    counts_up: bool = False
    damage_type: Annotated[str, ("", *SHORT_NAMES)] = ""
    use: character.Use | None = None
    """With None, it is read from the name until the character is saved."""
    leads_to: tuple[str, ...] = ()
    """These are the `place_id` of damage rows."""
    is_ranged: bool | None = None
    """With None, this too is read from the name."""
    cost: character.Cost = 0
    links_were_set: bool = False
    has_new_use: bool = False
    was_damage: bool = False
    is_new: bool = True
    is_open: bool = False
    is_added: bool = False

    @property
    def key(self) -> str:
        return f"{self.shown_kind} {self.name.casefold()}"

    @property
    def shown_kind(self) -> PartKind:
        return "damage" if self.is_damage else self.kind

    @property
    def title(self) -> str:
        says_damage = self.is_damage and "damage" not in self.name.casefold()
        return self.name + " damage" * says_damage

    @property
    def place_id(self) -> str:
        return f"{self.kind}-{self.id}"

    @property
    def is_damage(self) -> bool:
        if self.kind == "damage" or self.text.lstrip().lower().startswith("damage"):
            return True
        return bool(self.text) and are_damage_dice(self.text, was_damage=self.was_damage)

    @property
    def is_shot_or_thrown(self) -> bool:
        is_unsaid = self.is_ranged is None and self.kind == "skill"
        return sounds_ranged(self.name) if is_unsaid else bool(self.is_ranged)

    @property
    def is_filled_in(self) -> bool:
        return bool(self.number or self.text.strip() or self.counts_up)


def sort_by_kind(rows: Iterable[EditorRow]) -> tuple[EditorRow, ...]:
    return tuple(sorted(rows, key=lambda row: list(PART_NAMES).index(row.kind)))


def rows_of(one: character.Character) -> tuple[EditorRow, ...]:
    parts: list[tuple[str, CharacterPart]] = [*by_id(one.pools).items(), *by_id(one.rolls).items()]
    parts += by_id(one.counters).items()
    rows = [replace(_row(id, part), is_new=False) for id, part in parts]
    damage = [row for row in rows if row.is_damage]
    for place, (_, part) in enumerate(parts):
        if not isinstance(part, Counter):
            names = [name.casefold() for name in part.leads_to]
            links = tuple(row.place_id for row in damage if row.name.casefold() in names)
            rows[place] = replace(rows[place], use=part.use, leads_to=links)
        if isinstance(part, character.NamedRoll):
            rows[place] = replace(rows[place], is_ranged=part.is_ranged, cost=part.cost)
    return sort_by_kind(rows)


def _row(id: str, part: CharacterPart) -> EditorRow:
    if isinstance(part, Counter):
        return EditorRow("counter", id, part.name, part.full or 0, counts_up=part.full is None)
    if isinstance(part, character.NamedPool):
        numbers = (part.count, part.sides, part.modifier)
        return EditorRow("damage" if part.damage else "pool", id, part.name, *numbers)
    if part.skill:
        return EditorRow("skill", id, part.name, part.skill)
    text = part.dice if part.damage and _reads_back(part) else part.line
    return EditorRow("roll", id, part.name, text=text, was_damage=part.damage)


@memoize_last
def suggested_rows(campaign: Campaign) -> list[tuple[EditorRow, int]]:
    """Return a blank row for each name that characters use, and how many do, commonest first."""
    rows = [row for one in campaign.characters for row in rows_of(one)]
    first = {row.key: row for row in reversed(rows)}
    uses = collections.Counter(row.key for row in rows).most_common()
    found = ((first[key], count) for key, count in uses)
    return [(EditorRow(x.shown_kind, "", x.name, sides=x.sides, use=x.use), n) for x, n in found]


def with_meanings(rows: tuple[EditorRow, ...]) -> tuple[EditorRow, ...]:
    """Show what each roll would be saved as. New names are read, and new damage finds attacks."""
    present = [row for row in rows if row.is_filled_in or row.is_open]
    damage = {row.place_id: row.name or "Damage" for row in present if row.is_damage}
    added = tuple(row.place_id for row in present if row.is_damage and row.is_new)
    rolls = [row for row in present if not (row.is_damage or row.kind == "counter")]
    open_ones = []
    for row in rolls:
        leads_to = tuple(id for id in row.leads_to if id in damage)
        open_to = tuple(damage) if row.is_new or row.has_new_use else added
        open_ones += [Meaning(row.name, row.use, leads_to, () if row.links_were_set else open_to)]
    read = {
        row.place_id: replace(row, use=each.use, leads_to=each.leads_to * (each.use == "attack"))
        for row, each in zip(rolls, read_meanings(open_ones, damage), strict=True)
    }
    return tuple(read.get(row.place_id, row) for row in rows)


def saved_name(row: EditorRow, place: int) -> str:
    usual = "Damage" if row.kind == "damage" else f"{PART_NAMES[row.kind]} {place}"
    return row.name.strip() or usual


def with_rows(one: character.Character, rows: tuple[EditorRow, ...]) -> character.Character:
    pools: dict[str, character.NamedPool] = {}
    rolls: dict[str, character.NamedRoll] = {}
    counters: dict[str, Counter] = {}
    saved = {(row.kind, row.id) for row in rows_of(one)}
    rows = with_meanings(tuple(replace(row, is_open=False) for row in rows))
    names = {row.place_id: saved_name(row, place) for place, row in enumerate(rows, 1)}
    for row in rows:
        name = names[row.place_id]
        links = tuple(dict.fromkeys(map(names.__getitem__, row.leads_to)))
        meaning = {"name": name, "use": row.use or "", "leads_to": links}
        if not row.is_filled_in:
            needs = f"{name} needs {_NEEDS.get(row.kind, 'some dice')}."
            if (row.kind, row.id) in saved:
                raise RefusedError(f"{needs} To remove it, unfold its row and tap the bin.")
            if row.is_added and row.name.strip():
                raise RefusedError(needs)
        elif row.kind == "counter":
            counters[row.id] = _counter(name, row, by_id(one.counters).get(row.id))
        elif row.damage_type:
            dice = character.NamedPool(name, row.number, row.sides, True, row.modifier).line
            rolls[new_id()] = character.NamedRoll(name, f"{dice}[{row.damage_type}]")
        elif row.kind in ("pool", "damage"):
            numbers = {"count": row.number, "sides": row.sides, "modifier": row.modifier}
            numbers["damage"] = row.kind == "damage"
            was = by_id(one.pools).get(row.id) or character.NamedPool(name, row.number)
            pools[row.id] = replace(was, **meaning, **numbers)
        else:
            own = by_id(one.rolls).get(row.id) or character.NamedRoll(name, "")
            own = replace(own, is_ranged=row.is_shot_or_thrown, cost=row.cost)
            rolls[row.id] = replace(own, line=_canonical(name, row), **meaning)
    return replace(one, pools=as_list(pools), rolls=as_list(rolls), counters=as_list(counters))


def _canonical(name: str, row: EditorRow) -> str:
    try:
        if row.kind == "skill":
            return str(parse(f"check {row.number}"))
        is_unsaid = are_damage_dice(row.text, was_damage=row.was_damage)
        return str(parse(f"damage {row.text}" if is_unsaid else row.text))
    except RollError as refusal:
        raise RefusedError(f"{name}: {refusal}") from None


def _counter(name: str, row: EditorRow, was: Counter | None) -> Counter:
    full = None if row.counts_up else row.number
    counter = replace(was or Counter(name), name=name, full=full).restored()
    counter = counter if was and was.full == full else replace(counter, dice="")
    return counter.as_hurt_as(was or counter)


def _reads_back(damage: character.NamedRoll) -> bool:
    return str(parse_or_none(f"damage {damage.dice}")) == damage.line
