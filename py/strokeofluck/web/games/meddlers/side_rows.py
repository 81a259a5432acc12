"""Draws one side's row: a character's pools, or else numbers."""

from functools import lru_cache
from typing import cast

from ....campaign.characters import Character, NamedPool
from ....words.numbers import signed
from ...core.markup import Content, Html, tag, user_text
from ...core.session import Session
from ...parts.character_buttons import IN_A_STRIP
from ...ui.controls import number_keys
from ...ui.short_name import short_name
from ...ui.strips import more_button, strip
from ...ui.widgets import button, icon_button, stacked
from .group import missing_pool_message, pools_named
from .pick_characters import choose_pool, clear_side, forget_result
from .setup import TITLES, Role, SideInPlay
from .side_sheet import SideSheet, pool_button

_NUMBERS = range(1, 7)
_VERBS = {"aggressor": "acts", "opposing": "opposes", "damage": "rolls damage"}


@lru_cache(maxsize=8)
def side_row(
    hand: SideInPlay, *, in_contest: bool, asked: Role | None = None, may_group: bool = False
) -> Html:
    """`asked` is the side that the next character to be tapped will take."""
    title, one = TITLES[hand.role], hand.character
    known, once = in_contest and hand.side.known, ""
    who = tag("b", short_name(one.name) if one else title)
    verb = f" {_VERBS[hand.role]}" if one else ""
    if known:
        keys, says = _known(hand), " rolled real dice: tap the result"
    elif one and hand.saved and hand.dice:
        keys, says = _pools(hand, one.pools_by_id(damage=hand.role == "damage"), may_group), verb
        once = hand.dice.dice if hand.dice != hand.saved else ""
    else:
        keys, says = _counts(hand), verb if hand.dice else f"{verb}: tap how many dice"
    prompt = None
    if asked == hand.role and hand.dice and not (known or once):
        prompt = ", or tap another" if one else ": tap a character or a number"
    in_view = known or not one or hand.pool in _first(one.pools_by_id(damage=hand.role == "damage"))
    beyond = None if in_view or not hand.saved else (": ", short_name(hand.saved.name))
    return strip(title, (who, says, beyond, prompt), keys, once=once)


def group_row(leader: SideInPlay, members: tuple[Character, ...]) -> Html:
    shared = {
        id: own
        for id, pool in members[0].pools_by_id(damage=False).items()
        if len(own := list(filter(None, pools_named(members, pool.name)))) == len(members)
    }
    first = list(shared.items())[:IN_A_STRIP]
    buttons = [
        button(
            stacked(user_text(own[0].name), _range_of_dice(own)),
            choose_pool,
            f"aggressor {id}",
            aria_pressed=str(id == leader.pool).lower(),
        )
        for id, own in first
    ]
    beyond = leader.pool in shared and leader.pool not in dict(first)
    says: Content = (tag("b", f"{len(members)} act"), " together")
    if why := missing_pool_message(members, leader):
        says = tag("b", user_text(why)), ": tap a pool that they all have"
    elif beyond and leader.saved:
        says = says, ": ", short_name(leader.saved.name)
    keys = tag("div", buttons, class_="pools"), _more(leader, "Group", beyond), _clear(leader)
    return strip(TITLES["aggressor"], says, keys)


def _range_of_dice(pools: list[NamedPool]) -> str:
    low, high = min(pool.count for pool in pools), max(pool.count for pool in pools)
    if len({pool.sides for pool in pools}) > 1:
        return "mixed"
    return pools[0].dice if low == high else f"{low}–{high}d{pools[0].sides}"


def _first(pools: dict[str, NamedPool]) -> dict[str, NamedPool]:
    return dict(list(pools.items())[:IN_A_STRIP])


def _pools(hand: SideInPlay, pools: dict[str, NamedPool], may_group: bool) -> Content:
    first = _first(pools)
    buttons = [pool_button(hand.role, id, pool, hand) for id, pool in first.items()]
    beyond = hand.dice.dice if hand.dice and hand.pool not in first else ""
    shown = beyond or "Group" * may_group
    return tag("div", buttons, class_="pools"), _more(hand, shown, bool(beyond)), _clear(hand)


def _counts(hand: SideInPlay) -> Content:
    dice, clear = hand.dice, _clear(hand)
    numbers, count = _NUMBERS[:-1] if clear else _NUMBERS, dice.count if dice else None
    beyond = count is not None and count not in numbers
    size = f"d{dice.sides if dice else hand.side.change.sides or hand.side.sides}"
    shown = (
        f"{count if beyond else ''}{size}{signed(dice.modifier) if dice and dice.modifier else ''}"
    )
    return _keys(hand, "count", "dice", numbers, count), _more(hand, shown, beyond), clear


def _known(hand: SideInPlay) -> Content:
    result, numbers = hand.side.result, _NUMBERS[:-1]
    beyond = "" if result in numbers else str(result)
    label = f"{TITLES[hand.role]}: roll dice instead"
    return (
        tag("div", _keys(hand, "result", "result", numbers, result), class_="known"),
        _more(hand, beyond, bool(beyond)),
        icon_button("close", label, forget_result, hand.role),
    )


def _keys(hand: SideInPlay, field: str, what: str, numbers: range, chosen: int | None) -> Html:
    name, label = f"meddlers.{hand.role}.{field}", f"{TITLES[hand.role]} {what}"
    keys = "Shift+{}" if hand.role == "opposing" else "{}"
    return number_keys(name, label, numbers, chosen, keys=keys)


def _more(hand: SideInPlay, shown: str, chosen: bool) -> Html:
    return more_button(shown, TITLES[hand.role], show_more, hand.role, chosen=chosen)


def _clear(hand: SideInPlay) -> Html | None:
    if not (hand.character or hand.side.who):
        return None
    return icon_button("close", f"{TITLES[hand.role]}: no character", clear_side, hand.role)


def show_more(session: Session, role: str) -> None:
    session.open(SideSheet(cast("Role", role)))
