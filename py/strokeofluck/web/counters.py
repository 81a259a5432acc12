"""Setting a character's counters by hand."""

from ..dice.frozen import Frozen, replace
from ..table.counters import VALUES, Counter, Value
from ..table.edits import Edit, on_counters, together
from ..table.lists import by_id
from .controls import number_box
from .markup import Html, tag, typed
from .session import Session, Sheet
from .sheet_frame import frame
from .widgets import button, hint, stepper, submit


class Count(Frozen):
    id: str
    counter: Counter
    value: Value


class Counters(Sheet):
    who: str
    name: str
    counts: tuple[Count, ...]

    def view(self, session: Session) -> Html:
        return frame(
            "Counters",
            hint(typed(self.name)),
            [_row(*each) for each in enumerate(self.counts)],
            buttons=(button("Restore", restore), submit("Save")),
            action=save,
        )

    def unsaved(self) -> bool:
        return any(count.value != count.counter.value for count in self.counts)


def _row(place: int, count: Count) -> Html:
    name, full = count.counter.name, count.counter.full
    box = number_box(f"sheet.counts.{place}.value", count.value, VALUES, aria_label=name)
    about = tag("small", "up from 0" if full is None else f"of {full}")
    title = tag("span", tag("b", typed(name)), " ", about)
    return tag("div", title, stepper(name, box, move, f"{place} "), class_="inline")


def open_counters(session: Session, id: str) -> None:
    if one := session.campaign.character(id):
        counts = (Count(id, each, each.value) for id, each in by_id(one.counters).items())
        session.open(Counters(one.id, one.name, tuple(counts)))


def move(session: Session, place_and_step: str) -> None:
    if isinstance(sheet := session.sheet, Counters):
        place, by = map(int, place_and_step.split())
        counts = list(sheet.counts)
        if (value := counts[place].value + by) in VALUES:
            counts[place] = replace(counts[place], value=value)
        session.open(replace(sheet, counts=tuple(counts)))


def restore(session: Session, _: str) -> None:
    if isinstance(sheet := session.sheet, Counters):
        undo = session.change(on_counters(Counter.restored, sheet.who))
        session.close()
        session.say(("Restored ", typed(sheet.name), "’s counters."), undo=undo)


def _setting(whose: str, count: Count) -> Edit:
    """By the difference, so that damage taken in another tab meanwhile still counts."""
    by = count.value - count.counter.value
    return on_counters(lambda counter: counter.moved(by), whose, count.id)


def save(session: Session, _: str) -> None:
    if not isinstance(sheet := session.sheet, Counters):
        return
    edits = [_setting(sheet.who, each) for each in sheet.counts if each.value != each.counter.value]
    session.close()
    if edits:
        undo = session.change(together(*edits))
        session.say(("Set ", typed(sheet.name), "’s counters."), undo=undo)
