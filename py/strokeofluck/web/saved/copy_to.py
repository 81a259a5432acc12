"""Copying a character or a favourite to another campaign."""

from __future__ import annotations

from ...campaign.campaign import Favourite
from ...campaign.characters import unused_name
from ...campaign.edits import Record, in_campaign, records_like, save_record
from ...campaign.limits import new_id
from ...dice.frozen import replace
from ..core.markup import Html, user_text
from ..core.session import Session, Sheet
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, choices, hint


class CopyToSheet(Sheet):
    record: Record
    editor: Sheet | None = None

    def goes_back_to(self) -> Sheet | None:
        return self.editor

    def view(self, session: Session) -> Html:
        others = [each for each in session.device.campaigns if each is not session.campaign]
        return sheet_frame(
            "Copy to a campaign",
            hint(user_text(self.record.name), " stays here as well."),
            choices(button(user_text(each.title), copy, each.id) for each in others),
        )


def copy_character(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.open(CopyToSheet(one))


def copy(session: Session, id: str) -> None:
    sheet, target = session.sheet, session.device.campaign(id)
    if not (isinstance(sheet, CopyToSheet) and target):
        return
    record = sheet.record
    record = (
        replace(record, id=new_id()) if isinstance(record, Favourite) else record.fresh(new_id())
    )
    taken = [each.name for each in records_like(record, target).values()]
    if record.name in taken:
        record = replace(record, name=unused_name(record.name, taken, first=2))
    undo = session.change_device(in_campaign(id, save_record(record)))
    session.open(sheet.editor)
    renamed = (" as ", user_text(record.name)) if record.name != sheet.record.name else None
    session.say(("Copied to ", user_text(target.title), renamed, "."), undo=undo)
