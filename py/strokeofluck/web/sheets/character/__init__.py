"""The sheet that makes or edits a character."""

from ....dice.frozen import replace
from ....table.campaign import Campaign
from ....table.characters import SERENDIPITY_LEVELS, Character, Luck, Serendipity, unused_name
from ....table.limits import new_id
from ....table.luck import LUCK_LEVELS
from ...controls import field, labelled, select, text_box
from ...keeping import keep
from ...markup import Content, Html, tag, typed
from ...session import Session, Sheet
from ...sheet_frame import frame
from ...widgets import button, hint, row, submit
from .lines import KINDS, Line, attacks_among, in_kinds, lines_of, suggestions, with_lines
from .rows import RowActions, line_row

_MOST_TO_BEGIN_WITH = 8
_MOST_OFFERED = 12


class CharacterEditor(Sheet):
    original: Character
    name: str
    lines: tuple[Line, ...]
    luck: Luck
    serendipity: Serendipity

    def view(self, session: Session) -> Html:
        levels = labelled(SERENDIPITY_LEVELS, lambda level: str(level or "None"))
        is_new, attacks = not self.original.name, attacks_among(self.lines)
        actions = RowActions(unfold, move_up, remove)
        rows = [line_row(self.lines, place, attacks, actions) for place in range(len(self.lines))]
        return frame(
            "New character" if is_new else "Edit character",
            field("Name", text_box("sheet.name", self.name, autofocus=is_new)),
            hint("Tap what they have. A row that is left blank is not saved.") if is_new else None,
            tag("div", rows, class_="lines"),
            tag("h3", "Add"),
            self._to_add(session.campaign),
            row(
                field("Luck", select("sheet.luck", LUCK_LEVELS.items(), self.luck)),
                field("Serendipity", select("sheet.serendipity", levels, self.serendipity)),
                kind="pair",
            ),
            buttons=submit("Save"),
            action=save,
        )

    def offered(self, campaign: Campaign) -> list[Line]:
        """What the campaign's other characters have, and this one has no row for."""
        here = {line.key for line in self.lines}
        return [line for line, _ in suggestions(campaign) if line.key not in here][:_MOST_OFFERED]

    def _to_add(self, campaign: Campaign) -> Content:
        kinds = [
            button(name, add, kind, aria_label=f"Add {name.lower()}")
            for kind, name in KINDS.items()
        ]
        named = [
            button(
                typed(line.name), reuse, line.key, class_="reused", aria_label=f"Add {line.name}"
            )
            for line in self.offered(campaign)
        ]
        return row(kinds, named, kind="adding")

    def unsaved(self) -> bool:
        return self._filled_in() != editor_of(self.original)._filled_in()

    def _filled_in(self) -> tuple[object, ...]:
        lines = [
            replace(line, is_open=False)
            for line in self.lines
            if line.is_filled_in or line.is_added
        ]
        return self.name, lines, self.luck, self.serendipity


def editor_of(one: Character) -> CharacterEditor:
    return CharacterEditor(one, one.name, lines_of(one), one.luck, one.serendipity)


def new_character(campaign: Campaign) -> CharacterEditor:
    """With a row for each name that at least half of the others use."""
    others = len(campaign.characters)
    usual = [line for line, uses in suggestions(campaign) if 2 * uses >= others]
    lines = usual[:_MOST_TO_BEGIN_WITH] or [Line("pool", "", "Attack"), Line("pool", "", "Defence")]
    if not any(line.kind == "damage" for line in lines):
        lines.append(_blank("damage", lines, name="Damage"))
    lines = [replace(line, id=new_id()) for line in lines]
    return replace(editor_of(Character(new_id(), "")), lines=in_kinds(lines))


def _blank(kind: str, others: list[Line], name: str = "") -> Line:
    """Those who have skills and no pools roll their damage on d6s."""
    kinds = {line.kind for line in others if line.is_filled_in or not line.id}
    sides = (
        6 if kind == "damage" and "pool" not in kinds and kinds & {"skill", "roll"} else Line.sides
    )
    return Line(next(each for each in KINDS if each == kind), new_id(), name, sides=sides)


def _with_lines(session: Session, sheet: CharacterEditor, *lines: Line) -> None:
    session.open(replace(sheet, lines=in_kinds(lines)))


def add(session: Session, kind: str) -> None:
    if isinstance(sheet := session.sheet, CharacterEditor):
        added = replace(_blank(kind, list(sheet.lines)), is_open=True, is_added=True)
        _with_lines(session, sheet, *sheet.lines, added)


def reuse(session: Session, key: str) -> None:
    if isinstance(sheet := session.sheet, CharacterEditor):
        named = [line for line in sheet.offered(session.campaign) if line.key == key]
        _with_lines(session, sheet, *sheet.lines, *(replace(line, id=new_id()) for line in named))


def unfold(session: Session, place: str) -> None:
    if isinstance(sheet := session.sheet, CharacterEditor):
        lines, at = list(sheet.lines), int(place)
        lines[at] = replace(lines[at], is_open=not lines[at].is_open)
        _with_lines(session, sheet, *lines)


def move_up(session: Session, place: str) -> None:
    if isinstance(sheet := session.sheet, CharacterEditor):
        lines = list(sheet.lines)
        lines.insert(int(place) - 1, lines.pop(int(place)))
        _with_lines(session, sheet, *lines)


def remove(session: Session, place: str) -> None:
    if isinstance(sheet := session.sheet, CharacterEditor):
        _with_lines(session, sheet, *sheet.lines[: int(place)], *sheet.lines[int(place) + 1 :])


def save(session: Session, _: str) -> None:
    if not isinstance(sheet := session.sheet, CharacterEditor):
        return
    taken = [one.name for one in session.campaign.characters]
    name = sheet.name.strip() or unused_name("Character", taken, first=1)
    edited = replace(sheet.original, name=name, luck=sheet.luck, serendipity=sheet.serendipity)
    edited = with_lines(edited, sheet.lines)
    is_new = not sheet.original.name
    keep(session, edited.fresh(edited.id) if is_new else edited, sheet.original)
