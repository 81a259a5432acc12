"""Adds a note to an entry of history, or one that stands alone."""

from functools import partial

from ...campaign.limits import LONGEST_NOTE, check_count
from ...dice import replace
from ...history.entries import Entry, Note, RollEntry, leaving_out, without_refunded
from ...history.notes import merged_note, note_undone, with_note
from ...history.players_view import seen_entry
from ...storage.history import History
from ..core import Content, Html, Session, Sheet, tag, user_text
from ..ui.controls import text_area
from ..ui.layout import sheet_frame
from ..ui.widgets import dotted_list, submit_button

_KEPT = "kept"


class NoteSheet(Sheet):
    kept_fields = "id was text"
    id: str
    """With "", the note stands alone."""
    was: str
    text: str

    def unsaved(self) -> bool:
        return self.text.strip() != self.was

    def view(self, session: Session) -> Html:
        entry = session.storage.history.in_view(self.id) if self.id else None
        about = None
        if entry and not isinstance(entry, Note):
            shown = seen_entry(entry, session.campaign)
            said = [*shown.heading, *shown.said]
            about = tag("p.hint.brief", dotted_list(map(user_text, filter(None, said))))
        prose = {"aria_label": "Note", "spellcheck": None, "autocorrect": None}
        wanted = "What it meant" if about else "What happened"
        box = text_area("sheet.text", self.text, rows=5, placeholder=wanted, **prose)
        is_emptied = bool(self.was) and not self.text.strip()
        save = submit_button("Remove the note" if is_emptied else "Save")
        return sheet_frame("Note", about, box, buttons=save, action=self.save)

    def save(self, session: Session, _: str) -> None:
        text, history = self.text.strip(), session.storage.history
        # A merge that keeps two notes may have made this one longer.
        check_count(len(text), max(LONGEST_NOTE, len(self.was)), "characters in a note")
        history.look_again()
        old = history.get(self.id) if self.id else None
        session.close()
        if text == self.was:
            return
        if old is None:  # or its entry has been cleared meanwhile
            if text:
                now, night = session.now, session.campaign.night
                history.add(Note(session.storage.next_id(), now, note=text, night=night))
                session.say("The note is in History.")
            return
        if old.note != self.was:  # another tab has written one
            theirs = replace(old, earlier_notes=())
            text = merged_note(replace(theirs, note=text), theirs)
        # Undoing its import no longer takes it away.
        history.add(replace(with_note(old, text), imported=old.imported and _KEPT))
        if self.was:
            said = "The note is changed." if text else "The note is removed."
            session.say(said, undo=partial(_undo, history, old, text))


def _undo(history: History, old: Entry, written: str) -> None:
    history.look_again()
    if now := history.get(old.id):
        is_as_left = now.note == written
        history.add(old if is_as_left else with_note(now, note_undone(now.note, written, old.note)))


def show_note(session: Session, id: str) -> None:
    entry = session.storage.history.get(id) if id else None
    note = entry.note if entry else ""
    session.open(NoteSheet(id if entry else "", note, note))


def note_text(entry: Entry) -> Content:
    return tag("span.noted", user_text(entry.note)) if entry.note else None


def answers_and_notes(history: History, among: int) -> list[Entry]:
    """Find them `among` so many of the latest entries, with the latest first."""
    recent = without_refunded([*filter(None, map(history.in_view, history.ids[: -among - 1 : -1]))])
    recent = leaving_out(recent, {each.improves for each in recent if isinstance(each, RollEntry)})
    answers = {each.id for each in recent if isinstance(each, RollEntry) and each.is_an_answer}
    return [each for each in recent if each.id in answers or (isinstance(each, Note) and each.note)]
