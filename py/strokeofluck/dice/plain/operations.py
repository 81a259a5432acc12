"""Declares what can be done to a term's dice: keep, explode, reroll, raise and count."""

import operator

from ..frozen import Frozen

_COMPARE = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(Frozen):
    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return bool(_COMPARE[self.sign](value, self.number))

    def within(self, faces: range) -> range:
        """Return the faces for which it holds, without visiting each of a million."""
        start = {"<": faces.start, "<=": faces.start, ">": self.number + 1}
        stop = {">": faces.stop, ">=": faces.stop, "<": self.number}
        lowest, end = start.get(self.sign, self.number), stop.get(self.sign, self.number + 1)
        return range(max(faces.start, lowest), min(faces.stop, end))


class Keep(Frozen):
    word: str
    count: int

    def window(self, dice: range) -> range:
        """Return which of these places stay, for dice lined up from low to high."""
        if self.word in ("kl", "dl"):
            return dice[: self.count] if self.word == "kl" else dice[self.count :]
        return dice[-self.count :] if self.word == "kh" else dice[: -self.count]

    def __str__(self) -> str:
        return f"{self.word}{self.count}"


class Explode(Frozen):
    compound: bool
    least: int | None = None
    """This face and higher ones explode. None means the top face alone."""

    def __str__(self) -> str:
        return ("!!" if self.compound else "!") + ("" if self.least is None else f">={self.least}")


class Minimum(Frozen):
    """A lower die counts as this face."""

    face: int

    def __str__(self) -> str:
        return f"min{self.face}"


class Reroll(Frozen):
    conditions: tuple[Condition, ...]
    once: bool

    def hits(self, value: int) -> bool:
        return any(condition.holds(value) for condition in self.conditions)

    def faces_hit(self, faces: range) -> int:
        count, reached = 0, faces.start
        for hit in sorted((c.within(faces) for c in self.conditions), key=lambda r: r.start):
            if hit:
                count += len(range(max(hit.start, reached), hit.stop))
                reached = max(reached, hit.stop)
        return count

    def __str__(self) -> str:
        word = "ro" if self.once else "rr"
        return "".join(f"{word}{c.sign.removeprefix('=')}{c.number}" for c in self.conditions)


class CountDice(Frozen):
    condition: Condition

    def __str__(self) -> str:
        return f"cs{self.condition.sign}{self.condition.number}"


Operation = Keep | Explode | Reroll | Minimum | CountDice
