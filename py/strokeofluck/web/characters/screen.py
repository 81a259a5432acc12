"""Draws the list of characters, and what the GM can do to their clocks and counters."""

from ...campaign import luck
from ...campaign.characters import Character
from ...campaign.edits import change_characters, move_record, save_record
from ...campaign.names import unused_name
from ...dice.frozen import replace
from ..core.markup import Content, Html, joined, memoize_last, tag, user_text
from ..core.session import Session
from ..parts.character_buttons import counters_button
from ..parts.counter_log import restore_counters
from ..parts.nights import new_night
from ..parts.summary import summary
from ..saved.copy_to import copy_character
from ..saved.removed import removed_button
from ..saved.save_delete import delete_with_undo
from ..sharing.share_sheet import share_character
from ..ui.paged_list import list_item, paged_list
from ..ui.widgets import button, control_row, dotted_list, empty_message, icon_button
from .editor import editor_of, new_character
from .entry import TextEntrySheet

_NOTHING = (
    "No characters yet, and you need none to roll. Save one to set their pools or skills with a "
    "tap, count their wounds and time their Luck."
)


def view(session: Session) -> Content:
    characters, elsewhere = session.campaign.characters, len(session.device.campaigns) > 1
    now = luck.last_clock_change(characters, session.now)
    return _list(characters, session.list_length, now, elsewhere), removed_button(session)


@memoize_last
def _list(characters: tuple[Character, ...], shown: int, now: int, elsewhere: bool) -> Html:
    found = [
        _item(one, now, elsewhere, is_first=one is characters[0], is_last=one is characters[-1])
        for one in characters[:shown]
    ]
    hurt = any(each != each.restored() for one in characters for each in one.counters)
    return joined(
        control_row(
            button("New character", new, class_="primary"),
            button("Type or paste", type_in),
            kind="pair",
        ),
        control_row(
            button("New game night", new_night),
            button("Restore counters", restore_every_counter) if hurt else None,
            kind="pair",
        )
        if found
        else None,
        paged_list(found, more=len(characters) > shown) if found else empty_message(_NOTHING),
    )


def _item(one: Character, now: int, elsewhere: bool, *, is_first: bool, is_last: bool) -> Html:
    name, id = one.name, one.id
    waiting = luck.describe_luck(one, now) if luck.luck_wait(one, now) else ""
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
    return list_item(
        tag("div", tag("b", user_text(name)), benched, class_="about name"),
        icon_button("up", f"Move {name} up", up, id, disabled=is_first),
        icon_button("down", f"Move {name} down", down, id, disabled=is_last),
        icon_button("edit", f"Edit {name}", edit, id),
        icon_button("share", f"Share {name}", share_character, id),
        icon_button("delete", f"Delete {name}", delete, id),
        below=tag(
            "div", tag("small", dotted_list([summary(one), waiting, used])), rarer, class_="below"
        ),
    )


def new(session: Session, _: str) -> None:
    session.open(new_character(session.campaign))


def type_in(session: Session, _: str) -> None:
    session.open(TextEntrySheet())


def edit(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.open(editor_of(one))


def duplicate(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        stem, _, number = one.name.rpartition(" ")
        stem = stem if stem and number.isdecimal() else one.name
        names = [each.name for each in session.campaign.characters]
        copy = replace(one.new_copy(), name=unused_name(stem, names))
        after_kin = max(place for place, name in enumerate(names, 1) if name.startswith(stem))
        undo = session.change(save_record(copy, at=after_kin))
        session.say(("Added ", user_text(copy.name), "."), undo=undo)


def delete(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        delete_with_undo(session, one)


def up(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.change(move_record(one, -1))


def down(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.change(move_record(one, 1))


def bench(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        benched = not one.benched
        session.change(change_characters(lambda each: replace(each, benched=benched), id))


def restore_luck(session: Session, id: str) -> None:
    session.say("Luck is back.", undo=session.change(luck.spend_luck(id, None)))


def restore_serendipity(session: Session, id: str) -> None:
    undo = session.change(luck.spend_serendipity(id, -1))
    session.say("One use of Serendipity is back.", undo=undo)


def restore_every_counter(session: Session, _: str) -> None:
    session.say("Every counter is restored.", undo=restore_counters(session))
