"""One row of the character editor: keys for the usual numbers, and the rest once unfolded."""

from ....campaign.characters.character import DAMAGE_MODIFIERS, DICE_COUNTS, SIDES
from ....campaign.characters.counters import COUNTER_MAXIMUMS
from ....dice import Frozen
from ....exchange.characters.parts import PART_NAMES
from ....notation.damage_types import SHORT_NAMES
from ....words.numbers import signed
from ...core import Action, Attribute, Content, Html, tag, user_text
from ...ui.controls import (
    checkbox,
    field,
    line_box,
    modifier_options,
    number_box,
    number_keys,
    select,
    switch,
    text_box,
    with_chosen,
)
from ...ui.layout import strip
from ...ui.widgets import button, control_row, group, icon, icon_button, key_button
from .rows import EditorRow

_USUAL_COUNTS = range(1, 7)
_USUAL_TARGETS = range(10, 16)
_TARGETS = range(100)
_AMOUNTS = range(COUNTER_MAXIMUMS.stop)
_USES = {"attack": "Attack", "defence": "Defence", "": "Neither"}


class RowActions(Frozen):
    unfold: Action
    move_up: Action
    remove: Action
    choose_use: Action
    toggle_link: Action


def row_controls(rows: tuple[EditorRow, ...], place: int, actions: RowActions) -> Html:
    row, path = rows[place], f"sheet.rows.{place}"
    part, noun = PART_NAMES[row.kind], PART_NAMES[row.shown_kind]
    title = row.name or f"{part} {place + 1}"
    kind = None if row.name == noun else f" {noun.lower()}"
    says = (tag("b", user_text(row.name)), kind, _dice(row), _use_in_words(row, rows))
    arrow, label = icon("up" if row.is_open else "more"), f"more: {title}"
    about: dict[str, Attribute] = {"aria_label": label, "aria_expanded": row.is_open}
    more = button(arrow, actions.unfold, place, class_="more", **about)
    naming = None
    if row.is_open:
        is_first = place == 0 or rows[place - 1].kind != row.kind
        about = {"aria_label": f"Name of row {place + 1}", "autofocus": row.is_added}
        box = text_box(f"{path}.name", row.name, placeholder=f"{part} name", **about)
        up = icon_button("up", f"Move {title} up", actions.move_up, str(place), disabled=is_first)
        remove = icon_button("delete", f"Remove {title}", actions.remove, str(place))
        naming = control_row(box, up, remove, kind="entry")
    rest = row.is_open and (_details(row, path, title), _use(rows, place, title, actions))
    contents = naming, strip(title, says, _keys(row, path, title), more), rest
    return tag("div.open" if row.is_open else "div", contents, id=f"line-{row.kind}-{row.id}")


def _keys(row: EditorRow, path: str, title: str) -> Content:
    if row.kind == "roll":
        return line_box(f"{path}.text", row.text, aria_label=f"{title} roll", placeholder="1d20+5")
    if row.kind == "counter":
        full, label = None if row.counts_up else row.number or None, f"{title} counts down from"
        more: dict[str, Attribute] = {"placeholder": "Down from", "disabled": row.counts_up}
        box = number_box(f"{path}.number", full, _AMOUNTS, optional=True, aria_label=label, **more)
        return box, checkbox(f"{path}.counts_up", "Up from 0", row.counts_up)
    usual = _USUAL_TARGETS if row.kind == "skill" else _USUAL_COUNTS
    return number_keys(f"{path}.number", title, with_chosen(usual, row.number or None), row.number)


def _dice(row: EditorRow) -> str:
    if row.kind in ("roll", "counter", "skill") or not row.number:
        return ""
    return f" {row.number}d{row.sides}{signed(row.modifier) if row.modifier else ''}"


def _details(row: EditorRow, path: str, title: str) -> Content:
    def box(label: str, name: str, limits: range) -> Html:
        value, said = getattr(row, name) or None, f"{title} {label.lower()}"
        is_optional = name != "sides"
        control = number_box(f"{path}.{name}", value, limits, optional=is_optional, aria_label=said)
        return field(label, control)

    fields = []
    if row.kind == "skill":
        fields.append(box("Target", "number", _TARGETS))
    elif row.kind in ("pool", "damage"):
        fields += [box("Dice", "number", range(DICE_COUNTS.stop)), box("Die size", "sides", SIDES)]
    if row.kind == "damage":
        added = modifier_options(DAMAGE_MODIFIERS)
        choice = select(f"{path}.modifier", added, row.modifier, aria_label=f"{title} modifier")
        types = [("", "None"), *((name, name) for name in SHORT_NAMES)]
        kind = select(f"{path}.damage_type", types, row.damage_type, aria_label=f"{title} type")
        fields += [field("Modifier", choice), field("3d6 type", kind)]
    if row.kind in ("skill", "roll") and not row.is_damage:
        fields.append(box("Cost", "cost", _AMOUNTS))
    if row.kind == "skill" and row.use == "attack":
        fields.append(checkbox(f"{path}.is_ranged", "Ranged", row.is_shot_or_thrown))
    return fields and control_row(fields, kind="pair")


def _use_in_words(row: EditorRow, rows: tuple[EditorRow, ...]) -> Content:
    damage = [each.name or "Damage" for each in rows if each.place_id in row.leads_to]
    if damage:
        return ", leads to ", user_text(" or ".join(damage))
    return {"attack": ", an attack", "defence": ", a defence"}.get(row.use or "")


def _use(rows: tuple[EditorRow, ...], place: int, title: str, actions: RowActions) -> Content:
    row = rows[place]
    if row.is_damage or row.kind == "counter":
        return None
    keys = [(word, use == (row.use or ""), f"{place} {use}") for use, word in _USES.items()]
    uses = [key_button(word, is_on, actions.choose_use, arg) for word, is_on, arg in keys]
    links = []
    for each in rows if row.use == "attack" else ():
        if each.is_damage and (each.is_filled_in or each.is_open):
            label, id = ("Leads to ", user_text(each.name or "Damage")), each.place_id
            links.append(switch(label, id in row.leads_to, actions.toggle_link, f"{place} {id}"))
    return group("div.segments", f"{title} is", uses), links
