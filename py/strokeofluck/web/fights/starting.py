"""Starts a fight, rolls for its order, and brings monsters into it or to the table."""

from collections.abc import Sequence
from functools import partial

from ...campaign.characters.character import Character
from ...campaign.characters.rollers import Member
from ...campaign.edits import Edit, change_characters, combine_edits, save_record
from ...campaign.encounters.encounter import Encounter, Group
from ...campaign.limits import RefusedError
from ...campaign.records import Reference
from ...dice import Faces, as_one_roll, replace
from ...fight.aftermath import after_a_fight
from ...fight.foes import counted_by_name, fresh_foes
from ...fight.order import in_order, order_options, roll_named, score_of, sharing_a_roll
from ...fight.turns import Fight, Rank, Turn
from ...history.entries import Draw, Entry, FightStart
from ...history.replay import replay
from ...history.roll_context import RollContext
from ..core import Attempt, Content, Html, Session, Sheet, user_text
from ..rolling.attempts import roll_or_ask
from ..rolling.saved_play import stored_text
from ..ui.controls import field, select
from ..ui.layout import sheet_frame
from ..ui.widgets import button, choices
from .ending import end_fight
from .turns import begin_turn

# A line has a limit on its length, so a crowd's rolls are logged this many at a time.
_TO_A_LINE = 12


def chosen_order(session: Session, characters: Sequence[Character]) -> str:
    """Return what the last fight was ordered by, if these have it, or else the one that fits."""
    options, last = order_options(characters), session.play.order_by
    return last if last is not None and last in options else next(iter(options))


def order_menu(session: Session, characters: Sequence[Character]) -> Content:
    options, chosen = order_options(characters), chosen_order(session, characters)
    menu = select("play.order_by", options.items(), chosen)
    return field("Order by", menu) if len(options) > 1 else None


def with_ranks(session: Session, fight: Fight, newcomers: Sequence[Character]) -> Fight:
    """Roll for their places. A copy of a monster that is in the fight already takes its rank."""
    name, scores = fight.order_by, fight.scores
    everyone = [*(one for one in fight.fighters(session.campaign) if one.id in scores), *newcomers]
    kinds = sharing_a_roll(everyone, name)
    unranked = (alike[0] for alike in kinds if alike[0].id not in scores)
    rolling = [(one, *own) for one in unranked if (own := roll_named(one, name))]
    for start in range(0, len(rolling), _TO_A_LINE):
        some = rolling[start : start + _TO_A_LINE]
        members = [Member(one.name, one.id, id) for one, id, _ in some]
        context = RollContext(name=name, purpose="attribute").made_by(members)
        roll = as_one_roll([roll for *_, roll in some])
        attempt = Attempt(roll, context=context, takes_typed_question=False)
        attempt = replace(attempt, takes_carried=False, payer="")
        entry = roll_or_ask(session, attempt)
        if not (rolled := replay(entry) if isinstance(entry, Entry) else None):
            raise RefusedError(f"Their rolls of {name} are too long to make together.")
        outcomes = rolled.outcome.rolls or [rolled.outcome]
        scores |= {one.id: score_of(x) for (one, *_), x in zip(some, outcomes, strict=True)}
    return replace(fight, ranks=tuple(Rank(one.id, scores[x[0].id]) for x in kinds for one in x))


def sorted_anew(session: Session, fight: Fight) -> Fight:
    fighters = [one for one in session.campaign.in_play if one.id in fight.order]
    unranked = replace(fight, order_by=chosen_order(session, fighters), ranks=())
    fight = with_ranks(session, unranked, fighters)
    order = in_order(fighters, fight.scores)
    return replace(fight, order=(*order, *(id for id in fight.order if id not in order)))


def joined_by_all(session: Session, fight: Fight, newcomers: Sequence[Character]) -> Fight:
    """Their rolls for the order go to History, and leave the card as it was."""
    results, fight = session.play.results, with_ranks(session, fight, newcomers)
    session.play = replace(session.play, results=results)
    for one in newcomers:
        fight = fight.joined_by(one, session.campaign)
    return fight


def start_fight(
    session: Session,
    fighters: Sequence[Character],
    foes: Sequence[Character] = (),
    encounter: Encounter | None = None,
) -> None:
    """`foes` are fresh, and are stored in one write with the fight and its mark in History."""
    everyone, storage = [*fighters, *foes], session.storage
    order = in_order(everyone, {})
    fight = Fight(order, Turn(1, order[0]), encounter=encounter.id if encounter else "")
    title = f"Fight: {encounter.name}" if encounter else "Fight"
    against = counted_by_name(one for one in everyone if one.foe)
    mark = FightStart(storage.next_id(), session.now, title, night=session.campaign.night)
    play = replace(session.play, fight=fight, results=())
    fresh = change_characters(partial(after_a_fight, ends_stun=False))
    edit = combine_edits(fresh, _adding(foes, encounter))
    storage.change(edit, replace(mark, reason=against), play=stored_text(play))
    session.play = play
    fight = sorted_anew(session, fight)
    session.close()
    begin_turn(session, fight.from_its_head(session.campaign))


def _adding(foes: Sequence[Character], encounter: Encounter | None = None) -> Edit:
    played = [save_record(replace(encounter, is_played=True), encounter)] if encounter else []
    return combine_edits(*map(save_record, foes), *played)


def bring_foes(
    session: Session, groups: Sequence[Group], encounter: Encounter | None = None
) -> None:
    """They join any fight, and otherwise stand on the table."""
    session.storage.refresh()
    foes = fresh_foes(groups, session.campaign, Faces(source=session.source))
    undo, was = session.change(_adding(foes, encounter)), session.play.fight
    session.close()
    if was:
        begin_turn(session, joined_by_all(session, was, foes).from_its_head(session.campaign))
    note = encounter.note if encounter and not session.campaign.hides_foes else ""
    said = "In the fight: " if was else "On the table: "
    session.say((said, user_text(f"{counted_by_name(foes)}. {note}".strip())), undo=undo)


class _JoinOrEndSheet(Sheet):
    groups: Sequence[Group]
    encounter: Encounter | None

    def view(self, session: Session) -> Html:
        join = button("They join this fight", self.join)
        ways = join, button("End it, and start theirs", self.end)
        return sheet_frame("A fight is under way", choices(ways))

    def join(self, session: Session, _: str) -> None:
        session.play = replace(session.play, results=())
        bring_foes(session, self.groups, self.encounter)

    def end(self, session: Session, _: str) -> None:
        _start_afresh(session, self.groups, self.encounter)


def _fight(session: Session, groups: Sequence[Group], encounter: Encounter | None = None) -> None:
    session.storage.refresh()
    fight, campaign = session.play.fight, session.campaign
    fresh_foes(groups, campaign, Faces(source=lambda _: 1))  # a refusal comes before any change
    if fight and fight.fighters(campaign) and not fight.winners(campaign):
        session.open(_JoinOrEndSheet(groups, encounter))
    else:
        _start_afresh(session, groups, encounter)


def _start_afresh(session: Session, groups: Sequence[Group], encounter: Encounter | None) -> None:
    if session.play.fight:
        end_fight(session)
        session.notice = None
    party = [one for one in session.campaign.in_play if not one.foe]
    foes = fresh_foes(groups, session.campaign, Faces(source=session.source))
    start_fight(session, party, foes, encounter)


def start_encounter(session: Session, id: str) -> None:
    encounter, fight = session.campaign.encounter(id), session.play.fight
    if not (encounter and encounter.groups):
        raise RefusedError("It has no monsters yet." if encounter else "It has been deleted.")
    if fight and fight.encounter == id and not fight.winners(session.campaign):
        session.close()
        begin_turn(session, fight)
    else:
        _fight(session, encounter.groups, encounter)


def take_offer(session: Session, entry_and_place: str) -> None:
    id, place = entry_and_place.split()
    if not (isinstance(draw := session.latest, Draw) and draw.id == id):
        return
    if not (offer := draw.offers[int(place)]).encounter:
        _fight(session, offer.groups)
    else:
        found = session.campaign.find(Reference(Encounter, offer.encounter))
        start_encounter(session, found.id if found else "")
