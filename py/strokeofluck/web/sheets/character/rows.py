"""One line of the character editor: keys for the usual numbers, and the rest once unfolded."""

from __future__ import annotations

from ....dice.frozen import Frozen
from ....table.characters import COUNTS, DAMAGE_MODIFIERS, SIDES
from ....table.counters import FULL
from ....words.numbers import signed
from ...actions import Action
from ...controls import (
    checkbox,
    field,
    line_box,
    modifiers,
    number_box,
    number_keys,
    select,
    text_box,
)
from ...markup import Content, Html, tag, typed
from ...strips import strip
from ...widgets import button, icon, icon_button, row, stacked
from .lines import KINDS, Line

_USUAL_COUNTS = range(1, 7)
_USUAL_TARGETS = range(10, 16)
_TARGETS = range(100)


class RowActions(Frozen):
    unfold: Action
    move_up: Action
    remove: Action


def line_row(lines: tuple[Line, ...], place: int, attacks: list[Line], actions: RowActions) -> Html:
    line, path = lines[place], f"sheet.lines.{place}"
    title = line.name or f"{KINDS[line.kind]} {place + 1}"
    kind = None if line.name == KINDS[line.kind] else f" {KINDS[line.kind].lower()}"
    says = (tag("b", typed(line.name)), kind, ", leads to damage" * (line in attacks))
    keys, shown, beyond = _keys(line, path, title)
    more = button(
        stacked(shown, "more") if shown else icon("up" if line.is_open else "down"),
        actions.unfold,
        place,
        class_="more chosen" if beyond else "more",
        aria_label=f"{shown} more: {title}".strip(),
        aria_expanded=str(line.is_open).lower(),
    )
    naming = None
    if line.is_open:
        is_first = place == 0 or lines[place - 1].kind != line.kind
        naming = row(
            text_box(
                f"{path}.name",
                line.name,
                aria_label=f"Name of row {place + 1}",
                placeholder=f"{KINDS[line.kind]} name",
                autofocus=line.is_added,
            ),
            icon_button("up", f"Move {title} up", actions.move_up, str(place), disabled=is_first),
            icon_button("delete", f"Remove {title}", actions.remove, str(place)),
            kind="entry",
        )
    return tag(
        "div",
        naming,
        strip(title, says, keys, more),
        _details(line, path, title, line in attacks) if line.is_open else None,
        class_="open" if line.is_open else None,
        id=f"line-{line.kind}-{line.id}",
    )


def _keys(line: Line, path: str, title: str) -> tuple[Content, str, bool]:
    """With what the button beside them shows, and whether that holds the number."""
    if line.kind == "roll":
        return (
            line_box(f"{path}.text", line.text, aria_label=f"{title} roll", placeholder="1d20+5"),
            "",
            False,
        )
    if line.kind == "counter":
        box = number_box(
            f"{path}.number",
            None if line.counts_up else line.number or None,
            range(FULL.stop),
            optional=True,
            aria_label=f"{title} counts down from",
            placeholder="Down from",
            disabled=line.counts_up,
        )
        return (
            (box, checkbox(f"{path}.counts_up", "Up from 0", line.counts_up, class_="check")),
            "",
            False,
        )
    usual = _USUAL_TARGETS if line.kind == "skill" else _USUAL_COUNTS
    usual = usual[:-1] if line.modifier else usual  # the button beside them is wider
    beyond = str(line.number) if line.number and line.number not in usual else ""
    size = (
        ""
        if line.kind == "skill"
        else f"d{line.sides}{signed(line.modifier) if line.modifier else ''}"
    )
    return number_keys(f"{path}.number", title, usual, line.number), beyond + size, bool(beyond)


def _details(line: Line, path: str, title: str, is_attack: bool) -> Content:
    def box(label: str, what: str, limits: range) -> Html:
        name, number = f"{path}.number", line.number or None
        return field(
            label, number_box(name, number, limits, optional=True, aria_label=f"{title} {what}")
        )

    fields = []
    if line.kind == "skill":
        fields.append(box("Target", "target", _TARGETS))
    elif line.kind in ("pool", "damage"):
        sides = number_box(f"{path}.sides", line.sides, SIDES, aria_label=f"{title} die size")
        fields += [box("Dice", "dice", range(COUNTS.stop)), field("Die size", sides)]
    if line.kind == "damage":
        added = modifiers(DAMAGE_MODIFIERS)
        choice = select(f"{path}.modifier", added, line.modifier, aria_label=f"{title} modifier")
        fields.append(field("Modifier", choice))
    leads = checkbox(f"{path}.attack", "Leads to damage", is_attack, class_="check")
    return row(fields, kind="pair") if fields else None, None if line.kind in (
        "damage",
        "counter",
    ) else leads
