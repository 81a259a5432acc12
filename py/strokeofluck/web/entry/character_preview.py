"""Shows each character as a stat block, with what there is to decide about them."""

import json
from collections.abc import Mapping, Sequence

from ...campaign.characters.namesakes import names_lost
from ...campaign.encounters.monster import Monster
from ...campaign.limits import LONGEST_NOTE
from ...dice import Frozen
from ...exchange.characters.entering import Question
from ..characters.about import stat_block, summary
from ..core import Action, Content, Html, tag, user_text
from ..ui.layout import titled
from ..ui.widgets import button, control_row, group, hint, key_button, stepper
from .character_plan import Choices, PlannedSave

_WAYS = {"update": "Update", "replace": "Replace", "add": "Add another"}
FEW = 3
_SIDES = {"party": "Party", "foe": "Foe", "bestiary": "Bestiary"}


class CharacterPreview(Frozen):
    choices: Choices
    choose: Action
    count: Action
    edit: Action
    drop_edit: Action

    def cards(self, planned: Sequence[PlannedSave], most: int, *, is_crowded: bool) -> list[Html]:
        """In a crowd, those with a question come first, and the others are folded to a line."""
        pairs, asked = [], set[str]()
        for each in planned:
            # One answer holds for every character, so each name is asked about once.
            questions = [one for one in self._questions(each) if one.key not in asked]
            asked |= {one.key for one in questions}
            pairs.append((each, questions))
        pairs.sort(key=lambda pair: is_crowded and not pair[1])
        return [self._card(*pair, is_folded=is_crowded and not pair[1]) for pair in pairs[:most]]

    def _as_read(self, planned: PlannedSave) -> Content:
        marked = planned.typed.marked
        stretches = [tag("mark", text, class_=mark) if mark else text for text, mark in marked]
        return tag("p.as-read", stretches, tabindex="0") if stretches else None

    def _card(self, planned: PlannedSave, questions: list[Question], *, is_folded: bool) -> Html:
        (first, old), key, count = planned.saves[0], planned.key, len(planned.saves)
        name = first.name + f" to {planned.saves[-1][0].name}" * (count > 1)
        side = "bestiary" if isinstance(first, Monster) else "foe" if first.foe else "party"
        given = len(planned.typed.whole_note)
        is_cut = given > LONGEST_NOTE or given < len(first.note) == LONGEST_NOTE
        cut = f"The note is cut to its first {LONGEST_NOTE:,} characters."
        is_edited = bool(dict(self.choices.edits).get(key))
        again = button("Read again", self.drop_edit, key, class_="quiet")
        edited = control_row(hint("Edited here, so the text no longer changes them."), again)
        how_many = tag("span", f"{count} of them" if count > 1 else "Just one")
        copies = stepper(f"of {planned.typed.parts.name}", how_many, self.count, f"{key} ")
        edit = button("Edit", self.edit, key, class_="quiet", aria_label=f"Edit {first.name}")
        sides = self._options(f"Side of {first.name}", "sides", key, _SIDES, side)
        card = (
            tag("div.inline", not is_folded and tag("h3", user_text(name)), sides),
            self._name_is_taken(planned, is_edited=is_edited),
            not is_edited and self._as_read(planned),
            [self._question(x.text, "answers", x.key, dict(x.options), x.taken) for x in questions],
            (stat_block(first), is_cut and tag("p.refused", cut), is_edited and edited),
            tag("div.inline", tag("span") if side == "bestiary" else copies, edit),
        )
        if not is_folded:
            return tag("li", card)
        fate = "Saved already" if first == old else "Changed" if old else _SIDES[side]
        line = (tag("span.about", titled(name, summary(first))), tag("span.pill", fate))
        is_open = is_cut or bool(old and names_lost(old, first))
        return tag("li", tag("details", tag("summary", line), tag("div", card), open=is_open))

    def _name_is_taken(self, planned: PlannedSave, *, is_edited: bool) -> Content:
        if not planned.way:
            return None
        first, old = planned.saves[0]
        lost = names_lost(old, first) if old else []
        has_new_note = (
            old and first.note and planned.way == "replace" and old.note not in first.note
        )
        verb = "This" if is_edited else "Replacing"
        return (
            self._question("That name is taken.", "ways", planned.key, _WAYS, planned.way),
            hint(f"{verb} removes ", user_text(", ".join(lost)), ".") if lost else None,
            hint("The note below takes the place of their old one.") if has_new_note else None,
        )

    def _questions(self, planned: PlannedSave) -> list[Question]:
        if dict(self.choices.edits).get(planned.key):
            return []
        first, old = planned.saves[0]
        answers = dict(self.choices.answers)
        return planned.typed.all_questions(first, old if planned.way == "update" else None, answers)

    def _question(
        self, text: str, which: str, name: str, options: Mapping[str, str], chosen: str
    ) -> Html:
        keys = self._options(text, which, name, options, chosen) if options else None
        return tag("div.question", tag("p", user_text(text)), keys)

    def _options(
        self, title: str, which: str, name: str, options: Mapping[str, str], chosen: str
    ) -> Html:
        buttons = [
            key_button(word, answer == chosen, self.choose, json.dumps([which, name, answer]))
            for answer, word in options.items()
        ]
        return group("div.segments", title, buttons)
