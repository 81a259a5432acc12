"""The sheet that makes or edits a favourite."""

from ...dice.errors import RollError
from ...dice.frozen import replace
from ...games import game_of
from ...games.house_rules import left_open
from ...games.lines import parse
from ...table.limits import new_id
from ...table.table import Favourite, Table
from ..controls import field, line_box, select, text_box
from ..markup import Content, Html, tag
from ..reading import line_reading
from ..session import Session
from ..sheet_frame import frame
from ..state import Sheet
from ..widgets import button, icon, submit
from .share import share_favourite


class FavouriteEditor(Sheet):
    original: Favourite
    name: str
    line: str

    def view(self, table: Table, now: int) -> Html:
        id = self.original.id
        known = table.favourite(id) is not None
        share = button((icon("share"), "Share"), share_favourite, id) if known else None
        return frame(
            "Edit favourite" if known else "Save as a favourite",
            field("Name", text_box("sheet.name", self.name, autofocus=True, placeholder="Sneak")),
            field("Line", line_box("sheet.line", self.line)),
            tag("div", line_reading(self.line), class_="reading"),
            tag("div", _rule_choice(self.line)),
            buttons=(share, submit("Save")),
            action=save,
        )


def new_favourite(line: str) -> FavouriteEditor:
    return FavouriteEditor(Favourite(new_id(), "", line), "", line)


def _rule_choice(line: str) -> Content:
    """The line under each rule that it could name."""
    try:
        roll = parse(line)
    except RollError:
        return None
    options = [(str(each), name) for name, each in game_of(roll).variants(roll).items()]
    follow = (str(left_open(roll)), "Follow the table")
    return field("Rule", select("sheet.line", [follow, *options], str(roll))) if options else None


def save(session: Session, _: str) -> None:
    if isinstance(sheet := session.sheet, FavouriteEditor):
        edited = replace(sheet.original, name=sheet.name.strip(), line=str(parse(sheet.line)))
        session.keep(edited.named(), sheet.original)
