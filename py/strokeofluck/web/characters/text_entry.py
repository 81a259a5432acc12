"""Takes characters typed or pasted as text, with a preview of just what Save will do."""

from collections.abc import Callable, Mapping
from functools import partial

from ...campaign.characters import LONGEST_NOTE
from ...campaign.namesakes import names_lost
from ...dice.frozen import replace
from ...exchange.typed.parts import as_damage
from ...words.numbers import plural
from ..core.markup import Html, joined, memoize_last, tag, user_text
from ..core.session import Session, Sheet
from ..saved.save_delete import keep_copies_then, say_saved
from ..ui.controls import field, text_area
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import hint, key_button, submit_button
from .editor.rows import PART_NAMES
from .text_plan import Choices, PlannedSave, TextPlan

_WAYS = {"update": "Update", "replace": "Replace", "add": "Add another"}
_USES = {"attack": "Attack", "damage": "Damage", "defence": "Defence", "": "Other"}
_SIDES = {"party": "Party", "foe": "Foe"}
_EXAMPLES = (
    "Pip: Attack 4d4, Knife damage 2d4+1, Health 9/9, Luck",
    "Rat x4: Foe, Attack 2d4, Health 6, Armour 1, Speed 6",
    "Aldric: Sword-14 (2d+1 cut), Dodge 9, HP 12, DR 4",
    "Wolf: Foe, Bite 1d20+4 (2d4+2), HP 11, AC 13",
)


class TextEntrySheet(Sheet):
    text: str = ""
    choices: Choices = Choices()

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
        return _plan(self.text, self.choices, session.device, session.campaign)

    def unsaved(self) -> bool:
        return bool(self.text.strip())

    def choose(self, session: Session, list_answer_and_name: str) -> None:
        which, answer, name = list_answer_and_name.split(" ", 2)
        answers = (*getattr(self.choices, which), (name, answer))
        session.open(replace(self, choices=replace(self.choices, **{which: answers})))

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
        questions = {key: ask for key, ask in _questions(sheet, each).items() if key not in asked}
        asked |= questions.keys()
        items.append(_item(sheet, each, [ask() for ask in questions.values()]))
    return tag("ul", items, class_="cards preview")


def _item(sheet: TextEntrySheet, planned: PlannedSave, questions: list[Html]) -> Html:
    (first, old), key = planned.saves[0], planned.typed.parts.name.casefold()
    last = (" to ", user_text(planned.saves[-1][0].name)) if planned.saves[1:] else None
    side = _options(
        sheet, f"Side of {first.name}", "sides", key, _SIDES, "foe" if first.foe else "party"
    )
    again = None
    if planned.way:
        lost = names_lost(old, first) if old else []
        again = (
            _question(sheet, "That name is taken.", "ways", key, _WAYS, planned.way),
            hint("Replacing removes ", user_text(", ".join(lost)), ".") if lost else None,
        )
    is_cut = len(planned.typed.whole_note) > LONGEST_NOTE
    cut = tag("p", f"The note is cut to its first {LONGEST_NOTE:,} characters.", class_="refused")
    name = tag("div", tag("b", user_text(first.name), last), side, class_="inline")
    return tag("li", name, planned.block, cut if is_cut else None, questions, again)


def _questions(sheet: TextEntrySheet, planned: PlannedSave) -> dict[str, Callable[[], Html]]:
    """Ask about what could be several things, and what was taken from a name alone."""
    typed, (first, old), answered = planned.typed, planned.saves[0], dict(sheet.choices.uses)
    found: dict[str, Callable[[], Html]] = {}
    for doubt in typed.doubts:
        kinds: dict[str, str] = {kind: PART_NAMES[kind] for kind in doubt.kinds}
        ask = (sheet, f"What is “{doubt.typed}”?", "kinds", doubt.name, kinds, doubt.taken_as)
        found[f"kind {doubt.name}"] = partial(_question, *ask)
    by_name = typed.read_from_names(first, old if planned.way == "update" else None)
    for own in first.named().values():
        name = own.name.casefold()
        if own in by_name or (name in answered and own.damage == (answered[name] == "damage")):
            uses = {use: word for use, word in _USES.items() if use != "damage" or as_damage(own)}
            text, chosen = f"What is {own.name} for?", "damage" if own.damage else own.use
            found.setdefault(
                f"use {name}", partial(_question, sheet, text, "uses", name, uses, chosen)
            )
    return found


def _question(
    sheet: TextEntrySheet, text: str, which: str, name: str, options: Mapping[str, str], chosen: str
) -> Html:
    return tag(
        "div", tag("p", user_text(text)), _options(sheet, text, which, name, options, chosen)
    )


def _options(
    sheet: TextEntrySheet,
    title: str,
    which: str,
    name: str,
    options: Mapping[str, str],
    chosen: str,
) -> Html:
    buttons = [
        key_button(word, answer == chosen, sheet.choose, f"{which} {answer} {name}")
        for answer, word in options.items()
    ]
    return tag("div", buttons, class_="segments", role="group", aria_label=title)
