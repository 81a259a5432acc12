"""Draws Type or paste, for the Campaign page and for each list. It also edits a table."""

import json

from ...campaign.characters.character import MOST_CHARACTERS
from ...campaign.tables.table import Table
from ...dice import replace
from ...exchange.prep import CAMPAIGN
from ...exchange.tables.written import write_table
from ..characters.editor import CharacterEditor, editor_of
from ..core import Html, Session, Sheet, joined, memoize_last, tag
from ..saved.about import thing_counts
from ..saved.save_delete import save_brought
from ..ui.controls import text_area
from ..ui.layout import sheet_frame
from ..ui.opened_files import SheetWithFiles
from ..ui.widgets import hint, submit_button
from .character_plan import Choices
from .plan import Plan, Reading
from .preview import CharacterPreview, Preview


class TextEntrySheet(SheetWithFiles):
    kept_fields = "text home edited"
    home: str = CAMPAIGN
    """Text under no heading belongs to this list."""
    edited: Table | None = None
    unfolded: frozenset[int] = frozenset()
    choices: Choices = Choices()
    before_tap: tuple[Reading | None, Html] = (None, joined())
    """The preview stays in place while a tap on it is worked out."""

    def unsaved(self) -> bool:
        return self.text != write_table(self.edited) if self.edited else super().unsaved()

    def view(self, session: Session) -> Html:
        plan = self.plan(session)
        plan.job.keep_running(session, lambda: session.sheet == self and plan is self.plan(session))
        changed = plan.changed if plan.job.done else []
        counts = thing_counts(changed)
        label = f"Save {len(changed) if counts[1:] else ''.join(counts)}".strip()
        rows, name, is_empty = 8 if self.edited else 4, self.home.title(), not self.text
        box = text_area("sheet.text", self.text, rows=rows, aria_label=name, autofocus=is_empty)
        can_save = plan.tables and not plan.refusal if self.edited else changed
        files = self.file_list(plan.reading.refused_files)
        preview = tag("div", self._preview(session, plan), id="preview")
        save = submit_button("Save" if self.edited else label, disabled=not can_save)
        buttons = not self.edited and self.chooser(), save
        title = "Edit table" if self.edited else "Type or paste"
        return sheet_frame(title, box, files, preview, buttons=buttons, action=self.save)

    def _preview(self, session: Session, plan: Plan) -> Html:
        if not plan.job.done:
            read, shown = self.before_tap
            return shown if read is plan.reading else hint("Reading…")
        people = CharacterPreview(self.choices, self.choose, self.count, self.edit, self.drop_edit)
        return _view(Preview(plan, people, self.unfolded, self.unfold, session.list_length))

    def unfold(self, session: Session, place: str) -> None:
        session.open(replace(self, unfolded=self.unfolded | {int(place)}))

    def plan(self, session: Session) -> Plan:
        sources, campaign = (self.text, self.files), session.campaign
        reading = _reading(sources, self.home, self.choices.answers, campaign, self.edited)
        return _plan(reading, self.choices, session.device, campaign, session.source)

    def with_choice(
        self, session: Session, which: str, key: str, answer: object
    ) -> "TextEntrySheet":
        shown = self._preview(session, self.plan(session))
        sheet = replace(self, choices=self.choices.adding(which, key, answer))
        return replace(sheet, before_tap=(sheet.plan(session).reading, shown))

    def choose(self, session: Session, list_key_and_answer: str) -> None:
        session.open(self.with_choice(session, *json.loads(list_key_and_answer)))

    def count(self, session: Session, key_and_step: str) -> None:
        key, _, step = key_and_step.rpartition(" ")
        planned = self.plan(session).of(key)
        if planned and 0 < (count := len(planned.saves) + int(step)) <= MOST_CHARACTERS:
            session.open(self.with_choice(session, "copies", planned.copies_key, str(count)))

    def edit(self, session: Session, key: str) -> None:
        if planned := self.plan(session).of(key):
            new, old = planned.saves[0]
            # Wounds are the saved character's own, and come back at Save.
            one = replace(new, name=planned.typed.parts.name)
            one = one.without_play_state() if old else one
            editor = editor_of(one)
            session.open(_EditorBeforeSaving(one, one.name, editor.rows, editor.facts, self, key))

    def drop_edit(self, session: Session, key: str) -> None:
        session.open(self.with_choice(session, "edits", key, None))

    def save(self, session: Session, _: str) -> None:
        session.storage.refresh()
        plan = self.plan(session)
        plan.job.finish()  # another tab may have changed the campaign
        if plan.changed:
            save_brought(session, plan.brought, plan.changed)
        elif self.edited and not plan.refusal:
            session.close()


class _EditorBeforeSaving(CharacterEditor):
    entry: TextEntrySheet
    key: str
    submit_label = "Done"
    kept_fields = ""

    def goes_back_to(self) -> Sheet:
        return self.entry

    def save(self, session: Session, _: str) -> None:
        sheet, edited = self.entry, self.edited(session.campaign)
        if self.unsaved():
            choices = sheet.choices.adding("sides", self.key, "").adding("edits", self.key, edited)
            sheet = replace(sheet, choices=choices)
        session.open(sheet)


_reading = memoize_last(Reading)
_plan = memoize_last(Plan)
_view = memoize_last(Preview.view)
