"""The list of characters, and what the GM can do to their clocks and counters."""

from __future__ import annotations

from ...dice.frozen import replace
from ...table import luck
from ...table.characters import Character, unused_name
from ...table.counters import Counter
from ...table.edits import moving, on_characters, on_counters, saving
from ...table.limits import TIMES, new_id
from ..cast import counters_button
from ..keeping import discard
from ..lists import item, items
from ..markup import Content, Html, joined, remembered, tag, typed
from ..session import Session
from ..sheets.character import editor_of, new_character
from ..sheets.copy_to import copy_character
from ..sheets.removed import way_to_removed
from ..sheets.share import share_character
from ..sheets.summary import summary
from ..sheets.typing import Typing
from ..widgets import button, empty, icon_button, listed, row

_NOTHING = (
    "No characters yet, and you need none to roll. Save one to set their pools or skills with a "
    "tap, count their wounds and time their Luck."
)


def view(session: Session) -> Content:
    characters, elsewhere = session.campaign.characters, len(session.device.campaigns) > 1
    now = luck.shown_time(characters, session.now)
    return _list(characters, session.shown, now, elsewhere), way_to_removed(session)


@remembered
def _list(characters: tuple[Character, ...], shown: int, now: int, elsewhere: bool) -> Html:
    found = [
        _item(one, now, elsewhere, is_first=one is characters[0], is_last=one is characters[-1])
        for one in characters[:shown]
    ]
    hurt = any(each != each.restored() for one in characters for each in one.counters)
    return joined(
        row(
            button("New character", new, class_="primary"),
            button("Type or paste", type_in),
            kind="pair",
        ),
        row(
            button("New game night", new_night),
            button("Restore counters", restore_counters) if hurt else None,
            kind="pair",
        )
        if found
        else None,
        items(found, more=len(characters) > shown) if found else empty(_NOTHING),
    )


def _item(one: Character, now: int, elsewhere: bool, *, is_first: bool, is_last: bool) -> Html:
    name, id = one.name, one.id
    waiting = luck.luck_state(one, now) if luck.luck_wait(one, now) else ""
    used = f"{one.serendipity_used} Serendipity used" if one.serendipity_used else ""
    benching = "Bring back" if one.benched else "Bench"
    rarer = (
        counters_button(one, class_="quiet"),
        button(benching, bench, id, class_="quiet", aria_label=f"{benching} {name}"),
        button("Duplicate", duplicate, id, class_="quiet", aria_label=f"Duplicate {name}"),
        button("Copy to…", copy_character, id, class_="quiet") if elsewhere else None,
        button("Restore Luck", restore_luck, id, class_="quiet") if waiting else None,
        button("Restore Serendipity", restore_serendipity, id, class_="quiet") if used else None,
    )
    benched = tag("small", "Benched") if one.benched else None
    return item(
        tag("div", tag("b", typed(name)), benched, class_="about name"),
        icon_button("up", f"Move {name} up", up, id, disabled=is_first),
        icon_button("down", f"Move {name} down", down, id, disabled=is_last),
        icon_button("edit", f"Edit {name}", edit, id),
        icon_button("share", f"Share {name}", share_character, id),
        icon_button("delete", f"Delete {name}", delete, id),
        below=tag(
            "div", tag("small", listed([summary(one), waiting, used])), rarer, class_="below"
        ),
    )


def new(session: Session, _: str) -> None:
    session.open(new_character(session.campaign))


def type_in(session: Session, _: str) -> None:
    session.open(Typing())


def edit(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.open(editor_of(one))


def duplicate(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        stem, _, number = one.name.rpartition(" ")
        stem = stem if stem and number.isdecimal() else one.name
        names = [each.name for each in session.campaign.characters]
        copy = replace(one.fresh(new_id()), name=unused_name(stem, names, first=2))
        after_kin = max(place for place, name in enumerate(names, 1) if name.startswith(stem))
        undo = session.change(saving(copy, at=after_kin))
        session.say(("Added ", typed(copy.name), "."), undo=undo)


def delete(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        discard(session, one)


def up(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.change(moving(one, -1))


def down(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.change(moving(one, 1))


def bench(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        benched = not one.benched
        session.change(on_characters(lambda each: replace(each, benched=benched), id))


def restore_luck(session: Session, id: str) -> None:
    session.say("Luck is back.", undo=session.change(luck.spending_luck(id, None)))


def restore_serendipity(session: Session, id: str) -> None:
    undo = session.change(luck.spending_serendipity(id, -1))
    session.say("One use of Serendipity is back.", undo=undo)


def restore_counters(session: Session, _: str) -> None:
    session.say("Every counter is restored.", undo=session.change(on_counters(Counter.restored)))


def new_night(session: Session, _: str) -> None:
    after_the_last = max(session.now, session.campaign.night + 1)
    began = min(session.keeper.history.next_place(after_the_last), TIMES[-1])
    undo = session.change(luck.new_night(began))
    session.say("A new game night: Serendipity is restored, and the tally starts again.", undo=undo)
