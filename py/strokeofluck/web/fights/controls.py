"""Draws a fight's controls on a play screen: Fight or Next beside Roll, and the round."""

from ..core.markup import Content, tag
from ..core.session import Session
from ..favourites.row import favourites_on, show_all
from ..scene.places import PlacesSetup, cast_of
from ..ui.short_name import short_name
from ..ui.widgets import button, stacked
from .turns import next_turn, step_back, turn_key, wait


def turn_button(session: Session, setup: PlacesSetup) -> Content:
    fight, campaign = session.play.fight, session.campaign
    if not fight:
        is_possible = cast_of(type(setup), campaign)[1:]
        return (
            button("Fight", show_fight, class_="turn", aria_haspopup="dialog")
            if is_possible
            else None
        )
    following = fight.next_turn(campaign)
    one = campaign.character(following.who) if following else None
    label = stacked("Next", short_name(one.name) if one else None)
    return button(
        label,
        next_turn,
        turn_key(fight),
        class_="turn next-up",
        aria_keyshortcuts="N",
        data_once=True,
    )


def fight_row(session: Session, game: str) -> Content:
    """This takes the favourites' place while there is a fight."""
    fight, campaign = session.play.fight, session.campaign
    if not fight:
        return None
    key, favourites = turn_key(fight), favourites_on(session, game)
    name = tag("small", "Fight"), " ", tag("b", f"Round {fight.now.round}")
    buttons = (
        button(name, show_fight, class_="round", aria_haspopup="dialog"),
        button(
            "Back",
            step_back,
            key,
            disabled=not fight.stepped_back(campaign),
            title="Step back a turn",
        ),
        button(
            "Wait", wait, key, disabled=not fight.yet_to_act(campaign), title="Act later this round"
        ),
        button("Favourites", show_all, game, aria_haspopup="dialog") if favourites else None,
    )
    return tag("div", buttons, class_="fight", role="group", aria_label="Fight")


def show_fight(session: Session, _: str) -> None:
    from .sheets import FightSheet, StartSheet  # not needed at launch

    session.open(FightSheet() if session.play.fight else StartSheet())
