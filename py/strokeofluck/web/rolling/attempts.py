"""Takes an attempt to its result, whatever control it came from."""

from functools import partial

from ...campaign.campaign import Campaign
from ...campaign.edits import combine_edits
from ...campaign.limits import RefusedError, check_name
from ...dice import Faces, MissingFaceError, Roll, RollError, replace
from ...fight.aftermath import due_on_turn, follows_check, health_check, purpose_of
from ...games import describe, verdict_of
from ...games.house_rules import without_house_rules
from ...history.entries import Draw, RollEntry
from ...history.players_view import is_hidden_roll
from ...history.replay import named_rows, replay
from ...history.roll_context import RollContext
from ...words.verdict import row_text
from ..core import Attempt, LatestResult, Session, Sheet
from ..games import GAME_PAGES, page_of
from ..games.table_rolls import drawn_for
from ..scene.taps import after_own_roll, note_roll


def would_attempt(session: Session, game: str) -> Attempt | str:
    """Return what Roll would attempt on a game's screen, or else why it would not."""
    try:
        return prepared(session, GAME_PAGES[game].attempt(session))
    except (RollError, RefusedError) as refusal:
        return str(refusal)


def seen_set_up(session: Session, attempt: Attempt) -> Roll | None:
    """Return the roll that it would make, unless that is kept from the players."""
    return None if is_hidden_roll(attempt.context, attempt.roll, session.campaign) else attempt.roll


def would_roll(session: Session, game: str) -> Roll | str:
    attempt = would_attempt(session, game)
    return attempt if isinstance(attempt, str) else attempt.roll


def roll_and_show(session: Session, attempt: Attempt) -> None:
    """Roll, or open the sheet that asks for what is missing. Its answer comes back here."""
    answer = roll_or_ask(session, attempt)
    if isinstance(answer, Sheet):
        session.open(answer)
        return
    if session.play.screen not in GAME_PAGES:
        session.go(session.play.game)
    session.page.throw(vibrates=session.device.switches.vibrate)


def with_purpose(session: Session, attempt: Attempt) -> Attempt:
    """Say what a character's own roll is for. Their HT check is any that their turn calls for."""
    context, fight, campaign = attempt.context, session.play.fight, session.campaign
    first = context.members[0]
    one = None if context.purpose or attempt.improves else campaign.character(first.who_id)
    if not (one and (own := one.named().get(first.own))) or own.damage:
        return attempt
    is_alone = not (context.group or context.against_own)
    due = due_on_turn(one, fight, campaign) if fight and is_alone else None
    is_due = due and first.own == health_check(one, campaign)
    if is_due:
        return attempt.with_context(purpose=due, against_id="")
    return attempt.with_context(purpose=purpose_of(own))


def prepared(session: Session, attempt: Attempt) -> Attempt:
    attempt = with_purpose(session, attempt)
    pages = page_of(attempt.roll), page_of(attempt.roll, attempt.context.table)
    for page in dict.fromkeys(pages):
        attempt = page.prepared(session, attempt)
    return attempt


def roll_or_ask(session: Session, asked: Attempt) -> Sheet | RollEntry:
    """Return the sheet that asks for what the attempt still needs, or else its logged result."""
    game, attempt = page_of(asked.roll, asked.context.table), prepared(session, asked)
    check_name(attempt.context.question, "A question")
    if attempt.ask_first:
        return attempt.ask_first
    faces = Faces(attempt.known_faces, None if attempt.wants_faces else session.source)
    try:
        entry = _entry(session, attempt, faces)
    except MissingFaceError as missing:
        from .real_dice import RealDiceSheet  # not needed for the first roll

        seen = seen_set_up(session, attempt)
        return RealDiceSheet(asked, describe(seen) if seen else "", missing)

    before = session.campaign
    edits = [attempt.cost(entry.time)] if attempt.cost else []
    edits += follows_check(entry, before, session.play.fight, is_again=bool(attempt.improves))
    if edits:
        session.storage.change(combine_edits(*edits), entry)
    else:
        session.storage.history.add(entry)
    first = asked.improves
    follows = first.follows_table if first else without_house_rules(asked.roll) == asked.roll
    screen = session.play.screen
    if screen not in GAME_PAGES:
        is_damage = (rolled := replay(entry)) and rolled.outcome.is_damage
        screen = session.play.game if is_damage else game.name  # every game has damage
    result = LatestResult(entry.id, follows, screen, entry.improves)
    session.play = replace(session.play, game=screen).showing(result)
    session.close()
    for each in dict.fromkeys((game, GAME_PAGES.get(attempt.form, game))):
        each.after_roll(session, attempt, before)
    note_roll(session, attempt, entry.id)
    if attempt.form and (fight := session.play.fight):
        after_own_roll(session, fight, attempt.context)
    if attempt.then:
        attempt.then(session, entry)
    return entry


def _entry(session: Session, attempt: Attempt, faces: Faces) -> RollEntry:
    """Roll, and say what came of it. Raise MissingFaceError where a real die is still to come."""
    outcome, context = attempt.roll.roll(faces), _as_named_now(session.campaign, attempt.context)
    words, own = verdict_of(attempt.roll, outcome), len(faces.drawn)
    drawn = drawn_for(session, attempt, outcome.value, faces) if context.table else None
    shown = list(map(str, faces.finish()))
    dice = list(map(row_text, named_rows(outcome, context)))
    dice += [f"In its row: {' '.join(shown[own:])}"] if shown[own:] else []
    reason = words.full_reason
    if context.group:
        theirs = zip(context.group, words.parts, strict=True)
        reason = "; ".join(f"{member.who}: {verdict}" for member, verdict in theirs) + "."
    return (partial(Draw, beside=drawn.beside, offers=drawn.offers) if drawn else RollEntry)(
        id=session.storage.next_id(),
        time=session.now,
        verdict=drawn.text if drawn else str(words),
        answer=f"{words.answer}: {words}" if drawn and words.answer else words.answer,
        line=str(attempt.roll),
        context=context,
        faces=" ".join(shown[:own]),
        dice="; ".join(dice),
        reason=reason,
        value=None if outcome.rolls else outcome.value,
        opposing=outcome.opposing,
        success=outcome.success,
        strokes=words.strokes,
        entered=attempt.entered,
        spent=attempt.spent,
        improves=attempt.improves.entry if attempt.improves else "",
        carried=attempt.carried,
        night=session.campaign.night,
    )


def _as_named_now(campaign: Campaign, context: RollContext) -> RollContext:
    """Look up each name by its id. Someone who is no longer saved keeps the name that they had."""

    def name(id: str, otherwise: str) -> str:
        return one.name if (one := campaign.character(id)) else otherwise

    group = tuple(replace(each, who=name(each.who_id, each.who)) for each in context.group)
    who = name(context.who_id, ", ".join(each.who for each in group) or context.who)
    against = name(context.against_id, context.against)
    rollers = [one for each in context.members if (one := campaign.character(each.who_id))]
    by_a_foe = all(one.foe for one in rollers) if rollers else context.by_a_foe
    other = campaign.character(context.against_id) if context.against_own else None
    if theirs := other and other.named().get(context.against_own):
        context = replace(context, against_name=theirs.name)
    return replace(context, who=who, against=against, group=group, by_a_foe=by_a_foe)
