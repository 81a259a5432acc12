from ...campaign.counters import COUNTER_VALUES, Counter, CounterValue
from ...campaign.edits import Edit, change_counters, combine_edits
from ...campaign.three_way_merge import by_id
from ...dice.frozen import Frozen, replace
from ..core.actions import Action
from ..core.markup import Html, tag, user_text
from ..core.session import Session, Sheet
from ..ui.controls import number_box
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, hint, stepper, submit_button


class CounterRow(Frozen):
    id: str
    counter: Counter
    value: CounterValue


class CountersSheet(Sheet):
    who: str
    name: str
    counts: tuple[CounterRow, ...]

    def view(self, session: Session) -> Html:
        return sheet_frame(
            "Counters",
            hint(user_text(self.name)),
            [_row(*each, self.step_counter) for each in enumerate(self.counts)],
            buttons=(button("Restore", self.restore), submit_button("Save")),
            action=self.save,
        )

    def unsaved(self) -> bool:
        return any(count.value != count.counter.value for count in self.counts)

    def step_counter(self, session: Session, place_and_step: str) -> None:
        place, by = map(int, place_and_step.split())
        counts = list(self.counts)
        if (value := counts[place].value + by) in COUNTER_VALUES:
            counts[place] = replace(counts[place], value=value)
        session.open(replace(self, counts=tuple(counts)))

    def restore(self, session: Session, _: str) -> None:
        undo = session.change(change_counters(Counter.restored, self.who))
        session.close()
        session.say(("Restored ", user_text(self.name), "’s counters."), undo=undo)

    def save(self, session: Session, _: str) -> None:
        edits = [
            _set_counter(self.who, each) for each in self.counts if each.value != each.counter.value
        ]
        session.close()
        if edits:
            undo = session.change(combine_edits(*edits))
            session.say(("Set ", user_text(self.name), "’s counters."), undo=undo)


def _row(place: int, count: CounterRow, step: Action) -> Html:
    name, full = count.counter.name, count.counter.full
    box = number_box(f"sheet.counts.{place}.value", count.value, COUNTER_VALUES, aria_label=name)
    about = tag("small", "up from 0" if full is None else f"of {full}")
    title = tag("span", tag("b", user_text(name)), " ", about)
    return tag("div", title, stepper(name, box, step, f"{place} "), class_="inline")


def open_counters(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        counts = (CounterRow(id, each, each.value) for id, each in by_id(one.counters).items())
        session.open(CountersSheet(one.id, one.name, tuple(counts)))


def _set_counter(whose: str, count: CounterRow) -> Edit:
    """Move by the difference, so that damage taken in another tab meanwhile still counts."""
    by = count.value - count.counter.value
    return change_counters(lambda counter: counter.moved(by), whose, count.id)
