"""Finds the hits that still wait for a defence or for damage, from what has been rolled since."""

import re
from collections.abc import Callable, Iterable

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character, NamedRoll, OwnRoll
from ..campaign.characters.traits import routine_in
from ..dice import Frozen, Outcome, Roll
from ..games import verdict_of
from ..history.entries import Entry, Refund, RollEntry
from ..history.replay import LoggedRoll
from ..history.roll_context import RollContext
from ..notation.damage_types import ANY_TYPE
from .aftermath import count_since_turn, purpose_of
from .hindrance import is_open_to
from .turns import Fight

_WHAT_WAS_ROLLED = (
    r"(?i)^.*?\bhit:.*?damage(?:,? (?:plus|or) [^.]*?damage(?: if used with two hands)?)*"
    rf"|^[^.]*?\d ?d[-+\d(). ]*{ANY_TYPE}[+-]?(?: or [-+\dd ]+{ANY_TYPE})*"
    r"|\b(?:reach|range|accuracy|rate of fire|shots|recoil):? [^ ]+(?:, ?\d)*"
)


class Hit(Frozen):
    entry: RollEntry
    attacker: Character
    attack: OwnRoll | None
    """This is None where their dice were set by hand."""
    target: Character | None
    may_be_defended: bool
    natural: int | None

    @property
    def damage(self) -> dict[str, OwnRoll]:
        return self.attacker.damage_after(self.attack) if self.attack else self.attacker.damage()

    @property
    def is_a_natural_20(self) -> bool:
        return self.natural == 20

    @property
    def defences(self) -> dict[str, OwnRoll]:
        """Return all that its target could still try, with their usual one first."""
        if not (self.target and self.may_be_defended):
            return {}
        theirs = {id: own for id, own in self.target.named().items() if own.use == "defence"}
        usual = self.target.usual("defence", theirs)
        return dict(sorted(theirs.items(), key=lambda pair: pair[0] != usual))

    def may_try(self, defence: OwnRoll, fight: Fight | None) -> bool:
        """The GM can still choose one that the rules do not offer."""
        one, is_ranged = self.target, isinstance(self.attack, NamedRoll) and self.attack.is_ranged
        has_blocked = bool(one and count_since_turn(one, "block", fight))
        is_open = is_open_to(purpose_of(defence), is_ranged=is_ranged, has_blocked=has_blocked)
        return is_open and not (one and one.has_fallen)


def hits_waiting(rolled: LoggedRoll, later: list[Entry], campaign: Campaign) -> list[Hit]:
    """`later` has the entries that follow this roll."""
    entry, context = rolled.entry, rolled.entry.context
    refunded = {each.undoes for each in later if isinstance(each, Refund)}
    steps = [each for each in later if isinstance(each, RollEntry) and each.cause == entry.id]
    dealt = {each.context.who_id for each in steps if each.success is None}
    defences = (each for each in steps if each.success is not None and each.id not in refunded)
    stopped = {each.context.against_id: each.success for each in defences}
    hits = []
    parts = rolled.roll.parts() if context.group else (rolled.roll,)
    outcomes = rolled.outcome.rolls if context.group else (rolled.outcome,)
    for member, part, outcome in zip(context.members, parts, outcomes, strict=True):
        one = campaign.character(member.who_id)
        if not one or one.id in dealt or stopped.get(one.id) or _is_no_hit(part, outcome):
            continue
        attack = one.named().get(member.own)
        if attack.use == "attack" if attack else not member.own and outcome.opposing is not None:
            is_open = outcome.opposing is None and not outcome.critical and one.id not in stopped
            target = campaign.character(context.against_id)
            natural = verdict_of(part, outcome).natural
            hits.append(Hit(entry, one, attack, target, is_open, natural))
    return hits


def _is_no_hit(roll: Roll, outcome: Outcome) -> bool:
    """A natural 1 misses though Armor Class is not known, and a contest of skill is no attack."""
    if outcome.rolls:
        return all(map(_is_no_hit, roll.parts(), outcome.rolls))
    is_by_margins = outcome.opposing is not None and outcome.margin is not None
    return outcome.success is False or is_by_margins or verdict_of(roll, outcome).natural == 1


def attackers_in(
    context: RollContext, campaign: Campaign, rolls_of: Callable[[Character], dict[str, OwnRoll]]
) -> list[Character]:
    """List those whose roll takes their turn: an attack, their usual roll, or dice set by hand."""
    found = []
    for member in context.members:
        if one := campaign.character(member.who_id):
            own, usual = one.named().get(member.own), one.usual("attack", rolls_of(one))
            found += [one] if not own or own.use == "attack" or member.own == usual else []
    return found


def victim_of(damage: RollEntry, campaign: Campaign) -> Character | None:
    victim = campaign.character(damage.context.against_id)
    return victim if victim and victim.counters else None


def rest_of_attack(one: Character, attack: OwnRoll) -> str:
    """Return what their note says of an attack after its damage, such as its paralysis."""
    name = re.escape(attack.name)
    its = re.search(rf"(?im)(?:^|[;:] ){name}(?: ?\(.*?\))?(?:[.:]|-\d+)(.*)", one.note)
    text = re.split(r"; (?=[^;]*(?:\(\d+\):|-\d+ \())", its[1])[0] if its else ""
    rest = re.sub(_WHAT_WAS_ROLLED, "", text).strip(" ,;.+")
    rest = rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest
    return f"{rest[0].upper()}{rest[1:]}." if re.search(r"[^\W\d]{3}", rest) else ""


def next_in_routine(one: Character, made: Iterable[str]) -> str:
    """Return the id of the attack that their Multiattack still calls for, after those `made`."""
    attacks = {id: own for id, own in one.named().items() if own.use == "attack"}
    names = {id: own.name.casefold().rstrip("s") for id, own in attacks.items()}
    due = [id for name in routine_in(one.note) for id in names if names[id] == name]
    for id in filter(due.__contains__, made):
        due.remove(id)
    return due[0] if due else ""
