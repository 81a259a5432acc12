"""Offers what is rarer for a side: other dice, a known result, or another kind of roll."""

from ....campaign.characters.character import DAMAGE_MODIFIERS, DICE_COUNTS, SIDES
from ...core import Content, Html, Session, tag
from ...scene.place_sheet import PlaceSheet
from ...scene.places import places_of
from ...ui.controls import field, modifier_options, number_box, number_keys, select
from ...ui.widgets import control_row, group, hint, key_button
from .setup import RESULTS, ROLL_KINDS, SIDE_OF, TITLES, MeddlersSetup, SideInPlay, setup_and_places
from .setup_changes import with_control

_COMMON_SIDES = (4, 6, 8, 10, 12, 20)
_RESULT_KEYS = range(1, 13)


class SideSheet(PlaceSheet):
    def title(self) -> str:
        return TITLES[SIDE_OF[self.role]]

    def above(self, session: Session) -> Content:
        places = places_of(session, MeddlersSetup)
        return None if places.cast else _kinds(session.setup_of(MeddlersSetup))

    def below(self, session: Session) -> Content:
        setup, places = setup_and_places(session)
        acts = self.role == "actor"
        now = setup.acting(places) if acts else setup.in_play(places, "opposing")
        if now.place.is_group:
            return None
        dice = not now.place.is_hidden and _dice(now)
        known = setup.kind == "contest" and _known(now)
        kinds = (tag("h3", "Kind of roll"), _kinds(setup)) if places.cast and acts else None
        return (known, dice) if now.saved else (dice, known), kinds


def _kinds(setup: MeddlersSetup) -> Html:
    kinds = ROLL_KINDS.items()
    buttons = [key_button(name, x == setup.kind, choose, f"kind {x}") for x, name in kinds]
    return group("div.segments", "Kind", buttons)


def _dice(now: SideInPlay) -> Content:
    name, dice = f"meddlers.{now.name}", now.dice
    sides = dice.sides if dice else now.side.sides
    added = None
    if dice and dice.damage:
        options = modifier_options(DAMAGE_MODIFIERS)
        added = field("Plus", select(f"{name}.modifier", options, dice.modifier))
    number = dice.count if dice else None
    count = field("How many", number_box(f"{name}.count", number, DICE_COUNTS, optional=not dice))
    title = tag("h3", "Other dice, for this roll only" if now.saved else "Dice")
    keys = number_keys(f"{name}.sides", "Die size", _COMMON_SIDES, sides, text="d{}")
    size = field("Sides", number_box(f"{name}.sides", sides, SIDES))
    return title, keys, control_row(count, size, added, kind="pair")


def _known(now: SideInPlay) -> Content:
    result = now.side.result if now.side.known else None
    path = f"{now.name}.result"
    buttons = [key_button(str(n), n == result, choose, f"{path} {n}") for n in _RESULT_KEYS]
    higher = number_box(f"meddlers.{path}", result, RESULTS, optional=True)
    about = "A player rolled real dice for this side? Tap their result, and Roll does the other."
    keys = group("div.numbers.known", "Known result", buttons)
    other = tag("label.inline", tag("span", "Any other result"), higher)
    return tag("h3", "Known result"), hint(about), keys, other


def choose(session: Session, path_and_value: str) -> None:
    path, _, value = path_and_value.partition(" ")
    session.change_setup(with_control(*setup_and_places(session), path, value))
    session.close()
