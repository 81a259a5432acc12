"""Edits what a character has beside their rolls and counters."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from ....campaign.characters import character, traits
from ....campaign.characters.luck import LUCK_LEVELS
from ....campaign.limits import RefusedError
from ....dice import Frozen, replace
from ...core import Content, Html, tag
from ...ui.controls import (
    checkbox,
    field,
    line_box,
    number_box,
    number_options,
    segments,
    select,
    text_area,
    text_box,
)
from ...ui.widgets import control_row
from .rows import EditorRow, saved_name

_SIDES = {"party": "Party", "foe": "Foe"}
_COPIED = ("armour", "luck", "serendipity", "body", "has_high_pain_threshold", "attacks")
"""The editor holds these just as a character does."""
_GUARDS = "Resists fire, Immune to poison, DR 2 vs cr"


class Facts(Frozen):
    side: Literal["party", "foe"]
    armour: character.Armour
    armor_class: Annotated[int, range(character.ARMOR_CLASSES.stop)]
    """With 0 it is not known."""
    speed: str
    luck: character.Luck
    serendipity: character.Serendipity
    note: str
    usual_attack: str
    """This and the next two are the `place_id` of a row, or "" for the first that fits."""
    usual_defence: str
    body: character.Body
    has_high_pain_threshold: bool
    attacks: Annotated[int, character.ATTACKS_A_TURN]
    guards: str
    """These are their resistances and other armour, as typed."""
    wounded_on: str = ""


def facts_of(one: character.Character, rows: tuple[EditorRow, ...]) -> Facts:
    ids = {row.name.casefold(): row.place_id for row in reversed(_rolls(rows)) if row.name}
    return Facts(
        side="foe" if one.foe else "party",
        armor_class=one.armor_class or 0,
        speed="" if one.speed is None else str(one.speed),
        note=one.note,
        usual_attack=ids.get(one.usual_attack.casefold(), ""),
        usual_defence=ids.get(one.usual_defence.casefold(), ""),
        guards=", ".join(traits.guards_of(one)),
        **{name: getattr(one, name) for name in _COPIED},
    )


def with_facts(
    one: character.Character, facts: Facts, rows: tuple[EditorRow, ...]
) -> character.Character:
    names = {x.place_id: saved_name(x, at) for at, x in enumerate(rows, 1) if x.is_filled_in}
    counter = next((row.id for row in rows if row.place_id == facts.wounded_on), None)
    return replace(
        one if counter is None else one.wounded_on(counter),
        foe=facts.side == "foe",
        armor_class=facts.armor_class or None,
        speed=character.read_speed(facts.speed) if facts.speed.strip() else None,
        note="\n".join(facts.note.strip().splitlines()),
        usual_attack=names.get(facts.usual_attack, ""),
        usual_defence=names.get(facts.usual_defence, ""),
        **{name: getattr(facts, name) for name in _COPIED},
        **({} if facts.guards == ", ".join(traits.guards_of(one)) else _guards(facts.guards)),
    )


def _guards(text: str) -> traits.Traits:
    found: traits.Traits = {}
    flat = " ".join(text.casefold().split())
    for piece in filter(None, re.split(r" ?[,;] ?(?=resist|immun|vulnerab|dr|armo|$)", flat)):
        if not (more := traits.typed_trait(piece)).keys() & {*traits.RESPONSES, "other_armour"}:
            raise RefusedError(f"“{piece}” was not understood. Write it like {_GUARDS}.")
        found = traits.with_traits(found, more)
    return dict.fromkeys(traits.RESPONSES, ()) | traits.other_armour(0, ()) | found


def _rolls(rows: tuple[EditorRow, ...]) -> list[EditorRow]:
    return [x for x in rows if x.is_filled_in and not (x.is_damage or x.kind == "counter")]


def side_choice(facts: Facts) -> Html:
    return segments("sheet.facts.side", "Side", _SIDES, facts.side)


def fact_controls(facts: Facts, rows: tuple[EditorRow, ...]) -> Content:
    def number_field(label: str, name: str, limits: range) -> Html:
        value = getattr(facts, name) or None
        return field(label, number_box(f"sheet.facts.{name}", value, limits, optional=True))

    def menu(label: str, name: str, options: Iterable[tuple[object, str]]) -> Html:
        return field(label, select(f"sheet.facts.{name}", options, getattr(facts, name)))

    def one_of(label: str, name: str, among: list[EditorRow], use: str = "") -> Content:
        if not among[1:]:
            return None
        first = next((row for wanted in (use, "") for row in among if row.use == wanted), among[0])
        options = [("" if row is first else row.place_id, row.name) for row in among]
        if use == "attack":
            options = [("", "Their best"), *((row.place_id, row.name) for row in among)]
        return menu(label, name, options)

    counters = [row for row in rows if row.kind == "counter" and row.is_filled_in]
    bodies = [(each, each.title() or "Ordinary") for each in get_args(character.Body)]
    levels = number_options(character.SERENDIPITY_LEVELS, lambda level: str(level or "None"))
    armour = number_field("Armour", "armour", character.ARMOURS)
    armor_class = number_field("Armor Class", "armor_class", range(character.ARMOR_CLASSES.stop))
    speed = field("Speed", text_box("sheet.facts.speed", facts.speed, inputmode="decimal"))
    attack = one_of("Usual attack", "usual_attack", _rolls(rows), "attack")
    defence = one_of("Usual defence", "usual_defence", _rolls(rows), "defence")
    attacks = menu("Attacks a turn", "attacks", number_options(character.ATTACKS_A_TURN))
    is_tough = facts.has_high_pain_threshold
    guards = line_box("sheet.facts.guards", facts.guards, placeholder=_GUARDS)
    gifts = menu("Luck", "luck", LUCK_LEVELS.items()), menu("Serendipity", "serendipity", levels)
    return (
        tag("h3", "In a fight"),
        control_row(armour, armor_class, speed, kind="pair"),
        control_row(attack, defence, kind="pair"),
        tag("div", one_of("Wounds come off", "wounded_on", counters)),
        control_row(attacks, menu("Body", "body", bodies), kind="pair"),
        checkbox("sheet.facts.has_high_pain_threshold", "High Pain Threshold", is_tough),
        field("Resistances and other armour", guards),
        control_row(gifts, kind="pair"),
        field("Note", text_area("sheet.facts.note", facts.note, rows=3, autofocus=False)),
    )
