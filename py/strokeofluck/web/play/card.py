"""Draws the result card: the latest roll, and the steps that are likely to follow it."""

import re
from contextlib import suppress

from ...campaign.limits import RefusedError
from ...dice import RollError, replace
from ...fight.hits import rest_of_attack
from ...history.entries import Draw, RollEntry
from ...history.players_view import SeenRoll, seen_entry, seen_roll
from ...history.replay import LoggedRoll
from ...words.numbers import signed
from ..core import Content, Html, Session, joined, memoize_last, tag, user_text
from ..entries.notes import note_text, show_note
from ..fights.controls import fight_buttons, outcome_of
from ..games import GAME_PAGES, page_of
from ..games.base import CardParts
from ..rolling.attempts import with_purpose
from ..scene.taps import can_swap, swap
from ..ui.layout import more_button
from ..ui.widgets import button, dotted_list, icon, sheet_button
from .steps import counter_buttons, next_attack_button, rolls_on_offer, step_buttons
from .telling import FITS_THE_CARD, announcement, caption, wounds_told
from .tray import dice_rows, group_result

_DAMAGE_WITH_A_BONUS = r"damage \d+d\d+([+-]\d+)(?:\[.*\])?"
_IN_THE_LAST_ROW = 2
_IN_THE_FIRST_ROW = 3
_MOST_IN_A_ROW = 4
_SWAP = button("Swap", swap, class_="step private", aria_label="Swap sides", aria_keyshortcuts="S")


# The page's script works this one, so that it needs no Python.
_LARGE = tag(
    "button.quiet",
    icon("large"),
    type="button",
    id="enlarge",
    aria_label="Large view",
    title="Large view",
    aria_keyshortcuts="V",
)


def regions(session: Session) -> dict[str, Content]:
    return telling(session) | next_steps(session)


def telling(session: Session) -> dict[str, Content]:
    entry, rolled, campaign = session.latest, session.rolled, session.campaign
    if not (entry and (latest := session.play.latest)):
        return dict.fromkeys(("caption", "result", "aside", "thrown"))
    seen, entry = seen_roll(entry, campaign), seen_entry(entry, campaign)
    outcome = outcome_of(session.play.fight, campaign)
    aside = _remark(session, rolled) if rolled and seen and seen.roll else None
    wounds = wounds_told(session, entry.id) if seen and seen.outcome.success is None else ()
    heading = map(user_text, entry.heading)
    about = caption(seen, latest.follows_table, wounds) if seen else dotted_list(heading)
    verdict = announcement(seen, wounds, campaign.has_sides) if seen else None
    return {
        # Until Python is ready, this hides the card on any other screen.
        "caption": tag("p.caption", about, data_when=f"screen={latest.screen}"),
        "result": verdict or tag("p.verdict", tag("b", entry.verdict), id=f"verdict-{entry.id}"),
        "aside": tag("b", f"{outcome}.") if outcome else note_text(entry) or aside,
        "thrown": _dice(seen) if seen and (seen.entry.faces or seen.outcome.rolls) else None,
    }


def next_steps(session: Session) -> dict[str, Content]:
    """Lay the steps out by how likely they are. Defences have a row of their own."""
    rolled, page = session.rolled, GAME_PAGES[session.play.game]
    entry = rolled.entry if rolled else None
    home = rolled and page_of(rolled.roll, rolled.entry.context.table)
    own = home.on_card(session, rolled) if rolled and home else CardParts()
    defences = step_buttons(session, "defence")[:_IN_THE_FIRST_ROW]
    due = step_buttons(session, "due")[:1]
    has_failed = bool(entry and entry.success is False)  # Luck matters then
    # A fallen foe need not make their roll, but a fallen hero's comes before the fight's end.
    is_lost = session.play.fight and session.play.fight.winners(session.campaign) == "foes"
    steps = due + fight_buttons(session) if is_lost else fight_buttons(session) + due
    wounding = step_buttons(session, "damage") + counter_buttons(session)
    wounding += next_attack_button(session)
    steps += [*own.steps, *wounding] if has_failed else [*wounding, *own.steps]
    if isinstance(entry, Draw) and len(entry.verdict) > FITS_THE_CARD:
        steps.append(sheet_button("Read all", show_more, class_="step"))
    if entry and entry.is_an_answer and len(steps) < _IN_THE_LAST_ROW:
        steps.append(sheet_button("Note", show_note, entry.id, class_="step private"))
    has_room = len(steps) < _IN_THE_LAST_ROW
    if own.offers_swap and has_room and not session.play.fight and can_swap(session):
        steps.append(_SWAP)
    if defences and not due:
        on_offer = rolls_on_offer(session).values()
        theirs = (step.attempt.context for step in on_offer if step.kind == "defence")
        first = [*defences, *page.waivers(session, theirs)][:_MOST_IN_A_ROW]
    else:
        with suppress(RollError, RefusedError):
            steps += page.waivers(session, [with_purpose(session, page.attempt(session)).context])
        split = min(_IN_THE_FIRST_ROW, max(0, len(steps) - _IN_THE_LAST_ROW))
        first, steps = steps[:split], steps[split:]
    last = steps[: min(_IN_THE_LAST_ROW, _MOST_IN_A_ROW + 1 - len(first))]
    ways = len(first + last) <= _MOST_IN_A_ROW and _LARGE, _MORE if session.latest else None
    return {"next": joined(first and tag("div.steps", first), tag("div.steps", last, ways))}


def _remark(session: Session, rolled: LoggedRoll) -> Content:
    """After a hit or its damage, give the rest of the attack's own text. Otherwise ask the game."""
    campaign, history = session.campaign, session.storage.history
    cause = rolled.entry.cause * rolled.outcome.is_damage
    hit = history.in_view(cause) if cause else rolled.entry
    if isinstance(hit, RollEntry) and hit.context.purpose == "attack" and hit.success is not False:
        one = campaign.character(hit.context.who_id)
        own = one.named().get(hit.context.own) if one and one.note else None
        if rest := one and own and rest_of_attack(one, own):
            return tag("span.private", user_text(rest))
    return page_of(rolled.roll).aside(session, rolled)


def show_more(session: Session, _: str) -> None:
    from .result_sheet import ResultSheet  # not needed at launch

    session.open(ResultSheet())


_MORE = more_button("Result", show_more)


@memoize_last
def _dice(rolled: SeenRoll) -> Html:
    rows, entry = rolled.outcome.rows, rolled.entry
    if rolled.outcome.rolls:
        return group_result(rolled)
    if rolled.outcome.opposing is not None:
        names = (entry.context.who, entry.context.against)
        rows = tuple(replace(row, name=names[row.opposes] or row.name) for row in rows)
    bonus = re.fullmatch(_DAMAGE_WITH_A_BONUS, entry.line)
    return dice_rows(rows, entry.id, signed(int(bonus[1])) if bonus else "")
