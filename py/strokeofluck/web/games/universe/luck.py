"""Asks whose Luck or Serendipity a roll spends, and takes a spend back."""

from itertools import chain

from ....campaign.campaign import Campaign
from ....campaign.characters.character import Character
from ....campaign.characters.luck import describe_luck, luck_wait, serendipity_left
from ....campaign.edits import combine_edits, refund_luck, refund_serendipity
from ....dice import Frozen, Roll, Several, replace
from ....fight.aftermath import follows_check
from ....games.universe.rolls import LUCK_TRIES, LuckRoll, SkillContest, allows_luck, gift_spent
from ....history.entries import Refund, RollEntry
from ....history.replay import LoggedRoll
from ....history.roll_context import RollContext
from ...core import Action, Attempt, Html, Session, Sheet, rolled_again, tag, user_text
from ...ui.layout import sheet_frame
from ...ui.widgets import button, choices
from .modifiers import follow_answer, has_a_check
from .setup import Spend, UniverseSetup, current_ask, current_attempt, current_bonus, current_table

_SECOND = "Second side"
_NEW_DICE = (None,) * 3 * (LUCK_TRIES - 1)


class LuckyRoll(Frozen):
    """Holds one way to use Luck on the roll that was just made."""

    owner: Character | None
    side: str
    roll: Roll
    stays: tuple[int | None, ...]


def ways_to_use_luck(session: Session, rolled: LoggedRoll) -> list[LuckyRoll]:
    """A character's own roll takes only their own Luck."""
    context, campaign = rolled.entry.context, session.campaign
    if not session.is_last_roll or (context.table and not campaign.table(context.table)):
        return []
    if not context.group:
        owner = campaign.character(_whose_roll(context, rolled.roll))
        other = campaign.character(context.against_id) if context.against_own else None
        ways = _ways_in(rolled.roll, rolled.faces, owner, other)
        return [x for x in ways if (x.owner.luck if x.owner else not (owner and x.side == _SECOND))]
    ways, parts, faces = [], rolled.roll.parts(), [each.faces for each in rolled.outcome.rolls]
    for at, member in enumerate(context.group):
        for way in _ways_in(parts[at], faces[at], campaign.character(member.who_id), None):
            if way.owner and way.owner.luck:
                roll = Several((*parts[:at], way.roll, *parts[at + 1 :]))
                stays = chain(*faces[:at], way.stays, *faces[at + 1 :])
                ways.append(replace(way, roll=roll, stays=tuple(stays)))
    return ways


def _ways_in(
    roll: Roll, faces: tuple[int, ...], owner: Character | None, other: Character | None
) -> list[LuckyRoll]:
    if allows_luck(roll):
        return [LuckyRoll(owner, "", replace(roll, with_luck=True), (*faces, *_NEW_DICE))]
    ways = []
    if isinstance(roll, SkillContest) and allows_luck(roll.first):
        lucky = replace(roll, first=replace(roll.first, with_luck=True))
        ways.append(LuckyRoll(owner, "First side", lucky, (*faces[:3], *_NEW_DICE, *faces[3:])))
    if isinstance(roll, SkillContest) and allows_luck(roll.second):
        lucky = replace(roll, second=replace(roll.second, with_luck=True))
        ways.append(LuckyRoll(other, _SECOND, lucky, (*faces, *_NEW_DICE)))
    return ways


def use_luck(session: Session, _: str) -> Attempt | None:
    first = session.rolled
    if not (first and (ways := ways_to_use_luck(session, first))):
        return None
    again = rolled_again(first.entry, first.roll)
    again = replace(again, improves=session.play.latest, carried=first.entry.carried)
    owned = [(way, way.owner and way.owner.id) for way in ways]
    attempts = [replace(again, roll=x.roll, stays=x.stays, owner=id) for x, id in owned]
    if ways[1:] or first.entry.context.group:
        session.open(WhoseLuckSheet(tuple(attempts), tuple(way.side for way in ways)))
        return None
    return attempts[0]


class WhoseLuckSheet(Sheet):
    attempts: tuple[Attempt, ...]
    sides: tuple[str, ...]

    def view(self, session: Session) -> Html:
        buttons = []
        for at, (attempt, side) in enumerate(zip(self.attempts, self.sides, strict=True)):
            one = session.campaign.character(attempt.owner or "")
            own = one and _choice(one, "luck", session.now, self.choose, str(at))
            buttons.append(own or button(side, self.choose, at))
        return sheet_frame("Whose Luck?", choices(buttons))

    def choose(self, session: Session, place: str) -> Attempt:
        attempt = self.attempts[int(place)]
        return replace(attempt, payer=attempt.owner)


def _owner_of(attempt: Attempt) -> str:
    return attempt.owner or _whose_roll(attempt.context, attempt.roll)


def _whose_roll(context: RollContext, roll: Roll) -> str:
    """A check is its roller's, even at a number set by hand. A question is anyone's."""
    return context.who_id if context.own or has_a_check(roll) else ""


def with_owner_paying(session: Session, attempt: Attempt) -> Attempt:
    """Nobody is asked whose Luck it is on a character's own roll, unless theirs is not back."""
    owner = session.campaign.character(_owner_of(attempt))
    if attempt.payer is None and gift_spent(attempt.roll) == "luck" and owner and owner.luck:
        return attempt if luck_wait(owner, session.now) else replace(attempt, payer=owner.id)
    return attempt


def takes_serendipity(session: Session) -> bool:
    """It stands in for a luck roll, so a table must be on one."""
    table = current_table(session)
    return isinstance(table.roll, LuckRoll) if table else current_ask(session) != "destiny"


def use_serendipity(session: Session, _: str) -> Attempt | None:
    if not takes_serendipity(session):
        return None
    attempt = current_attempt(session)
    roll = attempt.roll
    if not isinstance(roll, LuckRoll):
        roll = LuckRoll(current_bonus(session, LuckRoll()))
    return replace(attempt, roll=replace(roll, serendipity=True, with_luck=False))


class WhoPaysSheet(Sheet):
    attempt: Attempt

    def view(self, session: Session) -> Html:
        gift = gift_spent(self.attempt.roll) or ""
        having = [one for one in session.present if getattr(one, gift)]
        owner = [one for one in having if one.id == _owner_of(self.attempt)]
        payers = [_choice(one, gift, session.now, self.paid_by, one.id) for one in owner or having]
        other = None if owner else button("Someone else", self.paid_by)
        return sheet_frame(f"Whose {gift.capitalize()}?", choices(payers, other))

    def paid_by(self, session: Session, id: str) -> Attempt | None:
        attempt = replace(self.attempt, payer=id)
        is_anyones = not (_owner_of(attempt) or isinstance(attempt.roll, SkillContest))
        return attempt.with_context(who_id=id, who="") if is_anyones else attempt


def _choice(one: Character, gift: str, now: int, action: Action, arg: str) -> Html:
    if gift == "luck":
        state, ready = describe_luck(one, now), not luck_wait(one, now)
    else:
        ready = serendipity_left(one) > 0
        state = f"Serendipity {serendipity_left(one)}" if ready else "None left"
    label = (user_text(one.name), " ", tag("span", state if ready else f"{state} · use it anyway"))
    return button(label, action, arg, class_="primary" if ready else None)


def ask_who_pays(campaign: Campaign, attempt: Attempt) -> WhoPaysSheet | None:
    """Ask whose Luck or Serendipity it is, unless that is settled or nobody has any."""
    gift, payer = gift_spent(attempt.roll), attempt.payer
    if not gift or payer == "" or (payer and campaign.character(payer)):
        return None
    return WhoPaysSheet(attempt) if any(getattr(one, gift) for one in campaign.in_play) else None


def refundable(session: Session) -> Spend | None:
    spend, latest = session.setup_of(UniverseSetup).spend, session.latest
    stands = spend and latest and spend.entry == latest.id
    return spend if spend and stands and session.campaign.character(spend.payer) else None


def undo_spend(session: Session, _: str) -> None:
    """The benefit goes with the cost: the first roll counts again, or there is no answer."""
    spend, entry, latest = refundable(session), session.latest, session.play.latest
    payer = spend and session.campaign.character(spend.payer)
    if not (spend and isinstance(entry, RollEntry) and latest and payer):
        return
    if entry.spent == "luck":
        refund = refund_luck(payer.id, entry.time, spend.before)
    else:
        refund = refund_serendipity(payer.id, spend.before or 0)
    now, said = session.now, f"{entry.spent.capitalize()} refunded"
    id = session.storage.next_id()
    note = Refund(id, now, said, who=payer.name, who_id=payer.id, undoes=entry.id)
    note = replace(note, question=entry.context.question)
    fight, was = session.play.fight, spend.first and session.storage.history.get(spend.first.entry)
    first_try = was if isinstance(was, RollEntry) else None
    settled = follows_check(first_try, session.campaign, fight, is_again=True) if first_try else []
    session.storage.change(combine_edits(refund, *settled), note)

    setup = session.setup_of(UniverseSetup)
    first = spend.first.entry if spend.first else None
    carried = spend.used or follow_answer(setup.carried, entry.id, first)
    question = setup.question or entry.context.question * (not first)
    session.change_setup(replace(setup, spend=None, carried=carried, question=question))
    play = replace(session.play, fight=fight and fight.with_roll_replaced(entry.id, first or ""))
    session.play = play.showing(replace(latest, entry=first or note.id, other_try=entry.id))
    state = _as_it_stands(session.campaign.character(payer.id), entry, now)
    session.finish((user_text(payer.name), state))


def _as_it_stands(payer: Character | None, entry: RollEntry, now: int) -> str:
    if payer and entry.spent == "serendipity":
        return f" has {serendipity_left(payer) or 'no'} Serendipity left."
    minutes = luck_wait(payer, now) if payer else 0
    return f" has their Luck back in {minutes} min." if minutes else " has their Luck back."
