"""Draws the sheet that makes or edits a character."""

from ....campaign.campaign import Campaign
from ....campaign.characters import SERENDIPITY_LEVELS, Character, Luck, Serendipity
from ....campaign.limits import new_id
from ....campaign.luck import LUCK_LEVELS
from ....campaign.names import unused_name
from ....dice.frozen import replace
from ...core.markup import Content, Html, tag, user_text
from ...core.session import Session, Sheet
from ...saved.save_delete import save_and_close
from ...ui.controls import field, number_options, select, text_box
from ...ui.sheet_frame import sheet_frame
from ...ui.widgets import button, control_row, hint, submit_button
from .row_controls import RowActions, row_controls
from .rows import (
    PART_NAMES,
    EditorRow,
    attacks_among,
    rows_of,
    sort_by_kind,
    suggested_rows,
    with_rows,
)

_MOST_TO_BEGIN_WITH = 8
_MOST_OFFERED = 12


class CharacterEditor(Sheet):
    original: Character
    name: str
    rows: tuple[EditorRow, ...]
    luck: Luck
    serendipity: Serendipity

    def view(self, session: Session) -> Html:
        levels = number_options(SERENDIPITY_LEVELS, lambda level: str(level or "None"))
        is_new, attacks = not self.original.name, attacks_among(self.rows)
        actions = RowActions(self.unfold, self.move_up, self.remove)
        controls = [
            row_controls(self.rows, place, attacks, actions) for place in range(len(self.rows))
        ]
        return sheet_frame(
            "New character" if is_new else "Edit character",
            field("Name", text_box("sheet.name", self.name, autofocus=is_new)),
            hint("Tap what they have. A row that is left blank is not saved.") if is_new else None,
            tag("div", controls, class_="lines"),
            tag("h3", "Add"),
            self._to_add(session.campaign),
            control_row(
                field("Luck", select("sheet.luck", LUCK_LEVELS.items(), self.luck)),
                field("Serendipity", select("sheet.serendipity", levels, self.serendipity)),
                kind="pair",
            ),
            buttons=submit_button("Save"),
            action=self.save,
        )

    def offered(self, campaign: Campaign) -> list[EditorRow]:
        """Return what the campaign's other characters have, and this one has no row for."""
        here = {row.key for row in self.rows}
        return [row for row, _ in suggested_rows(campaign) if row.key not in here][:_MOST_OFFERED]

    def _to_add(self, campaign: Campaign) -> Content:
        kinds = [
            button(name, self.add, kind, aria_label=f"Add {name.lower()}")
            for kind, name in PART_NAMES.items()
        ]
        named = [
            button(
                user_text(row.name),
                self.reuse,
                row.key,
                class_="reused",
                aria_label=f"Add {row.name}",
            )
            for row in self.offered(campaign)
        ]
        return control_row(kinds, named, kind="adding")

    def unsaved(self) -> bool:
        return self._filled_in() != editor_of(self.original)._filled_in()

    def _filled_in(self) -> tuple[object, ...]:
        rows = [
            replace(row, is_open=False) for row in self.rows if row.is_filled_in or row.is_added
        ]
        return self.name, rows, self.luck, self.serendipity

    def add(self, session: Session, kind: str) -> None:
        added = replace(_blank(kind, list(self.rows)), is_open=True, is_added=True)
        _show_rows(session, self, *self.rows, added)

    def reuse(self, session: Session, key: str) -> None:
        named = [row for row in self.offered(session.campaign) if row.key == key]
        _show_rows(session, self, *self.rows, *(replace(row, id=new_id()) for row in named))

    def unfold(self, session: Session, place: str) -> None:
        rows, at = list(self.rows), int(place)
        rows[at] = replace(rows[at], is_open=not rows[at].is_open)
        _show_rows(session, self, *rows)

    def move_up(self, session: Session, place: str) -> None:
        rows = list(self.rows)
        rows.insert(int(place) - 1, rows.pop(int(place)))
        _show_rows(session, self, *rows)

    def remove(self, session: Session, place: str) -> None:
        _show_rows(session, self, *self.rows[: int(place)], *self.rows[int(place) + 1 :])

    def save(self, session: Session, _: str) -> None:
        taken = [one.name for one in session.campaign.characters]
        name = self.name.strip() or unused_name("Character", taken, first=1)
        edited = replace(self.original, name=name, luck=self.luck, serendipity=self.serendipity)
        edited = with_rows(edited, self.rows)
        is_new = not self.original.name
        save_and_close(session, edited.without_play_state() if is_new else edited, self.original)


def editor_of(one: Character) -> CharacterEditor:
    return CharacterEditor(one, one.name, rows_of(one), one.luck, one.serendipity)


def new_character(campaign: Campaign) -> CharacterEditor:
    """Start with a row for each name that at least half of the other characters use."""
    others = len(campaign.characters)
    usual = [row for row, uses in suggested_rows(campaign) if 2 * uses >= others]
    rows = usual[:_MOST_TO_BEGIN_WITH] or [
        EditorRow("pool", "", "Attack"),
        EditorRow("pool", "", "Defence"),
    ]
    if not any(row.kind == "damage" for row in rows):
        rows.append(_blank("damage", rows, name="Damage"))
    rows = [replace(row, id=new_id()) for row in rows]
    return replace(editor_of(Character(new_id(), "")), rows=sort_by_kind(rows))


def _blank(kind: str, others: list[EditorRow], name: str = "") -> EditorRow:
    kinds = {row.kind for row in others if row.is_filled_in or not row.id}
    sides = (
        6
        if kind == "damage" and "pool" not in kinds and kinds & {"skill", "roll"}
        else EditorRow.sides
    )
    return EditorRow(next(each for each in PART_NAMES if each == kind), new_id(), name, sides=sides)


def _show_rows(session: Session, sheet: CharacterEditor, *rows: EditorRow) -> None:
    session.open(replace(sheet, rows=sort_by_kind(rows)))
