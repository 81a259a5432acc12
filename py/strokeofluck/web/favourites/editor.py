from ...campaign.favourites import Favourite
from ...campaign.limits import LONGEST_NAME, new_id
from ...dice.errors import RollError
from ...dice.frozen import replace
from ...dice.roll import Roll
from ...games import game_of
from ...games.house_rules import without_house_rules
from ...games.lines import parse
from ..core.markup import Content, Html, tag
from ..core.session import Session, Sheet
from ..saved.copy_to import CopyToSheet
from ..saved.save_delete import save_and_close
from ..sharing.share_sheet import share
from ..ui.controls import field, line_box, select, text_box
from ..ui.line_preview import line_preview
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, icon, submit_button


class FavouriteEditor(Sheet):
    original: Favourite
    name: str
    line: str

    def view(self, session: Session) -> Html:
        known = session.campaign.favourite(self.original.id) is not None
        sharing = (
            button((icon("share"), "Share"), self.share_as_edited)
            if known and _roll_in(self.line)
            else None
        )
        elsewhere = known and _roll_in(self.line) and len(session.device.campaigns) > 1
        is_a_roll = _roll_in(self.line) is not None  # if not, the reading says why
        return sheet_frame(
            "Edit favourite" if known else "Save as a favourite",
            name_field(self.name),
            field("Roll", line_box("sheet.line", self.line)),
            tag("div", line_preview(self.line, self.take_line), class_="reading"),
            tag("div", _rule_choice(self.line)),
            buttons=(
                sharing,
                button("Copy to…", self.copy_as_edited) if elsewhere else None,
                submit_button("Save", disabled=not is_a_roll),
            ),
            action=self.save,
        )

    def unsaved(self) -> bool:
        return (self.name, self.line) != (self.original.name, self.original.line)

    def edited(self) -> Favourite:
        """Return the favourite as edited. One that was named by its line follows the line."""
        was, name = self.original, self.name.strip()
        name = (
            ""
            if name == was.name
            and name in (was.label[:LONGEST_NAME], was.line[:LONGEST_NAME])
            and self.line != was.line
            else name
        )
        return replace(was, name=name, line=str(parse(self.line))).named()

    def take_line(self, session: Session, line: str) -> None:
        session.open(replace(self, line=line))

    def save(self, session: Session, _: str) -> None:
        save_and_close(session, self.edited(), self.original)

    def copy_as_edited(self, session: Session, _: str) -> None:
        session.open(CopyToSheet(self.edited(), self))

    def share_as_edited(self, session: Session, _: str) -> None:
        share(session, self.edited())


def name_field(name: str) -> Html:
    return field("Name", text_box("sheet.name", name, autofocus=True, placeholder="Sneak"))


def new_favourite(line: str) -> FavouriteEditor:
    return FavouriteEditor(Favourite(new_id(), "", line), "", line)


def _roll_in(line: str) -> Roll | None:
    try:
        return parse(line)
    except RollError:
        return None


def _rule_choice(line: str) -> Content:
    if (roll := _roll_in(line)) is None:
        return None
    options = [(str(each), name) for name, each in game_of(roll).variants(roll).items()]
    follow = (str(without_house_rules(roll)), "Follow the table")
    return field("Rule", select("sheet.line", [follow, *options], str(roll))) if options else None
