"""Characters typed or pasted as text, with a preview of just what Save will do."""

from ...dice.frozen import Frozen, replace
from ...exchange.typed.parts import Kind
from ...exchange.typed.reading import Doubt, Typed, read_characters
from ...table.campaign import Campaign
from ...table.characters import Character, unused_name
from ...table.edits import Edit, saving, together, within
from ...table.limits import TableError, new_id
from ...table.updating import added_to, dropped, namesake, updated
from ...words.numbers import plural
from ..actions import Action
from ..controls import field, text_area
from ..keeping import after_keeping, say_saved
from ..markup import Content, Html, tag, typed
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import button, hint, submit
from .character.lines import KINDS, suggestions
from .summary import summary

_WAYS = {"update": "Update", "replace": "Replace", "add": "Add another"}
_EXAMPLES = (
    "Pip: Attack 4d4, Knife damage 2d4+1, Health 9/9, Luck",
    "Rat x4: Attack 2d4, Wounds 0 up",
    "Aldric: Stealth-12, Bow 1d20+5, Serendipity 1",
)


class Arriving(Frozen):
    typed: Typed
    saves: tuple[tuple[Character, Character | None], ...]
    """Each character, and the one that they update."""
    has_namesake: bool


class Typing(Sheet):
    text: str = ""
    answers: tuple[tuple[str, Kind], ...] = ()
    ways: tuple[tuple[str, str], ...] = ()
    """By name, which of `_WAYS` to take with one that someone has already."""

    def view(self, session: Session) -> Html:
        preview: Content = (
            hint("One to a line, like these:"),
            [hint(tag("code", each)) for each in _EXAMPLES],
        )
        count = 0
        try:
            if arriving := self.arriving(session.campaign):
                within(session.campaign.id, _saving(arriving))(session.device)  # past a limit?
                count = sum(len(each.saves) for each in arriving)
                preview = tag("ul", [self._item(each) for each in arriving], class_="cards preview")
        except TableError as refusal:
            preview = tag("p", str(refusal), class_="refused"), preview
        return frame(
            "Type or paste",
            field("Characters", text_area("sheet.text", self.text, rows=4, autocapitalize="words")),
            tag("div", preview, id="preview"),
            buttons=submit(
                f"Save {plural(count, 'character')}" if count else "Save", disabled=not count
            ),
            action=save,
        )

    def unsaved(self) -> bool:
        return bool(self.text.strip())

    def arriving(self, campaign: Campaign) -> list[Arriving]:
        """A name that the campaign already uses is likeliest the same kind of thing."""
        known = {line.name.casefold(): line.kind for line, _ in reversed(suggestions(campaign))}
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
                    old, name = None, unused_name(one.name, [c.name for c in characters], first=2)
                if old:
                    new = updated(old, one if way == "replace" else added_to(old, one))
                else:
                    new = replace(one, id=new_id(), name=name)
                characters = (*(c for c in characters if c is not old), new)
                saves.append((new, old))
            found.append(Arriving(each, tuple(saves), has_namesake))
        return found

    def _way(self, one: Character) -> str:
        return dict(self.ways).get(one.name.casefold(), "update")

    def _item(self, arriving: Arriving) -> Html:
        one, (first, old) = arriving.typed.character, arriving.saves[0]
        last = (" to ", typed(arriving.saves[-1][0].name)) if arriving.saves[1:] else None
        again = None
        if arriving.has_namesake:
            key, chosen = one.name.casefold(), self._way(one)
            options = [(label, f"{way} {key}", way == chosen) for way, label in _WAYS.items()]
            lost = dropped(old, first) if old else []
            again = (
                _question("That name is taken.", choose_way, options),
                hint("Replacing removes ", typed(", ".join(lost)), ".") if lost else None,
            )
        name = tag("b", typed(first.name), last)
        return tag(
            "li", name, tag("small", summary(first)), map(_doubt, arriving.typed.doubts), again
        )


def _doubt(doubt: Doubt) -> Html:
    options = [
        (KINDS[kind], f"{kind} {doubt.name}", kind == doubt.taken_as) for kind in doubt.kinds
    ]
    return _question(f"What is “{doubt.typed}”?", answer, options)


def _question(text: str, action: Action, options: list[tuple[str, str, bool]]) -> Html:
    buttons = [
        button(label, action, arg, aria_pressed=str(on).lower()) for label, arg, on in options
    ]
    segments = tag("div", buttons, class_="segments", role="group", aria_label=text)
    return tag("div", tag("p", tag("mark", text)), segments)


def _saving(arriving: list[Arriving]) -> Edit:
    return together(*(saving(new, old) for each in arriving for new, old in each.saves))


def answer(session: Session, kind_and_name: str) -> None:
    if isinstance(sheet := session.sheet, Typing):
        word, _, name = kind_and_name.partition(" ")
        kind = next(each for each in KINDS if each == word)
        session.open(replace(sheet, answers=(*sheet.answers, (name, kind))))


def choose_way(session: Session, way_and_name: str) -> None:
    if isinstance(sheet := session.sheet, Typing):
        way, _, name = way_and_name.partition(" ")
        session.open(replace(sheet, ways=(*sheet.ways, (name, way))))


def save(session: Session, _: str) -> None:
    if not isinstance(sheet := session.sheet, Typing):
        return
    session.keeper.refresh()
    arriving = sheet.arriving(session.campaign)
    saves = [pair for each in arriving for pair in each.saves]

    def carry_out() -> None:
        undo = session.change(_saving(arriving))
        say_saved(
            session, plural(len(saves), "character") if saves[1:] else typed(saves[0][0].name), undo
        )

    if saves:
        going = [old for new, old in saves if old != new and old in session.campaign.characters]
        after_keeping(session, list(filter(None, going)), carry_out)
