"""Reads a .gcs character sheet from the values that its editor has worked out."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf

from ...campaign.characters.character import ARMOURS, SERENDIPITY_LEVELS, read_speed
from ...campaign.characters.luck import LUCK_LEVELS
from ...campaign.limits import LONGEST_NAME, RefusedError
from ...storage.strict_json import Data, json_from_elsewhere
from ..backup.reader import APP
from ..plain_text import one_line
from .damage import damage_3d6_in
from .draft import Draft
from .entering import TypedCharacter
from .words import CHECKS

_COUNTERS = {"hp": "HP", "fp": "FP"}
_TORSO = ("torso", "chest", "body")
_ENCUMBRANCE = (1, 2, 3, 6, 10)
_POUNDS = {"lb": 1, "oz": 1 / 16, "kg": 2, "g": 1 / 500, "tn": 2_000, "t": 2_000}
_NOT_NOTED = ("name", "portrait")
_UNARMED = "natural attacks"


def read_sheet(text: str, draft: Draft) -> TypedCharacter | None:
    """Return None for JSON of any other kind."""
    sheet = json_from_elsewhere(text, "a .gcs file")
    if isinstance(sheet, dict) and sheet.get("app") == APP:
        raise RefusedError("This is a backup. Open it under Campaign → Backup.")
    if not (isinstance(sheet, dict) and "profile" in sheet and "attributes" in sheet):
        return None
    try:
        _read_sheet(sheet, draft)
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError, RecursionError):
        advice = "Save it again with a recent version of its editor."
        raise RefusedError(f"This .gcs file lacks some worked-out values. {advice}") from None
    return draft.finished()


def _rows(rows: list[Data] | None, is_on: Callable[[Data], object] = bool) -> Iterator[Data]:
    for row in filter(is_on, rows or ()):
        yield row
        yield from _rows(row.get("children"), is_on)


def _name(row: Data) -> str:
    name = one_line(row.get("name") or row.get("description"))
    if row.get("tech_level") and "difficulty" in row:
        name += f"/TL{one_line(row['tech_level'])}"
    name += f" ({one_line(row['specialization'])})" if row.get("specialization") else ""
    for blank, filled in row.get("replacements", {}).items():
        name = name.replace(f"@{blank}@", one_line(filled))
    return name


def _read_sheet(sheet: Data, draft: Draft) -> None:
    profile, calc = sheet["profile"], sheet["calc"]
    draft.name = one_line(profile.get("name"))[:LONGEST_NAME] or draft.name
    values = {each["attr_id"]: each["calc"] for each in sheet["attributes"] if "calc" in each}
    for id, name in CHECKS.items():
        draft.check(name, int(values[id]["value"]), "")
    for id in filter(values.get, _COUNTERS):
        full = int(values[id]["value"])
        draft.counter(_COUNTERS[id], full, int(values[id].get("current", full)))
    if "basic_speed" in values:
        with suppress(RefusedError):  # as for a Speed below 0
            draft.facts["speed"] = read_speed(one_line(values["basic_speed"]["value"]))
    _armour(sheet, draft)
    draft.check("Dodge", _dodge(sheet, values, draft), "defence")
    traits = list(_rows(sheet.get("traits") or sheet.get("advantages"), _is_in_use))
    listed = _rows([*sheet.get("skills", ()), *sheet.get("spells", ())])
    skills = [row for row in listed if "children" not in row]
    gear = _rows(sheet.get("equipment"), _is_in_use)
    for row in skills:
        if level := row.get("calc", {}).get("level"):
            place = draft.check(_name(row) or "Skill", int(level), "")
            if place is not None and re.fullmatch(r"[0-9]{1,3}", str(row.get("casting_cost"))):
                draft.change(place, cost=int(row["casting_cost"]))
    armed = (row for row in (*gear, *skills, *traits) if row.get("weapons"))
    add_weapons([(_name(row), row["weapons"]) for row in armed], draft)
    _list(draft, "Traits", [_trait(row, draft) for row in traits if "children" not in row])
    _list(draft, "Skills", [_name(row) for row in skills if not row.get("calc", {}).get("level")])
    used = *CHECKS, *_COUNTERS, "basic_speed"
    others = {id: each["value"] for id, each in values.items() if id not in used}
    others |= {key: calc[key] for key in ("thrust", "swing", "basic_lift") if key in calc}
    others |= {key: value for key, value in profile.items() if key not in _NOT_NOTED}
    _list(draft, "Also", [one_line(f"{x.replace('_', ' ')} {y}") for x, y in others.items()])
    for title, key in (("Gear", "equipment"), ("Not carried", "other_equipment")):
        _list(draft, title, list(map(_item, _rows(sheet.get(key)))))
    notes = (row.get("markdown") or row.get("text") for row in _rows(sheet.get("notes")))
    draft.note += filter(None, map(one_line, notes))


def _list(draft: Draft, title: str, items: list[str]) -> None:
    if any(items):
        draft.note.append(f"{title}: {'; '.join(filter(None, items))}.")


def _item(row: Data) -> str:
    quantity = row.get("quantity", 1)
    return _name(row) + ("" if quantity in (0, 1) else f" ×{one_line(quantity)}")


def _trait(row: Data, draft: Draft) -> str:
    """Take Luck or Serendipity, and word the trait for the note."""
    name = " ".join(filter(None, (_name(row), one_line(row.get("levels")))))
    modifiers = _rows(row.get("modifiers"))
    details = [_name(x) for x in modifiers if not (x.get("disabled") or "children" in x)]
    details += [one_line(row.get("calc", {}).get("resolved_notes") or row.get("local_notes"))]
    words = re.findall(r"[a-z]+", name.casefold())
    if "luck" in words and set(words) <= LUCK_LEVELS.keys():
        said = " ".join([name, *details]).casefold()
        draft.facts["luck"] = next(each for each in reversed(LUCK_LEVELS) if each in said)
    elif words == ["serendipity"]:
        draft.fact("serendipity", int(row.get("levels") or 1), SERENDIPITY_LEVELS, "Serendipity")
    return f"{name} ({', '.join(filter(None, details))})" if any(details) else name


def _armour(sheet: Data, draft: Draft) -> None:
    settings = sheet.get("settings", {})
    parts = (settings.get("body_type") or settings.get("hit_locations") or {}).get("locations", ())
    resistances = {each["id"]: each["calc"]["dr"] for each in reversed(parts) if "calc" in each}
    torso = next((resistances[id] for id in _TORSO if id in resistances), None)
    numbers = [int(each.get("all", 0)) for each in ([torso] if torso else resistances.values())]
    commonest = sorted(numbers, key=numbers.count, reverse=True) or [0]
    number = draft.which("armour", "This body has no torso.", commonest)
    draft.fact("armour", number, ARMOURS, "DR")
    elsewhere = []
    for id, own in reversed(resistances.items()):
        said = (str(n) if kind == "all" else f"{n:+} {kind}" for kind, n in own.items())
        elsewhere += [] if own == {"all": number} else [one_line(" ".join([id, *said]))]
    _list(draft, "Other DR", elsewhere)


def _dodge(sheet: Data, values: Data, draft: Draft) -> int:
    """The sheet has a Dodge for each level of encumbrance, and does not say which holds."""
    dodges, lift = sheet["calc"]["dodge"], _pounds(sheet["calc"].get("basic_lift"))
    weights = (row.get("calc", {}).get("extended_weight") for row in sheet.get("equipment", ()))
    carried = sum(map(_pounds, weights))
    level = sum(carried > lift * times for times in _ENCUMBRANCE[:-1])
    counters = [values[id] for id in _COUNTERS if values.get(id, {}).get("value")]
    halvings = sum(each.get("current", inf) <= round(each["value"] / 3) for each in counters)
    if not halvings:
        why = f"They carry {carried:g} lb, which slows them."
        return draft.which("Dodge", why, (int(dodges[level]), int(dodges[0])))
    # It was saved halved and rounded up, so it is worked out again from their Speed.
    rows = _rows([*sheet.get("traits", ()), *sheet.get("equipment", ())], _is_in_use)
    added = sum(
        each["amount"] * (row.get("levels", 1) if each.get("per_level") else 1)
        for row in rows
        for each in row.get("features", ())
        if each.get("attribute") == "dodge"
    )
    whole, most = 3 + int(values["basic_speed"]["value"] + added), int(dodges[0]) * 2**halvings
    could_be = range(most - 2**halvings + 1, most + 1)
    numbers = (max(1, each - level) for each in ([whole] if whole in could_be else could_be))
    return draft.which("Dodge", "They were saved badly hurt or tired.", numbers)


def _is_in_use(row: Data) -> bool:
    """Only gear has a quantity, and what is not equipped takes its contents with it."""
    is_gear = "quantity" in row or "description" in row
    return bool(row.get("equipped") and row.get("quantity")) if is_gear else not row.get("disabled")


def _pounds(weight: str | None) -> float:
    number, _, unit = (weight or "0 lb").replace(",", "").partition(" ")
    return float(number) * _POUNDS.get(unit, 1)


def add_weapons(items: list[tuple[str, list[Data]]], draft: Draft) -> None:
    """An item's uses at one level are one attack. Bare hands come last, named for each use."""
    defences: list[tuple[int, str, str]] = []
    for item, weapons in sorted(items, key=lambda each: each[0].casefold() == _UNARMED):
        for weapon in (each for each in weapons if not each.get("hide")):
            calc, use = weapon.get("calc", {}), one_line(weapon.get("usage"))
            name = (use if item.casefold() == _UNARMED else item) or use or "Attack"
            printed = one_line(calc.get("damage"))
            damage, rest = damage_3d6_in(printed)

            word = use if use != name else ""
            full_name = f"{name} ({word or 'attack'})"
            level = int(calc.get("level") or 0)
            place = draft.check(name, level, "", or_named=full_name) if level else None
            if place is not None and any(weapon.get(key) for key in ("range", "accuracy")):
                draft.change(place, is_ranged=True)
            draft.attack(place, name, [(dice, word or kind) for dice, kind in damage])
            if about := ", ".join(filter(None, (printed * bool(rest.strip()), *_details(weapon)))):
                draft.note.append(f"{full_name if word else name}: {about.rstrip('.')}.")
            for kind in ("Parry", "Block"):
                if printed_level := re.match(r"\d+", str(calc.get(kind.lower(), ""))):
                    defences.append((int(printed_level[0]), kind, name))
    seen = set()
    for level_of_it, kind, name in sorted(defences, key=lambda each: -each[0]):
        if (kind, level_of_it) not in seen:
            seen.add((kind, level_of_it))
            draft.check(kind, level_of_it, "defence", or_named=f"{kind} ({name})")


def _details(weapon: Data) -> Iterator[str]:
    worked_out = weapon | weapon.get("calc", {})
    for key in ("reach", "range", "accuracy", "rate_of_fire", "shots", "recoil"):
        if value := one_line(worked_out.get(key)):
            yield f"{key.replace('_', ' ')} {value}"
    yield one_line(weapon.get("usage_notes"))
