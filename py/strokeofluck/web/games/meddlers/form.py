"""The controls of the Meddlers screen."""

from __future__ import annotations

from ....table.characters import COUNTS, DAMAGE_MODIFIERS, SIDES, Character
from ....words.numbers import signed
from ...actions import name_of
from ...controls import checkbox, die_sizes, modifiers, number_row, segments, select
from ...markup import Content, Html, joined, remembered, tag, typed
from ...widgets import button, hint, listed
from .changes import NOBODY
from .setup import RESULTS, Hand, MeddlersSetup
from .steps import nudge, pick

_KINDS = {"contest": "Contest", "pool": "One pool", "damage": "Damage"}
_TITLES = {"aggressor": "Aggressor", "opposing": "Opposing", "damage": "Damage"}
_WHEN = {"aggressor": "contest,pool", "opposing": "contest", "damage": "damage"}
_COMMON = range(1, 7)
_MOST_CHIPS = 12


@remembered
def form(setup: MeddlersSetup, hands: list[Hand], characters: tuple[Character, ...]) -> Html:
    return joined(
        segments("meddlers.kind", "Kind", _KINDS, setup.kind),
        tag("div", _cast(setup, characters), data_when="meddlers.kind=contest,pool"),
        map(_side, hands),
    )


@remembered
def flanks() -> Html:
    known = "meddlers.kind=contest&meddlers.aggressor.known=on"
    words = (
        tag("small", "die", data_when="meddlers.kind=pool,damage|meddlers.aggressor.known="),
        tag("small", "theirs", data_when=known),
    )
    about = "Rolls now, with the acting pool changed for this roll only"
    more = {"class_": "flank", "aria_describedby": "nudge-help"}
    return joined(
        button(("−1 ", words), nudge, -1, aria_keyshortcuts="-", **more),
        button(("+1 ", words), nudge, 1, aria_keyshortcuts="Plus", **more),
        tag("span", about, id="nudge-help", hidden=True),
    )


def _cast(setup: MeddlersSetup, characters: tuple[Character, ...]) -> Content:
    if not characters:
        return None
    contest = setup.kind == "contest"
    roles = {setup.opposing.who if contest else "": "opposes", setup.aggressor.who: "acts"}
    chips = [
        button(
            typed(one.name),
            pick,
            one.id,
            class_=f"chip {roles.get(one.id, '')}",
            aria_pressed="true" if one.id in roles else "false",
        )
        for one in characters[:_MOST_CHIPS]
    ]
    if rest := [(one.id, one.name) for one in characters[_MOST_CHIPS:]]:
        more = {"class_": "chip", "data_do": name_of(pick), "aria_label": "More characters"}
        chips.append(select(None, [("", f"{len(rest)} more"), *rest], "", **more))
    ask = "Tap who opposes" if contest and setup.picking == "opposing" else "Tap who acts"
    return tag("div", chips, hint(ask), class_="chips cast", role="group", aria_label="Characters")


def _side(hand: Hand) -> Html:
    name, title, side, dice = f"meddlers.{hand.role}", _TITLES[hand.role], hand.side, hand.dice
    sides = dice.sides if dice else side.change.sides or side.sides
    size = select(f"{name}.sides", die_sizes(SIDES), sides, aria_label=f"{title} die size")
    keys = "Shift+{}" if hand.role == "opposing" else "{}"

    def counts(when: str | None) -> Html:
        count = dice.count if dice else None
        label = f"{title} dice"
        return number_row(f"{name}.count", label, _COMMON, COUNTS, count, keys, data_when=when)

    if dice and dice.damage:
        options, label = modifiers(DAMAGE_MODIFIERS), "Damage modifier"
        head = (size, select(f"{name}.modifier", options, dice.modifier, aria_label=label))
        rows = [counts(None)]
    else:
        contest = "meddlers.kind=contest"
        known = checkbox(
            f"{name}.known", "Known result", side.known, class_="toggle", data_when=contest
        )
        results = number_row(
            *(f"{name}.result", f"{title} result", _COMMON, RESULTS, side.result, keys),
            class_="numbers known",
            data_when=f"{contest}&{name}.known=on",
        )
        head, rows = (known, size), [counts(f"meddlers.kind=pool|{name}.known="), results]
    return tag(
        "div",
        tag("div", tag("div", _who(hand), class_="who"), head, class_="side-head"),
        rows,
        class_="side",
        role="group",
        aria_label=title,
        data_when=f"meddlers.kind={_WHEN[hand.role]}",
    )


def _who(hand: Hand) -> Html:
    """The side's title, or with a character on it, a choice of their pools."""
    title, one = _TITLES[hand.role], hand.character
    if one is None:
        return tag("span", title, class_="side-name")
    pools = one.pools_by_id(damage=hand.role == "damage")
    options = [(id, f"{pool.name} {pool.dice}") for id, pool in pools.items()] or [("", "No pools")]
    choice = select(f"meddlers.{hand.role}.pool", [*options, (NOBODY, "No character")], hand.pool)
    about = listed([typed(one.name), title])
    if hand.saved and hand.dice and hand.dice != hand.saved:
        more = hand.dice.count - hand.saved.count
        only_count = (hand.dice.sides, hand.dice.modifier) == (
            hand.saved.sides,
            hand.saved.modifier,
        )
        change = signed(more) if only_count else hand.dice.dice
        about = listed([f"{change} this roll", typed(one.name)])
    return tag("label", tag("span", about), choice, class_="captioned")
