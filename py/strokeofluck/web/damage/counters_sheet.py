from ...campaign.characters.counters import Counter, CounterValue
from ...campaign.lists import by_id
from ...dice import Frozen, replace
from ...fight.counter_changes import Adjustment
from ..core import Action, Html, Session, Sheet, tag, user_text
from ..ui.controls import number_box
from ..ui.layout import sheet_frame
from ..ui.widgets import button, hint, stepper, submit_button
from .counter_log import log_changes, restore_counters


class CounterRow(Frozen):
    id: str
    counter: Counter
    value: CounterValue


class CountersSheet(Sheet):
    who: str
    name: str
    counts: tuple[CounterRow, ...]

    def view(self, session: Session) -> Html:
        rows = [_row(*each, self.step_counter) for each in enumerate(self.counts)]
        who = hint(user_text(self.name))
        buttons = button("Restore", self.restore), submit_button("Save")
        return sheet_frame("Counters", who, rows, buttons=buttons, action=self.save)

    def unsaved(self) -> bool:
        return any(count.value != count.counter.value for count in self.counts)

    def step_counter(self, session: Session, place_and_step: str) -> None:
        place, by = map(int, place_and_step.split())
        counts = list(self.counts)
        if (value := counts[place].value + by) in counts[place].counter.values:
            counts[place] = replace(counts[place], value=value)
        session.open(replace(self, counts=tuple(counts)))

    def restore(self, session: Session, _: str) -> None:
        undo = restore_counters(session, self.who)
        session.finish(("Restored ", user_text(self.name), "’s counters."), undo=undo)

    def save(self, session: Session, _: str) -> None:
        """Move by the difference, so that damage taken in another tab meanwhile still counts."""
        changes = []
        for row in self.counts:
            damage = replace(row.counter, value=row.value).damage_taken - row.counter.damage_taken
            changes += [Adjustment(self.who, row.id, damage, "Set by hand")] * bool(damage)
        session.close()
        if changes:
            undo = log_changes(session, changes)
            session.say(("Set ", user_text(self.name), "’s counters."), undo=undo)


def _row(place: int, count: CounterRow, step: Action) -> Html:
    name, full = count.counter.name, count.counter.full
    path = f"sheet.counts.{place}.value"
    box = number_box(path, count.value, count.counter.values, aria_label=name)
    about = tag("small", "up from 0" if full is None else f"of {full}")
    title = tag("span", tag("b", user_text(name)), " ", about)
    return tag("div.inline", title, stepper(name, box, step, f"{place} "))


def open_counters(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        counts = (CounterRow(id, each, each.value) for id, each in by_id(one.counters).items())
        session.open(CountersSheet(one.id, one.name, tuple(counts)))
