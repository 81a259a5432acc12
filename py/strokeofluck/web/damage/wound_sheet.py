"""Draws the one sheet that wounds, heals or spends: by a number, by dice, or by a roll's total."""

import re
from collections.abc import Callable, Mapping

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.characters.rollers import Member
from ...campaign.limits import LONGEST_NAME, RefusedError
from ...campaign.lists import by_id
from ...dice import Outcome, Roll, as_one_roll, replace
from ...fight.counter_changes import (
    AMOUNTS,
    Applied,
    Recipient,
    adjustment_for,
    adjustments_for,
    recipient,
)
from ...fight.hits import victim_of
from ...fight.wounds import FRACTIONS, wound_from
from ...games.lines import parse
from ...history.entries import MULTIPLIERS, VERBS, Effect, Entry
from ...history.players_view import is_hidden, seen_character
from ...history.replay import LoggedRoll, replay
from ...history.roll_context import RollContext
from ...words.numbers import number
from ..core import Attempt, Content, Html, Session, Sheet, tag, user_text
from ..core.fields import with_field
from ..ui.character_buttons import character_buttons
from ..ui.controls import checkbox, line_box, number_box, select
from ..ui.layout import sheet_frame, strip
from ..ui.widgets import button, control_row, group, hint, key_button, stepper, submit_button
from .apply import applied_by, wounds_from
from .counter_log import log_and_tell, log_changes

_ROLL_NAMES = {"heal": "Healing", "spend": "Spending"}
_AMOUNT_KEYS = range(1, 6)
_MOST_RULED = 2


class WoundSheet(Sheet):
    rolled: LoggedRoll | None = None
    """With None, the user says how much."""
    effect: Effect = "heal"
    how_much: str = ""
    recipients: tuple[Recipient, ...] = ()
    for_each: bool = False
    """If true, its dice are rolled once for each of them."""

    def view(self, session: Session) -> Html:
        campaign = session.campaign
        picked = dict.fromkeys((each.who for each in self.recipients), "acts")
        here = {*picked, *(one.id for one in session.present)}
        hurtable = (one for one in campaign.characters if one.id in here and one.counters)
        people = [seen_character(one, campaign) for one in hurtable]
        effects = [key_button(x.title(), x == self.effect, self.choose_effect, x) for x in VERBS]
        applied = applied_by(session, self._roll_id)
        title = f"Apply {self.rolled.entry.verdict}" if self.rolled else "Heal, wound or spend"
        party = len(people) > 1 and button("The party", self.pick_party, class_="quiet")
        for_each = not self.rolled and checkbox("sheet.for_each", "A roll for each", self.for_each)
        rows = [self._row(campaign, applied, *x) for x in enumerate(self._as_they_stand(campaign))]
        return sheet_frame(
            title[:LONGEST_NAME],
            group("div.segments", "What it does", effects),
            character_buttons(people, picked, self.pick, "Who"),
            (not self.rolled and self._how_much(), control_row(party, for_each)),
            tag("div.recipients", rows or hint("Tap who, one or several.")),
            buttons=submit_button("Done", disabled=not (self.recipients or applied)),
            action=self.done,
        )

    def _how_much(self) -> Content:
        keys = [key_button(str(n), n == self._number, self.choose_amount, n) for n in _AMOUNT_KEYS]
        box = line_box("sheet.how_much", self.how_much, aria_label="How much", placeholder="or 1d6")
        keypad = tag("div.numbers", keys, data_keys=True)
        return tag("div.how-much", keypad, box)

    @property
    def _roll_id(self) -> str:
        return self.rolled.entry.id if self.rolled else ""

    def _outcome_for(self, id: str) -> Outcome:
        if not self.rolled:
            return Outcome((), self._number or 0)
        outcome, ids = self.rolled.outcome, [x.who_id for x in self.rolled.entry.context.group]
        return outcome.rolls[ids.index(id) if id in ids else 0] if ids else outcome

    @property
    def _number(self) -> int | None:
        text = self.how_much.strip()
        return int(text) if text.isdecimal() and len(text) <= len(str(AMOUNTS[-1])) else None

    def _as_they_stand(self, campaign: Campaign) -> list[Recipient]:
        return list(self.recipients) if self.rolled else self._worked_out(campaign)

    def _worked_out(self, campaign: Campaign) -> list[Recipient]:
        return [
            recipient(one, self.effect, self._outcome_for(one.id), each.counter, each.ruling)
            if (one := campaign.character(each.who)) and one.counters
            else each
            for each in self.recipients
        ]

    def _row(
        self,
        campaign: Campaign,
        applied: Mapping[tuple[str, str], Applied],
        place: int,
        each: Recipient,
    ) -> Content:
        found = adjustment_for(each, self.effect, campaign, applied.get((each.who, each.counter)))
        if not (found and (one := campaign.character(each.who))):
            return None
        before, change = found
        path, effect = f"sheet.recipients.{place}", None
        seen, typed_in = seen_character(one, campaign), self._typed_in(campaign, each)
        if seen.counters and (self.rolled or self._number is not None):
            after = before.after(change.damage)
            effect = tag("span.effect", f"{number(before.value)} → {number(after.value)}")
        counters = [(id, counter.name) for id, counter in by_id(one.counters).items()]
        label = f"Counter of {one.name}"
        menu = select(f"{path}.counter", counters, each.counter, aria_label=label)
        which = menu if counters[1:] else tag("span", user_text(before.name))
        amount = None
        if self.rolled:
            much = getattr(each, typed_in)
            box = number_box(f"{path}.{typed_in}", much, AMOUNTS, aria_label=f"{one.name} takes")
            half = button("Halve", self.halve, place, aria_label=f"Halve for {one.name}")
            amount = control_row(stepper(f"for {one.name}", box, self.step, f"{place} "), half)
        is_ruled = self.rolled and self.effect == "wound" and not self.recipients[_MOST_RULED:]
        before_armour = hint("This is the damage before armour.") if typed_in != "amount" else None
        rulings = self._rulings(one, place, is_seen=seen is one) if is_ruled else None
        heading = control_row(tag("b", user_text(one.name)), which, effect)
        return tag("div", heading, amount, rulings, before_armour)

    def _rulings(self, one: Character, place: int, *, is_seen: bool) -> Content:
        """Offer another armour or multiplier, which is how a hit location is played."""
        now = wound_from(self._outcome_for(one.id), one, self.recipients[place].ruling)
        armours = sorted({*range(5), now.armour * is_seen, (one.armour + 2) * is_seen})[:7]
        rows = {
            "armour": ("Armour", {str(n): str(n) for n in armours}, str(now.armour)),
            "multiplier": ("Times", {x: FRACTIONS.get(x, x) for x in MULTIPLIERS}, now.multiplier),
        }
        strips = []
        for name, (title, labels, chosen) in rows.items():
            keys = [
                key_button(label, is_seen and x == chosen, self.rule, f"{place} {name} {x}")
                for x, label in labels.items()
            ]
            row = tag("div.numbers", keys, data_keys=True)
            strips.append(strip(f"{title} for {one.name}", title, row))
        return strips

    def rule(self, session: Session, place_name_and_value: str) -> None:
        place, name, value = place_name_and_value.split()
        sheet = with_field(self, f"recipients.{place}.ruling.{name}", value)
        now, at = sheet._worked_out(session.campaign), int(place)
        recipients = *self.recipients[:at], now[at], *self.recipients[at + 1 :]
        session.open(replace(sheet, recipients=recipients))

    def pick_party(self, session: Session, _: str) -> None:
        party = [one for one in session.present if one.counters and not one.foe]
        each = (recipient(one, self.effect, self._outcome_for(one.id)) for one in party)
        session.open(replace(self, recipients=tuple(each)))

    def _typed_in(self, campaign: Campaign, each: Recipient) -> str:
        """Name the field that their box edits. A hidden wound is set before their armour."""
        is_before = self.effect == "wound" and is_hidden(each.who, campaign)
        return "before_armour" if is_before else "amount"

    def pick(self, session: Session, id: str) -> None:
        others = tuple(each for each in self.recipients if each.who != id)
        one = session.campaign.character(id)
        if one and one.counters and others == self.recipients:
            others += (recipient(one, self.effect, self._outcome_for(id)),)
        session.open(replace(self, recipients=others))

    def choose_effect(self, session: Session, effect: str) -> None:
        unset = tuple(replace(each, counter="") for each in self.recipients)
        sheet = replace(self, effect=effect, recipients=unset)
        recipients = sheet._worked_out(session.campaign)
        session.open(replace(sheet, recipients=tuple(recipients)))

    def choose_amount(self, session: Session, amount: str) -> None:
        session.open(replace(self, how_much=amount))

    def step(self, session: Session, place_and_step: str) -> None:
        place, by = map(int, place_and_step.split())
        self._change_amount(session, place, lambda amount: amount + by)

    def halve(self, session: Session, place: str) -> None:
        self._change_amount(session, int(place), lambda amount: amount // 2)

    def _change_amount(self, session: Session, place: int, change: Callable[[int], int]) -> None:
        name = self._typed_in(session.campaign, each := self.recipients[place])
        if (amount := change(getattr(each, name))) in AMOUNTS:
            session.open(with_field(self, f"recipients.{place}.{name}", str(amount)))

    def done(self, session: Session, _: str) -> Attempt | None:
        if self.rolled:
            self._carry_out(session, self._with_reasons(session.campaign), self.rolled.entry.id)
        elif self._number is not None:
            self._carry_out(session, self._as_they_stand(session.campaign), "")
        else:
            context = RollContext(name=_ROLL_NAMES.get(self.effect, ""))
            roll = self._dice()
            if self.for_each and self.recipients[1:]:
                members = tuple(Member("", each.who) for each in self.recipients)
                context = replace(context, name=context.name or "Wounds", group=members)
                roll = as_one_roll([roll] * len(self.recipients))
            return Attempt(roll, context=context, then=self._after_roll)
        return None

    def _with_reasons(self, campaign: Campaign) -> list[Recipient]:
        """Say where the GM changed what the sum came to."""
        found = []
        for each, usual in zip(self.recipients, self._worked_out(campaign), strict=True):
            reason, one = usual.reason, campaign.character(each.who)
            if one and one.counters and self._typed_in(campaign, each) != "amount":
                outcome = replace(self._outcome_for(one.id), value=each.before_armour)
                found.append(recipient(one, "wound", outcome, each.counter, each.ruling))
                continue
            if each.amount != usual.amount:
                reason = f"{reason or usual.amount}, changed to {each.amount}"
            found.append(replace(each, reason=reason, spills=usual.spills))
        return found

    def _dice(self) -> Roll:
        if not re.search("[dD]", self.how_much):
            raise RefusedError(f"Say how much: 0 to {AMOUNTS[-1]:,}, or dice such as 1d6+1.")
        roll = parse(self.how_much)
        if roll.parts() or roll.chance() is not None or roll.odds().bands:
            raise RefusedError("That roll has no total. Give dice such as 1d6+1.")
        return roll

    def _after_roll(self, session: Session, entry: Entry) -> None:
        if rolled := replay(entry):
            recipients = replace(self, rolled=rolled)._worked_out(session.campaign)
            self._carry_out(session, recipients, entry.id)

    def _carry_out(self, session: Session, recipients: list[Recipient], follows: str) -> None:
        session.storage.refresh()
        session.storage.history.look_again()
        session.close()
        applied = applied_by(session, follows)
        changes = adjustments_for(recipients, self.effect, session.campaign, follows, applied)
        (log_changes if follows else log_and_tell)(session, changes)  # the card shows a roll's


def open_for_roll(session: Session, id: str) -> None:
    if not (rolled := replay(session.storage.history.get(id))):
        raise RefusedError("That roll is no longer in History.")
    notes, victim = wounds_from(session, id), victim_of(rolled.entry, session.campaign)
    firsts = {note.who_id: note for note in reversed(notes)}.values()  # fatigue may have had two
    recipients = [
        Recipient(x.who_id, x.counter, x.amount, "", x.before_armour, x.ruling) for x in firsts
    ][::-1]
    if victim and not notes:
        recipients = [recipient(victim, "wound", rolled.outcome)]
    effect = notes[0].effect if notes else None
    session.open(WoundSheet(rolled, effect or "wound", recipients=tuple(recipients)))
