"""Takes damage off a counter, and undoes that. History says what has been applied."""

from typing import Annotated

from ...campaign.counters import COUNTER_MAXIMUMS, Counter
from ...campaign.entries import Entry, LoggedRoll
from ...campaign.lists import by_id
from ...dice.frozen import replace
from ...words.numbers import number
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session, Sheet
from ..parts.counter_log import CounterChange, changes_not_undone, log_changes, undo_note
from ..ui.controls import number_box
from ..ui.sheet_frame import sheet_frame
from ..ui.short_name import short_name
from ..ui.widgets import button, choices, hint, icon_button, stacked, stepper

_AMOUNTS = range(COUNTER_MAXIMUMS.stop)


def _damage_on_card(session: Session) -> LoggedRoll | None:
    rolled = session.rolled
    return rolled if rolled and rolled.outcome.is_damage else None


def _wounds_from(session: Session, damage: LoggedRoll) -> list[Entry]:
    history = session.storage.history
    since = changes_not_undone(filter(None, map(history.in_view, history.since(damage.entry.id))))
    return [note for note in since if note.context.follows == damage.entry.id]


def _effect(counter: Counter, amount: int) -> Content:
    return user_text(
        counter.name
    ), f" {number(counter.value)} → {number(counter.after(amount).value)}"


def wound_steps(session: Session, *, is_crowded: bool) -> Content:
    """Put what was taken just where its button stood, so that a second tap does nothing."""
    damage, campaign = _damage_on_card(session), session.campaign
    if not (damage and any(one.counters for one in campaign.in_play)):
        return None
    if applied := _wounds_from(session, damage):
        note = applied[-1]
        total = sum(
            each.value or 0 for each in applied if each.context.who_id == note.context.who_id
        )
        said = stacked(
            (short_name(note.context.who), f" took {total}"), user_text(note.context.name)
        )
        return (
            tag("p", said, class_="applied wound"),
            icon_button("undo", "Undo damage", undo_note, note.id),
            None if is_crowded else icon_button("people", "Apply to another", show_sheet),
        )
    victim, amount = (
        campaign.character_in_play(damage.entry.context.against_id),
        damage.outcome.value,
    )
    more = {"class_": "primary step wound", "aria_keyshortcuts": "A"}
    if not (victim and victim.counters and amount):
        return button("Apply to…", show_sheet, "", **more) if amount else None
    label = stacked(("Hit ", short_name(victim.name)), _effect(victim.counters[0], amount))
    return button(label, apply, damage.entry.id, **more), icon_button(
        "edit", "Change the damage", show_sheet
    )


def apply(session: Session, id: str) -> None:
    session.storage.history.look_again()
    damage = _damage_on_card(session)
    if not damage or damage.entry.id != id or _wounds_from(session, damage):
        return
    if (
        victim := session.campaign.character_in_play(damage.entry.context.against_id)
    ) and victim.counters:
        first = next(iter(by_id(victim.counters)))
        _deal_wound(session, victim.id, first, damage.outcome.value, id)


def _deal_wound(session: Session, who: str, id: str, amount: int, follows: str) -> None:
    log_changes(session, [CounterChange(who, id, amount, f"Took {amount}", follows)])


class ApplySheet(Sheet):
    damage: LoggedRoll
    amount: Annotated[int, _AMOUNTS]

    def view(self, session: Session) -> Html:
        entry = self.damage.entry
        hit = {note.context.who_id for note in _wounds_from(session, self.damage)}
        # Whoever was hit comes first, and whoever struck last.
        order = {entry.context.against_id: -1, entry.context.who_id: 1}
        cast = sorted(session.campaign.in_play, key=lambda one: order.get(one.id, 0))
        buttons = [
            button(
                stacked(
                    (user_text(one.name), ", again" * (one.id in hit)), _effect(each, self.amount)
                ),
                self.apply_to,
                f"{one.id} {id}",
                class_="primary"
                if one.id == entry.context.against_id and one.id not in hit
                else None,
            )
            for one in cast
            for id, each in by_id(one.counters).items()
        ]
        box = number_box("sheet.amount", self.amount, _AMOUNTS, aria_label="Damage")
        rolled = tag(
            "span", tag("b", "Damage"), " ", tag("small", f"{self.damage.outcome.value} was rolled")
        )
        return sheet_frame(
            "Apply damage",
            tag("div", rolled, stepper("damage", box, self.change_amount), class_="inline"),
            hint("Tap who takes it."),
            choices(buttons),
        )

    def change_amount(self, session: Session, by: str) -> None:
        if self.amount + int(by) in _AMOUNTS:
            session.open(replace(self, amount=self.amount + int(by)))

    def apply_to(self, session: Session, who_and_counter: str) -> None:
        who, id = who_and_counter.split()
        _deal_wound(session, who, id, self.amount, self.damage.entry.id)
        session.close()


def show_sheet(session: Session, _: str) -> None:
    if damage := _damage_on_card(session):
        session.open(ApplySheet(damage, min(damage.outcome.value, _AMOUNTS[-1])))
