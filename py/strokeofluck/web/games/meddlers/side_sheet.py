"""Offers what is rarer for a side: a group, other dice, a known result, or another kind of roll."""

from __future__ import annotations

from ....campaign.characters import DAMAGE_MODIFIERS, DICE_COUNTS, SIDES, Character, NamedPool
from ....games.meddlers import MEDDLERS
from ...core.markup import Content, Html, tag, user_text
from ...core.session import Session, Sheet
from ...parts.character_buttons import companion_buttons, counters_button, rolls_for_game
from ...ui.controls import field, modifier_options, number_box, number_keys, select
from ...ui.sheet_frame import close_sheet, sheet_frame
from ...ui.widgets import button, choices, control_row, hint, stacked, submit_button
from .group import group_members, missing_pool_message, toggle_member
from .pick_characters import choose_pool, roll_own
from .setup import RESULTS, ROLL_KINDS, TITLES, MeddlersSetup, Role, SideInPlay, side_in_play
from .setup_changes import with_control

_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_COMMON_RESULTS = range(1, 13)


class SideSheet(Sheet):
    role: Role

    def view(self, session: Session) -> Html:
        setup, campaign = session.setup_of(MeddlersSetup), session.campaign
        now = side_in_play(setup, self.role, campaign)
        own: Role = "opposing" if self.role == "opposing" else "aggressor"
        who = campaign.character_in_play(setup.side(own).who)
        acts = self.role == "aggressor" and setup.kind == "contest"
        in_group = group_members(setup, campaign) if acts else ()
        others = [
            one for one in campaign.in_play if one is not who and one.pools_by_id(damage=False)
        ]
        pools = (
            _pools(who, own, now, all_of_them=own == "aggressor" and not in_group) if who else None
        )
        rarer = [_dice(now), _known(now) if setup.kind == "contest" else None]
        return sheet_frame(
            TITLES[self.role],
            _kinds(setup),
            companion_buttons(
                others, setup.party, toggle_member, missing_pool_message(in_group, now)
            )
            if acts and now.saved
            else None,
            pools,
            # Under their pools, only the first is in view.
            None if in_group else rarer[::-1] if pools else rarer,
            buttons=(counters_button(who), submit_button("Done")),
            action=close_sheet,
        )


def _pools(who: Character, role: Role, now: SideInPlay, *, all_of_them: bool) -> Content:
    pools = who.pools_by_id(damage=None if all_of_them else False).items()
    buttons = [pool_button("damage" if pool.damage else role, id, pool, now) for id, pool in pools]
    lines = [
        button(stacked(user_text(roll.name), roll.dice), roll_own, f"{who.id} {id}")
        for id, roll in rolls_for_game(MEDDLERS, who).items()
        if all_of_them
    ]
    if not (buttons or lines):
        return None
    return (
        tag("h3", user_text(who.name), "’s pools"),
        tag("div", buttons, class_="pools"),
        (hint("These roll at once:"), choices(lines)) if lines else None,
    )


def pool_button(role: Role, id: str, pool: NamedPool, hand: SideInPlay) -> Html:
    chosen = hand.dice if (role, id) == (hand.role, hand.pool) else None
    return button(
        stacked(user_text(pool.name), (chosen or pool).dice),
        choose_pool,
        f"{role} {id}",
        aria_pressed="true" if chosen else "false",
    )


def _kinds(setup: MeddlersSetup) -> Html:
    buttons = [
        button(name, choose_and_close, f"kind {kind}", aria_pressed=str(kind == setup.kind).lower())
        for kind, name in ROLL_KINDS.items()
    ]
    return tag("div", buttons, class_="segments", role="group", aria_label="Kind")


def _dice(hand: SideInPlay) -> Content:
    name, dice = f"meddlers.{hand.role}", hand.dice
    sides = dice.sides if dice else hand.side.change.sides or hand.side.sides
    added = None
    if dice and dice.damage:
        added = field(
            "Plus", select(f"{name}.modifier", modifier_options(DAMAGE_MODIFIERS), dice.modifier)
        )
    count = number_box(
        f"{name}.count", dice.count if dice else None, DICE_COUNTS, optional=not dice
    )
    return (
        tag("h3", "Other dice, for this roll only" if hand.saved else "Dice"),
        number_keys(f"{name}.sides", "Die size", _COMMON_SIDES, sides, text="d{}"),
        control_row(
            field("How many", count),
            field("Sides", number_box(f"{name}.sides", sides, SIDES)),
            added,
            kind="pair",
        ),
    )


def _known(hand: SideInPlay) -> Content:
    result = hand.side.result if hand.side.known else None
    buttons = [
        button(
            str(n),
            choose_and_close,
            f"{hand.role}.result {n}",
            aria_pressed=str(n == result).lower(),
        )
        for n in _COMMON_RESULTS
    ]
    higher = number_box(f"meddlers.{hand.role}.result", result, RESULTS, optional=True)
    return (
        tag("h3", "Known result"),
        hint("A player rolled real dice for this side? Tap their result, and Roll does the other."),
        tag("div", buttons, class_="numbers known", role="group", aria_label="Known result"),
        tag("label", tag("span", "Any other result"), higher, class_="inline"),
    )


def choose_and_close(session: Session, path_and_value: str) -> None:
    path, _, value = path_and_value.partition(" ")
    session.change_setup(
        with_control(session.setup_of(MeddlersSetup), session.campaign, path, value)
    )
    session.close()
