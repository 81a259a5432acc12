"""Declares what is set up on the Skills screen, and the check or contest that it stands for."""

from typing import Annotated, Self, cast

from .....campaign.characters.character import Character, OwnRoll
from .....campaign.limits import Time
from .....dice import Roll, as_one_roll, replace
from .....games.lines import parse
from .....games.universe import UNIVERSE
from .....games.universe.rolls import TARGETS, Check, SkillContest
from ....core import Attempt, Role, Session
from ....scene.places import Places, PlacesSetup, rolls_for_game
from ..setup import still_stands, time_to_declare

MODIFIERS = range(-20, 21)
_UNSEEN = ("stealth", "sneak", "hide", "camouflage", "shadowing")
Modifier = Annotated[int, MODIFIERS]


class SkillsSetup(PlacesSetup):
    screen = "skills"

    target: Annotated[int, TARGETS] = 12
    """This is for when no character's own skill is chosen."""
    modifier: Modifier = 0
    opposing: Annotated[int, range(TARGETS.stop)] = 0
    """This is likewise for the other side of a contest. With 0 it makes no roll."""
    opposing_modifier: Modifier = 0
    luck_declared: Time = 0
    """Luck was declared then for `luck_for`, or with 0 it was not."""
    luck_for: Role = "actor"

    def rolls_of(self, one: Character) -> dict[str, OwnRoll]:
        return rolls_for_game(UNIVERSE, one)

    def after_change_of(self, role: Role) -> Self:
        if role == "actor":
            return replace(self, modifier=0, opposing_modifier=0, luck_declared=0)
        return replace(self.after_choice_by(role), opposing=0)

    def after_choice_by(self, role: Role) -> Self:
        setup = replace(self, opposing=0) if role == "opponent" else self
        return replace(setup, luck_declared=0) if role == self.luck_for else setup

    def opposed_by(self, own: OwnRoll) -> str:
        return "" if own.use else "Per" if own.name.casefold() in _UNSEEN else own.name

    def defence(self, attack: OwnRoll, own: OwnRoll) -> Roll | None:
        is_a_check = isinstance(attack.roll, Check) and isinstance(own.roll, Check)
        return _own_check(own, self.opposing_modifier, with_luck=False) if is_a_check else None


def _check(base: int, *modifiers: int, with_luck: bool) -> Check:
    return Check(base, tuple(filter(None, modifiers)), with_luck)


def _own_check(own: OwnRoll, modifier: int, *, with_luck: bool) -> Roll:
    """A defence that comes to less than 3 is rolled at 3. Any other check is then refused."""
    roll = parse(own.line)
    if not isinstance(roll, Check):
        return roll
    if own.use == "defence" and roll.target + modifier < TARGETS[0]:
        return Check(TARGETS[0], with_luck=with_luck)
    return _check(roll.base, *roll.modifiers, modifier, with_luck=with_luck or roll.with_luck)


def opposing_skill(places: Places) -> OwnRoll | None:
    """A defence follows an attack, and so makes no contest with one."""
    ours, theirs = places.actor.own, places.opponent.own
    return None if ours and theirs and (ours.use, theirs.use) == ("attack", "defence") else theirs


def may_declare_luck(places: Places, role: Role) -> bool:
    place = places.of(role)
    if places.actor.is_group:
        return False
    return bool(place.character.luck) if place.character and place.own else True


def declared_for(session: Session, places: Places) -> Role | None:
    setup = session.setup_of(SkillsSetup)
    stands = still_stands(session, setup.luck_declared) and may_declare_luck(places, setup.luck_for)
    return setup.luck_for if stands else None


def current_attempt(setup: SkillsSetup, places: Places, lucky: Role | None) -> Attempt:
    theirs: Roll | None = None
    if own := opposing_skill(places):
        theirs = _own_check(own, setup.opposing_modifier, with_luck=lucky == "opponent")
    elif setup.opposing and not places.opponent.offered:
        theirs = _check(setup.opposing, setup.opposing_modifier, with_luck=lucky == "opponent")

    def opposed(roll: Roll) -> Roll:
        is_contest = isinstance(roll, Check) and isinstance(theirs, Check)
        return SkillContest(cast("Check", roll), cast("Check", theirs)) if is_contest else roll

    if places.actor.offered:
        rolls, context = places.each_actor(
            lambda own: opposed(_own_check(own, setup.modifier, with_luck=lucky == "actor")),
            is_opposed=theirs is not None,
        )
    else:
        rolls = [opposed(_check(setup.target, setup.modifier, with_luck=lucky == "actor"))]
        context = places.context(is_opposed=theirs is not None)
    owner = context.against_id if lucky == "opponent" and context.against_own else None
    return Attempt(as_one_roll(rolls), "skills", context, owner=owner)


def holding_roll(session: Session, places: Places, roll: Roll) -> SkillsSetup | None:
    """Whoever is in `places` rolls at those targets, by a modifier to their skill."""
    setup = replace(session.setup_of(SkillsSetup), opposing=0, opposing_modifier=0, luck_declared=0)
    sides: dict[Role, Check]
    if isinstance(roll, SkillContest) and not (roll.first.with_luck and roll.second.with_luck):
        sides = {"actor": roll.first, "opponent": roll.second}
    elif isinstance(roll, Check) and not places.opponent.own:
        sides = {"actor": roll}
    else:
        return None
    for role, check in sides.items():
        place = places.of(role)
        own = place.own.roll if place.own else None
        base = own.target if isinstance(own, Check) else check.base
        fits = own or (len(check.modifiers) < 2 and base in TARGETS)
        if place.is_group or not fits or check.target - base not in MODIFIERS:
            return None
        number = "target" if role == "actor" else "opposing"
        added = "modifier" if role == "actor" else "opposing_modifier"
        setup = replace(setup, **{added: check.target - base}, **({} if own else {number: base}))
        if check.with_luck:
            setup = replace(setup, luck_declared=time_to_declare(session), luck_for=role)
    return setup


def change_modifier(session: Session, field_and_step: str) -> None:
    (name, by), setup = field_and_step.split(), session.setup_of(SkillsSetup)
    if (modifier := getattr(setup, name) + int(by)) in MODIFIERS:
        session.change_setup(replace(setup, **{name: modifier}))
