"""Works out what a number or a roll's total does to each character who is picked for it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from ...campaign.campaign import Campaign
from ...campaign.characters import Character
from ...campaign.counters import COUNTER_MAXIMUMS, Counter
from ...campaign.entries import Entry
from ...campaign.lists import by_id
from ...campaign.wounds import wound_from
from ...dice.frozen import Frozen, replace
from ...dice.roll import Outcome
from ..core.session import Session
from ..parts.counter_log import CounterChange, reversal
from .apply import wounds_from

Effect = Literal["wound", "heal", "spend"]
AMOUNTS = range(COUNTER_MAXIMUMS.stop)
_VERBS = {"wound": "Took", "heal": "Healed", "spend": "Spent"}


class Recipient(Frozen):
    who: str
    counter: str
    amount: Annotated[int, AMOUNTS] = 0
    reason: str = ""
    note: Entry | None = None
    """This records what the same roll has done to them already."""


def recipient(one: Character, effect: Effect, outcome: Outcome, counter: str = "") -> Recipient:
    """Wounds and healing go to their first counter, and spending to the next if they have one."""
    ids = list(by_id(one.counters))
    counter = counter if counter in ids else ids[min(effect == "spend", len(ids) - 1)]
    if effect != "wound":
        return Recipient(one.id, counter, min(max(0, outcome.value), AMOUNTS[-1]))
    wound = wound_from(outcome, one)
    return Recipient(one.id, counter, min(wound.amount, AMOUNTS[-1]), wound.working)


def change_for(each: Recipient, effect: Effect, counter: Counter, follows: str) -> CounterChange:
    amount = min(each.amount, max(0, counter.damage_taken)) if effect == "heal" else each.amount
    damage, said = -amount if effect == "heal" else amount, f"{_VERBS[effect]} {amount}"
    return CounterChange(each.who, each.counter, damage, said, follows, reason=each.reason)


def counter_before(campaign: Campaign, each: Recipient) -> Counter | None:
    """Return their counter as it would be without what this roll has done to it."""
    one = campaign.character(each.who)
    counter = by_id(one.counters).get(each.counter) if one else None
    if counter and each.note and each.note.counter == each.counter:
        return counter.after(-(each.note.value or 0))
    return counter


def is_as_logged(each: Recipient, effect: Effect) -> bool:
    damage = -each.amount if effect == "heal" else each.amount
    return bool(each.note and (each.note.counter, each.note.value) == (each.counter, damage))


def changes_for(
    session: Session, recipients: Sequence[Recipient], effect: Effect, follows: str
) -> list[CounterChange]:
    """Bring what a roll has done into line with these. What has healed since stays healed."""
    standing = wounds_from(session, follows) if follows else []
    kept = [each for each in recipients if each.note in standing and is_as_logged(each, effect)]
    changes, healed = [], {}
    for note in standing:
        if note not in [each.note for each in kept]:
            undone = reversal(session, note)
            changes += [undone] if undone else []
            gone = (note.value or 0) + (undone.damage if undone else 0)
            healed[note.context.who_id, note.counter] = max(0, gone)
    for each in recipients:
        if each not in kept and (counter := counter_before(session.campaign, each)):
            change = change_for(each, effect, counter, follows)
            gone = healed.get((each.who, each.counter), 0) if effect != "heal" else 0
            if not gone or change.damage > gone:
                changes.append(replace(change, damage=change.damage - gone))
    return changes
