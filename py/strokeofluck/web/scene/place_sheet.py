"""Offers what is rarer for a place: all their rolls, damage, a group, marks, and Clear."""

from ...campaign.characters import Character
from ...dice.frozen import replace
from ...games.lines import parse
from ..core.attempt import Attempt
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session, Sheet
from ..core.state import Role
from ..damage.apply import damage_attempt, damage_label
from ..parts.character_buttons import character_buttons, counters_button
from ..ui.sheet_frame import close_sheet, sheet_frame
from ..ui.widgets import button, choices, control_row, hint, stacked, submit_button
from .marks_sheet import MarksSheet
from .places import Places, PlacesSetup, places_on_screen
from .rows import roll_keys
from .taps import bring_group_back, clear, swap, toggle_member


class PlaceSheet(Sheet):
    """A game derives its own, to add what only it has."""

    role: Role

    def title(self) -> str:
        return "Who acts" if self.role == "actor" else "Who opposes"

    def above(self, session: Session) -> Content:
        return None

    def below(self, session: Session) -> Content:
        return None

    def view(self, session: Session) -> Html:
        if not (found := places_on_screen(session)):
            return sheet_frame(self.title())
        (setup, places), campaign = found, session.campaign
        place, acts = places.of(self.role), self.role == "actor"
        one = place.character
        is_open = one and not campaign.hides(one.id)
        keys = roll_keys(place, place.offered, hides_foes=campaign.hides_foes)
        return sheet_frame(
            self.title(),
            self.above(session),
            _group(session, places) if acts and setup.has_opponent else None,
            _heading(one, is_open=bool(is_open)) if one else None,
            tag("h3", "Their roll") if place.is_group else None,
            tag("div", keys, class_="pools") if keys else None,
            _at_once(setup, one, places.opponent.character) if one and acts else None,
            self.below(session),
            hint(user_text(one.note)) if one and is_open and one.note else None,
            buttons=(
                button("Clear", clear, self.role) if place.characters or place.is_gap else None,
                button("Swap", swap) if places.cast and setup.has_opponent else None,
                submit_button("Done"),
            ),
            action=close_sheet,
        )


def _heading(one: Character, *, is_open: bool) -> Html:
    return control_row(
        tag("h3", user_text(one.name)),
        button("Marks", show_marks, one.id, class_="quiet"),
        counters_button(one, class_="quiet") if is_open else None,
        kind="heading",
    )


def _group(session: Session, places: Places) -> Content:
    if len(places.cast) < 2:
        return None
    members = dict.fromkeys((one.id for one in places.actor.characters), "acts")
    aside = list(
        filter(None, map(session.campaign.character_in_play, session.play.scene.group_aside.who))
    )
    again = None
    if aside[1:] and not places.actor.is_group:
        names = user_text(", ".join(one.name for one in aside))
        again = choices(button(stacked("Group again", names), bring_group_back))
    hides = session.campaign.hides_foes
    return (
        tag("h3", "Group ", tag("small", "Tap who acts together")),
        tag("div", again),
        character_buttons(places.cast, members, toggle_member, hides_foes=hides, title="Group"),
    )


def _at_once(setup: PlacesSetup, one: Character, victim: Character | None) -> Content:
    buttons = [
        button(damage_label(own, victim), roll_at_once, f"{one.id} {id}")
        for id, own in one.damage().items()
    ]
    buttons += [
        button(stacked(user_text(own.name), own.dice), roll_at_once, f"{one.id} {id}")
        for id, own in setup.other_rolls_of(one).items()
    ]
    return (hint("These roll at once:"), choices(buttons)) if buttons else None


def roll_at_once(session: Session, who_and_id: str) -> Attempt | None:
    (who, id), found = who_and_id.split(), places_on_screen(session)
    one = session.campaign.character_in_play(who)
    if not (found and one and (own := one.named().get(id))):
        return None
    if own.damage:
        return damage_attempt(one, id, found[1].opponent.character)
    context = replace(found[1].context(is_opposed=False), who_id=who, name=own.name, own=id)
    return Attempt(parse(own.line), context=context)


def show_marks(session: Session, id: str) -> None:
    session.open(MarksSheet(id))
