"""What is rarer for a side: a group, other pools and dice, a known result, and the kind of roll."""

from __future__ import annotations

from ....games.meddlers import MEDDLERS
from ....table.characters import COUNTS, DAMAGE_MODIFIERS, SIDES, Character, NamedPool
from ...cast import companions, counters_button, rolls_in
from ...controls import field, modifiers, number_box, number_keys, select
from ...markup import Content, Html, tag, typed
from ...session import Session, Sheet
from ...sheet_frame import close, frame
from ...widgets import button, choices, hint, row, stacked, submit
from .casting import choose_pool, roll_own
from .changes import changed
from .group import group, join, lacking
from .setup import KINDS, RESULTS, TITLES, Hand, MeddlersSetup, Role, hand

_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_COMMON_RESULTS = range(1, 13)


class SideSheet(Sheet):
    role: Role

    def view(self, session: Session) -> Html:
        setup, campaign = session.setup(MeddlersSetup), session.campaign
        now = hand(setup, self.role, campaign)
        own: Role = "opposing" if self.role == "opposing" else "aggressor"
        who = campaign.playing(setup.side(own).who)
        acts = self.role == "aggressor" and setup.kind == "contest"
        in_group = group(setup, campaign) if acts else ()
        others = [one for one in campaign.cast if one is not who and one.pools_by_id(damage=False)]
        pools = (
            _pools(who, own, now, all_of_them=own == "aggressor" and not in_group) if who else None
        )
        rarer = [_dice(now), _known(now) if setup.kind == "contest" else None]
        return frame(
            TITLES[self.role],
            _kinds(setup),
            companions(others, setup.party, join, lacking(in_group, now))
            if acts and now.saved
            else None,
            pools,
            # Under their pools, only the first is in view.
            None if in_group else rarer[::-1] if pools else rarer,
            buttons=(counters_button(who), submit("Done")),
            action=close,
        )


def _pools(who: Character, role: Role, now: Hand, *, all_of_them: bool) -> Content:
    pools = who.pools_by_id(damage=None if all_of_them else False).items()
    buttons = [pool_button("damage" if pool.damage else role, id, pool, now) for id, pool in pools]
    lines = [
        button(stacked(typed(roll.name), roll.dice), roll_own, f"{who.id} {id}")
        for id, roll in rolls_in(MEDDLERS, who).items()
        if all_of_them
    ]
    if not (buttons or lines):
        return None
    return (
        tag("h3", typed(who.name), "’s pools"),
        tag("div", buttons, class_="pools"),
        (hint("These roll at once:"), choices(lines)) if lines else None,
    )


def pool_button(role: Role, id: str, pool: NamedPool, hand: Hand) -> Html:
    chosen = hand.dice if (role, id) == (hand.role, hand.pool) else None
    return button(
        stacked(typed(pool.name), (chosen or pool).dice),
        choose_pool,
        f"{role} {id}",
        aria_pressed="true" if chosen else "false",
    )


def _kinds(setup: MeddlersSetup) -> Html:
    buttons = [
        button(name, set_up, f"kind {kind}", aria_pressed=str(kind == setup.kind).lower())
        for kind, name in KINDS.items()
    ]
    return tag("div", buttons, class_="segments", role="group", aria_label="Kind")


def _dice(hand: Hand) -> Content:
    name, dice = f"meddlers.{hand.role}", hand.dice
    sides = dice.sides if dice else hand.side.change.sides or hand.side.sides
    added = None
    if dice and dice.damage:
        added = field(
            "Plus", select(f"{name}.modifier", modifiers(DAMAGE_MODIFIERS), dice.modifier)
        )
    count = number_box(f"{name}.count", dice.count if dice else None, COUNTS, optional=not dice)
    return (
        tag("h3", "Other dice, for this roll only" if hand.saved else "Dice"),
        number_keys(f"{name}.sides", "Die size", _COMMON_SIDES, sides, text="d{}"),
        row(
            field("How many", count),
            field("Sides", number_box(f"{name}.sides", sides, SIDES)),
            added,
            kind="pair",
        ),
    )


def _known(hand: Hand) -> Content:
    result = hand.side.result if hand.side.known else None
    buttons = [
        button(str(n), set_up, f"{hand.role}.result {n}", aria_pressed=str(n == result).lower())
        for n in _COMMON_RESULTS
    ]
    higher = number_box(f"meddlers.{hand.role}.result", result, RESULTS, optional=True)
    return (
        tag("h3", "Known result"),
        hint("A player rolled real dice for this side? Tap their result, and Roll does the other."),
        tag("div", buttons, class_="numbers known", role="group", aria_label="Known result"),
        tag("label", tag("span", "Any other result"), higher, class_="inline"),
    )


def set_up(session: Session, path_and_value: str) -> None:
    """A choice that is all the sheet was opened for."""
    path, _, value = path_and_value.partition(" ")
    session.set_up(changed(session.setup(MeddlersSetup), session.campaign, path, value))
    session.close()
