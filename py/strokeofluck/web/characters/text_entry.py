"""Takes characters typed or pasted as text, with a preview of just what Save will do."""

from ...campaign.campaign import Campaign
from ...campaign.characters import Character
from ...campaign.edits import Edit, combine_edits, in_campaign, save_record
from ...campaign.limits import RefusedError, new_id
from ...campaign.names import unused_name
from ...campaign.namesakes import names_lost, namesake, replaced, updated
from ...dice.frozen import Frozen, replace
from ...exchange.typed.parts import PartKind
from ...exchange.typed.reader import Doubt, TypedCharacter, read_characters
from ...words.numbers import plural
from ..core.actions import Action
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session, Sheet
from ..parts.summary import summary
from ..saved.save_delete import keep_copies_then, say_saved
from ..ui.controls import field, text_area
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, hint, submit_button
from .editor.rows import PART_NAMES, suggested_rows

_WAYS = {"update": "Update", "replace": "Replace", "add": "Add another"}
_EXAMPLES = (
    "Pip: Attack 4d4, Knife damage 2d4+1, Health 9/9, Luck",
    "Rat x4: Attack 2d4, Wounds 0 up",
    "Aldric: Stealth-12, Bow 1d20+5, Serendipity 1",
)


class PlannedSave(Frozen):
    typed: TypedCharacter
    saves: tuple[tuple[Character, Character | None], ...]
    """This pairs each character with the one that they update."""
    has_namesake: bool


class TextEntrySheet(Sheet):
    text: str = ""
    answers: tuple[tuple[str, PartKind], ...] = ()
    ways: tuple[tuple[str, str], ...] = ()
    """This says, by name, which of `_WAYS` to take where that name is taken."""

    def view(self, session: Session) -> Html:
        preview: Content = (
            hint("One to a line, like these:"),
            [hint(tag("code", each)) for each in _EXAMPLES],
        )
        count = 0
        try:
            if arriving := self.arriving(session.campaign):
                in_campaign(session.campaign.id, _save_all(arriving))(
                    session.device
                )  # past a limit?
                count = sum(len(each.saves) for each in arriving)
                preview = tag("ul", [self._item(each) for each in arriving], class_="cards preview")
        except RefusedError as refusal:
            preview = tag("p", str(refusal), class_="refused"), preview
        return sheet_frame(
            "Type or paste",
            field("Characters", text_area("sheet.text", self.text, rows=4, autocapitalize="words")),
            tag("div", preview, id="preview"),
            buttons=submit_button(
                f"Save {plural(count, 'character')}" if count else "Save", disabled=not count
            ),
            action=self.save,
        )

    def unsaved(self) -> bool:
        return bool(self.text.strip())

    def arriving(self, campaign: Campaign) -> list[PlannedSave]:
        """Plan each save. A name that the campaign uses is likeliest the same kind of thing."""
        known = {line.name.casefold(): line.kind for line, _ in reversed(suggested_rows(campaign))}
        found, characters = [], campaign.characters
        for each in read_characters(self.text, known | dict(self.answers)):
            one, saves = each.character, []
            numbers = range(1, (each.copies or 0) + 1)
            names = [f"{one.name} {number}" for number in numbers] or [one.name]
            has_namesake = any(namesake(name, characters) for name in names)
            way = self._way(one)
            for name in names:
                old = namesake(name, characters)
                if old and way == "add":
                    old, name = None, unused_name(one.name, [c.name for c in characters])
                if old:
                    new = (replaced if way == "replace" else updated)(old, one)
                else:
                    new = replace(one, id=new_id(), name=name)
                characters = (*(c for c in characters if c is not old), new)
                saves.append((new, old))
            found.append(PlannedSave(each, tuple(saves), has_namesake))
        return found

    def _way(self, one: Character) -> str:
        return dict(self.ways).get(one.name.casefold(), "update")

    def _item(self, arriving: PlannedSave) -> Html:
        one, (first, old) = arriving.typed.character, arriving.saves[0]
        last = (" to ", user_text(arriving.saves[-1][0].name)) if arriving.saves[1:] else None
        again = None
        if arriving.has_namesake:
            key, chosen = one.name.casefold(), self._way(one)
            options = [(label, f"{way} {key}", way == chosen) for way, label in _WAYS.items()]
            lost = names_lost(old, first) if old else []
            again = (
                _question("That name is taken.", self.choose_way, options),
                hint("Replacing removes ", user_text(", ".join(lost)), ".") if lost else None,
            )
        name = tag("b", user_text(first.name), last)
        return tag(
            "li",
            name,
            tag("small", summary(first)),
            [_doubt(each, self.answer) for each in arriving.typed.doubts],
            again,
        )

    def answer(self, session: Session, kind_and_name: str) -> None:
        word, _, name = kind_and_name.partition(" ")
        kind = next(each for each in PART_NAMES if each == word)
        session.open(replace(self, answers=(*self.answers, (name, kind))))

    def choose_way(self, session: Session, way_and_name: str) -> None:
        way, _, name = way_and_name.partition(" ")
        session.open(replace(self, ways=(*self.ways, (name, way))))

    def save(self, session: Session, _: str) -> None:
        session.storage.refresh()
        arriving = self.arriving(session.campaign)
        saves = [pair for each in arriving for pair in each.saves]

        def carry_out() -> None:
            undo = session.change(_save_all(arriving))
            say_saved(
                session,
                plural(len(saves), "character") if saves[1:] else user_text(saves[0][0].name),
                undo,
            )

        if saves:
            going = [old for new, old in saves if old != new and old in session.campaign.characters]
            keep_copies_then(session, list(filter(None, going)), carry_out)


def _doubt(doubt: Doubt, answer: Action) -> Html:
    options = [
        (PART_NAMES[kind], f"{kind} {doubt.name}", kind == doubt.taken_as) for kind in doubt.kinds
    ]
    return _question(f"What is “{doubt.typed}”?", answer, options)


def _question(text: str, action: Action, options: list[tuple[str, str, bool]]) -> Html:
    buttons = [
        button(label, action, arg, aria_pressed=str(on).lower()) for label, arg, on in options
    ]
    segments = tag("div", buttons, class_="segments", role="group", aria_label=text)
    return tag("div", tag("p", tag("mark", text)), segments)


def _save_all(arriving: list[PlannedSave]) -> Edit:
    return combine_edits(*(save_record(new, old) for each in arriving for new, old in each.saves))
