"""Draws a play screen's own regions: its header, favourites, controls and Roll."""

from functools import lru_cache

from ...campaign.campaign import count_of_things
from ...dice import Roll
from ..core import Attempt, Content, Session, user_text
from ..damage.open_sheet import show_healing
from ..favourites.row import favourites_row
from ..fights.controls import opening, round_button, turn_button
from ..games import GAME_PAGES, page_of
from ..rolling.attempts import seen_set_up, would_attempt
from ..scene.places import places_setups
from ..ui.widgets import button, icon_button

_HEAL = icon_button("heal", "Heal", show_healing, aria_keyshortcuts="H")


def regions(session: Session, name: str) -> dict[str, Content]:
    game, attempt = GAME_PAGES[name], would_attempt(session, name)
    shown = None if isinstance(attempt, str) else attempt
    setup = places_setups(session).get(name)
    may_heal = setup and any(one.counters for one in session.campaign.in_play)
    fight = session.play.fight if setup else None
    welcome: Content = None
    if all(each.screen != name for each in session.play.results):
        welcome = opening(fight, session.campaign) if fight else _welcome(session, name)
    chance = (game.set_up_in_words(session, shown) or _under_roll(session, shown)) if shown else ""
    heal = _HEAL if may_heal else None
    return {
        f"{name}-welcome": welcome,
        f"{name}-header": (round_button(fight) if fight else None, game.header(session), heal),
        f"{name}-story": game.story(session),
        f"{name}-favourites": None if fight else favourites_row(session, name),
        f"{name}-form": game.controls(session, shown.roll if shown else None),
        f"{name}-beside": (game.beside_roll(session), turn_button(session, setup)),
        f"{name}-chance": chance if shown else game.under_roll(session, None),
    }


def _welcome(session: Session, game: str) -> Content:
    is_new = not (count_of_things(session.campaign) or session.device.campaigns[1:])
    is_offered = is_new and GAME_PAGES[game].example
    example = button("Try an example evening", try_example, game, class_="quiet")
    return GAME_PAGES[game].welcome(session), is_offered and example


def try_example(session: Session, game: str) -> None:
    from ..entry.examples import open_example  # not needed at launch

    open_example(session, game)


def roll(session: Session, game: str) -> Attempt:
    return GAME_PAGES[game].attempt(session)


def _under_roll(session: Session, attempt: Attempt) -> Content:
    roll, context = seen_set_up(session, attempt), attempt.context
    if context.sat_out:
        return user_text(context.sat_out), " will sit out"
    return _chance(session, roll) if roll else user_text(context.name)


@lru_cache(maxsize=2 * len(GAME_PAGES))
def _chance(session: Session, roll: Roll) -> str:
    return page_of(roll).under_roll(session, roll)
