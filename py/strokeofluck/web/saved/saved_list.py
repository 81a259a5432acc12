"""Draws a list of saved things. Each has Edit and one "more", or arrows while ordering."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TypeVar

from ...campaign.edits import move_record
from ...campaign.lists import names_in
from ...campaign.records import SavedThing
from ...dice import Frozen
from ...words.finding import FEW_ENOUGH_TO_SEE, found_by
from ..core import Action, Content, Html, Session, tag, user_text
from ..ui.controls import finder_box
from ..ui.layout import list_item, more_button, paged_list, titled
from ..ui.widgets import button, control_row, empty_message, icon_button
from .item_sheet import ItemSheet, kind_listed, listed_thing
from .removed import removed_button

_Thing = TypeVar("_Thing", bound=SavedThing)


class ListView(Frozen):
    letters: str = ""
    is_ordering: bool = False


def saved_list(
    session: Session,
    records: Sequence[_Thing],
    about: Callable[[_Thing], Content],
    adding: Content,
    nothing: str,
    tool: Callable[[_Thing], Html],
    more: Action = ItemSheet,
    tap: Action | None = None,
) -> tuple[Content, ...]:
    """Draw a whole screen. `tool` draws a row's own button, and an action is given its id."""
    view, noun = session.view(ListView), kind_listed(session).noun
    is_ordering = view.is_ordering and len(records) > 1
    can_find = len(records) > FEW_ENOUGH_TO_SEE and not is_ordering
    found = found_by(view.letters * can_find, names_in(records))

    def item(one: _Thing) -> Html:
        if not is_ordering:
            name = button(titled(one.name, about(one)), tap or more, one.id, class_="about")
            return list_item(name, tool(one), more_button(one.name, more, one.id))
        arrows = [
            icon_button(way, f"Move {one.name} {way}", move, f"{one.id} {by}", disabled=one is end)
            for way, by, end in (("up", -1, records[0]), ("down", 1, records[-1]))
        ]
        return list_item(tag("div.about", tag("b", user_text(one.name))), arrows)

    order = button("Done" if is_ordering else "Reorder", switch_ordering, class_="quiet")
    box = finder_box("view.letters", view.letters, f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}")
    shown = [item(records[at]) for at in found[: session.list_length]]
    none = empty_message(f"No {noun} has that in its name.") if records else empty_message(nothing)
    return (
        control_row(adding, len(records) > 1 and order, kind="adding"),
        can_find and control_row(box),
        paged_list(shown, more=len(found) > len(shown), kind="cards lined") if found else none,
        removed_button(session),
    )


def edit_button(edit: Action, one: SavedThing) -> Html:
    return icon_button("edit", f"Edit {one.name}", edit, one.id)


def switch_ordering(session: Session, _: str) -> None:
    session.views[session.play.screen] = ListView("", not session.view(ListView).is_ordering)


def move(session: Session, id_and_step: str) -> None:
    id, by = id_and_step.split()
    if record := listed_thing(session, id):
        session.change(move_record(record, int(by)))


def type_in(session: Session, home: str, **fields: object) -> None:
    sheet = import_module("strokeofluck.web.entry.sheet").TextEntrySheet
    session.open(sheet(home=home, **fields))
