from __future__ import annotations

from ...campaign.campaign import records_like
from ...campaign.edits import in_campaign, save_record
from ...campaign.names import free_name
from ...campaign.records import SavedThing
from ...dice.frozen import replace
from ..core.markup import Html, user_text
from ..core.session import Session, Sheet
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, choices, hint


class CopyToSheet(Sheet):
    record: SavedThing
    editor: Sheet | None = None

    def goes_back_to(self) -> Sheet | None:
        return self.editor

    def view(self, session: Session) -> Html:
        others = [each for each in session.device.campaigns if each is not session.campaign]
        return sheet_frame(
            "Copy to a campaign",
            hint(user_text(self.record.name), " stays here as well."),
            choices(button(user_text(each.title), self.copy, each.id) for each in others),
        )

    def copy(self, session: Session, id: str) -> None:
        if not (target := session.device.campaign(id)):
            return
        record = self.record.new_copy()
        taken = [each.name for each in records_like(record, target).values()]
        record = replace(record, name=free_name(record.name, taken))
        undo = session.change_device(in_campaign(id, save_record(record)))
        session.open(self.editor)
        renamed = (" as ", user_text(record.name)) if record.name != self.record.name else None
        session.say(("Copied to ", user_text(target.title), renamed, "."), undo=undo)


def copy_character(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        session.open(CopyToSheet(one))
