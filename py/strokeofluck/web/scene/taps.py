"""Changes who acts against whom: tap who, then whom."""

from operator import attrgetter
from typing import cast

from ...campaign.characters.character import id_named
from ...campaign.limits import check_count
from ...dice import replace
from ...fight.aftermath import due_on_turn, health_check
from ...fight.hits import attackers_in
from ...fight.turns import Fight
from ...history.roll_context import RollContext
from ..core import Attempt, Choice, Place, Role, Session
from ..ui.character_buttons import toggled
from .places import ROLES, PlacesSetup, places_of, places_on_screen, places_setups

MOST_IN_A_GROUP = 20
_MOST_LATELY = 60


def put(session: Session, role: Role, place: Place) -> None:
    """Fill a place anew. A group that this displaces is set aside."""
    was = session.play.scene.place(role)
    session.change_scene(**{role: place}, **({"group_aside": was} if was.who[1:] else {}))
    for setup in places_setups(session).values():
        session.change_setup(setup.after_change_of(role))


def pick(session: Session, id: str) -> None:
    """In a fight a name is always the target. Otherwise it is who acts, and then whom."""
    found, one = places_on_screen(session), session.campaign.character_in_play(id)
    if not (found and one):
        return
    (setup, places), choice = found, session.play.scene.opponent.choice
    if one in places.actor.characters:
        session.change_scene(marker="opponent" if places.marker == "actor" else "actor")
    elif places.marker == "actor":
        make_actor(session, id)
    else:
        own = places.actor.own if places.actor.is_group else None
        if theirs := own and id_named(setup.rolls_of(one), name := setup.opposed_by(own)):
            choice = Choice(id, theirs, name)
        if one != places.opponent.character:
            put(session, "opponent", Place((id,), choice))
        session.change_scene(marker="opponent")


def make_actor(session: Session, id: str) -> None:
    """They keep the roll of the same name, and the opponent unless that is on their own side."""
    found, one = places_on_screen(session), session.campaign.character_in_play(id)
    if not (found and one):
        return
    setup, last, opponent = found[0], found[1].actor, session.play.scene.opponent
    same = id_named(setup.rolls_of(one), last.own.name) if last.own else ""
    if last.own and not same:  # it was chosen against another roll
        opponent = replace(opponent, choice=None)
    other = session.campaign.character_in_play(opponent.who[0]) if opponent.who else None
    is_ally = other and session.campaign.has_sides and other.foe == one.foe
    if other is one or (is_ally and last.character):
        who = (last.character.id,) if last.character else ()
        put(session, "opponent", Place(who, opponent.choice if who else None))
    else:
        session.change_scene(opponent=opponent)
    put(session, "actor", Place((one.id,), Choice(one.id, same, last.roll_name) if same else None))
    session.change_scene(marker="opponent")


def move_marker(session: Session, role: str) -> None:
    session.change_scene(marker=role)


def choose_roll(session: Session, role_who_and_id: str) -> None:
    """With no roll named, the place goes back to its usual one, which may be none."""
    word, who, id = role_who_and_id.split(" ")
    role, one = cast("Role", word), session.campaign.character(who)
    own = one.named().get(id) if one else None
    choice = Choice(who, id, own.name) if own else None
    session.change_scene(**{role: replace(session.play.scene.place(role), choice=choice)})
    if setup := places_setups(session).get(session.play.game):
        session.change_setup(setup.after_choice_by(role))
        if role == "actor" and own and own.use == "attack" and not setup.opponent_always_rolls:
            session.change_scene(opponent=replace(session.play.scene.opponent, choice=None))
    session.close()


def clear(session: Session, role: str) -> None:
    put(session, cast("Role", role), Place(is_cleared=True))
    if role == "actor":
        session.change_scene(marker=None, swap_brings_group=False)
    session.close()


def clear_places(session: Session, kind: type[PlacesSetup]) -> None:
    """Make way for a roll that is nobody's, if this game's screen shows anyone."""
    places = places_of(session, kind)
    if places.cast or places.actor.is_gap or places.opponent.is_gap:
        for role in ROLES:
            put(session, role, Place(is_cleared=True))
        session.change_scene(marker=None, swap_brings_group=False)


def can_swap(session: Session) -> bool:
    """Say whether it would change who is where, or with nobody saved, the dice."""
    found = places_on_screen(session)
    if found and found[1].cast:
        places = found[1]
        return len(places.cast) > 1 and bool(places.actor.characters or places.opponent.characters)
    return bool(found and found[0].swapped() != found[0])


def swap(session: Session, _: str) -> None:
    """The opponent of a group strikes one of them, and the next swap brings the group back."""
    if not (found := places_on_screen(session)):
        return
    (setup, places), scene = found, session.play.scene
    actor, opponent = replace(scene.opponent, choice=None), replace(scene.actor, choice=None)
    aside, returns = scene.group_aside, False
    if places.actor.is_group:
        struck = min(places.actor.characters, key=attrgetter("has_fallen"))
        opponent, aside, returns = Place((struck.id,)), scene.actor, True
    elif scene.swap_brings_group:
        outsiders = [id for id in scene.actor.who + scene.opponent.who if id not in aside.who]
        actor, opponent = aside, Place(tuple(outsiders[:1]))
    if places.cast:
        marker = "opponent" if actor.who or returns else None
        session.change_scene(actor=actor, opponent=opponent, marker=marker)
        session.change_scene(group_aside=aside, swap_brings_group=returns)
    session.change_setup(setup.swapped())
    session.close()


def toggle_member(session: Session, id: str) -> None:
    if not (found := places_on_screen(session)):
        return
    scene, actor = session.play.scene, found[1].actor
    who = toggled(tuple(filter(session.campaign.character, scene.actor.who)), id)
    check_count(len(who), MOST_IN_A_GROUP, "in one group")
    choice = scene.actor.choice
    if actor.character and actor.own and actor.own.use == "attack":
        choice = None  # each attacks with their own weapon
    elif actor.character and actor.rollers:
        choice = Choice(actor.character.id, actor.rollers[0].id, actor.roll_name)
    _gather(session, Place(who, choice))


def gather_party(session: Session, _: str) -> None:
    party = [one.id for one in session.present if not (one.foe or one.has_fallen)]
    _gather(session, Place(tuple(party[:MOST_IN_A_GROUP]), session.play.scene.actor.choice))


def bring_group_back(session: Session, _: str) -> None:
    _gather(session, session.play.scene.group_aside)
    session.close()


def _gather(session: Session, group: Place) -> None:
    scene = session.play.scene
    if set(scene.opponent.who) & set(group.who):
        outsiders = tuple(id for id in scene.actor.who if id not in group.who)
        put(session, "opponent", Place(outsiders[:1]))
    put(session, "actor", group)
    marker = "opponent" if group.who else None
    session.change_scene(marker=marker, group_aside=Place(), swap_brings_group=False)


def note_roll(session: Session, attempt: Attempt, entry: str) -> None:
    """After a roll the next name acts. A fight notes who has attacked, and whom."""
    play, context, campaign = session.play, attempt.context, session.campaign
    setup, fight, scene = places_setups(session).get(play.game), play.fight, play.scene
    if not (setup and places_of(session, type(setup)).cast):
        return
    attackers = fight and not context.follows and attackers_in(context, campaign, setup.rolls_of)
    if fight and attempt.improves:
        fight = fight.with_roll_replaced(attempt.improves.entry, entry)
    elif fight and attackers:
        target = campaign.character(context.against_id)
        fight = fight.after_attack(entry, attackers, target, has_sides=campaign.has_sides)
    if attempt.form:
        made = [f"{each.who_id} {each.own}" for each in context.members if each.own]
        lately = tuple(dict.fromkeys([*made, *scene.lately]))[:_MOST_LATELY]
        scene = replace(scene, marker=None, lately=lately)
    if (scene, fight) != (play.scene, play.fight):
        session.play = replace(play, scene=scene, fight=fight)


def set_up_turn(session: Session, fight: Fight) -> None:
    """Give whoever is up their target, and their usual attack or else an HT roll that is due."""
    campaign = session.campaign
    if not (one := campaign.character_in_play(fight.now.who)):
        return
    target, is_due = fight.target_of(one, campaign), due_on_turn(one, fight, campaign)
    check = health_check(one, campaign) if is_due else ""
    put(session, "actor", Place((one.id,), Choice(one.id, check, "HT") if check else None))
    put(session, "opponent", Place((target.id,)) if target else Place(is_awaited=True))
    session.change_scene(marker="opponent", swap_brings_group=False)
    setups, screen = places_setups(session), session.play.game
    theirs = {id: own for each in setups.values() for id, own in each.rolls_of(one).items()}
    usual = check or one.usual("attack", theirs)
    screen = next((name for name, each in setups.items() if usual in each.rolls_of(one)), screen)
    if screen in setups:
        session.change_setup(setups[screen].for_a_turn())
    if screen != session.play.screen:
        session.go(screen)


def after_own_roll(session: Session, fight: Fight, context: RollContext) -> None:
    """After someone has acted out of turn, or has stayed up, it is back to the turn's own roll."""
    actors = session.play.scene.actor.who
    is_over = fight.now.who not in actors or context.purpose == "staying up"
    if context.members[0].who_id and is_over:
        screen = session.play.screen
        set_up_turn(session, fight)
        session.go(screen, "replace") if screen != session.play.screen else None
