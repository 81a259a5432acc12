"""Shows all that was read, and what there is to decide about it."""

import json

from ...campaign.fights_named import missing_from
from ...campaign.references import finder
from ...dice import Frozen
from ...exchange.characters import how_many_read
from ...exchange.encounters import ReadEncounter
from ...words.numbers import plural
from ..core import Action, Content, Html, joined, tag, user_text
from ..encounters.about import encounter_details
from ..tables.about import EXAMPLE, faults_of, rows_with_chances, sentences, table_summary
from ..ui.controls import switch
from ..ui.layout import show_more
from ..ui.widgets import button, hint
from .character_preview import FEW, CharacterPreview
from .plan import Plan, Planned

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
        cards = (
            people,
            map(self._encounter, sorted(plan.encounters, key=self._is_plain)[: self.most]),
        )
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
