"""A character's pools, rolls and counters as the editor holds them, each on a row."""

import collections
from collections.abc import Iterable
from typing import Annotated

from ....campaign.attacks import usual_attacks
from ....campaign.campaign import Campaign
from ....campaign.characters import Character, DamageModifier, NamedPool, NamedRoll, Sides
from ....campaign.counters import COUNTER_MAXIMUMS, Counter
from ....campaign.limits import RefusedError
from ....campaign.lists import as_list, by_id
from ....dice.errors import RollError
from ....dice.frozen import Frozen, replace
from ....exchange.typed.parts import CharacterPart, PartKind
from ....games.lines import parse
from ...core.markup import memoize_last

PART_NAMES: dict[PartKind, str] = {
    "pool": "Pool",
    "skill": "3d6 skill",
    "roll": "Other roll",
    "damage": "Damage",
    "counter": "Counter",
}
_NEEDS = {"skill": "a target", "roll": "a roll", "counter": "a number, or to count up"}


class EditorRow(Frozen):
    kind: PartKind
    id: str
    name: str
    number: Annotated[int, range(COUNTER_MAXIMUMS.stop)] = 0
    """This is its dice, its target, or what it counts down from. 0 is blank."""
    sides: Sides = NamedPool.sides
    modifier: DamageModifier = 0
    text: str = ""
    counts_up: bool = False
    attack: bool | None = None
    is_open: bool = False
    is_added: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind} {self.name.casefold()}"

    @property
    def is_filled_in(self) -> bool:
        return bool(self.number or self.text.strip() or self.counts_up)


def sort_by_kind(rows: Iterable[EditorRow]) -> tuple[EditorRow, ...]:
    return tuple(sorted(rows, key=lambda row: list(PART_NAMES).index(row.kind)))


def rows_of(one: Character) -> tuple[EditorRow, ...]:
    parts: list[tuple[str, CharacterPart]] = [*by_id(one.pools).items(), *by_id(one.rolls).items()]
    parts += by_id(one.counters).items()
    return sort_by_kind(_row(id, part) for id, part in parts)


def _row(id: str, part: CharacterPart) -> EditorRow:
    if isinstance(part, Counter):
        return EditorRow("counter", id, part.name, part.full or 0, counts_up=part.full is None)
    if isinstance(part, NamedPool):
        numbers = (part.count, part.sides, part.modifier)
        return EditorRow(
            "damage" if part.damage else "pool", id, part.name, *numbers, attack=part.attack
        )
    if part.skill:
        return EditorRow("skill", id, part.name, part.skill, attack=part.attack)
    return EditorRow("roll", id, part.name, text=part.line, attack=part.attack)


@memoize_last
def suggested_rows(campaign: Campaign) -> list[tuple[EditorRow, int]]:
    """A blank row for each name that its characters use, and how many do, commonest first."""
    rows = [row for one in campaign.characters for row in rows_of(one)]
    first = {row.key: row for row in reversed(rows)}
    uses = collections.Counter(row.key for row in rows).most_common()
    return [
        (
            EditorRow(
                first[key].kind,
                "",
                first[key].name,
                sides=first[key].sides,
                attack=first[key].attack,
            ),
            count,
        )
        for key, count in uses
    ]


def attacks_among(rows: tuple[EditorRow, ...]) -> list[EditorRow]:
    rolls = [row for row in rows if row.kind not in ("damage", "counter")]
    rolls = [row for row in rolls if row.is_filled_in or row.is_open]
    weapons = [row.name for row in rows if row.kind == "damage"]
    usual = usual_attacks([row.name for row in rolls], weapons)
    pairs = zip(rolls, usual, strict=True)
    return [row for row, by_name in pairs if (by_name if row.attack is None else row.attack)]


def with_rows(one: Character, rows: tuple[EditorRow, ...]) -> Character:
    pools: dict[str, NamedPool] = {}
    rolls: dict[str, NamedRoll] = {}
    counters: dict[str, Counter] = {}
    saved = {(row.kind, row.id) for row in rows_of(one)}
    for place, row in enumerate(rows, 1):
        name = row.name.strip() or (
            "Damage" if row.kind == "damage" else f"{PART_NAMES[row.kind]} {place}"
        )
        if not row.is_filled_in:
            needs = f"{name} needs {_NEEDS.get(row.kind, 'some dice')}."
            if (row.kind, row.id) in saved:
                raise RefusedError(f"{needs} To remove it, unfold its row and tap the bin.")
            if row.is_added and row.name.strip():
                raise RefusedError(needs)
        elif row.kind == "counter":
            counters[row.id] = _counter(name, row, by_id(one.counters).get(row.id))
        elif row.kind in ("pool", "damage"):
            numbers = {"count": row.number, "sides": row.sides, "modifier": row.modifier}
            numbers["damage"] = row.kind == "damage"
            was = by_id(one.pools).get(row.id) or NamedPool(name, row.number)
            pools[row.id] = replace(was, name=name, attack=row.attack, **numbers)
        else:
            own = by_id(one.rolls).get(row.id) or NamedRoll(name, "")
            rolls[row.id] = replace(own, name=name, line=_canonical(name, row), attack=row.attack)
    return replace(one, pools=as_list(pools), rolls=as_list(rolls), counters=as_list(counters))


def _canonical(name: str, row: EditorRow) -> str:
    try:
        return str(parse(f"check {row.number}" if row.kind == "skill" else row.text))
    except RollError as refusal:
        raise RefusedError(f"{name}: {refusal}") from None


def _counter(name: str, row: EditorRow, was: Counter | None) -> Counter:
    full = None if row.counts_up else row.number
    counter = replace(was or Counter(name), name=name, full=full).restored()
    hurt = was and was != was.restored() and (was.full is None) == row.counts_up
    return replace(counter, value=was.value) if was and hurt else counter
