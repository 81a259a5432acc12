"""The list of characters, and what the GM can do to their clocks."""

from __future__ import annotations

from ...dice.frozen import replace
from ...table import luck
from ...table.characters import Character, unused_name
from ...table.edits import saving
from ...table.limits import new_id
from ..markup import Html, joined, remembered, tag, typed
from ..session import Session
from ..sheets.character import editor_of
from ..sheets.share import share_character, summary
from ..widgets import button, empty, icon_button, listed, row
from .lists import item, items


def view(session: Session) -> Html:
    characters = session.table.characters
    return _list(characters, session.shown, luck.shown_time(characters, session.now))


@remembered
def _list(characters: tuple[Character, ...], shown: int, now: int) -> Html:
    nothing = (
        "No characters yet, and you need none to roll. Save one to set their pools with a tap, "
        "and to time their Luck."
    )
    found = [_item(one, now) for one in characters[:shown]]
    return joined(
        row(
            button("New character", new, class_="primary"),
            button("New game night", new_night),
        ),
        items(found, more=len(characters) > shown) if found else empty(nothing),
    )


def _item(one: Character, now: int) -> Html:
    waiting = luck.luck_state(one, now) if luck.luck_wait(one, now) else ""
    used = f"{one.serendipity_used} Serendipity used" if one.serendipity_used else ""
    about = listed([summary(one), waiting, used])
    overrule = []
    if luck.luck_wait(one, now):
        overrule.append(button("Restore Luck", restore_luck, one.id, class_="quiet"))
    if one.serendipity_used:
        label, action = "Restore Serendipity", restore_serendipity
        overrule.append(button(label, action, one.id, class_="quiet"))
    return item(
        tag("b", typed(one.name), class_="about name"),
        icon_button("edit", f"Edit {one.name}", edit, one.id),
        icon_button("copy", f"Duplicate {one.name}", duplicate, one.id),
        icon_button("share", f"Share {one.name}", share_character, one.id),
        icon_button("delete", f"Delete {one.name}", delete, one.id),
        below=tag("div", tag("small", about), overrule, class_="below"),
    )


def new(session: Session, _: str) -> None:
    session.open(editor_of(Character(new_id(), "")))


def edit(session: Session, id: str) -> None:
    if one := session.table.character(id):
        session.open(editor_of(one))


def duplicate(session: Session, id: str) -> None:
    if one := session.table.character(id):
        stem, _, number = one.name.rpartition(" ")
        stem = stem if stem and number.isdecimal() else one.name
        characters = session.table.characters
        name = unused_name(stem, characters, first=2)
        copy = replace(one.fresh(new_id()), name=name)
        last = next((kin.id for kin in reversed(characters) if kin.name.startswith(stem)), id)
        session.say(("Added ", typed(name), "."), undo=session.change(saving(copy, after=last)))


def delete(session: Session, id: str) -> None:
    if one := session.table.character(id):
        session.discard(one)


def restore_luck(session: Session, id: str) -> None:
    session.say("Luck is back.", undo=session.change(luck.spending_luck(id, None)))


def restore_serendipity(session: Session, id: str) -> None:
    undo = session.change(luck.spending_serendipity(id, -1))
    session.say("One use of Serendipity is back.", undo=undo)


def new_night(session: Session, _: str) -> None:
    undo = session.change(luck.new_night(session.now))
    session.say("A new game night: Serendipity is restored, and the tally starts again.", undo=undo)
