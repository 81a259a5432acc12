"""What is rarer for a side: other pools and dice, a known result, and the kind of roll."""

from __future__ import annotations

from ....table.characters import COUNTS, DAMAGE_MODIFIERS, SIDES, NamedPool
from ...controls import field, modifiers, number_box, number_keys, select
from ...markup import Content, Html, tag, typed
from ...session import Session, Sheet
from ...sheet_frame import close, frame
from ...widgets import button, hint, row, stacked, submit
from .casting import choose_pool
from .changes import changed
from .setup import KINDS, RESULTS, TITLES, Hand, MeddlersSetup, Role, hand

_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_COMMON_RESULTS = range(1, 13)


class SideSheet(Sheet):
    role: Role

    def view(self, session: Session) -> Html:
        setup, table = session.setup(MeddlersSetup), session.table
        now = hand(setup, self.role, table)
        who = table.character(
            setup.side("opposing" if self.role == "opposing" else "aggressor").who
        )
        pools = who.pools_by_id(damage=False if self.role == "opposing" else None) if who else {}
        own: Role = "opposing" if self.role == "opposing" else "aggressor"
        buttons = [
            pool_button("damage" if pool.damage else own, id, pool, now)
            for id, pool in pools.items()
        ]
        rarer = [_dice(now), _known(now) if setup.kind == "contest" else None]
        return frame(
            TITLES[self.role],
            _kinds(setup),
            (tag("h3", typed(who.name), "’s pools"), tag("div", buttons, class_="pools"))
            if who and pools
            else None,
            rarer[::-1] if pools else rarer,  # under their pools, only the first is in view
            buttons=submit("Done"),
            action=close,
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
    session.set_up(changed(session.setup(MeddlersSetup), session.table, path, value))
    session.close()
