from ....games.meddlers.pools import Mechanic
from ....games.meddlers.words import MECHANIC_NAMES
from ...core.markup import Html, joined, memoize_last, tag
from ...core.session import Session
from ...scene.places import NOBODY, Places, places_of
from ...scene.rows import roster
from ...ui.controls import radio, segments, select
from ...ui.strips import strip
from ...ui.widgets import stacked
from .setup import ROLL_KINDS, MeddlersSetup, acting_side, side_in_play
from .side_rows import side_row

_MECHANICS = {
    "highest": "The highest die counts.",
    "sum": "All the dice are added.",
    "stroke": "Highest die; two 4s earn a bonus die.",
}


def form(session: Session) -> Html:
    setup, places = session.setup_of(MeddlersSetup), places_of(session, MeddlersSetup)
    if setup.kind == "damage":
        places = NOBODY
    return joined(roster(session, places), _rows(setup, places, session.campaign.hides_foes))


@memoize_last
def _rows(setup: MeddlersSetup, places: Places, hides_foes: bool) -> Html:
    acting = side_row(setup, places, acting_side(setup, places), hides_foes=hides_foes)
    if setup.kind == "contest":
        opposing = side_in_play(setup, places, "opposing")
        return joined(acting, side_row(setup, places, opposing, hides_foes=hides_foes))
    kinds = segments("meddlers.kind", "Kind", ROLL_KINDS, setup.kind)
    return joined(acting, kinds if places.cast else strip("Kind of roll", "Kind of roll", kinds))


@memoize_last
def mechanic_menu(chosen: Mechanic) -> Html:
    return select("settings.mechanic", MECHANIC_NAMES.items(), chosen, aria_label="Mechanic")


def mechanic_choices(chosen: Mechanic) -> Html:
    radios = [
        radio("settings.mechanic", key, stacked(name, _MECHANICS[key]), chosen, class_="check")
        for key, name in MECHANIC_NAMES.items()
    ]
    return tag("div", radios, role="radiogroup", aria_label="The campaign’s mechanic")
