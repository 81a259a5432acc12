"""Changes counters by a number or a roll, with an entry for each change, which can be undone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Annotated

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character
from ..campaign.characters.consequences import Consequence
from ..campaign.characters.counters import COUNTER_MAXIMUMS, FATIGUE, Counter
from ..campaign.edits import Edit, change_characters, combine_edits
from ..campaign.lists import by_id
from ..dice import Frozen, Outcome, fields_of, replace
from ..history.entries import VERBS, CounterChange, Effect, Entry, Ruling
from ..words.numbers import number
from .aftermath import follows_change, with_consequences, with_rolls_made
from .turns import Fight
from .wounds import AS_USUAL, wound_from

AMOUNTS = range(COUNTER_MAXIMUMS.stop)


class Adjustment(Frozen):
    """Asks for one counter to take some damage. Healing is less than 0."""

    who: str
    counter: str
    damage: int
    verdict: str
    follows: str = ""
    undoes: str = ""
    reason: str = ""
    effect: Effect | None = None
    amount: int = 0
    before_armour: int = 0
    ruling: Ruling = Ruling()


def counter_of(campaign: Campaign, who: str, id: str) -> Counter | None:
    one = campaign.character(who)
    return by_id(one.counters).get(id) if one else None


def carried_out(
    adjustments: Iterable[Adjustment],
    campaign: Campaign,
    next_id: str,
    now: int,
    fight: Fight | None = None,
) -> tuple[Edit, list[CounterChange]]:
    """Return the edit that makes these adjustments and all that follows, and their entries."""
    edits, entries = list[Edit](), list[CounterChange]()
    undone: dict[str, list[Consequence]] = {}
    for each in adjustments:
        one, was = campaign.character(each.who), counter_of(campaign, each.who, each.counter)
        if not (one and was):
            continue
        after = was.after(each.damage)
        taken = after.damage_taken - was.damage_taken
        entry = CounterChange(f"{next_id}-{len(entries):04}", now, each.verdict, value=taken)
        own = {name: value for name, value in fields_of(each).items() if name in entry._fields}
        name = f"{was.name} {number(was.value)} → {number(after.value)}"
        own |= {"who": one.name, "who_id": one.id, "counter": "" if each.undoes else each.counter}
        entry = replace(entry, name=name, **own)
        more = follows_change(one, entry, campaign, fight) if was is one.counters[0] else []
        if each.undoes:
            undone[one.id] = [x for x in one.consequences if x.cause == each.undoes]
        elif more:
            more = with_rolls_made(more, undone.pop(one.id, ()))
        edits.append(change_characters(partial(_changed, each, taken, more), one.id))
        campaign = edits[-1](campaign)
        fells = (campaign.character(one.id) or one).has_fallen and not one.has_fallen
        entries.append(replace(entry, fells=fells and not each.undoes))
    return combine_edits(*edits), entries


def _changed(asked: Adjustment, taken: int, more: list[Consequence], one: Character) -> Character:
    counters = (x.after(taken * (id == asked.counter)) for id, x in by_id(one.counters).items())
    return with_consequences(replace(one, counters=tuple(counters)), more, asked.undoes)


def restoring(characters: Iterable[Character]) -> list[Adjustment]:
    return [
        Adjustment(one.id, id, -counter.damage_taken, "Restored")
        for one in characters
        for id, counter in by_id(one.counters).items()
        if counter.damage_taken
    ]


def changes_not_undone(entries: Iterable[Entry]) -> list[CounterChange]:
    """Return the changes that could be undone, and that none of these entries undoes."""
    changes = [each for each in entries if isinstance(each, CounterChange)]
    undone = {each.undoes for each in changes}
    return [each for each in changes if each.counter and each.id not in undone]


def reversal(
    change: CounterChange, others: Sequence[CounterChange], campaign: Campaign
) -> Adjustment | None:
    """Return what takes back as much of a change as still stands, if it can be undone.

    `others` are that character's later changes, and any earlier ones that those undo.
    """
    standing = changes_not_undone([change, *others])
    counter = counter_of(campaign, change.who_id, change.counter)
    if not (counter and change in standing):
        return None
    undo = Adjustment(change.who_id, change.counter, 0, "Undone", undoes=change.id)
    if change.value <= 0:
        return replace(undo, damage=max(0, -change.value - _healed_for_nothing(change, others)))
    taken_later = 0
    for each in standing[1:]:
        if each.counter == change.counter:
            taken_later = max(0, taken_later + each.value)
    left = min(change.value, counter.damage_taken - taken_later)
    return replace(undo, damage=-max(0, left), verdict="Damage undone")


def _healed_for_nothing(healing: CounterChange, others: Sequence[CounterChange]) -> int:
    """Add up what this had healed of earlier wounds that have been undone since."""
    wounds = {e.id: e.value for e in others if e.id < healing.id and e.counter == healing.counter}
    return sum(max(0, wounds[each.undoes] + each.value) for each in others if each.undoes in wounds)


class Recipient(Frozen):
    who: str
    counter: str
    amount: Annotated[int, AMOUNTS] = 0
    reason: str = ""
    before_armour: Annotated[int, AMOUNTS] = 0
    ruling: Ruling = AS_USUAL
    spills: bool = False
    """If true, it is fatigue, and what takes this counter below 0 comes off their first as well."""


class Applied(Frozen):
    """Holds what a roll has done to someone already, and what would take that back."""

    change: CounterChange
    reversal: Adjustment | None


def recipient(
    one: Character, effect: Effect, outcome: Outcome, counter: str = "", ruling: Ruling = AS_USUAL
) -> Recipient:
    """Wounds and healing go to their first counter, and spending to the next if they have one."""
    ids, total = list(by_id(one.counters)), min(max(0, outcome.value), AMOUNTS[-1])
    chosen = counter if counter in ids else ""
    if effect != "wound":
        return Recipient(one.id, chosen or ids[min(effect == "spend", len(ids) - 1)], total)
    wound = wound_from(outcome, one, ruling)
    fatigue = one.counter_named(*FATIGUE) * wound.is_fatigue
    if wound.is_fatigue and not fatigue:
        why = f"{total} fatigue, and no FP to take it from"
        return Recipient(one.id, chosen or ids[0], 0, why, total)
    counter, amount = chosen or fatigue or ids[0], min(wound.amount, AMOUNTS[-1])
    spills = counter == fatigue != ids[0]
    return Recipient(one.id, counter, amount, wound.working, total, ruling, spills)


def below_zero(before: int, amount: int) -> int:
    return max(0, amount - max(0, before))


def adjustment_for(
    each: Recipient, effect: Effect, campaign: Campaign, applied: Applied | None = None
) -> tuple[Counter, Adjustment] | None:
    """Return their counter with the same roll taken back, and what then applies it anew.

    What has been healed of its earlier wound stays healed.
    """
    if not (before := counter_of(campaign, each.who, each.counter)):
        return None
    healed = 0
    if applied and applied.reversal:
        was = applied.change
        before = before.after(applied.reversal.damage)
        healed = 0 if was.effect == "heal" else was.amount + applied.reversal.damage
    amount = min(each.amount, max(0, before.damage_taken)) if effect == "heal" else each.amount
    damage = -amount if effect == "heal" else max(0, amount - healed)
    adjustment = Adjustment(each.who, each.counter, damage, f"{VERBS[effect]} {amount}")
    asked = {name: getattr(each, name) for name in ("amount", "reason", "before_armour", "ruling")}
    return before, replace(adjustment, effect=effect, **asked)


def adjustments_for(
    recipients: Sequence[Recipient],
    effect: Effect,
    campaign: Campaign,
    follows: str,
    applied: Mapping[tuple[str, str], Applied],
) -> list[Adjustment]:
    """Bring what the roll `follows` has `applied`, by who and counter, into line with these."""
    stale, made, waiting = dict(applied), [], list(recipients)
    while waiting:
        each = waiting.pop(0)
        had, one = applied.get(key := (each.who, each.counter)), campaign.character(each.who)
        if not (one and (found := adjustment_for(each, effect, campaign, had))):
            continue
        was = had and (had.change.effect, had.change.amount, had.change.before_armour)
        if was == (effect, each.amount, each.before_armour):
            del stale[key]
        else:
            made.append(replace(found[1], follows=follows))
        if each.spills and (rest := below_zero(found[0].value, each.amount)):
            health = next(iter(by_id(one.counters)))
            waiting.insert(0, Recipient(one.id, health, rest, "FP below 0"))
    return [*(each.reversal for each in stale.values() if each.reversal), *made]
