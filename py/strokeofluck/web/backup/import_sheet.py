"""Shows what an import will do, does it, and takes it back."""

from __future__ import annotations

from ...campaign.campaign import KINDS, Campaign, saved_things
from ...campaign.characters import Character
from ...campaign.edits import undo_change
from ...campaign.limits import RefusedError
from ...exchange.backup import Backup
from ...exchange.merge import Arrival, Way, import_edit, plan_import
from ...words.numbers import plural
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session, Sheet
from ..parts.summary import campaign_summary
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, hint

_WAYS: tuple[Way, ...] = ("home", "beside", "here")
_MOST_NAMES = 6


class ImportSheet(Sheet):
    backup: Backup
    preview: Html = Html()

    def view(self, session: Session) -> Html:
        return self.preview

    def carry_out(self, session: Session, way: str) -> None:
        storage, was_open = session.storage, session.campaign.id
        storage.refresh()
        arriving = plan_import(self.backup, storage, next(each for each in _WAYS if each == way))
        before, after = storage.change_device(import_edit(self.backup, arriving), or_nothing=True)
        # If the page is closed among these writes, importing again adds the rest.
        histories = [(storage.history_of(arrival.theirs.id), arrival) for arrival in arriving]
        left_out = sum(
            len(arrival.add) - history.take_in(arrival.add) for history, arrival in histories
        )

        def as_it_stands() -> list[object]:
            storage.refresh()
            for history, _ in histories:
                history.changed_elsewhere()
            return [
                (storage.device.campaign(each.theirs.id), [*history.ids])
                for history, each in histories
            ]

        imported = as_it_stands()

        def take_back() -> None:
            if as_it_stands() != imported:
                raise RefusedError(
                    "What was imported has been played or changed since, so it stays."
                )
            storage.change_device(undo_change(before, after))
            for history, arrival in histories:
                history.remove([entry.id for entry in arrival.add])
            storage.open(was_open)

        if len(arriving) == 1:
            storage.open(arriving[0].theirs.id)
        session.close()
        session.page.ask_to_persist()
        short = (
            f", but storage had no room for {plural(left_out, 'older roll')}" if left_out else ""
        )
        session.say(f"Imported{short}.", undo=take_back, bad=bool(left_out))


def offer_import(session: Session, backup: Backup) -> None:
    usual = plan_import(backup, session.storage, "home")
    hows = {arrival.how for arrival in usual}
    options = [_option(session, backup, "home", "Merge" if "merged" in hows else "Import", usual)]
    if "merged" in hows:
        options.append(_option(session, backup, "beside", "Add as a separate copy"))
    elif hows == {"new"} and len(usual) == 1:
        options.append(
            _option(session, backup, "here", ("Merge into ", user_text(session.campaign.title)))
        )
    preview = sheet_frame("Import this backup?", options)
    session.open(ImportSheet(backup, preview))


def _option(
    session: Session, backup: Backup, way: Way, label: Content, known: list[Arrival] | None = None
) -> Content:
    arriving = known or plan_import(backup, session.storage, way)
    try:
        after = import_edit(backup, arriving)(session.device)
    except RefusedError as refusal:
        return button(label, ImportSheet(backup).carry_out, way, disabled=True), hint(str(refusal))
    does_anything = after != session.device or any(arrival.add for arrival in arriving)
    kind = "primary" if way == "home" else None
    return (
        button(label, ImportSheet(backup).carry_out, way, class_=kind, disabled=not does_anything),
        [hint(_effect(session, arrival)) for arrival in arriving],
    )


def _effect(session: Session, arrival: Arrival) -> Content:
    theirs, ours = arrival.theirs, session.device.campaign(arrival.theirs.id)
    before = ours or Campaign()
    after = arrival.merged_into(before)
    added = after
    for kind in KINDS:
        added = kind.put(added, kind.get(after)[len(kind.get(before)) :])
    state_differs = any(
        (same := before.character(one.id)) and _state(same) != _state(one)
        for one in theirs.characters
    )
    said = [f"Adds {campaign_summary(added, len(arrival.add))}."]
    if ours and not (saved_things(added) or arrival.add):
        is_all_here = not (arrival.left_out or state_differs)
        said = ["Adds nothing: it is all here already." if is_all_here else "Adds nothing."]
    if state_differs:
        said.append("Counters and benching stay as they are here.")
    if before.characters and (names := [one.name for one in added.characters]):
        said.append(
            f"Among them: {', '.join(names[:_MOST_NAMES])}{'…' if names[_MOST_NAMES:] else '.'}"
        )
    if arrival.left_out:
        said.append(
            f"History is full, so it leaves out {plural(arrival.left_out, 'roll')} of the backup’s."
        )
    if ours and theirs.settings != ours.settings:
        kept = after.settings == ours.settings
        said.append("Your house rules stay." if kept else "Takes the backup’s house rules.")
    return tag("b", user_text(theirs.title), "" if ours else ", a new campaign", ": "), " ".join(
        said
    )


def _state(one: Character) -> object:
    return [counter.value for counter in one.counters], one.benched
