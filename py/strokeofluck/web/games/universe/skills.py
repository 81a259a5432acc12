"""A character's own checks, alone or with others."""

from __future__ import annotations

from ....dice.errors import RollError
from ....dice.frozen import Frozen, replace
from ....dice.roll import Roll
from ....dice.several import Several
from ....games.lines import parse
from ....games.universe import UNIVERSE
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import Check
from ....table.campaign import Campaign
from ....table.characters import Character, NamedRoll
from ....table.log import Member
from ...cast import id_named, rolls_in, toggled
from ...markup import remembered
from ...session import Session
from ...state import Attempt
from .setup import UniverseSetup


class Trying(Frozen):
    """Who is chosen and their roll, looked up."""

    character: Character
    rolls: dict[str, NamedRoll]
    id: str
    others: tuple[Character, ...]

    @property
    def own(self) -> NamedRoll:
        return self.rolls[self.id]

    @property
    def may_declare_luck(self) -> bool:
        return bool(self.character.luck and self.own.skill and not self.others)

    @property
    def shared(self) -> dict[str, NamedRoll]:
        """The rolls that all of them have."""
        rolls = self.rolls.items()
        return {
            id: roll for id, roll in rolls if all(skill_id(one, roll.name) for one in self.others)
        }

    @property
    def lacking(self) -> str:
        name = self.own.name
        return next(
            (f"{one.name} has no {name}" for one in self.others if not skill_id(one, name)), ""
        )


def skill_id(one: Character, name: str) -> str:
    return id_named({id: roll for id, roll in rolls_in(UNIVERSE, one).items() if roll.skill}, name)


@remembered
def trying(setup: UniverseSetup, campaign: Campaign) -> Trying | None:
    one = campaign.playing(setup.who)
    if not (one and (rolls := rolls_in(UNIVERSE, one))):
        return None
    id = setup.own if setup.own in rolls else next(iter(rolls))
    others = tuple(filter(None, map(campaign.playing, setup.party))) if rolls[id].skill else ()
    return Trying(one, rolls, id, others)


def own_attempt(setup: UniverseSetup, now: Trying) -> Attempt:
    def roll_of(own: NamedRoll) -> Roll:
        roll = parse(own.line)
        if not (isinstance(roll, Check) and own.skill):
            return roll
        added = (setup.modifier,) if setup.modifier else ()
        return Check(roll.base, added, setup.with_luck and now.may_declare_luck)

    one, name = now.character, now.own.name
    if not now.others:
        return Attempt(roll_of(now.own), "universe", one.id, name=name, own=now.id)
    if now.lacking:
        raise RollError(f"{now.lacking}. Tap a skill that they all have.")
    skills = [(one, now.id), *((other, skill_id(other, name)) for other in now.others)]
    checks = tuple(roll_of(each.rolls_by_id()[id]) for each, id in skills)
    group = tuple(Member(each.name, each.id, id) for each, id in skills)
    return Attempt(Several(checks), "universe", name=name, group=group)


def pick(session: Session, id: str) -> None:
    """They try the skill that the last one tried, if they have it."""
    setup, rules = session.setup(UniverseSetup), session.rules(UniverseRules)
    if not (one := session.campaign.playing(id)):
        return
    last, is_showing = trying(setup, session.campaign), setup.asking(rules) == "check"
    if last and last.character is one and is_showing and not last.others:
        take_off(session, "")
        return
    same = id_named(rolls_in(UNIVERSE, one), last.own.name) if last else ""
    session.set_up(replace(setup.on("check", rules), who=id, own=same, party=()))


def choose(session: Session, id: str) -> None:
    session.set_up(replace(session.setup(UniverseSetup), own=id))
    session.close()


def join(session: Session, id: str) -> None:
    setup = session.setup(UniverseSetup)
    session.set_up(replace(setup, party=toggled(setup.party, id)))


def take_off(session: Session, _: str) -> None:
    session.set_up(replace(session.setup(UniverseSetup), who="", party=()))
