"""The one path from an attempt to a result, whatever control it came from."""

from __future__ import annotations

from ...campaign.entries import Entry, Member
from ...campaign.limits import check_name
from ...dice.errors import RollError
from ...dice.faces import Faces, MissingFaceError
from ...dice.frozen import replace
from ...dice.roll import Outcome, Roll
from ...games import describe, verdict_of
from ...games.house_rules import with_house_rules, without_house_rules
from ...words.verdict import own_rows, row_text
from ..core.session import Session, Sheet
from ..core.state import Attempt, LatestResult
from ..games import GAME_PAGES, page_of

_BUZZ_MS = 20
_STROKE_BUZZ_MS = 150


def would_roll(session: Session, game: str) -> Roll | str:
    """What Roll would roll on a game's screen, or else why it would not."""
    try:
        return _prepared(session, GAME_PAGES[game].attempt(session)).roll
    except RollError as refusal:
        return str(refusal)


def roll_and_show(session: Session, attempt: Attempt) -> None:
    """Roll, or open the sheet that asks for what is missing. Its answer comes back here."""
    answer = roll_or_ask(session, attempt)
    if isinstance(answer, Sheet):
        session.open(answer)
        return
    session.close()
    if session.play.screen not in GAME_PAGES:
        session.go(page_of(answer.line).name)
    if session.device.switches.vibrate:
        session.page.vibrate(_STROKE_BUZZ_MS if answer.strokes else _BUZZ_MS)
    session.page.after_paint(session.storage.history.trim)


def _prepared(session: Session, attempt: Attempt) -> Attempt:
    attempt = page_of(attempt.roll).prepared(session, attempt)
    return replace(attempt, roll=with_house_rules(attempt.roll, session.campaign.settings))


def roll_or_ask(session: Session, asked: Attempt) -> Sheet | Entry:
    """What the attempt still needs, or else its result, logged."""
    game, attempt = page_of(asked.roll), _prepared(session, asked)
    check_name(attempt.question or "", "A question")
    if question := game.needs(session, asked):
        return question
    faces = Faces((*attempt.stays, *attempt.given), None if attempt.entered else session.source)
    try:
        outcome = attempt.roll.roll(faces)
    except MissingFaceError as missing:
        from .real_dice import RealDiceSheet  # not needed for the first roll

        return RealDiceSheet(asked, describe(attempt.roll), missing)

    entry, before = _entry(session, attempt, outcome, faces.finish()), session.campaign
    if cost := game.cost(attempt, entry.time):
        session.storage.change(cost, entry)
    else:
        session.storage.history.add(entry)
    first, last = asked.improves, session.play.latest
    follows = first.follows_table if first else without_house_rules(asked.roll) == asked.roll
    screen = session.play.screen if session.play.screen in GAME_PAGES else game.name
    number, previous = (last.number + 1, last.entry) if last else (1, "")
    latest = LatestResult(entry.id, number, follows, screen, previous)
    session.play = replace(session.play, latest=latest)
    for each in dict.fromkeys((game, GAME_PAGES.get(attempt.form, game))):
        each.after_roll(session, attempt, before)
    session.play = replace(session.play, set_up_since=False)
    return entry


def _entry(session: Session, attempt: Attempt, outcome: Outcome, faces: tuple[int, ...]) -> Entry:
    now, words = session.now, verdict_of(attempt.roll, outcome)
    who, against = map(session.campaign.character, (attempt.who_id, attempt.against_id))
    group = tuple(_as_named_now(session, member) for member in attempt.group)
    rows, reason = outcome.rows, words.reason
    if group:
        theirs = list(zip(group, own_rows(outcome), words.parts, strict=True))
        own = [replace(row, name=member.who) for member, rows, _ in theirs for row in rows]
        rows = (*own, *rows[len(own) :])
        reason = "; ".join(f"{member.who}: {verdict}" for member, _, verdict in theirs) + "."
    return Entry(
        id=session.storage.next_id(),
        time=now,
        verdict=str(words),
        line=str(attempt.roll),
        who=who.name if who else ", ".join(member.who for member in group) or attempt.who,
        against=against.name if against else attempt.against,
        name=attempt.name,
        question=attempt.question or "",
        faces=" ".join(map(str, faces)),
        dice="; ".join(map(row_text, rows)),
        reason=reason,
        value=None if outcome.rolls else outcome.value,
        opposing=outcome.opposing,
        success=outcome.success,
        strokes=words.strokes,
        entered=attempt.entered,
        spent=attempt.spent,
        who_id=attempt.who_id,
        against_id=attempt.against_id,
        carried=attempt.carried,
        own=attempt.own,
        group=group,
        follows=attempt.follows,
        night=session.campaign.night,
    )


def _as_named_now(session: Session, member: Member) -> Member:
    one = session.campaign.character(member.who_id)
    return replace(member, who=one.name) if one else member
