"""Draws the list of encounters, and the sheet that shows one of them."""

from ...campaign.edits import save_record
from ...campaign.encounters.counts import stepped_count
from ...campaign.encounters.encounter import Encounter
from ...campaign.fights_named import missing_from, monster_named
from ...campaign.limits import new_id
from ...dice import replace
from ..characters.about import summary as monster_summary
from ..core import Content, Html, Session, Sheet, tag
from ..fights.danger import danger_box
from ..fights.sheets import start_button
from ..fights.starting import start_encounter
from ..saved.item_sheet import ItemSheet
from ..saved.saved_list import saved_list, type_in
from ..ui.layout import deleted_sheet, list_item, paged_list, sheet_frame, titled
from ..ui.widgets import button, hint, note_box, stepper
from .about import lacking, summary
from .editor import editor_of

_NOTHING = (
    "No encounters yet. Each is a name and some monsters from the bestiary, such as "
    "“The crypt: 1d+1 ghouls and a wight”. One tap then starts its fight."
)


def view(session: Session) -> Content:
    campaign, encounters = session.campaign, session.campaign.encounters

    def about(encounter: Encounter) -> Content:
        return lacking(missing_from(encounter, campaign)) or summary(encounter)

    typing = button("Type or paste", type_in, "encounters", class_="primary")
    adding, sheets = (typing, button("New encounter", edit)), (EncounterMenu, EncounterSheet)
    return saved_list(session, encounters, about, adding, _NOTHING, start_button, *sheets)


class EncounterSheet(Sheet):
    id: str

    def view(self, session: Session) -> Html:
        if not (encounter := session.campaign.encounter(self.id)):
            return deleted_sheet("encounter")
        rows = []
        for place, group in enumerate(encounter.groups):
            monster = monster_named(group.monster, session.campaign)
            about = monster_summary(monster) if monster else lacking([group.monster])
            count = stepper(f"of {group.monster}", tag("b", group.count), self.step, f"{place} ")
            rows.append(list_item(tag("div.about", titled(group.monster, about)), count))
        start = button("Start the fight", start_encounter, self.id, class_="primary")
        listed = paged_list(rows, kind="cards lined") if rows else hint("It has no monsters yet.")
        note = encounter.note and note_box(encounter.note)
        contents = listed, danger_box(session, encounter.groups), note
        return sheet_frame(encounter.name, contents, buttons=(button("Edit", edit, self.id), start))

    def step(self, session: Session, place_and_step: str) -> None:
        place, by = map(int, place_and_step.split())
        if encounter := session.campaign.encounter(self.id):
            groups = list(encounter.groups)
            groups[place : place + 1] = [
                replace(x, count=stepped_count(x.count, by)) for x in groups[place : place + 1]
            ]
            session.change(save_record(replace(encounter, groups=tuple(groups)), encounter))


class EncounterMenu(ItemSheet):
    def own_buttons(self, session: Session) -> Content:
        is_played = (encounter := session.campaign.encounter(self.id)) and encounter.is_played
        label, wanted = ("Mark as not played", "") if is_played else ("Mark as played", "yes")
        return button("Edit", edit, self.id), button(label, self.mark, wanted)

    def mark(self, session: Session, wanted: str) -> None:
        session.close()
        if encounter := session.campaign.encounter(self.id):
            session.change(save_record(replace(encounter, is_played=bool(wanted)), encounter))


def edit(session: Session, id: str) -> None:
    session.open(editor_of(session.campaign.encounter(id) or Encounter(new_id(), "")))
