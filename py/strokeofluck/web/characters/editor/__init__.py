"""Draws the sheet that makes or edits a character."""

from ....campaign.campaign import Campaign, check_name_is_free, kind_of
from ....campaign.characters.character import Character
from ....campaign.encounters.monster import Monster
from ....campaign.limits import new_id
from ....campaign.lists import names_in
from ....campaign.names import unused_name
from ....dice import replace
from ....exchange.characters.parts import PART_NAMES
from ...core import Content, Html, Session, Sheet, tag, user_text
from ...saved.save_delete import save_and_close
from ...ui.character_buttons import toggled
from ...ui.controls import field, text_box
from ...ui.layout import sheet_frame
from ...ui.widgets import button, control_row, hint, submit_button
from .facts import Facts, fact_controls, facts_of, side_choice, with_facts
from .row_controls import RowActions, row_controls
from .rows import EditorRow, rows_of, sort_by_kind, suggested_rows, with_meanings, with_rows

_MOST_TO_BEGIN_WITH = 8
_MOST_OFFERED = 12


class CharacterEditor(Sheet):
    original: Character
    name: str
    rows: tuple[EditorRow, ...]
    facts: Facts
    submit_label = "Save"
    kept_fields = "original name rows facts"

    def view(self, session: Session) -> Html:
        is_new, rows = not self.original.name, with_meanings(self.rows)
        changes = self.unfold, self.move_up, self.remove, self.choose_use, self.toggle_link
        actions = RowActions(*changes)
        controls = [row_controls(rows, place, actions) for place in range(len(rows))]
        name = field("Name", text_box("sheet.name", self.name, autofocus=is_new))
        side = None if isinstance(self.original, Monster) else side_choice(self.facts)
        return sheet_frame(
            f"{'New' if is_new else 'Edit'} {kind_of(self.original).noun}",
            control_row(name, side, kind="naming"),
            is_new and hint("Tap what they have. A row that is left blank is not saved."),
            (tag("div.lines", controls), tag("h3", "Add"), self._to_add(session.campaign)),
            fact_controls(self.facts, rows),
            buttons=submit_button(self.submit_label),
            action=self.save,
        )

    def offered(self, campaign: Campaign) -> list[EditorRow]:
        """Return what the campaign's other characters have, and this one has no row for."""
        here = {row.key for row in self.rows}
        return [row for row, _ in suggested_rows(campaign) if row.key not in here][:_MOST_OFFERED]

    def _to_add(self, campaign: Campaign) -> Content:
        names = PART_NAMES.items()
        kinds = [button(x, self.add, kind, aria_label=f"Add {x.lower()}") for kind, x in names]
        named = [
            button(
                user_text(x.title), self.reuse, x.key, class_="reused", aria_label=f"Add {x.title}"
            )
            for x in self.offered(campaign)
        ]
        return control_row(kinds, named, kind="adding")

    def unsaved(self) -> bool:
        return self._filled_in() != editor_of(self.original)._filled_in()

    def _filled_in(self) -> tuple[object, ...]:
        rows = [replace(x, is_open=False) for x in self.rows if x.is_filled_in or x.is_added]
        return self.name, rows, self.facts

    def add(self, session: Session, kind: str) -> None:
        added = replace(_blank(kind, list(self.rows)), is_open=True, is_added=True)
        _show_rows(session, self, *self.rows, added)

    def reuse(self, session: Session, key: str) -> None:
        named = [row for row in self.offered(session.campaign) if row.key == key]
        _show_rows(session, self, *self.rows, *(replace(row, id=new_id()) for row in named))

    def unfold(self, session: Session, place: str) -> None:
        self._change_row(session, int(place), is_open=not self.rows[int(place)].is_open)

    def choose_use(self, session: Session, place_and_use: str) -> None:
        place, use = place_and_use.split(" ")
        if use != self.rows[int(place)].use:
            self._change_row(session, int(place), use=use, has_new_use=True)

    def toggle_link(self, session: Session, place_and_damage: str) -> None:
        place, damage = place_and_damage.split()
        shown = with_meanings(self.rows)[int(place)]
        links = toggled(shown.leads_to, damage)
        self._change_row(session, int(place), use=shown.use, leads_to=links, links_were_set=True)

    def _change_row(self, session: Session, place: int, **changes: object) -> None:
        rows = list(self.rows)
        rows[place] = replace(rows[place], **changes)
        _show_rows(session, self, *rows)

    def move_up(self, session: Session, place: str) -> None:
        rows = list(self.rows)
        rows.insert(int(place) - 1, rows.pop(int(place)))
        _show_rows(session, self, *rows)

    def remove(self, session: Session, place: str) -> None:
        _show_rows(session, self, *self.rows[: int(place)], *self.rows[int(place) + 1 :])

    def edited(self, campaign: Campaign) -> Character:
        kind, one = kind_of(self.original), self.original
        name = self.name.strip() or unused_name(kind.noun.title(), names_in(kind.get(campaign)), 1)
        one = with_facts(with_rows(replace(one, name=name), self.rows), self.facts, self.rows)
        return one.as_changed_from(self.original)

    def save(self, session: Session, _: str) -> None:
        edited, is_new = self.edited(session.campaign), not self.original.name
        check_name_is_free(session.campaign, edited, self.original)
        save_and_close(session, edited.without_play_state() if is_new else edited, self.original)


class MonsterEditor(CharacterEditor):
    original: Monster


def editor_of(one: Character) -> CharacterEditor:
    rows = rows_of(one)
    if isinstance(one, Monster):
        return MonsterEditor(one, one.name, rows, facts_of(one, rows))
    return CharacterEditor(one, one.name, rows, facts_of(one, rows))


def new_character(campaign: Campaign, blank: Character | None = None) -> CharacterEditor:
    """Start with a row for each name that at least half of the other characters use."""
    others = len(campaign.characters)
    usual = [row for row, uses in suggested_rows(campaign) if 2 * uses >= others]
    rows = usual[:_MOST_TO_BEGIN_WITH] or [EditorRow("pool", "", x) for x in ("Attack", "Defence")]
    if not any(row.kind == "damage" for row in rows):
        rows.append(_blank("damage", rows, name="Damage"))
    if not any(row.kind == "counter" for row in rows):
        has_skills = any(row.kind == "skill" for row in rows)
        rows.append(EditorRow("counter", "", "HP" if has_skills else "Health"))
    rows = [replace(row, id=new_id()) for row in rows]
    return replace(editor_of(blank or Character(new_id(), "")), rows=sort_by_kind(rows))


def _blank(kind: str, others: list[EditorRow], name: str = "") -> EditorRow:
    kinds = {row.kind for row in others if row.is_filled_in or not row.id}
    rolls_d6s = kind == "damage" and "pool" not in kinds and kinds & {"skill", "roll"}
    sides = 6 if rolls_d6s else EditorRow.sides
    return EditorRow(next(each for each in PART_NAMES if each == kind), new_id(), name, sides=sides)


def _show_rows(session: Session, sheet: CharacterEditor, *rows: EditorRow) -> None:
    session.open(replace(sheet, rows=sort_by_kind(rows)))
