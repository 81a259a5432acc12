"""Draws the Skills screen's two rows: who tries what, and who opposes it."""

from typing import cast

from ....core import Content, Html, Role, Session, joined, memoize_last, tag
from ....scene.places import Places
from ....scene.rows import keys_in_view, place_row, roll_keys, solo_rows
from ....scene.taps import choose_roll
from ....ui.controls import number_keys, radio, with_chosen
from ....ui.layout import modifier_buttons
from ....ui.widgets import key_button
from ..form import for_this_roll
from .setup import SkillsSetup, change_modifier, opposing_skill

_TARGETS = range(9, 15)
_OPPOSING = range(10, 15)
TITLES = {"actor": "Check", "opponent": "Against"}


@memoize_last
def rows(setup: SkillsSetup, places: Places, lucky: Role | None) -> Html:
    once = for_this_roll(setup.modifier, with_luck=lucky == "actor")
    their_once = for_this_roll(setup.opposing_modifier, with_luck=lucky == "opponent")
    says = "opposes" if opposing_skill(places) or setup.opposing else "target"
    keys, title = _opponent_keys(setup, places), TITLES["opponent"]
    theirs = place_row(places, "opponent", title, says, keys, show_more, once=their_once)
    if places.is_solo:
        own = solo_rows(places.actor, TITLES["actor"], show_more)
        return joined(own, theirs if setup.opposing else None)
    ours = _actor_keys(setup, places)
    acting = place_row(places, "actor", TITLES["actor"], "tries", ours, show_more, once=once)
    return joined(acting, theirs)


def _actor_keys(setup: SkillsSetup, places: Places) -> Content:
    actor = places.actor
    if actor.offered:
        keys = roll_keys(actor, keys_in_view(actor, actor.offered))
        return tag("div.pools", keys)
    numbers = _TARGETS[1:] if places.cast else _TARGETS
    return number_keys("skills.target", "Target", with_chosen(numbers, setup.target), setup.target)


def _opponent_keys(setup: SkillsSetup, places: Places) -> Content:
    place, attack = places.opponent, places.actor.own
    if not place.offered:
        numbers = _OPPOSING[:-1] if places.cast else _OPPOSING
        shown = with_chosen((0, *numbers), setup.opposing)
        radios = [radio("skills.opposing", n, str(n or "No roll"), setup.opposing) for n in shown]
        about = {"role": "radiogroup", "aria_label": "Opposing skill", "data_keys": ""}
        return tag("div.numbers.opposing", radios, **about)
    has_a_defence = any(each.own.use == "defence" for each in place.offered)
    may_defend = attack and attack.use == "attack" and has_a_defence
    will_roll = place.own or may_defend or setup.opposing_modifier
    skills = [each for each in place.offered if each.own.use != "defence"]
    likeliest = ("Per", attack.name if attack and not attack.use else "Will")
    skills.sort(key=lambda each: (*likeliest, each.own.name).index(each.own.name))
    keys = [key_button("No roll", not place.own, choose_roll, "opponent  ")]
    keys += roll_keys(place, keys_in_view(place, skills, 1 if will_roll else 2))
    nudges = modifier_buttons("for the opponent", change_modifier, "opposing_modifier ", "nudge")
    return tag("div.pools", keys), bool(will_roll) and tag("div.nudges", nudges, data_keys=True)


def show_more(session: Session, role: str) -> None:
    from .sheet import SkillsSheet  # not needed at launch

    session.open(SkillsSheet(cast("Role", role)))
