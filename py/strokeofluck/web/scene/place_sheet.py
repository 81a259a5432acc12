"""Offers what is rarer for a place: all their rolls, damage, a group, marks, and Clear."""

from ...campaign.characters.character import Character
from ...dice import replace
from ...games.lines import parse
from ...history.players_view import seen_dice
from ...words.finding import found_by, is_found_by
from ..core import Attempt, Content, Html, Role, Session, Sheet, tag, user_text
from ..damage.apply import damage_attempt, damage_label
from ..damage.open_sheet import counters_button
from ..ui.character_buttons import character_buttons
from ..ui.controls import checkbox, finder_box
from ..ui.layout import sheet_frame
from ..ui.widgets import button, choices, control_row, hint, key_button, note_box, submit_button
from . import taps
from .marks_sheet import MarksSheet
from .places import PlaceInPlay, Places, PlacesSetup, Roller, places_on_screen
from .rows import roll_keys

_MOST_WITHOUT_FINDING = 12


class PlaceSheet(Sheet):
    """A game derives its own, to add what only it has."""

    role: Role
    letters: str = ""
    together: bool = False

    def title(self) -> str:
        return "Who acts" if self.role == "actor" else "Who opposes"

    def above(self, session: Session) -> Content:
        return None

    def below(self, session: Session) -> Content:
        return None

    def view(self, session: Session) -> Html:
        if not (found := places_on_screen(session)):
            return sheet_frame(self.title())
        setup, places = found
        place, acts = places.of(self.role), self.role == "actor"
        one, has_many = place.seen, len(place.offered) > _MOST_WITHOUT_FINDING
        keys, is_finding = roll_keys(place, self._found(place)), bool(self.letters.strip())
        if keys and not (acts or setup.opponent_always_rolls or is_finding):
            keys.insert(0, key_button("No roll", not place.own, taps.choose_roll, "opponent  "))
        pools = keys and tag("div.pools.findable" if has_many else "div.pools", keys)
        rolls = pools, acts and _at_once(session, setup, places, self.letters)
        contents = (
            self.above(session),
            acts and setup.has_opponent and not is_finding and self._who(session, places),
            (_heading(one) if one else None, place.is_group and tag("h3", "Their roll")),
            has_many and finder_box("sheet.letters", self.letters, "a roll"),
            rolls if any(rolls) or not is_finding else hint("No roll has those letters."),
            not is_finding
            and (self.below(session), note_box(one.note) if one and one.note else None),
        )
        can_clear = bool(place.characters or place.is_gap) and not places.is_a_fight
        can_swap = bool(places.cast) and setup.has_opponent and taps.can_swap(session)
        clear = can_clear and button("Clear", taps.clear, self.role)
        buttons = clear, can_swap and button("Swap", taps.swap), submit_button("Done")
        return sheet_frame(self.title(), contents, buttons=buttons, action=self.take_first_found)

    def _who(self, session: Session, places: Places) -> Content:
        if len(places.cast) < 2:
            return None
        members = dict.fromkeys((one.id for one in places.actor.characters), "acts")
        is_for_one = places.is_a_fight and not (self.together or places.actor.is_group)
        set_aside = session.play.scene.group_aside.who
        aside = list(filter(session.campaign.character_in_play, set_aside))
        again = button("Group again", taps.bring_group_back, class_="quiet")
        party = button("The party", taps.gather_party, class_="quiet")
        ways = (
            tag("h3", "Out of turn" if is_for_one else "Together"),
            len(aside) > 1 and not places.actor.is_group and again,
            checkbox("sheet.together", "Together", False) if is_for_one else party,
        )
        action = taps.make_actor if is_for_one else taps.toggle_member
        names = character_buttons(places.cast, members, action, title="Group")
        return control_row(ways, kind="heading"), names

    def _found(self, place: PlaceInPlay) -> list[Roller]:
        names = [each.own.name for each in place.offered]
        return [place.offered[at] for at in found_by(self.letters, names)]

    def take_first_found(self, session: Session, _: str) -> None:
        """Done or Enter closes the sheet, and chooses the first roll that the letters found."""
        found = places_on_screen(session) if self.letters.strip() else None
        for first in self._found(found[1].of(self.role))[:1] if found else ():
            taps.choose_roll(session, f"{self.role} {first.character.id} {first.id}")
        session.close()


def _heading(one: Character) -> Html:
    marks = button("Marks", MarksSheet, one.id, class_="quiet")
    tools = marks, counters_button(one, class_="quiet")
    return control_row(tag("h3", user_text(one.name)), tools, kind="heading")


def _at_once(session: Session, setup: PlacesSetup, places: Places, letters: str) -> Content:
    if not (one := places.actor.character):
        return None
    buttons = []
    for id, own in (one.damage() | setup.other_rolls_of(one)).items():
        victim = places.opponent.seen if own.damage else None
        label = damage_label(own.name, seen_dice(one, own, session.campaign), victim)
        buttons += [button(label, roll_at_once, f"{one.id} {id}")] * is_found_by(letters, own.name)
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
