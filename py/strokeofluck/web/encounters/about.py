"""Describes an encounter, in a line or whole."""

from collections.abc import Sequence

from ...campaign.encounters.encounter import Encounter
from ...dice import replace
from ...exchange.encounters import write_encounter
from ..core import Content, Html, tag, user_text
from ..saved.about import About
from ..ui.widgets import dotted_list, note_box


def _monsters(encounter: Encounter) -> Html:
    return user_text(", ".join(map(str, encounter.groups)) or "No monsters yet")


def summary(encounter: Encounter) -> Html:
    return dotted_list(["Played" * encounter.is_played, _monsters(encounter)])


def lacking(missing: Sequence[str]) -> Content:
    names = user_text(", ".join(f"“{each}”" for each in missing))
    return tag("span.refused", "The bestiary has no ", names, ".") if missing else None


def encounter_details(encounter: Encounter, missing: Sequence[str] = ()) -> Content:
    note = note_box(encounter.note) if encounter.note else None
    return tag("p", _monsters(encounter)), tag("p", lacking(missing)) if missing else None, note


ABOUT = About(
    summary,
    encounter_details,
    write_encounter,
    lambda old, new: replace(old, groups=new.groups, note=new.note),
    heading="Encounters",
)
