"""Offers all that can be done with the latest result, behind the card's "more"."""

from ...campaign.favourites.favourite import Favourite
from ...dice import Roll, replace
from ...fight.wounds import halved
from ...games.house_rules import without_house_rules
from ...games.lines import parse_or_none
from ...history.entries import Draw, RollEntry
from ...history.players_view import seen_roll
from ...history.roll_context import favourite_of
from ..core import Attempt, Html, Session, Sheet, rolled_again, tag, user_text
from ..damage.apply import wounds_from
from ..entries.notes import show_note
from ..favourites.editor import editor_for
from ..fights.controls import fight_buttons
from ..games import page_of
from ..saved.share_sheet import share
from ..scene.taps import can_swap, swap
from ..ui.exports import copy_text
from ..ui.layout import sheet_frame
from ..ui.widgets import button, choices, dotted_list, hint
from .steps import counter_buttons, next_attack_button, step_buttons


class ResultSheet(Sheet):
    def view(self, session: Session) -> Html:
        entry, rolled = session.latest, session.rolled
        if not entry:
            return sheet_frame("This result", hint("It has been cleared."))
        table = entry.context.table if isinstance(entry, Draw) else ""
        of_the_game = page_of(rolled.roll, table).on_card(session, rolled).steps if rolled else ()
        can_be_kept = rolled and (not table or session.campaign.table(table))
        whole = tag("p.whole", user_text(entry.verdict))
        question = entry.context.question if isinstance(entry, RollEntry) else ""
        asked = question and hint(dotted_list(map(user_text, entry.heading)))
        drawn = (whole, hint(entry.beside)) if isinstance(entry, Draw) else None
        steps = fight_buttons(session) + step_buttons(session, "due", "defence", "damage", "rarer")
        steps += counter_buttons(session) + next_attack_button(session)
        steps += [button("Halve it", halve, entry.id)] if _halved(session) else []
        swapping = can_swap(session) and button("Swap", swap, aria_label="Swap sides")
        keeping = (button("Share", share_result), button("Save", save)) if can_be_kept else None
        buttons = swapping, button("Note", show_note, entry.id), keeping
        offered = choices(steps, of_the_game)
        return sheet_frame("This result", asked, drawn, offered, buttons=buttons)


def _halved(session: Session) -> Roll | None:
    rolled = session.rolled
    if not (rolled and rolled.has_a_total) or wounds_from(session, rolled.entry.id):
        return None
    return parse_or_none(half) if (half := halved(rolled.entry.line)) != rolled.entry.line else None


def halve(session: Session, id: str) -> Attempt | None:
    """The same dice count again, for half."""
    rolled, roll = session.rolled, _halved(session)
    if not (rolled and roll and rolled.entry.id == id):
        return None
    return replace(rolled_again(rolled.entry, roll), stays=rolled.faces)


def _as_a_favourite(session: Session) -> Favourite | None:
    rolled, latest = session.rolled, session.play.latest
    if not (rolled and latest):
        return None
    roll = page_of(rolled.roll).repeated(rolled.roll, rolled.entry).roll
    line = str(without_house_rules(roll) if latest.follows_table else roll)
    return favourite_of(line, rolled.entry.context, session.campaign)


def save(session: Session, _: str) -> None:
    if favourite := _as_a_favourite(session):
        session.open(editor_for(favourite, session.campaign))


def share_result(session: Session, _: str) -> None:
    """A link would hold the whole roll, so a hidden one is shared only as its result."""
    seen, campaign = seen_roll(session.latest, session.campaign), session.campaign
    if seen and not seen.roll:
        said = "Copied the result. Foes’ numbers are hidden, so it has no link."
        copy_text(session, seen.entry.chat_line, said)
    elif seen and (favourite := _as_a_favourite(session)):
        context = seen.entry.context
        shared = campaign.table(context.table) or replace(favourite, name=context.name)
        share(session, shared, seen.entry.chat_line)
