"""Shows all that was read, with each character as a stat block, and what there is to decide."""

import json
from collections.abc import Mapping, Sequence

from ...campaign.characters.namesakes import names_lost
from ...campaign.encounters.monster import Monster
from ...campaign.fights_named import missing_from
from ...campaign.limits import LONGEST_NOTE
from ...campaign.references import finder
from ...dice import Frozen
from ...exchange.characters import how_many_read
from ...exchange.characters.entering import Question
from ...exchange.encounters import ReadEncounter
from ...words.numbers import plural
from ..characters.about import stat_block, summary
from ..core import Action, Content, Html, joined, tag, user_text
from ..encounters.about import encounter_details
from ..tables.about import EXAMPLE, faults_of, rows_with_chances, sentences, table_summary
from ..ui.controls import switch
from ..ui.layout import show_more, titled
from ..ui.widgets import button, control_row, group, hint, key_button, stepper
from .character_plan import Choices, PlannedSave
from .plan import Plan, Planned

_WAYS = {"update": "Update", "replace": "Replace", "add": "Add another"}
FEW = 3
_SIDES = {"party": "Party", "foe": "Foe", "bestiary": "Bestiary"}
_TYPED = (
    "Pip: Attack 4d4, Knife damage 2d4+1, Health 9, Luck",
    "Aldric: Sword-14 (2d+1 cut), Dodge 9, HP 12, DR 4",
    "Wolf: Foe, Bite 1d20+4 (2d4+2), HP 11, AC 13",
)
_MONSTER = "Ghoul: Claw-13 (1d+1 cut), Dodge 8, HP 14"
_ENCOUNTER = "The crypt: 1d+1 ghouls. Note: They wait behind the door."
_HOW = {
    "characters": ("Paste 3d6 or 5e stat blocks, or type one to a line:", *_TYPED),
    "bestiary": ("Paste 3d6 or 5e stat blocks, or type one to a line:", _MONSTER),
    "encounters": ("Type one to a line, with monsters from the bestiary:", _ENCOUNTER),
    "tables": ("Paste a list, Markdown or cells from a spreadsheet, or type one:", EXAMPLE),
    "campaign": (
        "Paste stat blocks, or a whole evening under these headings:",
        *(f"# Party\n{_TYPED[1]}", f"# Bestiary\n{_MONSTER}"),
        *(f"# Encounters\n{_ENCOUNTER}", f"# Tables\n{EXAMPLE}"),
    ),
}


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
        is_replaced = planned.way == "replace"
        has_new_note = is_replaced and old and first.note and old.note not in first.note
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


class Preview(Frozen):
    plan: Plan
    characters: CharacterPreview
    unfolded: frozenset[int]
    unfold: Action
    most: int
    """Each kind shows so many, until Show more."""

    def view(self) -> Html:
        plan = self.plan
        refusal = tag("p.refused", user_text(plan.refusal)) if plan.refusal else None
        lengths = [len(each) for each in (plan.people, plan.encounters, plan.tables)]
        if not any(lengths):
            if refusal and plan.reading.edited:
                return refusal
            how, *examples = _HOW[plan.reading.home]
            return joined(refusal, hint(how), tag("pre.example", "\n".join(examples)))
        unread = [name for each in plan.reading.preps for name in each.unread]
        read = user_text(how_many_read(sum(len(x.saves) or 1 for x in plan.people), unread))
        people = self.characters.cards(plan.people, self.most, is_crowded=sum(lengths) > FEW)
        encounters = sorted(plan.encounters, key=self._is_plain)[: self.most]
        cards = people, map(self._encounter, encounters)
        is_counted = bool(unread or (plan.people[FEW:] and lengths[0] == sum(lengths)))
        return joined(
            (refusal, not (plan.changed or refusal) and hint("All of this is saved already.")),
            is_counted and tag("p.refused" if unread else "p.hint", read),
            any(lengths[:2]) and tag("ul.cards.preview", cards),
            self._tables(is_crowded=sum(lengths) > FEW),
            max(lengths) > self.most and button("Show more", show_more),
        )

    def _is_plain(self, read: ReadEncounter) -> bool:
        return not (read.remarks or missing_from(read.encounter, self.plan.brought.after))

    def _encounter(self, read: ReadEncounter) -> Html:
        encounter = read.encounter
        details = encounter_details(encounter, missing_from(encounter, self.plan.brought.after))
        old = self.plan.brought.before.encounter(encounter.id)
        state = "Encounter" if not old else "Saved already" if old == encounter else "Changed"
        title = tag("h3", user_text(encounter.name), " ", tag("small", state))
        return tag("li", title, details, sentences(read.remarks, "hint"))

    def _tables(self, *, is_crowded: bool) -> Content:
        plan, find = self.plan.tables, finder(self.plan.brought.after.tables)
        faults = [faults_of(each.table, find) for each in plan]
        order, count = list(range(len(plan))), None
        if len(plan) > FEW:
            order.sort(key=lambda place: (not faults[place], not plan[place].remarks))
            faulty = sum(bool(faults[place] or plan[place].remarks) for place in order)
            said = f", and {faulty} to look at." if faulty else ", and none with a problem."
            count = tag("p", tag("b", plural(len(plan), "table")), said)
        return count, [
            self._table(plan[at], at, faults[at], is_folded=is_crowded and at not in self.unfolded)
            for at in order[: self.most]
        ]

    def _table(self, planned: Planned, place: int, faults: list[str], *, is_folded: bool) -> Html:
        table, old, edited = planned.table, planned.namesake, self.plan.reading.edited
        choice: Content = None
        if planned.is_saved_already and not edited:
            choice = hint("This one is saved already.")
        elif old and not (edited and old.id == edited.id):
            label, tap = ("Replace your ", user_text(old.name)), ["switched", old.id, True]
            choice = switch(label, old.id == table.id, self.characters.choose, json.dumps(tap))
        title = tag("h3", user_text(table.name), " ", tag("small", table_summary(table)))
        said = sentences(faults, "refused"), sentences(planned.remarks, "hint")
        unfold = button("Show its rows", self.unfold, place, class_="quiet")
        rows = unfold if is_folded else rows_with_chances(table)
        return tag("section.table", title, choice, said, rows)
