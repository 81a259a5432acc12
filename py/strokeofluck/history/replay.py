"""Makes a logged roll again from its line and faces, so that it can be drawn and followed up."""

from functools import lru_cache

from ..dice import Faces, Frozen, Outcome, Roll, Row, replace
from ..games.lines import parse
from .entries import Draw, Entry, RollEntry
from .roll_context import RollContext


class LoggedRoll(Frozen):
    entry: RollEntry
    roll: Roll
    outcome: Outcome
    faces: tuple[int, ...]

    @property
    def has_a_total(self) -> bool:
        outcome = self.outcome
        is_judged = outcome.success is not None or outcome.band
        return not (is_judged or outcome.rolls or isinstance(self.entry, Draw))


@lru_cache(maxsize=4)
def replay(entry: Entry | None) -> LoggedRoll | None:
    """Return None for any other kind of entry, or for a roll that was edited outside the app."""
    if not isinstance(entry, RollEntry):
        return None
    try:
        roll, faces = parse(entry.line), Faces(map(int, entry.faces.split()))
        if entry.context.group and len(entry.context.group) != len(roll.parts()):
            return None
        outcome = roll.roll(faces)
        shown = _never_raised(outcome) if entry.could_be_0 else outcome
        return LoggedRoll(entry, roll, shown, faces.finish())
    except ValueError:
        return None


def _never_raised(outcome: Outcome) -> Outcome:
    value, rolls = 0 if outcome.is_raised else outcome.value, map(_never_raised, outcome.rolls)
    return replace(outcome, value=value, is_raised=False, rolls=tuple(rolls))


def sides_of(outcome: Outcome) -> list[tuple[tuple[Row, ...], tuple[Row, ...]]]:
    """Return each part's own rows, and any that oppose just that part."""
    is_shared = outcome.opposing is not None
    own = [tuple(row for row in part.rows if not row.opposes) for part in outcome.rolls]
    theirs = [tuple(x for x in part.rows if x.opposes and not is_shared) for part in outcome.rolls]
    return list(zip(own, theirs, strict=True))


def named_rows(outcome: Outcome, context: RollContext) -> tuple[Row, ...]:
    """Return the rows of dice, with those of a group and of its opponent under their names."""
    if outcome.margin is not None and outcome.opposing is not None:
        names = context.who, context.against
        return tuple(replace(row, name=names[row.opposes] or row.name) for row in outcome.rows)
    if not context.group:
        return outcome.rows
    rows = list[Row]()
    for member, (own, theirs) in zip(context.group, sides_of(outcome), strict=False):
        rows += [*(replace(row, name=member.who) for row in own), *theirs]
    rows += outcome.rows[len(rows) :]
    return tuple(replace(x, name=context.against or x.name) if x.opposes else x for x in rows)
