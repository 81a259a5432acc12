"""A character's pools, rolls and counters as the editor holds them, each on a line."""

import collections
from collections.abc import Iterable
from typing import Annotated

from ....dice.errors import RollError
from ....dice.frozen import Frozen, replace
from ....exchange.typed.parts import Kind, Part
from ....games.lines import parse
from ....table.attacks import usual_attacks
from ....table.campaign import Campaign
from ....table.characters import Character, DamageModifier, NamedPool, NamedRoll, Sides
from ....table.counters import FULL, Counter
from ....table.limits import TableError
from ....table.lists import by_id, in_order
from ...markup import remembered

KINDS: dict[Kind, str] = {
    "pool": "Pool",
    "skill": "3d6 skill",
    "roll": "Other roll",
    "damage": "Damage",
    "counter": "Counter",
}
_NEEDS = {"skill": "a target", "roll": "a roll", "counter": "a number, or to count up"}


class Line(Frozen):
    kind: Kind
    id: str
    name: str
    number: Annotated[int, range(FULL.stop)] = 0
    """Its dice, its target, or what it counts down from. 0 is blank."""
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


def in_kinds(lines: Iterable[Line]) -> tuple[Line, ...]:
    return tuple(sorted(lines, key=lambda line: list(KINDS).index(line.kind)))


def lines_of(one: Character) -> tuple[Line, ...]:
    parts: list[tuple[str, Part]] = [*by_id(one.pools).items(), *by_id(one.rolls).items()]
    parts += by_id(one.counters).items()
    return in_kinds(_line(id, part) for id, part in parts)


def _line(id: str, part: Part) -> Line:
    if isinstance(part, Counter):
        return Line("counter", id, part.name, part.full or 0, counts_up=part.full is None)
    if isinstance(part, NamedPool):
        numbers = (part.count, part.sides, part.modifier)
        return Line(
            "damage" if part.damage else "pool", id, part.name, *numbers, attack=part.attack
        )
    if part.skill:
        return Line("skill", id, part.name, part.skill, attack=part.attack)
    return Line("roll", id, part.name, text=part.line, attack=part.attack)


@remembered
def suggestions(campaign: Campaign) -> list[tuple[Line, int]]:
    """A blank line for each name that its characters use, and how many do, commonest first."""
    lines = [line for one in campaign.characters for line in lines_of(one)]
    first = {line.key: line for line in reversed(lines)}
    uses = collections.Counter(line.key for line in lines).most_common()
    return [
        (
            Line(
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


def attacks_among(lines: tuple[Line, ...]) -> list[Line]:
    rolls = [line for line in lines if line.kind not in ("damage", "counter")]
    rolls = [line for line in rolls if line.is_filled_in or line.is_open]
    weapons = [line.name for line in lines if line.kind == "damage"]
    usual = usual_attacks([line.name for line in rolls], weapons)
    pairs = zip(rolls, usual, strict=True)
    return [line for line, by_name in pairs if (by_name if line.attack is None else line.attack)]


def with_lines(one: Character, lines: tuple[Line, ...]) -> Character:
    pools: dict[str, NamedPool] = {}
    rolls: dict[str, NamedRoll] = {}
    counters: dict[str, Counter] = {}
    for place, line in enumerate(lines, 1):
        name = line.name.strip() or (
            "Damage" if line.kind == "damage" else f"{KINDS[line.kind]} {place}"
        )
        if not line.is_filled_in:
            if line.is_added and line.name.strip():
                raise TableError(f"{name} needs {_NEEDS.get(line.kind, 'some dice')}.")
        elif line.kind == "counter":
            counters[line.id] = _counter(name, line, by_id(one.counters).get(line.id))
        elif line.kind in ("pool", "damage"):
            numbers = (line.number, line.sides, line.kind == "damage", line.modifier)
            pools[line.id] = NamedPool(name, *numbers, attack=line.attack)
        else:
            rolls[line.id] = NamedRoll(name, _canonical(name, line), attack=line.attack)
    return replace(one, pools=in_order(pools), rolls=in_order(rolls), counters=in_order(counters))


def _canonical(name: str, line: Line) -> str:
    try:
        return str(parse(f"check {line.number}" if line.kind == "skill" else line.text))
    except RollError as refusal:
        raise TableError(f"{name}: {refusal}") from None


def _counter(name: str, line: Line, was: Counter | None) -> Counter:
    """One that has taken damage keeps its count."""
    counter = Counter(name, full=None if line.counts_up else line.number).restored()
    hurt = was and was != was.restored() and (was.full is None) == line.counts_up
    return replace(counter, value=was.value) if was and hurt else counter
