"""Taking damage off a counter, and undoing that. History says what has been applied."""

from collections.abc import Iterable
from typing import Annotated

from ..dice.frozen import replace
from ..games import game_of
from ..table.characters import Character
from ..table.counters import FULL, Counter
from ..table.edits import on_counters
from ..table.lists import by_id
from ..table.log import Entry, Rolled
from ..words.numbers import number
from .controls import number_box
from .markup import Content, Html, tag, typed
from .names import cut_short
from .session import Session, Sheet
from .sheet_frame import frame
from .widgets import button, choices, hint, icon_button, stacked, stepper


def _damage(session: Session) -> Rolled | None:
    rolled = session.rolled
    return rolled if rolled and game_of(rolled.roll).is_damage(rolled.roll) else None


def standing(entries: Iterable[Entry]) -> list[Entry]:
    """The notes of damage taken that none of the others undoes."""
    notes = [each for each in entries if not each.line]
    undone = {each.follows for each in notes}
    return [each for each in notes if each.counter and each.id not in undone]


def _applied(session: Session, damage: Rolled) -> list[Entry]:
    since = standing(session.keeper.history.since(damage.entry.id))
    return [note for note in since if note.follows == damage.entry.id]


def _effect(counter: Counter, amount: int) -> Content:
    return typed(counter.name), f" {number(counter.value)} → {number(counter.after(amount).value)}"


def wound_steps(session: Session, *, is_crowded: bool) -> Content:
    """What was taken stands just where its button stood, so that a second tap does nothing."""
    damage, campaign = _damage(session), session.campaign
    if not (damage and any(one.counters for one in campaign.cast)):
        return None
    if applied := _applied(session, damage):
        note = applied[-1]
        total = sum(each.value or 0 for each in applied if each.who_id == note.who_id)
        said = stacked((cut_short(note.who), f" took {total}"), typed(note.name))
        return (
            tag("p", said, class_="applied wound"),
            icon_button("undo", "Undo damage", undo, note.id),
            None if is_crowded else icon_button("people", "Apply to another", show_sheet),
        )
    victim, amount = campaign.playing(damage.entry.against_id), damage.outcome.value
    more = {"class_": "primary step wound", "aria_keyshortcuts": "A"}
    if not (victim and victim.counters and amount):
        return button("Apply to…", show_sheet, "", **more) if amount else None
    label = stacked(("Hit ", cut_short(victim.name)), _effect(victim.counters[0], amount))
    return button(label, apply, damage.entry.id, **more), icon_button(
        "edit", "Change the damage", show_sheet
    )


def apply(session: Session, id: str) -> None:
    session.keeper.history.changed_elsewhere()
    damage = _damage(session)
    if not damage or damage.entry.id != id or _applied(session, damage):
        return
    if (victim := session.campaign.playing(damage.entry.against_id)) and victim.counters:
        _take(session, victim.id, next(iter(by_id(victim.counters))), damage.outcome.value, id)


def _counter(session: Session, who: str, id: str) -> tuple[Character, Counter] | None:
    session.keeper.refresh()
    one = session.campaign.character(who)
    counter = one and by_id(one.counters).get(id)
    return (one, counter) if one and counter else None


def _note(session: Session, verdict: str, one: Character, was: Counter, now: Counter) -> Entry:
    id, change = (
        session.keeper.next_id(),
        f"{number(was.value)} → {number(now.value)}",
    )
    return Entry(id, session.now, verdict, who=one.name, who_id=one.id, name=f"{was.name} {change}")


def _take(session: Session, who: str, id: str, amount: int, follows: str) -> None:
    if found := _counter(session, who, id):
        one, was = found
        taken = abs(was.after(amount).value - was.value)
        note = _note(session, f"Took {taken}", one, was, was.after(amount))
        note = replace(note, value=taken, counter=id, follows=follows)
        session.keeper.change(on_counters(lambda each: each.after(amount), who, id), note)


def undo(session: Session, id: str) -> None:
    history = session.keeper.history
    history.changed_elsewhere()
    note = history.get(id)
    if not (note and note in standing([note, *history.since(id)])):
        return
    if not (found := _counter(session, note.who_id, note.counter)):
        session.say((typed(note.who), " no longer has that counter."), bad=True)
        return
    (one, was), amount = found, note.value or 0
    undone = replace(_note(session, "Damage undone", one, was, was.healed(amount)), follows=id)
    session.keeper.change(
        on_counters(lambda each: each.healed(amount), one.id, note.counter), undone
    )


class Apply(Sheet):
    damage: Rolled
    amount: Annotated[int, FULL]

    def view(self, session: Session) -> Html:
        entry = self.damage.entry
        hit = {note.who_id for note in _applied(session, self.damage)}
        # Whoever was hit comes first, and whoever struck last.
        order = {entry.against_id: -1, entry.who_id: 1}
        cast = sorted(session.campaign.cast, key=lambda one: order.get(one.id, 0))
        buttons = [
            button(
                stacked((typed(one.name), ", again" * (one.id in hit)), _effect(each, self.amount)),
                apply_to,
                f"{one.id} {id}",
                class_="primary" if one.id == entry.against_id and one.id not in hit else None,
            )
            for one in cast
            for id, each in by_id(one.counters).items()
        ]
        box = number_box("sheet.amount", self.amount, FULL, aria_label="Damage")
        rolled = tag(
            "span", tag("b", "Damage"), " ", tag("small", f"{self.damage.outcome.value} was rolled")
        )
        return frame(
            "Apply damage",
            tag("div", rolled, stepper("damage", box, change_amount), class_="inline"),
            hint("Tap who takes it."),
            choices(buttons),
        )


def show_sheet(session: Session, _: str) -> None:
    if damage := _damage(session):
        session.open(Apply(damage, min(max(damage.outcome.value, FULL[0]), FULL[-1])))


def change_amount(session: Session, by: str) -> None:
    if isinstance(sheet := session.sheet, Apply) and sheet.amount + int(by) in FULL:
        session.open(replace(sheet, amount=sheet.amount + int(by)))


def apply_to(session: Session, who_and_counter: str) -> None:
    if isinstance(sheet := session.sheet, Apply):
        who, id = who_and_counter.split()
        _take(session, who, id, sheet.amount, sheet.damage.entry.id)
        session.close()
