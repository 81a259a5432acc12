"""Copying a character or a favourite to another campaign."""

from __future__ import annotations

from ...dice.frozen import replace
from ...table.campaign import Favourite
from ...table.characters import unused_name
from ...table.edits import Record, records_like, saving, within
from ...table.limits import new_id
from ..markup import Html, typed
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import button, choices, hint


class CopyTo(Sheet):
    record: Record
    editor: Sheet | None = None

    def beneath(self) -> Sheet | None:
        return self.editor

    def view(self, session: Session) -> Html:
        others = [each for each in session.device.campaigns if each is not session.campaign]
        return frame(
            "Copy to a campaign",
            hint(typed(self.record.name), " stays here as well."),
            choices(button(typed(each.title), copy, each.id) for each in others),
        )


def copy_character(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.open(CopyTo(one))


def copy(session: Session, id: str) -> None:
    sheet, target = session.sheet, session.device.campaign(id)
    if not (isinstance(sheet, CopyTo) and target):
        return
    record = sheet.record
    record = (
        replace(record, id=new_id()) if isinstance(record, Favourite) else record.fresh(new_id())
    )
    taken = [each.name for each in records_like(record, target).values()]
    if record.name in taken:
        record = replace(record, name=unused_name(record.name, taken, first=2))
    undo = session.change_device(within(id, saving(record)))
    session.open(sheet.editor)
    renamed = (" as ", typed(record.name)) if record.name != sheet.record.name else None
    session.say(("Copied to ", typed(target.title), renamed, "."), undo=undo)
