"""Follows a character through their wounds: what each leads to, and which HT roll is due."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import cast, get_args

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character, NamedRoll, OwnRoll, id_named
from ..campaign.characters.consequences import Consequence, HealthRoll, is_stunned_after
from ..campaign.characters.counters import FATIGUE, Counter
from ..campaign.edits import Edit, change_characters
from ..campaign.limits import TIME_DIGITS
from ..campaign.lists import by_id
from ..dice import fields_of, replace
from ..history.entries import CounterChange, RollEntry
from ..history.replay import replay
from ..history.roll_context import DEFENCES, Purpose
from . import hindrance
from .hindrance import Condition
from .turns import Fight

_HEALTH_ROLLS = get_args(HealthRoll)
_NEVER_SHOCKED = ("st", "ht", "will", "per", "willpower", "perception", "fright check")
_OF_A_TURN = ("shock", "parry", "block")
_TURNS_KEPT = 4


@lru_cache(maxsize=512)
def purpose_of(own: OwnRoll) -> Purpose:
    if own.use == "defence":
        named = re.search(r"\b(dodg|parr|block)", own.name.casefold())
        kinds = (each for each in DEFENCES if named and each.startswith(named[1]))
        return next(kinds, "defence")
    return own.use or ("attribute" if own.name.casefold() in _NEVER_SHOCKED else "")


def checks_of(one: Character) -> dict[str, NamedRoll]:
    return {id: own for id, own in one.rolls_by_id().items() if own.level}


def is_hindered(one: Character, campaign: Campaign) -> bool:
    """Say whether the rules on what follows a wound apply to them."""
    checks = checks_of(one) if fields_of(campaign.settings)["wounds_hinder"] else {}
    has_a_defence = any(purpose_of(each) in DEFENCES[:3] for each in checks.values())
    return has_a_defence or bool(id_named(checks, "HT"))


def health_check(one: Character, campaign: Campaign) -> str:
    """Return the id of their HT check, if they make HT rolls."""
    return id_named(checks_of(one), "HT") if is_hindered(one, campaign) else ""


def count_since_turn(one: Character, kind: str, fight: Fight | None) -> int:
    turn = fight.latest_turn(one.id) if fight else None
    return sum((each.kind, each.turn) == (kind, turn) for each in one.consequences)


def condition_of(one: Character, fight: Fight | None, *, is_their_turn: bool) -> Condition:
    hp = next((each for each in one.counters[:1] if each.full), Counter("", 1, 1))
    fp = by_id(one.counters).get(one.counter_named(*FATIGUE))
    last = fight.now.round - 1 if fight and is_their_turn else None
    lost = sum(x.amount for x in one.consequences if (x.kind, x.turn) == ("shock", last))
    is_tired = bool(fp and fp.full and hindrance.is_low(fp.value, fp.full))
    is_stunned, parries = is_stunned_after(one.consequences), count_since_turn(one, "parry", fight)
    is_tough = one.has_high_pain_threshold
    return Condition(hp.value, hp.full or 1, lost, is_tired, is_stunned, parries, is_tough)


def follows_change(
    was: Character, change: CounterChange, campaign: Campaign, fight: Fight | None
) -> list[Consequence]:
    """Return what comes of a change to their first counter."""
    before, full, id = was.counters[0].value, was.counters[0].full, change.id
    after, has_ht = before - change.value, health_check(was, campaign)
    if not full or change.value <= 0:
        is_healed = change.value < 0 < after and was.standing and not change.undoes
        return [Consequence("healing", id)] if is_healed else []
    found, stays_up = [], hindrance.stays_up_at_0(before, is_foe=was.foe, has_ht=bool(has_ht))
    if after <= 0 and not was.has_fallen and (stays_up or was.standing):
        found.append(Consequence("wound", id, "up" if stays_up else "fell"))
    if change.undoes or was.standing == "died" or not is_hindered(was, campaign):
        return found
    if hindrance.is_killed(after, full):
        return [Consequence("death", id, "died")]
    if fight and was.id in fight.order:
        found.append(Consequence("shock", id, turn=fight.latest_turn(was.id), amount=change.value))
    if has_ht and after <= 0 and not (stays_up or was.has_fallen):
        found.append(Consequence("staying up", id))
    due = hindrance.rolls_after_wound(before, after, full) if has_ht else []
    return found + [Consequence(each, id) for each in due]


def with_consequences(one: Character, more: Sequence[Consequence], undone: str = "") -> Character:
    """Add some, and drop those of a change that is undone, and those that can no longer count."""
    latest = max((each.turn for each in more), default=0)
    standing = (each for each in one.consequences if each.cause != undone or not undone)
    kept = [x for x in standing if x.kind not in _OF_A_TURN or x.turn > latest - _TURNS_KEPT]
    return replace(one, consequences=(*kept, *more))


def after_a_fight(one: Character, *, ends_stun: bool = True) -> Character:
    """Only whether they stand outlasts it."""
    if not one.consequences:
        return one
    lasting = ("up", "fell", "died") if one.standing else ()
    outlasting = (x for x in one.consequences if x.result in lasting or x.kind == "healing")
    kept = [replace(each, turn=0) for each in outlasting if lasting]
    if is_stunned_after(one.consequences) and not ends_stun:
        kept.append(Consequence("ruling", result="stunned"))
    return replace(one, consequences=tuple(kept))


def due_after_wounds(one: Character, since: str) -> Consequence | None:
    """Return their next HT roll for the wounds since this entry. The fallen make few."""
    wanted = {"died": (), "fell": ("staying up",) if one.foe else ("death",)}
    now = condition_of(one, None, is_their_turn=False)
    # Healing, or undoing another wound, can lift them clear before they roll.
    is_clear = {"staying up": now.hp > 0, "death": now.hp > -now.full_hp}
    kinds = [x for x in wanted.get(one.standing, _HEALTH_ROLLS) if not is_clear.get(x)]
    waiting = (each for each in one.consequences if each.kind in kinds and not each.result)
    return next((x for x in waiting if x.cause[:TIME_DIGITS] >= since[:TIME_DIGITS]), None)


def with_rolls_made(more: list[Consequence], earlier: Iterable[Consequence]) -> list[Consequence]:
    """When a wound is changed, each HT roll that it still calls for keeps its `earlier` result."""
    waiting, made = list(more), list[Consequence]()
    for each in earlier:
        due = next((x for x in waiting if x.kind == each.kind and not x.result), None)
        if each.result and (due or (each.kind == "recovery" and is_stunned_after(made))):
            made.append(replace(each, cause=more[0].cause))
            waiting.remove(due) if due else None
    return waiting + made


def due_on_turn(one: Character, fight: Fight, campaign: Campaign) -> HealthRoll | None:
    if one.id != fight.now.who or not one.consequences or not health_check(one, campaign):
        return None
    now = condition_of(one, fight, is_their_turn=True)
    rolls = () if one.has_fallen else hindrance.rolls_before_turn(now.hp, is_stunned=now.is_stunned)
    return next((each for each in rolls if not count_since_turn(one, each, fight)), None)


def follows_check(
    entry: RollEntry, campaign: Campaign, fight: Fight | None, *, is_again: bool
) -> list[Edit]:
    """Count a parry or a block, or settle an HT roll. Luck makes one of those again."""
    kind, one = entry.context.purpose, campaign.character(entry.context.who_id)
    turn = fight.latest_turn(entry.context.who_id) if fight else 0
    if one and kind in ("parry", "block") and fight and not is_again and is_hindered(one, campaign):
        counted = partial(with_consequences, more=[Consequence(kind, turn=turn)])
        return [change_characters(counted, one.id)]
    if not (one and kind in _HEALTH_ROLLS and (rolled := replay(entry))):
        return []
    kind = cast("HealthRoll", kind)
    made = Consequence(kind, entry.cause, hindrance.result_of(kind, rolled.outcome), turn)
    return [change_characters(partial(_settled, made, is_again), one.id)]


def _settled(made: Consequence, is_again: bool, one: Character) -> Character:
    """An HT roll stands or falls with the wound that brought it about."""
    every, state = list(one.consequences), "stunned" if made.kind == "recovery" else "up"
    alike = (x for x in reversed(every) if (x.kind, bool(x.result)) == (made.kind, is_again))
    was = next((x for x in alike if x.cause == made.cause or (is_again and not made.cause)), None)
    every.remove(was) if was else None
    cause = was or next((x for x in reversed(every) if x.result == state), made)
    return replace(one, consequences=(*every, replace(made, cause=made.cause or cause.cause)))


def states_of(one: Character, fight: Fight | None) -> tuple[str, ...]:
    """Word what shows beside their name."""
    is_stunned = one.consequences and is_stunned_after(one.consequences) and not one.has_fallen
    ruled = ["dead"] if one.standing == "died" else ["stunned"] * bool(is_stunned)
    return tuple(dict.fromkeys((*ruled, *one.marks, *(fight.marks_on(one.id) if fight else ()))))
