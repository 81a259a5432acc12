"""Moves a fight from turn to turn, and sets up whoever is up."""

from ...campaign.campaign import Campaign
from ...campaign.limits import RefusedError
from ...dice import replace
from ...fight.hits import victim_of
from ...fight.turns import Fight, Turn
from ..core import Content, LatestResult, Session, user_text
from ..scene.taps import set_up_turn
from ..ui.widgets import note_box


def begin_turn(session: Session, fight: Fight) -> None:
    """A turn that is new clears the card."""
    results = session.play.results
    if not fight.now.began:
        fight, results = replace(fight, now=replace(fight.now, began=session.storage.next_id())), ()
    session.play = replace(session.play, fight=fight, results=results)
    set_up_turn(session, fight)


def on_the_card(session: Session) -> str:
    return session.play.latest.entry if session.play.latest else ""


def _still_at(session: Session, turn: str) -> Fight | None:
    """A button names the turn that it was drawn for, so a late tap cannot skip another."""
    fight = session.play.fight
    return fight if fight and turn_key(fight) == turn else None


def turn_key(fight: Fight) -> str:
    return f"{fight.now.round} {fight.now.who}"


def next_turn(session: Session, turn: str) -> None:
    if not (fight := _still_at(session, turn)):
        return
    if not (following := fight.next_turn(session.campaign)):
        raise RefusedError("Nobody in this fight is standing. Tap the round to end it.")
    rolled = session.rolled
    damage = rolled.entry if rolled and rolled.outcome.is_damage else None
    victim = damage and victim_of(damage, session.campaign)
    if rolled and victim and not session.storage.history.followers(rolled.entry.id):
        name = user_text(victim.name)
        session.say(("That damage was not applied to ", name, ". Step back has it."))
    begin_turn(session, fight.moved_on(following, on_the_card(session)))


def wait(session: Session, turn: str) -> None:
    session.close()
    if (fight := _still_at(session, turn)) and (following := fight.yet_to_act(session.campaign)):
        after = Turn(fight.now.round, following[0], passed=fight.now.passed)
        begin_turn(session, fight.moved_on(after, on_the_card(session), waited=True))


def step_back(session: Session, turn: str) -> None:
    session.close()
    if (fight := _still_at(session, turn)) and (earlier := fight.stepped_back(session.campaign)):
        begin_turn(session, earlier)
        entries = filter(None, [earlier.now.shown])
        shown = [LatestResult(entry, screen=session.play.game) for entry in entries]
        session.play = replace(session.play, results=tuple(shown))


def pass_over_the_absent(session: Session) -> None:
    """If whoever is up has been deleted or benched, the turn moves on."""
    fight, campaign = session.play.fight, session.campaign
    if fight and not campaign.character_in_play(fight.now.who) and fight.next_turn(campaign):
        screen = session.play.screen
        next_turn(session, turn_key(fight))
        session.go(screen, "replace")


def encounter_note(fight: Fight, campaign: Campaign) -> Content:
    """It is the GM's own, so a phone that the players see leaves it out."""
    encounter = None if campaign.hides_foes else campaign.encounter(fight.encounter)
    return note_box(encounter.note) if encounter and encounter.note else None
