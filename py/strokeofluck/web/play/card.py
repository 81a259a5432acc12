"""Draws the result card: the latest roll, and the steps that are likely to follow it."""

from ...campaign.entries import LoggedRoll
from ...campaign.hidden_numbers import holds_hidden_numbers, without_hidden_numbers
from ...dice.frozen import replace
from ...games.house_rules import without_house_rules
from ..core.markup import Content, Html, joined, memoize_last, tag
from ..core.session import Session, Sheet
from ..games import GAME_PAGES, page_of
from ..scene.places import places_setups
from ..scene.taps import swap
from ..ui.sheet_frame import sheet_frame
from ..ui.strips import more_button
from ..ui.widgets import button, choices, tool_button
from .dice_svg import dice_rows
from .group_result import group_result
from .steps import apply_button, fight_steps
from .telling import announcement, caption, wounds_told

_MOST_STEPS = 3


def regions(session: Session) -> dict[str, Content]:
    entry, latest, rolled = session.latest, session.play.latest, session.rolled
    campaign, history = session.campaign, session.storage.history
    before = history.in_view(latest.before) if latest and latest.before else None
    before = before and without_hidden_numbers(before, campaign)
    home = page_of(rolled.entry.line) if rolled else None
    parts = {
        game: game.on_card(session, rolled if game is home else None)
        for game in GAME_PAGES.values()
    }
    tools = joined(
        tag("span", own.tools, data_when=f"screen={game.name}")
        for game, own in parts.items()
        if own.tools
    )
    of_the_game = parts[home].steps if home else ()
    has_just_failed = bool(of_the_game and entry and entry.success is False)  # Luck matters then
    in_a_fight = fight_steps(session, _MOST_STEPS - has_just_failed)[0]
    steps = joined([*(in_a_fight or apply_button(session)), *of_the_game][:_MOST_STEPS])
    is_hidden = bool(entry and holds_hidden_numbers(entry.context, campaign))
    wounds = wounds_told(session, entry) if entry else ()
    has_dice = rolled and (rolled.faces or rolled.outcome.rolls)
    return {
        "caption": caption(entry, latest, before, is_hidden) if entry and latest else None,
        "result": announcement(entry, wounds, campaign.has_sides, is_hidden) if entry else None,
        "aside": parts[home].aside if home else None,
        "thrown": _dice(rolled, is_hidden) if rolled and has_dice else None,
        "next": _next(_screens_of(session), steps, tools, bool(in_a_fight)),
    }


def _screens_of(session: Session) -> tuple[str, ...]:
    """Return the screens where the latest roll belongs: where it was made, and its game's."""
    latest, rolled = session.play.latest, session.rolled
    if not (latest and rolled):
        return ()
    home = page_of(rolled.entry.line)
    names = (
        latest.screen,
        home.name,
        *(name for name, page in GAME_PAGES.items() if page.rules is home.rules),
    )
    return tuple(name for name in dict.fromkeys(names) if name in GAME_PAGES)


@memoize_last
def _next(screens: tuple[str, ...], steps: Html, tools: Html, is_crowded: bool) -> Html:
    """The steps of a fight need the room, so Share and Save then wait behind one "more"."""
    saving = tool_button("star", "Save", save)
    if not screens:
        return joined(tools, saving)
    here = f"screen={','.join(screens)}"
    others = f"screen={','.join(name for name in GAME_PAGES if name not in screens)}"
    note = f"From the {GAME_PAGES[screens[0]].title} screen"
    start = joined(
        tag("div", steps, class_="steps", data_when=here),
        tag("p", note, class_="elsewhere", data_when=others),
    )
    if not is_crowded:
        return joined(start, tool_button("share", "Share", share, data_when=here), tools, saving)
    more = tag("span", more_button("", "Result", show_more), data_when=here)
    return joined(start, tools, more, tag("span", saving, data_when=others))


class ResultSheet(Sheet):
    def view(self, session: Session) -> Html:
        rolled = session.rolled
        of_the_game = page_of(rolled.entry.line).on_card(session, rolled).steps if rolled else ()
        return sheet_frame(
            "This result",
            choices(fight_steps(session)[1], of_the_game),
            buttons=(
                button("Swap", swap) if session.play.game in places_setups(session) else None,
                button("Share", share),
                button("Save", save),
            ),
        )


def show_more(session: Session, _: str) -> None:
    session.open(ResultSheet())


def _line_to_save(session: Session) -> str:
    rolled, latest = session.rolled, session.play.latest
    if not (rolled and latest and session.play.screen in _screens_of(session)):
        return ""
    roll = page_of(rolled.roll).repeated(rolled).roll
    return str(without_house_rules(roll) if latest.follows_table else roll)


def save(session: Session, _: str) -> None:
    from ..favourites.save_which import offer_to_save  # not needed at launch

    offer_to_save(session, _line_to_save(session), session.latest)


def share(session: Session, _: str) -> None:
    from ..sharing.share_sheet import share_roll  # not needed at launch

    if (line := _line_to_save(session)) and session.latest:
        share_roll(session, line, session.latest)


@memoize_last
def _dice(rolled: LoggedRoll, is_hidden: bool) -> Html:
    rows, entry = rolled.outcome.rows, rolled.entry
    if rolled.outcome.rolls:
        return group_result(rolled, f"thrown-{entry.id}", is_hidden=is_hidden)
    if rolled.outcome.opposing is not None:
        names = (entry.context.who, entry.context.against)
        rows = tuple(replace(row, name=names[row.opposes] or row.name) for row in rows)
    return dice_rows(rows, f"thrown-{entry.id}")
