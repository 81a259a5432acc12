"""Undoes a spend: the cost of the latest roll comes back, and its benefit goes."""

from ....campaign.characters import luck
from ....campaign.characters.character import Character
from ....campaign.edits import combine_edits, refund_luck, refund_serendipity
from ....dice import replace
from ....fight.aftermath import follows_check
from ....history.entries import Refund, RollEntry
from ...core import Session, user_text
from .modifiers import follow_answer
from .setup import Spend, UniverseSetup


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
        return f" has {luck.serendipity_left(payer) or 'no'} Serendipity left."
    minutes = -(-luck.luck_wait(payer, now) // luck.MINUTE) if payer else 0
    return f" has their Luck back in {minutes} min." if minutes else " has their Luck back."
