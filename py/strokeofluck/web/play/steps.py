"""Offers the next steps of a fight: an HT roll, a defence, damage, a wound or a cost."""

from fractions import Fraction
from itertools import product
from typing import Literal, cast

from ...campaign.characters.character import Character, NamedRoll
from ...dice import Frozen, replace
from ...fight.aftermath import due_after_wounds, health_check, purpose_of
from ...fight.counter_changes import counter_of
from ...fight.hits import Hit, next_in_routine, victim_of
from ...games.lines import parse
from ...history.players_view import is_hidden, seen_dice
from ...history.replay import LoggedRoll
from ...history.roll_context import Purpose, RollContext
from ...words.numbers import percent
from ..core import Attempt, Html, Session, Sheet, memoize_last, user_text
from ..damage.apply import (
    apply,
    cost_due,
    damage_attempt,
    damage_label,
    pay_cost,
    possible_wounds,
    undo_wounds,
    waiting_hits,
    wounds_from,
)
from ..damage.open_sheet import show_wounds
from ..games import GAME_PAGES
from ..rolling.attempts import prepared, seen_set_up
from ..scene.places import places_on_screen, places_setups
from ..scene.taps import choose_roll, set_up_turn
from ..ui.layout import sheet_frame
from ..ui.short_name import short_name
from ..ui.widgets import button, choices, dotted_list, stacked, step_button


class Step(Frozen):
    kind: Literal["due", "defence", "damage", "rarer"]
    """A rarer one is only behind the card's "more"."""
    label: Html
    attempt: Attempt


def rolls_on_offer(session: Session) -> dict[str, Step]:
    """Return what could be rolled next, under keys that name the wound or hit that each follows."""
    fight, entry = session.play.fight, session.latest
    since = fight.now.began if fight else entry.cause or entry.id if entry else None
    if since is None or (fight and not fight_is_shown(session)):
        return {}
    drawn_from = session.campaign, session.play.setups, fight, entry
    return _steps(waiting_hits(session), since, session, drawn_from)


def fight_is_shown(session: Session) -> bool:
    return session.play.game in places_setups(session)


@memoize_last
def _steps(hits: list[Hit], since: str, session: Session, _: object) -> dict[str, Step]:
    found, campaign = dict[str, Step](), session.campaign
    for one in session.present:
        due = due_after_wounds(one, since) if one.consequences else None
        if due and (id := health_check(one, campaign)):
            purpose = cast("Purpose", due.kind)
            context = RollContext(one.id, own=id, name="HT", follows=due.cause, purpose=purpose)
            attempt = Attempt(parse(one.named()[id].line), context=context)
            count = one.consequences.count(due)
            why = due.kind + f" ×{count}" * (count > 1)
            about = dotted_list([why, _chance(session, attempt)[1]])
            label = stacked(("HT for ", short_name(one.name)), about)
            found[f"{due.cause} {due.kind} {len(one.consequences)}"] = Step("due", label, attempt)
    for hit in hits:
        start = f"{hit.entry.id} {hit.attacker.id}"
        whose = hit.attacker.name * bool(hit.entry.context.group)
        own = {f"{start} stop {id}": step for id, step in _defences(session, hit).items()}
        for id, damage in hit.damage.items():
            attempt = damage_attempt(hit.attacker, id, hit.target, hit)
            dice = seen_dice(hit.attacker, NamedRoll("", str(attempt.roll)), campaign)
            is_narrow = len(hit.damage) > 1 and not whose
            label = damage_label(damage.name, dice, hit.target, whose, is_narrow=is_narrow)
            own[f"{start} {id}"] = Step("damage", label, attempt)
        is_first = not any(each.kind in ("defence", "damage") for each in found.values())
        found |= {key: x if is_first else replace(x, kind="rarer") for key, x in own.items()}
    return found


def _chance(session: Session, attempt: Attempt) -> tuple[Fraction, str]:
    ready = prepared(session, attempt)
    chance = ready.roll.chance() or Fraction(0)
    return chance, percent(chance, 0) if seen_set_up(session, ready) else ""


def _defences(session: Session, hit: Hit) -> dict[str, Step]:
    """The best comes first, and the card has only the best of each kind."""
    target, rated = hit.target, []
    for (id, own), setup in product(hit.defences.items(), places_setups(session).values()):
        if target and hit.attack and (roll := setup.defence(hit.attack, own)):
            context = RollContext(target.id, hit.attacker.id, id, name=own.name)
            context = replace(context, follows=hit.entry.id, purpose=purpose_of(own))
            attempt = Attempt(roll, context=context)
            rated.append((*_chance(session, attempt), id, own, attempt))
    found, kinds, shown = dict[str, Step](), set[str](), session.latest
    is_on_the_card = shown and hit.entry.id in (shown.id, shown.cause)
    attack = hit.entry.context
    against = hit.attacker.name if attack.group else attack.name * (not is_on_the_card)
    for _, chance, id, own, attempt in sorted(rated, key=lambda each: -each[0]):
        kind = own.name if purpose_of(own) == "defence" else purpose_of(own)
        is_offered = kind not in kinds and hit.may_try(own, session.play.fight)
        kinds.add(kind)
        about = dotted_list([chance, ("vs ", user_text(against)) if against else None])
        label = stacked(user_text(own.name), about)
        found[id] = Step("defence" if is_offered else "rarer", label, attempt)
    return found


def step_buttons(session: Session, *kinds: str) -> list[Html]:
    found = [(key, step) for key, step in rolls_on_offer(session).items() if step.kind in kinds]
    buttons: list[Html] = []
    for key, step in found:
        kind, letter = "step" if buttons else "primary step", "D" if step.kind == "damage" else None
        buttons.append(button(step.label, take_step, key, class_=kind, aria_keyshortcuts=letter))
    return buttons


def take_step(session: Session, key: str) -> Attempt | None:
    session.storage.history.look_again()  # another tab may have taken it
    step = rolls_on_offer(session).get(key)
    return step.attempt if step else None


def take_step_with_real_dice(session: Session, key: str) -> Attempt | None:
    attempt = take_step(session, key) if key else GAME_PAGES[session.play.game].attempt(session)
    return replace(attempt, entered=True) if attempt else None


def counter_buttons(session: Session) -> list[Html]:
    """Offer to apply the card's total or pay its cost, or to change what it has done."""
    if not (rolled := session.rolled):
        return []
    id, campaign = rolled.entry.id, session.campaign
    if cost := cost_due(session, rolled):
        counter = counter_of(campaign, cost.who, cost.counter)
        seen = None if is_hidden(cost.who, campaign) else counter
        said = (f"Pay {cost.amount} ", user_text(seen.name)) if seen else "Pay"
        return [button(stacked(said), pay_cost, id, class_="primary step")]
    notes, victim = wounds_from(session, id), victim_of(rolled.entry, campaign)
    what = {"heal": "healing", "spend": "spending"}.get(str(notes and notes[0].effect), "wound")
    change, undo = (
        button(word, action, id, class_="step private", aria_label=f"{word} the {what}")
        for word, action in (("Change", show_wounds), ("Undo", undo_wounds))
    )
    if notes and rolled.outcome.success is None:
        return [change, undo]
    if rolled.has_a_total and victim and rolled.outcome.is_damage:
        return [*_wound_buttons(session, rolled, victim), change]
    if rolled.has_a_total and any(one.counters for one in campaign.in_play):
        kind = "primary step private" if rolled.outcome.is_damage else "step private"
        return [button("Apply to…", show_wounds, id, class_=kind, aria_keyshortcuts="A")]
    return []


def _wound_buttons(session: Session, rolled: LoggedRoll, victim: Character) -> list[Html]:
    wounds, id = possible_wounds(rolled, victim), rolled.entry.id
    if "otherwise" not in wounds:
        return [step_button(stacked(("Apply to ", user_text(victim.name))), apply, "A", id)]
    is_seen = not is_hidden(victim.id, session.campaign)
    buttons = []
    for key, wound in wounds.items():
        what = f"{wound.amount if is_seen else 'Apply'} to ", short_name(victim.name)
        label = stacked(what, key or ("if ", user_text(wound.condition)))
        buttons.append(button(label, apply, f"{id} {key}", class_="primary step"))
    return buttons


def next_attack_button(session: Session) -> list[Html]:
    fight, campaign = session.play.fight, session.campaign
    one = campaign.character(fight.now.who) if fight and fight_is_shown(session) else None
    if not (fight and one and one.attacks > 1) or fight.winners(campaign):
        return []
    entries = filter(None, map(session.storage.history.in_view, fight.now.rolls))
    made = [each.people[0].own for each in entries if each.people[0].who_id == one.id]
    own = one.named().get(id := next_in_routine(one, made))
    count = f"{len(made) + 1} of {one.attacks}" * (not is_hidden(one.id, campaign))
    label = stacked("Next attack", dotted_list([user_text(own.name) if own else None, count]))
    again = button(label, attack_again, f"{len(fight.now.rolls)} {id}", class_="step")
    return [again] * (0 < len(made) < one.attacks)


def attack_again(session: Session, made_and_id: str) -> Attempt | None:
    """A target who has fallen gives way to the next."""
    fight, found, (made, id) = session.play.fight, places_on_screen(session), made_and_id.split(" ")
    if not (fight and found and len(fight.now.rolls) == int(made)):
        return None
    if (target := found[1].opponent.character) and target.has_fallen:
        set_up_turn(session, fight)
    if id:
        choose_roll(session, f"actor {fight.now.who} {id}")
    return GAME_PAGES[session.play.game].attempt(session)


class WhichDiceSheet(Sheet):
    def view(self, session: Session) -> Html:
        steps = rolls_on_offer(session).items()
        buttons = [button(step.label, take_step_with_real_dice, key) for key, step in steps]
        set_up = button("The roll that is set up", take_step_with_real_dice)
        return sheet_frame("Real dice for", choices(buttons, set_up))


def enter_real_dice(session: Session, _: str) -> Attempt | None:
    own = GAME_PAGES[session.play.game].real_dice_sheet(session)
    if not (own or rolls_on_offer(session)):
        return take_step_with_real_dice(session, "")
    session.open(own or WhichDiceSheet())
    return None
