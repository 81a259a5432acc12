"""Looks up who is in the two places, and which of their rolls each would make."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Self, TypeVar

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character, OwnRoll, id_named
from ...campaign.characters.consequences import is_stunned_after
from ...campaign.characters.rollers import Member
from ...dice import Frozen, Roll, RollError, replace
from ...games.base import Game
from ...games.lines import home_game
from ...history.players_view import is_hidden, seen_character
from ...history.roll_context import RollContext
from ..core import Choice, Role, Scene, Session, memoize_last

ROLES: tuple[Role, ...] = ("actor", "opponent")
TOO_HARD = "too hard to try"
_Ids = tuple[str, ...]
_Made = TypeVar("_Made")


class PlacesSetup(Frozen):
    """A game's set-up derives from this to have characters on its screen."""

    screen = ""
    opponent_always_rolls = False

    def rolls_of(self, one: Character) -> dict[str, OwnRoll]:
        """Return their rolls that this screen's keys can choose."""
        raise NotImplementedError

    def other_rolls_of(self, one: Character) -> dict[str, OwnRoll]:
        """Return their lines of this game that its keys cannot show."""
        return {}

    def cast(self, everyone: tuple[Character, ...]) -> tuple[Character, ...]:
        """Return who has a button on this screen: all of those in play, or none."""
        return everyone if any(map(self.rolls_of, everyone)) else ()

    @property
    def shows_cast(self) -> bool:
        return True

    @property
    def has_opponent(self) -> bool:
        return True

    def after_change_of(self, role: Role) -> Self:
        """Drop what was set for whoever has left this place. A new actor ends every modifier."""
        return self

    def after_choice_by(self, role: Role) -> Self:
        """Drop what stood in for this place's own roll, now that one has been tapped."""
        return self

    def for_a_turn(self) -> Self:
        return self

    def swapped(self) -> Self:
        return self.after_change_of("actor").after_change_of("opponent")

    def opposed_by(self, own: OwnRoll) -> str:
        """Name the roll with which someone usually opposes a group that makes this one."""
        return ""

    def defence(self, attack: OwnRoll, own: OwnRoll) -> Roll | None:
        """Return the roll by which this defence could stop that attack, if this game has one."""
        return None


class Roller(Frozen):
    character: Character
    id: str
    own: OwnRoll
    is_hidden: bool

    @property
    def key(self) -> str:
        return f"{self.character.id} {self.id}"

    @property
    def seen_dice(self) -> str:
        return "" if self.is_hidden else self.own.dice


class PlaceInPlay(Frozen):
    role: Role
    characters: tuple[Character, ...] = ()
    rollers: tuple[Roller, ...] = ()
    """These are the characters who have the chosen roll."""
    offered: tuple[Roller, ...] = ()
    """This has each roll that could be chosen, and for a group one of each name."""
    is_gap: bool = False
    """If true, whoever was here has gone, or someone has yet to be tapped."""
    lately: tuple[str, ...] = ()
    seen: Character | None = None
    """This is `character` as the players may see them."""

    @property
    def is_hidden(self) -> bool:
        return any(each.is_hidden for each in self.rollers)

    @property
    def is_group(self) -> bool:
        return len(self.characters) > 1

    @property
    def character(self) -> Character | None:
        return self.characters[0] if len(self.characters) == 1 else None

    @property
    def own(self) -> OwnRoll | None:
        """Return the chosen roll, or for a group that of its first who has it."""
        return self.rollers[0].own if self.rollers else None

    @property
    def roll_name(self) -> str:
        names = {each.own.name.casefold() for each in self.rollers}
        return "Attack" if len(names) > 1 else self.own.name if self.own else ""


class Places(Frozen):
    cast: tuple[Character, ...]
    """These have buttons, and are as the players may see them."""
    actor: PlaceInPlay
    opponent: PlaceInPlay
    marker: Role
    is_a_fight: bool = False

    @property
    def is_solo(self) -> bool:
        return len(self.cast) == 1 and bool(self.actor.offered) and not self.is_a_fight

    def of(self, role: Role) -> PlaceInPlay:
        return self.actor if role == "actor" else self.opponent

    def context(self, *, is_opposed: bool) -> RollContext:
        """Name both places, for an actor who has no roll of their own."""
        one, other = self.actor.character, self.opponent.character
        theirs = self.opponent.rollers[0].id if is_opposed and self.opponent.rollers else ""
        return RollContext(one.id if one else "", other.id if other else "", against_own=theirs)

    def each_actor(
        self, make: Callable[[OwnRoll], _Made], *, is_opposed: bool
    ) -> tuple[list[_Made], RollContext]:
        """Make each actor's roll. Any of a group who lacks it, or is refused, sits it out."""
        made, members = [], []
        sat_out = {one.name: f"no {self.actor.roll_name}" for one in self.actor.characters}
        refusal = RollError("None of the group has that roll. Tap another.")
        for each in self.actor.rollers:
            is_stunned = self.actor.is_group and is_stunned_after(each.character.consequences)
            if is_stunned and each.own.use == "attack":
                sat_out[each.character.name] = "stunned"
                continue
            try:
                made.append(make(each.own))
                members.append(Member(each.character.name, each.character.id, each.id))
                sat_out.pop(each.character.name, None)
            except RollError as theirs:
                sat_out[each.character.name] = TOO_HARD
                why = f"{each.character.name} cannot attempt {each.own.name} with that modifier."
                refusal = RollError(why) if each.is_hidden else theirs
        if not members:
            raise refusal
        context = replace(self.context(is_opposed=is_opposed), name=self.actor.roll_name)
        return made, context.made_by(members, sat_out)


def places_of(session: Session, kind: type[PlacesSetup]) -> Places:
    play, among = session.play, session.play.fight.order if session.play.fight else ()
    return _memoized(kind.screen)(session.setup_of(kind), play.scene, session.campaign, among)


def places_setups(session: Session) -> dict[str, PlacesSetup]:
    setups = session.play.setups.values()
    return {each.screen: each for each in setups if isinstance(each, PlacesSetup)}


def places_on_screen(session: Session) -> tuple[PlacesSetup, Places] | None:
    setup = places_setups(session).get(session.play.game)
    return (setup, places_of(session, type(setup))) if setup else None


_game_of = lru_cache(maxsize=256)(home_game)


def rolls_for_game(game: Game[Any], one: Character) -> dict[str, OwnRoll]:
    rolls = one.rolls_by_id().items()
    return {id: own for id, own in rolls if _game_of(own.line) is game and not own.damage}


def cast_of(kind: type[PlacesSetup], campaign: Campaign, among: _Ids) -> tuple[Character, ...]:
    return _memoized_cast(kind.screen)(kind, campaign, among)


@cache
def _memoized_cast(_screen: str) -> Callable[..., tuple[Character, ...]]:
    def cast(kind: type[PlacesSetup], campaign: Campaign, among: _Ids) -> tuple[Character, ...]:
        present = kind().cast(campaign.in_play_among(among))
        return tuple([seen_character(one, campaign) for one in present])

    return memoize_last(cast)


@cache
def _memoized(_screen: str) -> Callable[[PlacesSetup, Scene, Campaign, _Ids], Places]:
    return memoize_last(_look_up)


def _look_up(setup: PlacesSetup, scene: Scene, campaign: Campaign, among: _Ids) -> Places:
    cast = cast_of(type(setup), campaign, among) if setup.shows_cast else ()
    actor, opponent = PlaceInPlay("actor"), PlaceInPlay("opponent")
    if cast or not campaign.in_play:
        actor = _place(setup, "actor", scene, campaign, among)
        if setup.has_opponent:
            opponent = _place(setup, "opponent", scene, campaign, among)
    marker = scene.marker or ("opponent" if opponent.is_gap else "actor")
    if actor.is_gap or not setup.has_opponent:
        marker = "actor"
    marker = "opponent" if actor.is_group or among else marker
    return Places(cast, actor, opponent, marker, bool(among))


def _place(
    setup: PlacesSetup, role: Role, scene: Scene, campaign: Campaign, among: _Ids
) -> PlaceInPlay:
    place = scene.place(role)
    here = [id for id in place.who if id in among or not among]
    if role == "actor" and len(campaign.in_play) == 1 and not (place.who or place.is_cleared):
        here = [one.id for one in campaign.in_play if setup.rolls_of(one)]
    everyone = tuple(filter(None, map(campaign.character_in_play, here)))
    characters = everyone if setup.has_opponent else everyone[:1]
    choice, name = place.choice, _name_of(place.choice, campaign)
    rollers, offered = [], list[Roller]()
    theirs = [(one, setup.rolls_of(one)) for one in characters]
    is_shared = len(characters) > 1 and name and any(id_named(own, name) for _, own in theirs)
    for one, rolls in theirs:
        is_their_choice = choice and choice.who == one.id and choice.id in rolls
        id = choice.id if choice and is_their_choice else id_named(rolls, name) if choice else ""
        if not (id or is_shared) and (role == "actor" or setup.opponent_always_rolls):
            id = one.usual("attack" if role == "actor" else "defence", rolls)
        each_roll = [Roller(one, at, own, is_hidden(one.id, campaign)) for at, own in rolls.items()]
        rollers += [each for each in each_roll if each.id == id]
        names = {each.own.name.casefold() for each in offered}
        offered += [each for each in each_roll if each.own.name.casefold() not in names]
    is_gap = bool(place.who or place.is_awaited) and not characters
    seen = seen_character(characters[0], campaign) if len(characters) == 1 else None
    lately = scene.lately if role == "actor" else ()
    return PlaceInPlay(role, characters, tuple(rollers), tuple(offered), is_gap, lately, seen)


def _name_of(choice: Choice | None, campaign: Campaign) -> str:
    one = campaign.character(choice.who) if choice else None
    own = one.named().get(choice.id) if one and choice else None
    return own.name if own else choice.name if choice else ""


NOBODY = Places((), PlaceInPlay("actor"), PlaceInPlay("opponent"), "actor")
