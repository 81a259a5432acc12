"""Takes characters typed or pasted as text, with a preview of just what Save will do."""

from collections.abc import Iterable

from ...campaign.namesakes import names_lost
from ...dice.frozen import replace
from ...exchange.typed.parts import PartKind
from ...exchange.typed.reader import Doubt
from ...words.numbers import plural
from ..core.actions import Action
from ..core.markup import Html, joined, memoize_last, tag, user_text
from ..core.session import Session, Sheet
from ..saved.save_delete import keep_copies_then, say_saved
from ..ui.controls import field, text_area
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, hint, submit_button
from .editor.rows import PART_NAMES
from .text_plan import PlannedSave, TextPlan

_WAYS = {"update": "Update", "replace": "Replace", "add": "Add another"}
_EXAMPLES = (
    "Pip: Attack 4d4, Knife damage 2d4+1, Health 9/9, Luck",
    "Rat x4: Attack 2d4, Wounds 0 up",
    "Aldric: Stealth-12, Bow 1d20+5, Serendipity 1",
)


class TextEntrySheet(Sheet):
    text: str = ""
    answers: tuple[tuple[str, PartKind], ...] = ()
    ways: tuple[tuple[str, str], ...] = ()
    """This says, by name, which of `_WAYS` to take where that name is taken."""

    def view(self, session: Session) -> Html:
        plan = self.plan(session)
        plan.job.keep_running(session, lambda: session.sheet == self and plan is self.plan(session))
        count = len(plan.saves) if plan.job.done else 0
        box = text_area("sheet.text", self.text, rows=4, autocapitalize="words")
        return sheet_frame(
            "Type or paste",
            field("Characters", box),
            tag("div", _preview(self, plan) if plan.job.done else hint("Reading…"), id="preview"),
            buttons=submit_button(
                f"Save {plural(count, 'character')}" if count else "Save", disabled=not count
            ),
            action=self.save,
        )

    def plan(self, session: Session) -> TextPlan:
        return _plan(
            self.text, dict(self.answers), dict(self.ways), session.device, session.campaign
        )

    def unsaved(self) -> bool:
        return bool(self.text.strip())

    def answer(self, session: Session, kind_and_name: str) -> None:
        word, _, name = kind_and_name.partition(" ")
        kind = next(each for each in PART_NAMES if each == word)
        session.open(replace(self, answers=(*self.answers, (name, kind))))

    def choose_way(self, session: Session, way_and_name: str) -> None:
        way, _, name = way_and_name.partition(" ")
        session.open(replace(self, ways=(*self.ways, (name, way))))

    def save(self, session: Session, _: str) -> None:
        session.storage.refresh()
        plan = self.plan(session)
        plan.job.finish()  # another tab may have changed the campaign
        saves = plan.saves

        def carry_out() -> None:
            undo = session.change(plan.save_all())
            what = plural(len(saves), "character") if saves[1:] else user_text(saves[0][0].name)
            say_saved(session, what, undo)

        if saves:
            going = [old for new, old in saves if old != new and old in session.campaign.characters]
            keep_copies_then(session, list(filter(None, going)), carry_out)


_plan = memoize_last(TextPlan)


@memoize_last
def _preview(sheet: TextEntrySheet, plan: TextPlan) -> Html:
    if not plan.planned:
        refusal = tag("p", plan.refusal, class_="refused") if plan.refusal else None
        examples = [hint(tag("code", each)) for each in _EXAMPLES]
        return joined(refusal, hint("One to a line, like these:"), examples)
    items, asked = [], set[str]()
    for each in plan.planned:
        # One answer holds for every character, so each name is asked about once.
        doubts = {doubt.name: doubt for doubt in each.typed.doubts if doubt.name not in asked}
        asked |= doubts.keys()
        items.append(_item(sheet, each, doubts.values()))
    return tag("ul", items, class_="cards preview")


def _item(sheet: TextEntrySheet, planned: PlannedSave, doubts: Iterable[Doubt]) -> Html:
    first, old = planned.saves[0]
    last = (" to ", user_text(planned.saves[-1][0].name)) if planned.saves[1:] else None
    again = None
    if planned.way:
        key = planned.typed.character.name.casefold()
        options = [(label, f"{way} {key}", way == planned.way) for way, label in _WAYS.items()]
        lost = names_lost(old, first) if old else []
        again = (
            _question("That name is taken.", sheet.choose_way, options),
            hint("Replacing removes ", user_text(", ".join(lost)), ".") if lost else None,
        )
    name, questions = (
        tag("b", user_text(first.name), last),
        [_doubt(each, sheet.answer) for each in doubts],
    )
    return tag("li", name, tag("small", planned.summary), questions, again)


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
