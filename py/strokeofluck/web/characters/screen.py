"""Draws the list of characters, and what the GM can do to their clocks and counters."""

from functools import lru_cache, partial
from typing import cast

from ...campaign.characters import luck
from ...campaign.characters.character import Character
from ...campaign.edits import change_characters, spend_luck, spend_serendipity
from ...campaign.records import SavedThing
from ...dice import replace
from ...fight.foes import moved_to_bestiary
from ..core import PAGE_LENGTH, Content, Html, Session, tag, user_text
from ..damage.counter_log import restore_counters
from ..damage.open_sheet import counters_button
from ..entries.nights import new_night
from ..saved.item_sheet import ItemSheet
from ..saved.saved_list import edit_button, saved_list, type_in
from ..ui.widgets import button, control_row, dotted_list
from .about import stat_block, summary
from .editor import editor_of, new_character

_NOTHING = (
    "No characters yet, and you need none to roll. Save one to set their pools or skills with a "
    "tap, count their wounds and time their Luck."
)


def view(session: Session) -> Content:
    characters, tool = session.campaign.characters, partial(edit_button, edit)
    about = partial(_about, now=luck.last_clock_change(characters, session.now))
    typing = button("Type or paste", type_in, "characters")
    adding = button("New character", new, class_="primary"), typing
    *listed, removed = saved_list(session, characters, about, adding, _NOTHING, tool, CharacterMenu)
    hurt = any(each != each.restored() for one in characters for each in one.counters)
    restore = hurt and button("Restore counters", restore_every_counter)
    between_fights = control_row(button("New game night", new_night), restore, kind="pair")
    return listed, between_fights if characters else None, removed


@lru_cache(maxsize=2 * PAGE_LENGTH)
def _about(one: Character, now: int) -> Html:
    waiting = luck.describe_luck(one, now) if luck.luck_wait(one, now) else ""
    used = f"{one.serendipity_used} Serendipity used" if one.serendipity_used else ""
    benched = tag("b", "Benched") if one.benched else None
    return dotted_list([benched, "Foe" * one.foe, waiting, used, summary(one)])


class CharacterMenu(ItemSheet):
    def own_buttons(self, session: Session) -> Content:
        if not (one := session.campaign.character(self.id)):
            return None
        is_waiting = luck.luck_wait(one, session.now)
        return (
            (counters_button(one), button("Bring back" if one.benched else "Bench", bench, one.id)),
            one.foe and button("Move to the bestiary", self.move_to_bestiary),
            is_waiting > 0 and button("Restore Luck", restore_luck, one.id),
            one.serendipity_used > 0 and button("Restore Serendipity", restore_serendipity, one.id),
        )

    def below(self, record: SavedThing) -> Content:
        return stat_block(cast("Character", record))

    def move_to_bestiary(self, session: Session, _: str) -> None:
        session.storage.refresh()
        if one := session.campaign.character(self.id):
            moved = moved_to_bestiary([one], session.campaign)
            undo = session.change(moved.edit)
            said = f"The bestiary {'now has' if moved.landed[0].is_new else 'already had'} "
            session.finish((said, user_text(moved.landed[0].record.name), "."), undo=undo)


def new(session: Session, _: str) -> None:
    session.open(new_character(session.campaign))


def edit(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.open(editor_of(one))


def bench(session: Session, id: str) -> None:
    session.close()
    if one := session.campaign.character(id):
        benched = not one.benched
        session.change(change_characters(lambda each: replace(each, benched=benched), id))


def restore_luck(session: Session, id: str) -> None:
    session.finish("Luck is back.", undo=session.change(spend_luck(id, None)))


def restore_serendipity(session: Session, id: str) -> None:
    session.close()
    undo = session.change(spend_serendipity(id, -1))
    session.say("One use of Serendipity is back.", undo=undo)


def restore_every_counter(session: Session, _: str) -> None:
    session.say("Every counter is restored.", undo=restore_counters(session))
