"""Takes an attempt to its result, whatever control it came from."""

from ...campaign.campaign import Campaign
from ...campaign.entries import Entry, RollContext, named_rows
from ...campaign.hidden_numbers import holds_hidden_numbers
from ...campaign.limits import check_name
from ...dice.errors import RollError
from ...dice.faces import Faces, MissingFaceError
from ...dice.frozen import replace
from ...dice.roll import Outcome, Roll
from ...games import describe, verdict_of
from ...games.house_rules import without_house_rules
from ...words.verdict import row_text
from ..core.attempt import Attempt
from ..core.session import Session, Sheet
from ..core.state import LatestResult
from ..games import GAME_PAGES, page_of
from ..scene.taps import note_roll

_BUZZ_MS = 20
_STROKE_BUZZ_MS = 150


def would_attempt(session: Session, game: str) -> Attempt | str:
    """Return what Roll would attempt on a game's screen, or else why it would not."""
    try:
        return _prepared(session, GAME_PAGES[game].attempt(session))
    except RollError as refusal:
        return str(refusal)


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
        session.go(page_of(answer.line).name)
    if session.device.switches.vibrate:
        session.page.vibrate(_STROKE_BUZZ_MS if answer.strokes else _BUZZ_MS)


def _prepared(session: Session, attempt: Attempt) -> Attempt:
    return page_of(attempt.roll).prepared(session, attempt)


def roll_or_ask(session: Session, asked: Attempt) -> Sheet | Entry:
    """Return the sheet that asks for what the attempt still needs, or else its logged result."""
    game, attempt = page_of(asked.roll), _prepared(session, asked)
    check_name(attempt.context.question, "A question")
    if attempt.ask_first:
        return attempt.ask_first
    faces = Faces(attempt.known_faces, None if attempt.entered else session.source)
    try:
        outcome = attempt.roll.roll(faces)
    except MissingFaceError as missing:
        from .real_dice import RealDiceSheet  # not needed for the first roll

        is_hidden = holds_hidden_numbers(attempt.context, session.campaign)
        return RealDiceSheet(asked, "" if is_hidden else describe(attempt.roll), missing)

    entry, before = _entry(session, attempt, outcome, faces.finish()), session.campaign
    if attempt.cost:
        session.storage.change(attempt.cost(entry.time), entry)
    else:
        session.storage.history.add(entry)
    first, last = asked.improves, session.play.latest
    follows = first.follows_table if first else without_house_rules(asked.roll) == asked.roll
    screen = session.play.screen if session.play.screen in GAME_PAGES else game.name
    number, previous = (last.number + 1, last.entry) if last else (1, "")
    latest = LatestResult(entry.id, number, follows, screen, previous)
    session.play = replace(session.play, latest=latest)
    session.close()
    for each in dict.fromkeys((game, GAME_PAGES.get(attempt.form, game))):
        each.after_roll(session, attempt, before)
    if attempt.form:
        note_roll(session, attempt)
    session.play = replace(session.play, set_up_since=False)
    if attempt.then:
        attempt.then(session, entry)
    return entry


def _entry(session: Session, attempt: Attempt, outcome: Outcome, faces: tuple[int, ...]) -> Entry:
    words, context = (
        verdict_of(attempt.roll, outcome),
        _as_named_now(session.campaign, attempt.context),
    )
    reason = words.full_reason
    if context.group:
        theirs = zip(context.group, words.parts, strict=True)
        reason = "; ".join(f"{member.who}: {verdict}" for member, verdict in theirs) + "."
    return Entry(
        id=session.storage.next_id(),
        time=session.now,
        verdict=str(words),
        line=str(attempt.roll),
        context=context,
        faces=" ".join(map(str, faces)),
        dice="; ".join(map(row_text, named_rows(outcome, context.group))),
        reason=reason,
        value=None if outcome.rolls else outcome.value,
        opposing=outcome.opposing,
        success=outcome.success,
        strokes=words.strokes,
        entered=attempt.entered,
        spent=attempt.spent,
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
    return replace(context, who=who, against=against, group=group, by_a_foe=by_a_foe)
