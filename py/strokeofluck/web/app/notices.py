"""Says what was just done or refused, and what is not being saved."""

from contextlib import suppress

from ...campaign.edits import set_times
from ...campaign.limits import RefusedError
from ..core.markup import Content, Html, joined, memoize_last, tag
from ..core.session import Notice, Session
from ..ui.widgets import button, icon_button

_MUCH_SAVED = 8
_DAY = 86_400_000
_BACKUP_LASTS = 60 * _DAY
_REMINDER_LASTS = 30 * _DAY

_MESSAGES = {
    "newer": "Your data is from a newer version of the app, and is left untouched. "
    "Nothing is being saved until you update.",
    "blocked": "This browser blocks storage. Favourites, characters, settings and history are "
    "not being saved.",
    "table": "Storage is full. Changes to favourites, characters and settings are not being saved.",
    "history": "Storage is full. New rolls are not being saved to history.",
    "gave way": "Storage is full, so the oldest rolls were removed from {} to make room.",
    "emptied": "Storage is full, so the oldest of Recently removed went for good to make room.",
    "damage": "Some saved data could not be read. It is kept aside, and the rest is in use.",
}


def regions(session: Session) -> dict[str, Content]:
    in_sheet = session.sheet_notice
    return {
        "faults": _faults(_faults_found(session), _gave_way(session)),
        "notice": _notice(session.notice),
        "sheet-notice": _box(in_sheet.text, bad=in_sheet.bad) if in_sheet else None,
    }


def _box(text: Content, *buttons: Content, bad: bool) -> Html:
    role = "alert" if bad else None
    return tag("div", tag("p", text), buttons, class_="notice bad" if bad else "notice", role=role)


@memoize_last
def _notice(notice: Notice | None) -> Html:
    if notice is None:
        return Html()
    buttons = (
        button("Undo", undo) if notice.undo else None,
        button("Go back to it", reopen) if notice.dropped else None,
        icon_button("close", "Dismiss", dismiss),
    )
    return _box(notice.text, buttons, bad=notice.bad)


def undo(session: Session, _: str) -> None:
    if session.notice and session.notice.undo:
        session.notice.undo()
        session.say("Undone.")


def reopen(session: Session, _: str) -> None:
    if session.notice and session.notice.dropped:
        session.open(session.notice.dropped)
        session.notice = None


def dismiss(session: Session, _: str) -> None:
    session.notice = None


def _faults_found(session: Session) -> tuple[str, ...]:
    storage = session.storage
    store, history = storage.store, storage.history
    working = not (store.sealed or store.blocked)
    found = {
        "newer": store.sealed,
        "blocked": store.blocked,
        "table": working and storage.unsaved,
        "history": working and history.unsaved,
        "gave way": storage.room.gave_way,
        "emptied": storage.room.emptied,
        "damage": store.found_damage,
    }
    session.dismissed &= {name for name in found if found[name]}  # if it comes back, say so again
    return tuple(name for name in found if found[name] and name not in session.dismissed)


def _gave_way(session: Session) -> str:
    campaigns, lost = session.device.campaigns, session.storage.room.gave_way
    names = ", ".join(each.title for each in campaigns if lost[each.id])
    return f"the history of {names}" if names and campaigns[1:] else "history"


@memoize_last
def _faults(names: tuple[str, ...], gave_way: str) -> Html:
    backup = tag("a", "Backup", href="#backup")
    return joined(
        _box(
            (_MESSAGES[name].format(gave_way), None if name == "newer" else (" See ", backup, ".")),
            icon_button("close", "Dismiss", dismiss_fault, name),
            bad=True,
        )
        for name in names
    )


def dismiss_fault(session: Session, name: str) -> None:
    session.dismissed.add(name)


def remind_of_backup(session: Session) -> None:
    device, now = session.device, session.now
    saved = sum(len(each.favourites) + 2 * len(each.characters) for each in device.campaigns)
    due = now - device.backed_up > _BACKUP_LASTS and now - device.reminded > _REMINDER_LASTS
    if saved >= _MUCH_SAVED and due and not (session.notice or session.sheet):
        with suppress(RefusedError):  # nothing should give way to a launch
            session.storage.change_device(set_times(reminded=now), or_nothing=True)
        link = tag("a", "Export a backup", href="#backup")
        session.say(("You have a lot saved, and no recent backup. ", link, "."))
