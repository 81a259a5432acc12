"""Declares what is set up on the Meddlers screen, and the dice that it stands for now."""

from typing import Annotated, Literal, Self

from ....campaign.characters import character
from ....dice import Frozen, Roll, RollError, replace
from ....games.lines import home_game
from ....games.meddlers import MEDDLERS
from ....games.meddlers.pools import D4, Pool
from ....games.meddlers.rolls import Contest, GroupContest, OnePool
from ....words.numbers import signed
from ...core import Attempt, Role, Session
from ...scene.places import PlaceInPlay, Places, PlacesSetup, places_of, rolls_for_game

SideName = Literal["aggressor", "opposing", "damage"]
SIDE_NAMES: tuple[SideName, ...] = ("aggressor", "opposing", "damage")
SIDE_OF: dict[Role, SideName] = {"actor": "aggressor", "opponent": "opposing"}
ROLL_KINDS = {"contest": "Contest", "pool": "One pool", "damage": "Damage"}
TITLES = {"aggressor": "Acting", "opposing": "Opposing", "damage": "Damage"}
RESULTS = range(1, 101)
WANTED = range(1, 100)
MORE_DICE = range(-20, 21)


class OneRollChange(Frozen):
    """Holds what the user set in place of a character's own numbers."""

    count: character.DiceCount | None = None
    sides: character.Sides | None = None


class SideSetup(Frozen):
    count: character.DiceCount = 2
    """This, `sides` and `modifier` are the dice for when no character's pool is here."""
    sides: character.Sides = D4
    modifier: character.DamageModifier = 0
    is_counted: bool = False
    """If true, `count` was tapped for whoever is here, and is not left from someone else."""
    change: OneRollChange = OneRollChange()
    known: bool = False
    result: Annotated[int, RESULTS] = 4
    used: bool = False
    """That result has been played, so it does not pass to whoever takes this side next."""

    def for_someone_else(self) -> "SideSetup":
        known = self.known and not self.used
        return replace(self, is_counted=False, change=OneRollChange(), known=known)


class MeddlersSetup(PlacesSetup):
    screen = "meddlers"
    opponent_always_rolls = True

    kind: Literal["contest", "pool", "damage"] = "contest"
    aggressor: SideSetup = SideSetup(3)
    opposing: SideSetup = SideSetup()
    damage: SideSetup = SideSetup()
    """These dice are nobody's. A character's own damage rolls at once."""
    more_dice: Annotated[int, MORE_DICE] = 0
    """Each of a group has this many more, for one roll."""
    wanted: Annotated[int, WANTED] = 50
    """The Odds screen finds a difficulty for this chance, in percent."""

    def side(self, name: SideName) -> SideSetup:
        side: SideSetup = getattr(self, name)
        return side

    def in_play(self, places: Places, name: SideName) -> "SideInPlay":
        theirs = {"aggressor": places.actor, "opposing": places.opponent}
        return SideInPlay(name, self.side(name), theirs.get(name, PlaceInPlay("actor")))

    def acting(self, places: Places) -> "SideInPlay":
        return self.in_play(places, "damage" if self.kind == "damage" else "aggressor")

    def with_side(self, name: SideName, **changes: object) -> Self:
        return replace(self, **{name: replace(self.side(name), **changes)})

    def rolls_of(self, one: character.Character) -> dict[str, character.OwnRoll]:
        return {**one.pools_by_id(damage=False)}

    def other_rolls_of(self, one: character.Character) -> dict[str, character.OwnRoll]:
        return rolls_for_game(MEDDLERS, one)

    def cast(self, everyone: tuple[character.Character, ...]) -> tuple[character.Character, ...]:
        """Characters with no rolls for any screen are played here, with dice that are tapped."""
        rolls = (own for one in everyone for own in one.rolls if not own.damage)
        is_elsewhere = any(home_game(own.line) is not MEDDLERS for own in rolls)
        return super().cast(everyone) if is_elsewhere else everyone

    @property
    def has_opponent(self) -> bool:
        return self.kind == "contest"

    def after_change_of(self, role: Role) -> Self:
        setup = self.with_side("opposing", change=OneRollChange())
        setup = replace(setup, **{SIDE_OF[role]: setup.side(SIDE_OF[role]).for_someone_else()})
        kind = "contest" if self.kind == "damage" else self.kind
        return replace(setup, more_dice=0, kind=kind) if role == "actor" else setup

    def after_choice_by(self, role: Role) -> Self:
        setup = self.with_side(SIDE_OF[role], change=OneRollChange(), known=False)
        return replace(setup, kind="contest") if self.kind == "damage" else setup

    def for_a_turn(self) -> Self:
        setup = replace(self, kind="contest").with_side("aggressor", known=False)
        return setup.with_side("opposing", known=False)

    def swapped(self) -> Self:
        sides = self.opposing, self.aggressor
        ours, theirs = (replace(x.for_someone_else(), is_counted=x.is_counted) for x in sides)
        return replace(self, aggressor=ours, opposing=theirs, more_dice=0)


class SideInPlay(Frozen):
    name: SideName
    side: SideSetup
    place: PlaceInPlay

    @property
    def title(self) -> str:
        return TITLES[self.name]

    @property
    def saved(self) -> character.NamedPool | None:
        own = self.place.own
        return own if isinstance(own, character.NamedPool) else None

    @property
    def dice(self) -> character.NamedPool | None:
        """Return None until dice are tapped for a character who has no pools or has gone."""
        side, change = self.side, self.side.change
        if saved := self.saved:
            count, sides = change.count or saved.count, change.sides or saved.sides
            return replace(saved, count=count, sides=sides)
        if (self.place.characters or self.place.is_gap) and not side.is_counted:
            return None
        return character.NamedPool("", side.count, side.sides, self.name == "damage", side.modifier)

    @property
    def change_in_words(self) -> str:
        """Say what stands in for their saved pool, or for a hidden one how it differs."""
        if not (self.dice and self.dice != self.saved):
            return ""
        if self.saved and self.place.is_hidden:
            return signed(self.dice.count - self.saved.count)
        return self.dice.dice

    def dice_to_roll(self) -> character.NamedPool:
        if dice := self.dice:
            return dice
        if one := self.place.character:
            raise RollError(f"Tap how many dice {one.name} rolls.")
        raise RollError(f"Tap who is {self.title.lower()}, or how many dice they roll.")

    def in_contest(self) -> Pool | int:
        return self.side.result if self.side.known else self.dice_to_roll().pool


def setup_and_places(session: Session) -> tuple[MeddlersSetup, Places]:
    return session.setup_of(MeddlersSetup), places_of(session, MeddlersSetup)


def current_attempt(setup: MeddlersSetup, places: Places) -> Attempt:
    actor = setup.acting(places)
    if setup.kind == "damage":
        return Attempt(actor.dice_to_roll().damage_roll, "meddlers")
    other = setup.in_play(places, "opposing")
    context = places.context(is_opposed=True)

    def pool_of(own: character.OwnRoll) -> Pool:
        assert isinstance(own, character.NamedPool)
        return Pool(own.count + setup.more_dice * places.actor.is_group, own.sides)

    if actor.place.rollers or actor.place.is_group:
        pools, context = places.each_actor(pool_of, is_opposed=True)
    roll: Roll
    if setup.kind == "pool":
        roll = OnePool(actor.dice_to_roll().pool)
    elif not actor.place.is_group:
        roll = Contest(actor.in_contest(), other.in_contest())
    elif pools[1:]:
        roll = GroupContest(tuple(pools), other.in_contest())
    else:
        roll = Contest(pools[0], other.in_contest())
    return Attempt(roll, "meddlers", context)
