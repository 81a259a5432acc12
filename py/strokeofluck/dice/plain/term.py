"""Declares one term of plain dice, such as `4d6kh3`, and how it rolls."""

from __future__ import annotations

from collections.abc import Iterator

from ..errors import RollError
from ..faces import Faces
from ..frozen import Frozen, replace
from ..roll import Die, Row
from .operations import CountDice, Explode, Keep, Minimum, Operation, Reroll

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
FATE_SIDES = 3


class Term(Frozen):
    count: int
    sides: int
    fate: bool = False
    operations: tuple[Operation, ...] = ()

    def _check(self) -> None:
        if self.count < 1:
            raise RollError("A roll needs at least one die, as in 1d6.")
        if self.count > MOST_DICE:
            raise RollError(f"A line can have at most {MOST_DICE:,} dice.")
        if self.sides < 1:
            raise RollError("A die needs at least one side, as in 1d6.")
        if self.sides > MOST_SIDES:
            raise RollError(f"A die can have at most {MOST_SIDES:,} sides.")

    def then(self, operation: Operation) -> Term:
        """Return this term with one more operation, if that makes sense and can finish."""
        before = self.operations
        match (*before[-1:], operation):
            case (CountDice(), _):
                raise RollError("Counting comes last. Put this before cs, as in 5d10!cs>=8.")
            case (Reroll(once=False) as first, Reroll(once=False) as second):
                operation = Reroll(first.conditions + second.conditions, once=False)
                before = before[:-1]
        match operation:
            case Keep() if not 1 <= operation.count <= self.kept:
                advice = f"Use 1 to {self.kept}." if self.kept else "None are left."
                asked = f"{operation} asks for {operation.count} of {self.kept} dice."
                raise RollError(f"{asked} {advice}")
            case Explode() if self.explodes:
                raise RollError("Dice can explode only once in a term. Use one ! or one !!.")
            case Explode() if self.sides == 1:
                raise RollError("A d1 would explode for ever. Use a die with more sides.")
            case Explode(least=int(face)) if face <= self.faces[0]:
                raise RollError("Every face would explode, for ever. Start from a higher one.")
            case Explode(least=int(face)) | Minimum(face=face) if face > self.top:
                raise RollError(f"These dice go up to {self.top}, so none shows {face}.")
            case Reroll(once=False) if operation.faces_hit(self.faces) == self.sides:
                raise RollError("Every face would be rerolled for ever. Leave one out, or use ro.")
        return replace(self, operations=(*before, operation))

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def top(self) -> int:
        return self.faces[-1]

    @property
    def explodes(self) -> bool:
        return any(isinstance(operation, Explode) for operation in self.operations)

    @property
    def hot(self) -> range:
        starts = [each.least for each in self.operations if isinstance(each, Explode)]
        return range(self.top if not starts or starts[0] is None else starts[0], self.top + 1)

    @property
    def kept(self) -> int:
        """Return how many of the dice asked for are left after keeping and dropping."""
        return len(self.window(self.count))

    def window(self, dice: int) -> range:
        """Return the places that keeping and dropping leave, among dice in rising order."""
        places = range(dice)
        for operation in self.operations:
            if isinstance(operation, Keep):
                places = operation.window(places)
        return places

    def expected_dice(self) -> float:
        """Count the dice rolled on average. After another operation, `rr` hits every die."""
        rolled = live = float(self.count)
        for place, operation in enumerate(self.operations):
            match operation:
                case Keep(word="kh" | "kl"):
                    live = operation.count
                case Keep():
                    live -= operation.count
                case Explode():
                    extra = live * len(self.hot) / (self.sides - len(self.hot))
                    rolled += extra
                    live += 0 if operation.compound else extra
                case Reroll(once=True):
                    rolled += live * operation.faces_hit(self.faces) / self.sides
                case Reroll():
                    hit = operation.faces_hit(self.faces)
                    rolled += live * (self.sides if place and hit else hit) / (self.sides - hit)
        return rolled

    def roll(self, faces: Faces) -> Row:
        return _Throw(self, faces).row()

    def __str__(self) -> str:
        sides = "f" if self.fate else self.sides
        return f"{self.count}d{sides}" + "".join(map(str, self.operations))


class _Rolled:
    """Holds a die on the table. It has several values where `!!` added to it."""

    def __init__(self, values: list[int], *, bonus: bool = False) -> None:
        self.values = values
        self.bonus = bonus
        self.counted = True

    def value(self) -> int:
        return sum(self.values)


def _raised(die: _Rolled, face: int) -> Iterator[_Rolled]:
    yield die
    if die.counted and die.value() < face:
        die.counted = False
        yield _Rolled([face], bonus=die.bonus)


class _Throw:
    """Holds a term being rolled. Dropped and rerolled dice stay on the table, marked."""

    def __init__(self, term: Term, faces: Faces) -> None:
        self._term = term
        self._faces = faces
        self._name = str(term)
        self._hot = term.hot

    def row(self) -> Row:
        term = self._term
        table = [_Rolled([self._draw(f"die {n + 1} of {term.count}")]) for n in range(term.count)]
        total = None
        for operation in term.operations:
            live = [die for die in table if die.counted]
            match operation:
                case Keep():
                    stay = operation.window(range(len(live)))
                    for place, die in enumerate(sorted(live, key=_Rolled.value)):
                        die.counted = place in stay
                case Explode():
                    table = [new for die in table for new in self._explode(die, operation)]
                case Reroll():
                    table = [new for die in table for new in self._reroll(die, operation)]
                case Minimum():
                    table = [new for die in table for new in _raised(die, operation.face)]
                case CountDice():
                    for die in live:
                        die.counted = operation.condition.holds(die.value())
                    total = sum(die.counted for die in live)
        if total is None:
            total = sum(die.value() for die in table if die.counted)
        dice = tuple(
            Die(term.sides, value, die.counted, die.bonus or place > 0, term.fate)
            for die in table
            for place, value in enumerate(die.values)
        )
        return Row(self._name, dice, total)

    def _draw(self, purpose: str) -> int:
        term = self._term
        face = self._faces.draw(term.sides, purpose, row=self._name, fate=term.fate)
        return term.faces[face - 1]

    def _explode(self, die: _Rolled, operation: Explode) -> Iterator[_Rolled]:
        yield die
        value = die.value()
        while die.counted and value in self._hot:
            value = self._draw("an extra die")
            if operation.compound:
                die.values.append(value)
            else:
                yield _Rolled([value], bonus=True)

    def _reroll(self, die: _Rolled, operation: Reroll) -> Iterator[_Rolled]:
        yield die
        while die.counted and operation.hits(die.value()):
            die.counted = False
            die = _Rolled([self._draw("a reroll")], bonus=die.bonus)
            yield die
            if operation.once:
                break
