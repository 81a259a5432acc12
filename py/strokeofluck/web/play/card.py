"""Draws the result card: the latest roll, and the steps that are likely to follow it."""

from ...campaign.entries import Entry, LoggedRoll, replay
from ...dice.frozen import replace
from ...games import label, verdict_of
from ...games.house_rules import without_house_rules
from ...words.verdict import Verdict, tone
from ..core.markup import Content, Html, joined, memoize_last, tag, user_text
from ..core.session import Session
from ..core.state import LatestResult
from ..damage.apply import wound_steps
from ..damage.offer import damage_steps
from ..games import GAME_PAGES, page_of
from ..ui.widgets import dotted_list, tool_button
from .dice_svg import dice_rows
from .group_result import group_result

_LONG_HEADLINE = 10
_SHORT = 5


def regions(session: Session) -> dict[str, Content]:
    entry, latest, rolled = session.latest, session.play.latest, session.rolled
    before = session.storage.history.in_view(latest.before) if latest and latest.before else None
    home = page_of(rolled.entry.line) if rolled else None
    parts = {
        game: game.on_card(session, rolled if game is home else None)
        for game in GAME_PAGES.values()
    }
    steps, may_share = _steps(session, parts[home].steps) if home else (None, False)
    tools = joined(
        tag("span", own.tools, data_when=f"screen={game.name}")
        for game, own in parts.items()
        if own.tools
    )
    return {
        "caption": _caption(entry, latest, before) if entry and latest else None,
        "result": _announcement(entry) if entry else None,
        "aside": parts[home].aside if home else None,
        "thrown": _dice(rolled) if rolled and (rolled.faces or rolled.outcome.rolls) else None,
        "next": _next(_screens_of(session), steps, tools, may_share),
    }


def _steps(session: Session, of_the_game: Content) -> tuple[Html, bool]:
    """Return the next steps, and whether they leave room for Share."""
    folded = damage_steps(session, room=0)
    if wounds := wound_steps(session, is_crowded=bool(folded)):
        return joined(wounds, folded), False
    return joined(of_the_game, damage_steps(session)), True


def _screens_of(session: Session) -> tuple[str, ...]:
    """Return the screens where the latest roll belongs: its game's, and where it was made."""
    latest, rolled = session.play.latest, session.rolled
    if not (latest and rolled):
        return ()
    return tuple(
        name for name in GAME_PAGES if name in (page_of(rolled.entry.line).name, latest.screen)
    )


@memoize_last
def _next(screens: tuple[str, ...], steps: Html | None, tools: Html, may_share: bool) -> Html:
    saving = tool_button("star", "Save", save)
    if not screens:
        return joined(tools, saving)
    here = f"screen={','.join(screens)}"
    others = ",".join(name for name in GAME_PAGES if name not in screens)
    note = f"From the {GAME_PAGES[screens[0]].rules.title} screen"
    return joined(
        tag("div", steps, class_="steps", data_when=here),
        tag("p", note, class_="elsewhere", data_when=f"screen={others}") if others else None,
        tool_button("share", "Share", share, data_when=here) if may_share else None,
        tools,
        saving,
    )


def _line_to_save(session: Session) -> str:
    rolled, latest = session.rolled, session.play.latest
    if not (rolled and latest and session.play.screen in _screens_of(session)):
        return ""
    roll = page_of(rolled.roll).repeated(rolled).roll
    return str(without_house_rules(roll) if latest.follows_table else roll)


def save(session: Session, _: str) -> None:
    from ..favourites.save_which import offer_to_save  # not needed at launch

    offer_to_save(session, _line_to_save(session))


def share(session: Session, _: str) -> None:
    from ..sharing.share_sheet import share_roll  # not needed at launch

    if (line := _line_to_save(session)) and session.latest:
        share_roll(session, line, session.latest)


@memoize_last
def _caption(entry: Entry, latest: LatestResult, before: Entry | None) -> Html:
    rolled = replay(entry)
    line = (
        label(without_house_rules(rolled.roll) if latest.follows_table else rolled.roll)
        if rolled
        else ""
    )
    heading = entry.context.heading[
        bool(entry.context.group) :
    ]  # a group's names are beside their dice
    about = dotted_list([*map(user_text, heading), line, "real dice" if entry.entered else None])
    earlier = (
        ("Before: ", dotted_list([before.verdict, *map(user_text, before.context.heading)]))
        if before
        else ""
    )
    return joined(
        tag("p", tag("span", earlier), tag("span", f"#{latest.number}"), class_="before"),
        tag("p", about, class_="caption"),
    )


@memoize_last
def _announcement(entry: Entry) -> Html:
    """Draw the verdict with new ids for each roll, so that an equal result is still announced."""
    rolled, id = replay(entry), f"verdict-{entry.id}"
    if rolled is None:
        return tag("p", tag("b", entry.verdict), class_="verdict long", id=id)
    words = verdict_of(rolled.roll, rolled.outcome)
    letters = len(words.headline)
    size = "long" if letters > _LONG_HEADLINE else "short" if len(str(words)) <= _SHORT else ""
    line = joined(tag("b", words.headline), " ", tag("span", words.score))
    kind = "reason stroke" if words.strokes else "reason"
    if words.parts:  # the eye reads each verdict beside its dice
        return joined(
            tag("p", line, class_=f"verdict {tone(rolled.outcome)} many", id=id),
            " ",
            tag("p", entry.reason, class_=f"{kind} unseen", id=f"reason-{entry.id}"),
        )
    return joined(
        tag("p", line, class_=f"verdict {tone(rolled.outcome)} {size}", id=id),
        " ",
        tag("p", _reason(words), class_=kind, id=f"reason-{entry.id}"),
    )


def _reason(words: Verdict) -> Content:
    if not words.banner:
        return words.reason
    return (
        tag("strong", words.banner, "!", class_="ill" if words.natural == 1 else None),
        " ",
        words.reason,
    )


@memoize_last
def _dice(rolled: LoggedRoll) -> Html:
    rows, entry = rolled.outcome.rows, rolled.entry
    if rolled.outcome.rolls:
        return group_result(rolled, f"thrown-{entry.id}")
    if rolled.outcome.opposing is not None:
        names = (entry.context.who, entry.context.against)
        rows = tuple(
            replace(row, name=name or row.name) for row, name in zip(rows, names, strict=True)
        )
    return dice_rows(rows, f"thrown-{entry.id}")
