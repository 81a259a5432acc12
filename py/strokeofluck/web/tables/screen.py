"""Draws the list of tables, and the sheets that show one of them."""

from functools import partial

from ...campaign.edits import save_record
from ...campaign.favourites.favourite import favourite_for
from ...campaign.references import finder
from ...campaign.tables.table import Table, table_named
from ...exchange.tables.written import write_table
from ..core import Attempt, Content, Html, Session, Sheet, joined, tag, user_text
from ..games.table_rolls import table_attempt
from ..saved.item_sheet import ItemSheet
from ..saved.saved_list import edit_button, saved_list, type_in
from ..ui.layout import deleted_sheet, sheet_frame
from ..ui.widgets import button, dotted_list
from .about import EXAMPLE, faults_of, table_details, table_summary

_NOTHING = joined(
    tag("p", "No tables yet. Type one like this, and roll it on the Universe screen."),
    tag("pre", EXAMPLE),
    tag("p", "Or paste a list, Markdown or cells from a spreadsheet, or open a file."),
)


def view(session: Session) -> Content:
    tables, tool = session.campaign.tables, partial(edit_button, edit)
    find = finder(tables)

    def about(table: Table) -> Content:
        missing = map(user_text, table.missing_calls(find)[:1])
        warnings = (tag("span.refused", "calls ", name, ", which is missing") for name in missing)
        return dotted_list([*warnings, table_summary(table)])

    typing = button("Type or paste", type_in, "tables", class_="primary")
    return saved_list(session, tables, about, typing, _NOTHING, tool, TableMenu, TableSheet)


class TableSheet(Sheet):
    id: str

    def view(self, session: Session) -> Html:
        if not (table := session.campaign.table(self.id)):
            return deleted_sheet("table")
        faults = faults_of(table, session.campaign.find)
        buttons = button("Edit", edit, table.id), button("Roll", roll, table.id, class_="primary")
        return sheet_frame(table.name, table_details(table, faults), buttons=buttons)


class TableMenu(ItemSheet):
    def own_buttons(self, session: Session) -> Content:
        table, favourites = session.campaign.table(self.id), session.campaign.favourites
        is_favourite = table and any(table_named(each.table, [table]) for each in favourites)
        return None if is_favourite else button("Make it a favourite", self.make_favourite)

    def make_favourite(self, session: Session, _: str) -> None:
        if table := session.campaign.table(self.id):
            undo = session.change(save_record(favourite_for(table)))
            said = user_text(table.name), " is a favourite on the Universe screen."
            session.finish(said, undo=undo)


def edit(session: Session, id: str) -> None:
    if table := session.campaign.table(id):
        type_in(session, "tables", text=write_table(table), edited=table)


def roll(session: Session, id: str) -> Attempt | None:
    table = session.campaign.table(id)
    return table_attempt(table) if table else None
