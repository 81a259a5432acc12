"""Decides what the players may see, in a campaign that hides its foes' numbers.

The play screens and History draw, copy and share only what comes back from here.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character, OwnRoll
from ..campaign.characters.consequences import Result
from ..campaign.characters.rollers import Member
from ..campaign.favourites.favourite import Favourite
from ..campaign.limits import LONGEST_NAME
from ..dice import Frozen, Outcome, Roll, replace
from ..games import verdict_of
from ..words.numbers import number
from ..words.verdict import Verdict, row_text
from .entries import VERBS, CounterChange, Entry, RollEntry, Ruling
from .replay import LoggedRoll, named_rows, replay
from .roll_context import RollContext, context_of

LEFT_OUT = "Foes’ numbers are hidden, so rolls that hold any are left out."
_NAMES_DICE = r"d[0-9F%]"


def is_hidden(id: str, campaign: Campaign) -> bool:
    """Someone who has been deleted may have been a foe, and so stays hidden."""
    if not (campaign.hides_foes and id):
        return False
    return (one := campaign.character(id)) is None or one.foe


class _HiddenCharacter(Character):
    state: Result = ""

    @property
    def standing(self) -> Result:
        return self.state


def seen_character(one: Character, campaign: Campaign) -> Character:
    if not (one.foe and campaign.hides_foes):
        return one
    shown = {"luck": one.luck, "luck_spent": one.luck_spent, "marks": one.marks}
    return replace(_HiddenCharacter(one.id, one.name, foe=True, state=one.standing), **shown)


def seen_dice(one: Character, own: OwnRoll, campaign: Campaign) -> str:
    return "" if is_hidden(one.id, campaign) else own.dice


def is_hidden_roll(context: RollContext, roll: Roll | str, campaign: Campaign) -> bool:
    """Say whether a roll holds a hidden character's dice, skill or Armor Class."""
    if not campaign.hides_foes or context.table:
        return False
    is_opposed = " vs " in str(roll) or " to hit " in str(roll)
    people = [*context.members, *[Member(context.against, context.against_id)] * is_opposed]
    foes = [one.name for one in campaign.characters if one.foe]  # format 1 logged only names
    hidden = (is_hidden(x.who_id, campaign) if x.who_id else x.who in foes for x in people)
    return context.by_a_foe or context.of_someone_deleted or any(hidden)


def seen_name(context: RollContext, campaign: Campaign) -> str:
    """Name a hidden roll. A favourite may be named for its dice, and then takes its roller's."""
    if not re.search("[0-9]", context.name):
        return context.name
    one = campaign.character(context.members[0].who_id)
    own = one.named().get(context.members[0].own) if one else None
    return own.name if own else "Hidden roll"


def seen_favourite(favourite: Favourite, campaign: Campaign) -> Favourite:
    favourite = favourite.as_it_is_now(campaign.find)
    context = campaign.hides_foes and context_of(favourite, campaign)
    if not (context and is_hidden_roll(context, favourite.line, campaign)):
        return favourite
    name, one = seen_name(context, campaign), campaign.character(context.who_id)
    shown = f"{one.name}: {name}"[:LONGEST_NAME] if one and name != context.name else name
    return replace(favourite, line="", name=shown)


class SeenRoll(Frozen):
    entry: RollEntry
    outcome: Outcome
    words: Verdict
    roll: Roll | None
    """This is None where it is hidden."""


def seen_roll(entry: Entry | None, campaign: Campaign) -> SeenRoll | None:
    if not isinstance(entry, RollEntry):
        return None
    if not is_hidden_roll(entry.context, entry.line, campaign):
        return _seen_roll(entry)
    is_the_partys = not is_hidden_roll(entry.context, "", campaign)
    return _seen_roll(entry, seen_name(entry.context, campaign), is_the_partys)


@lru_cache(maxsize=128)
def _seen_roll(
    entry: RollEntry, hidden_as: str | None = None, has_totals: bool = False
) -> SeenRoll | None:
    if not (rolled := replay(entry)):
        return None
    words = verdict_of(rolled.roll, rolled.outcome)
    if hidden_as is None:
        return SeenRoll(entry, rolled.outcome, words, rolled.roll)
    outcome = _just_the_dice(rolled.outcome)
    words = _just_the_result(has_totals, words, rolled.outcome)
    dice = "; ".join(map(row_text, named_rows(outcome, entry.context)))
    context = replace(entry.context, name=hidden_as, penalties=())
    entry = replace(entry, context=context, value=None, opposing=None)
    entry = replace(entry, verdict=str(words), line="", dice=dice, reason="")
    return SeenRoll(entry, outcome, words, None)


def _just_the_dice(outcome: Outcome) -> Outcome:
    rows = [replace(e, name="Dice") if re.search(_NAMES_DICE, e.name) else e for e in outcome.rows]
    return replace(outcome, rows=tuple(rows), rolls=tuple(map(_just_the_dice, outcome.rolls)))


def _just_the_result(has_totals: bool, words: Verdict, outcome: Outcome) -> Verdict:
    """A contest of pools is told from its faces alone, which show anyway."""
    if outcome.opposing is not None and outcome.margin is None:
        return words
    parts = tuple(map(partial(_just_the_result, has_totals), words.parts, outcome.rolls))
    is_own_total = has_totals and outcome.margin is not None and outcome.opposing is None
    score = number(outcome.value) * is_own_total
    return replace(words, score=score, reason="", working="", parts=parts, sides=())


def seen_change(change: CounterChange, campaign: Campaign) -> CounterChange:
    """A hidden character's wound shows as it was before their armour."""
    if not is_hidden(change.who_id, campaign):
        return change
    amount = change.before_armour if change.effect == "wound" else change.amount
    verdict = f"{VERBS[change.effect]} {amount}" if change.effect else change.verdict
    verdict = "Undone" if change.undoes else verdict  # or it would say whether any got through
    value = -amount if change.effect == "heal" else amount
    unsaid = replace(change, name="", reason="", ruling=Ruling())
    return replace(unsaid, verdict=verdict, amount=amount, value=value)


def seen_entry(entry: Entry, campaign: Campaign) -> Entry:
    if isinstance(entry, CounterChange):
        return seen_change(entry, campaign)
    if not (isinstance(entry, RollEntry) and is_hidden_roll(entry.context, entry.line, campaign)):
        return entry
    seen = seen_roll(entry, campaign)
    return seen.entry if seen else RollEntry(entry.id, entry.time, "Hidden roll", entry.note)


def open_rolls(entries: Iterable[Entry | None], campaign: Campaign) -> Iterator[LoggedRoll | None]:
    """Replay each entry for a tally, or give None where its chance is not to be shown."""
    for rolled in map(replay, entries):
        hides = rolled and is_hidden_roll(rolled.entry.context, rolled.entry.line, campaign)
        yield None if hides else rolled
