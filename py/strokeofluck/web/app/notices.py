"""Says what was just done or refused, and what is not being saved."""

from contextlib import suppress

from ...campaign.campaign import count_of_things
from ...campaign.edits import set_times
from ...campaign.limits import RefusedError
from ...storage.archive import entries_lost
from ..core import Content, Html, Notice, Session, joined, memoize_last, tag
from ..ui.widgets import button, icon_button

_MUCH_SAVED = 8
_MUCH_PLAYED = 100
_DAY = 86_400_000
_BACKUP_LASTS = 60 * _DAY
_REMINDER_LASTS = 30 * _DAY

_MESSAGES = {
    "newer": "Your data is from a newer version of the app, and is left untouched. "
    "Nothing is being saved until you update.",
    "blocked": "This browser blocks storage, so nothing is being saved.",
    "disk": "This device’s disk is full. Nothing can be read or saved until you free some space.",
    "table": "Storage is full. Changes to your campaigns and settings are not being saved.",
    "history": "Storage is full. New rolls are not being saved to history.",
    "play": "Storage is full. What is on this screen will not come back after a reload.",
    "damage": "Some saved data could not be read. It is kept aside, and the rest is in use.",
    "import": "An import stopped part of the way. Import the same backup again to add the rest.",
}


def regions(session: Session, play_is_behind: bool = False) -> dict[str, Content]:
    in_sheet = session.sheet_notice
    return {
        "faults": _faults(_faults_found(session, play_is_behind)),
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
    undoing = button("Undo", undo) if notice.undo else None
    going_back = button("Go back to it", reopen) if notice.dropped else None
    buttons = undoing, going_back, icon_button("close", "Dismiss", dismiss)
    return _box(notice.text, buttons, bad=notice.bad)


def undo(session: Session, _: str) -> None:
    if session.notice and (take_back := session.notice.undo):
        session.say("Undone.")  # first, so that it can say more, or why not
        take_back()


def reopen(session: Session, _: str) -> None:
    if session.notice and session.notice.dropped:
        session.open(session.notice.dropped)
        session.notice = None


def dismiss(session: Session, _: str) -> None:
    session.notice = None


def _faults_found(session: Session, play_is_behind: bool) -> dict[str, str]:
    storage = session.storage
    store, history = storage.store, storage.history
    working = not (store.sealed or store.blocked)
    found = {
        "newer": store.sealed,
        "blocked": store.blocked and not store.disk_is_full,
        "disk": store.disk_is_full,
        "table": working and storage.unsaved,
        "history": working and history.unsaved,
        "play": working and play_is_behind and not history.unsaved,
        "damage": store.found_damage,
        "import": not storage.is_importing and storage.unfinished_imports,
        "lost": (lost := sum(each.archive.lost for each in storage.histories().values())),
    }
    said = _MESSAGES | {"lost": f"{entries_lost(lost)} Importing a backup brings them back."}
    session.dismissed &= {name for name in found if found[name]}  # if it comes back, say so again
    return {name: said[name] for name in found if found[name] and name not in session.dismissed}


@memoize_last
def _faults(faults: dict[str, str]) -> Html:
    backup = tag("a", "Backup", href="#backup")
    boxes = []
    for name, text in faults.items():
        said = text, name != "newer" and (" See ", backup, ".")
        boxes.append(_box(said, icon_button("close", "Dismiss", dismiss_fault, name), bad=True))
    return joined(boxes)


def dismiss_fault(session: Session, name: str) -> None:
    session.dismissed.add(name)
    if name == "import":
        session.storage.unfinished_imports = []
    for history in session.storage.histories().values() if name == "lost" else ():
        history.archive.forget_lost(history.archive.lost)


def remind_of_backup(session: Session) -> None:
    device, now = session.device, session.now
    saved = sum(map(count_of_things, device.campaigns))
    due = now - device.backed_up > _BACKUP_LASTS and now - device.reminded > _REMINDER_LASTS
    histories = session.storage.histories().values()
    is_used = any(len(each.ids) >= _MUCH_PLAYED or each.archive.exists for each in histories)
    has_much = saved >= _MUCH_SAVED * (1 if is_used else 5)
    if has_much and due and not (session.notice or session.sheet):
        with suppress(RefusedError):  # a launch in full storage should raise no alarm
            session.storage.change_device(set_times(reminded=now), or_nothing=True)
        link = tag("a", "Export a backup", href="#backup")
        session.say(("You have a lot saved, and no recent backup. ", link, "."))
