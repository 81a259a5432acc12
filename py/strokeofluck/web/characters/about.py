"""Describes a character, in a line or as a whole stat block."""

from ...campaign.characters.character import Character, NamedRoll, OwnRoll, numbers_of
from ...campaign.characters.luck import gifts_of
from ...campaign.characters.namesakes import updated
from ...campaign.characters.traits import traits_of
from ...exchange.characters.writer import write_character
from ..core import Content, Html, joined, tag, user_text
from ..saved.about import About
from ..ui.widgets import dotted_list, hint, note_box


def summary(one: Character) -> Html:
    """Give in one line what a fight needs first: their health, attack, defence and armour."""
    rolls = {id: each for id, each in one.named().items() if not each.damage}
    attack, defence = one.usual("attack", rolls), one.usual("defence", rolls)
    usual = [attack] * bool(attack) + [defence] * (defence != attack and rolls[defence].use != "")
    parts = [*_counters(one)[:1], *(_named(rolls[id]) for id in usual)]
    parts += [one.body.title(), *numbers_of(one)]
    first, *rest = [*filter(None, (*parts, *gifts_of(one)))] or ["No rolls"]
    return joined(first, [(" ", tag("span.part", "· ", each)) for each in rest])


def stat_block(one: Character) -> Html:
    """Lay out all that a character has, by what it is for."""
    rolls = [each for each in one.named().values() if not each.damage]
    attacks = [each for each in rolls if each.use == "attack"]
    led_to = {id for each in attacks for id in one.damage_after(each)}
    rows: dict[str, list[Content]] = {
        "Counters": _counters(one),
        "Attacks": [joined(tag("div", _attack(one, each)) for each in attacks)] if attacks else [],
        "Defences": [_named(each) for each in rolls if each.use == "defence"],
        "Rolls": [tag("span", _named(each)) for each in rolls if not each.use],
        "Damage": [_named(each) for id, each in one.damage().items() if id not in led_to],
        "Also": [*numbers_of(one), *traits_of(one), *gifts_of(one)],
        "Note": [note_box(one.note)] if one.note else [],
    }
    lines = [(tag("dt", name), tag("dd", dotted_list(row))) for name, row in rows.items() if row]
    return tag("dl.block", lines)


def _counters(one: Character) -> list[Content]:
    return [(user_text(each.name), f" {each.dice or each.reading}") for each in one.counters]


def _attack(one: Character, attack: OwnRoll) -> Content:
    damage = [
        joined(None if each.name == attack.name else (user_text(each.name), " "), each.dice)
        for each in one.damage_after(attack).values()
    ]
    return tag("b", _named(attack)), Html(f", then {' or '.join(damage)}") if damage else None


def _named(each: OwnRoll) -> Content:
    if isinstance(each, NamedRoll) and each.skill:
        cost = (f" (costs {each.cost} ", user_text(each.paid_from), ")") if each.cost else None
        return user_text(each.name), f"-{each.skill}", " (ranged)" * each.is_ranged, cost
    says_damage = each.damage and "damage" not in each.name.casefold()
    return (user_text(each.name), " damage " if says_damage else " ", user_text(each.dice))


ABOUT = About(
    summary,
    lambda one: (hint("Foe" if one.foe else "In the party"), stat_block(one)),
    write_character,
    lambda old, new: updated(old, new).as_changed_from(old),
    " It keeps their wounds, and all that the link does not mention.",
)
