"""Offers what is rarer for one side of a check: any target, a modifier, and Luck first."""

from .....games.universe.rolls import TARGETS
from .....words.numbers import signed
from ....core import Content, Html, Session, Sheet, tag
from ....scene.place_sheet import PlaceSheet
from ....scene.places import places_of
from ....ui.controls import field, modifier_options, number_box, number_keys, select
from ....ui.layout import sheet_frame
from ....ui.widgets import button, control_row, hint, key_button
from ..form import luck_switch
from ..setup import time_to_declare
from .setup import MODIFIERS, SkillsSetup, declared_for, may_declare_luck

_KEYS = range(-10, 8)
_OTHER_TARGETS = (6, 7, 8, 9, 15, 16)


class SkillsSheet(PlaceSheet):
    def title(self) -> str:
        return "Check" if self.role == "actor" else "Against"

    def below(self, session: Session) -> Content:
        setup, places = session.setup_of(SkillsSetup), places_of(session, SkillsSetup)
        place, acts = places.of(self.role), self.role == "actor"
        name = "target" if acts else "opposing"
        options = modifier_options(MODIFIERS)
        modifier = select("skills.opposing_modifier", options, setup.opposing_modifier)
        fields, keys = [] if acts else [field("Modifier, this roll only", modifier)], None
        if not place.offered:
            number = getattr(setup, name) or None
            box = number_box(f"skills.{name}", number, TARGETS, optional=not acts)
            fields.insert(0, field("Target", box))
            keys = number_keys(f"skills.{name}", "Other targets", _OTHER_TARGETS, number)
        will_roll = acts or place.own or setup.opposing
        luck = luck_switch(declared_for(session, places) == self.role, declare_luck, self.role)
        is_alone = acts and places.is_solo
        numbers = keys and (tag("h3", "Other targets"), keys), control_row(fields, kind="pair")
        oppose = is_alone and button("Against another’s skill", self.oppose)
        return numbers, luck if will_roll and may_declare_luck(places, self.role) else None, oppose

    def oppose(self, session: Session, _: str) -> None:
        session.edit_setup(SkillsSetup, opposing=SkillsSetup.target)
        session.close()


def declare_luck(session: Session, role: str) -> None:
    declared = time_to_declare(session) if role else 0
    session.edit_setup(SkillsSetup, luck_declared=declared, luck_for=role or "actor")


class ModifierSheet(Sheet):
    def view(self, session: Session) -> Html:
        chosen = session.setup_of(SkillsSetup).modifier
        keys = [key_button(signed(n) if n else "±0", n == chosen, self.choose, n) for n in _KEYS]
        other = field("Any other", select("skills.modifier", modifier_options(MODIFIERS), chosen))
        about = hint("It is for the next roll only.")
        return sheet_frame("Modifier", about, tag("div.numbers", keys), other)

    def choose(self, session: Session, modifier: str) -> None:
        session.edit_setup(SkillsSetup, modifier=int(modifier))
        session.close()
