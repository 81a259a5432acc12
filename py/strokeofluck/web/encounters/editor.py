"""Draws the sheet that puts an encounter together."""

from ...campaign.campaign import check_name_is_free
from ...campaign.encounters.counts import count_line, stepped_count
from ...campaign.encounters.encounter import Encounter, Group
from ...campaign.lists import names_in
from ...campaign.names import unused_name
from ...dice import replace
from ..core import Html, Session, Sheet, tag, user_text
from ..fights.monster_picker import MonsterPicker
from ..saved.save_delete import save_and_close
from ..ui.controls import field, line_box, text_area, text_box
from ..ui.layout import list_item, paged_list, sheet_frame
from ..ui.widgets import button, hint, icon_button, submit_button


class EncounterEditor(Sheet):
    kept_fields = "original name groups note"
    original: Encounter
    name: str
    groups: tuple[Group, ...]
    note: str

    def unsaved(self) -> bool:
        return self != editor_of(self.original)

    def view(self, session: Session) -> Html:
        rows = []
        for at, (name, count) in enumerate((each.monster, each.count) for each in self.groups):
            box = line_box(f"sheet.groups.{at}.count", count, aria_label=f"How many {name}")
            remove = icon_button("delete", f"Remove {name}", self.remove, str(at))
            rows.append(list_item(tag("div.about", tag("b", user_text(name))), box, remove))
        is_new = not self.original.name
        none = hint("The bestiary has no monsters to add yet.")
        contents = (
            field("Name", text_box("sheet.name", self.name, placeholder="The crypt")),
            paged_list(rows, kind="cards counted"),
            rows and hint("A count can be dice, such as 1d4+1."),
            button("Add monsters", self.add) if session.campaign.bestiary else none,
            field("Note", text_area("sheet.note", self.note, rows=3, autofocus=False)),
        )
        title = "New encounter" if is_new else "Edit encounter"
        return sheet_frame(title, contents, buttons=submit_button("Save"), action=self.save)

    def add(self, session: Session, _: str) -> None:
        session.open(_Picker(editor=self))

    def remove(self, session: Session, place: str) -> None:
        at = int(place)
        session.open(replace(self, groups=self.groups[:at] + self.groups[at + 1 :]))

    def save(self, session: Session, _: str) -> None:
        campaign, original = session.campaign, self.original
        name = self.name.strip() or unused_name("Encounter", names_in(campaign.encounters), 1)
        groups = tuple(Group(each.monster, count_line(each.count or "1")) for each in self.groups)
        edited = replace(original, name=name, groups=groups, note=self.note.strip())
        check_name_is_free(campaign, edited, original)
        save_and_close(session, edited, original)


def editor_of(encounter: Encounter) -> EncounterEditor:
    return EncounterEditor(encounter, encounter.name, encounter.groups, encounter.note)


class _Picker(MonsterPicker):
    editor: EncounterEditor = editor_of(Encounter("", ""))

    def goes_back_to(self) -> Sheet:
        return self.editor

    def take(self, session: Session, group: Group) -> None:
        groups = list(self.editor.groups)
        at = next((n for n, each in enumerate(groups) if each.monster == group.monster), None)
        if at is None:
            groups.append(group)
        else:
            groups[at] = Group(group.monster, stepped_count(groups[at].count, int(group.count)))
        session.open(replace(self.editor, groups=tuple(groups)))
