"""Sets up a character's own checks, alone or with others."""

from __future__ import annotations

from ....campaign.campaign import Campaign
from ....campaign.characters import Character, NamedRoll
from ....campaign.entries import Member, RollContext
from ....dice.errors import RollError
from ....dice.frozen import Frozen, replace
from ....dice.roll import Roll
from ....dice.several import Several
from ....games.lines import parse
from ....games.universe import UNIVERSE
from ....games.universe.house_rules import UniverseRules
from ....games.universe.rolls import Check
from ...core.attempt import Attempt
from ...core.markup import memoize_last
from ...core.session import Session
from ...parts.character_buttons import id_named, rolls_for_game, toggled
from .setup import UniverseSetup


class ChosenSkill(Frozen):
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
    return id_named(
        {id: roll for id, roll in rolls_for_game(UNIVERSE, one).items() if roll.skill}, name
    )


@memoize_last
def chosen_skill(setup: UniverseSetup, campaign: Campaign) -> ChosenSkill | None:
    one = campaign.character_in_play(setup.who)
    if not (one and (rolls := rolls_for_game(UNIVERSE, one))):
        return None
    id = setup.own if setup.own in rolls else next(iter(rolls))
    others = (
        tuple(filter(None, map(campaign.character_in_play, setup.party))) if rolls[id].skill else ()
    )
    return ChosenSkill(one, rolls, id, others)


def own_attempt(setup: UniverseSetup, now: ChosenSkill) -> Attempt:
    def roll_of(own: NamedRoll) -> Roll:
        roll = parse(own.line)
        if not (isinstance(roll, Check) and own.skill):
            return roll
        added = (setup.modifier,) if setup.modifier else ()
        return Check(roll.base, added, setup.with_luck and now.may_declare_luck)

    one, name = now.character, now.own.name
    if not now.others:
        return Attempt(
            roll_of(now.own), "universe", RollContext(who_id=one.id, name=name, own=now.id)
        )
    if now.lacking:
        raise RollError(f"{now.lacking}. Tap a skill that they all have.")
    skills = [(one, now.id), *((other, skill_id(other, name)) for other in now.others)]
    checks = tuple(roll_of(each.rolls_by_id()[id]) for each, id in skills)
    group = tuple(Member(each.name, each.id, id) for each, id in skills)
    return Attempt(Several(checks), "universe", RollContext(name=name, group=group))


def pick(session: Session, id: str) -> None:
    """Choose a character, who tries the skill that the last one tried if they have it."""
    setup, rules = session.setup_of(UniverseSetup), session.rules(UniverseRules)
    if not (one := session.campaign.character_in_play(id)):
        return
    last, is_showing = chosen_skill(setup, session.campaign), setup.asking(rules) == "check"
    if last and last.character is one and is_showing and not last.others:
        clear_character(session, "")
        return
    same = id_named(rolls_for_game(UNIVERSE, one), last.own.name) if last else ""
    session.change_setup(replace(setup.on("check", rules), who=id, own=same, party=()))


def choose(session: Session, id: str) -> None:
    session.change_setup(replace(session.setup_of(UniverseSetup), own=id))
    session.close()


def toggle_member(session: Session, id: str) -> None:
    setup = session.setup_of(UniverseSetup)
    session.change_setup(replace(setup, party=toggled(setup.party, id)))


def clear_character(session: Session, _: str) -> None:
    session.change_setup(replace(session.setup_of(UniverseSetup), who="", party=()))
