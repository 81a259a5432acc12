"""Declares what is set up on the Meddlers screen, and the dice that it stands for now."""

from typing import Annotated, Literal

from ....campaign.campaign import Campaign
from ....campaign.characters import Character, DamageModifier, DiceCount, NamedPool, Sides
from ....campaign.entries import RollContext
from ....campaign.limits import Reference
from ....dice.errors import RollError
from ....dice.frozen import Frozen, fields_of, replace
from ....games.meddlers.pools import D4, Pool
from ....games.meddlers.rolls import Contest, OnePool
from ...core.attempt import Attempt
from ...core.markup import memoize_last
from ...parts.character_buttons import id_named

Role = Literal["aggressor", "opposing", "damage"]
ROLES: tuple[Role, ...] = ("aggressor", "opposing", "damage")
ROLL_KINDS = {"contest": "Contest", "pool": "One pool", "damage": "Damage"}
TITLES = {"aggressor": "Aggressor", "opposing": "Opposing", "damage": "Damage"}
RESULTS = range(1, 101)
WANTED = range(1, 100)
_USUAL = {"aggressor": ("attack",), "opposing": ("defence", "defense"), "damage": ()}


class OneRollChange(Frozen):
    """Holds what the user set in place of a character's own numbers."""

    count: DiceCount | None = None
    sides: Sides | None = None
    modifier: DamageModifier | None = None


class SideSetup(Frozen):
    count: DiceCount = 2
    """This, `sides` and `modifier` are the dice for when no character is here."""
    sides: Sides = D4
    modifier: DamageModifier = 0
    who: Reference = ""
    pool: Reference = ""
    change: OneRollChange = OneRollChange()
    known: bool = False
    result: Annotated[int, RESULTS] = 4
    used: bool = False
    """That result has been played, so it does not pass to whoever takes this side next."""


class MeddlersSetup(Frozen):
    kind: Literal["contest", "pool", "damage"] = "contest"
    aggressor: SideSetup = SideSetup(3)
    opposing: SideSetup = SideSetup()
    damage: SideSetup = SideSetup()
    """Its character is the aggressor, if they have damage of their own."""
    picking: Literal["aggressor", "opposing"] = "aggressor"
    taken_over: bool = False
    """If true, the aggressor's pool was not chosen, but is the one that the last aggressor used."""
    party: tuple[Reference, ...] = ()
    """These characters act together with the aggressor, each with their pool of the same name."""
    wanted: Annotated[int, WANTED] = 50
    """The Odds screen finds a difficulty for this chance, in percent."""

    def side(self, role: Role) -> SideSetup:
        side: SideSetup = getattr(self, role)
        return side

    def with_side(self, role: Role, **changes: object) -> "MeddlersSetup":
        return replace(self, **{role: replace(self.side(role), **changes)})


class SideInPlay(Frozen):
    role: Role
    side: SideSetup
    dice: NamedPool | None
    """This is None until dice are set for a character who has no pools or has been deleted."""
    character: Character | None = None
    pool: str = ""
    saved: NamedPool | None = None

    @property
    def who_id(self) -> str:
        return self.character.id if self.character else ""

    def dice_to_roll(self) -> NamedPool:
        if self.dice is None:
            whose = self.character.name if self.character else f"the {self.role} side"
            raise RollError(f"Tap how many dice {whose} rolls.")
        return self.dice

    def in_contest(self) -> Pool | int:
        return self.side.result if self.side.known else self.dice_to_roll().pool


def usual_pool(character: Character, role: Role) -> str:
    """Return their attack or defence, or else their first pool, or "" if they have none."""
    pools = character.pools_by_id(damage=role == "damage")
    named = [id for id, pool in pools.items() if pool.name.casefold() in _USUAL[role]]
    return next(iter([*named, *pools]), "")


def pool_named(character: Character, name: str) -> str:
    return id_named(character.pools_by_id(damage=False), name)


def side_in_play(setup: MeddlersSetup, role: Role, campaign: Campaign) -> SideInPlay:
    return sides_in_play(setup, campaign)[role]


@memoize_last
def sides_in_play(setup: MeddlersSetup, campaign: Campaign) -> dict[Role, SideInPlay]:
    return {role: _look_up_side(setup, role, campaign) for role in ROLES}


def _look_up_side(setup: MeddlersSetup, role: Role, campaign: Campaign) -> SideInPlay:
    side, is_damage = setup.side(role), role == "damage"
    who = setup.aggressor.who if is_damage else side.who
    character = campaign.character_in_play(who)
    pools = character.pools_by_id(damage=is_damage) if character else {}
    own = NamedPool("", side.count, side.sides, is_damage, side.modifier)
    if not who or (is_damage and not pools):
        return SideInPlay(role, side, own)
    changes = {name: value for name, value in fields_of(side.change).items() if value is not None}
    if not (character and pools):
        return SideInPlay(
            role, side, replace(own, **changes) if side.change.count else None, character
        )
    id = side.pool if side.pool in pools else usual_pool(character, role)
    return SideInPlay(role, side, replace(pools[id], **changes), character, id, pools[id])


def next_side(setup: MeddlersSetup, campaign: Campaign) -> Role:
    """Return the side that the next character tapped takes. A deleted opponent leaves a gap."""
    if setup.kind != "contest":
        return "aggressor"
    gap = setup.opposing.who and not campaign.character_in_play(setup.opposing.who)
    return "opposing" if gap and campaign.character_in_play(setup.aggressor.who) else setup.picking


def single_attempt(setup: MeddlersSetup, campaign: Campaign) -> Attempt:
    actor = side_in_play(setup, "damage" if setup.kind == "damage" else "aggressor", campaign)
    name = actor.saved.name if actor.saved else ""
    context = RollContext(who_id=actor.who_id, name=name, own=actor.pool)
    if setup.kind == "contest":
        other = side_in_play(setup, "opposing", campaign)
        contest = Contest(actor.in_contest(), other.in_contest())
        return Attempt(contest, "meddlers", replace(context, against_id=other.who_id))
    dice = actor.dice_to_roll()
    return Attempt(dice.damage_roll if dice.damage else OnePool(dice.pool), "meddlers", context)
