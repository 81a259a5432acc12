"""The result card: the latest roll, and the steps that are likely to follow it."""

from __future__ import annotations

from ...dice.frozen import replace
from ...dice.roll import Roll
from ...games import brief, tell
from ...games.house_rules import left_open
from ...table.log import Entry, Rolled, replayed
from ...words.verdict import tone
from ..actions import Action
from ..games import GAMES, home_of
from ..markup import Content, Html, joined, remembered, tag, typed
from ..session import Session
from ..state import Latest
from ..widgets import button, icon, listed
from .thrown import hands

_LONG_HEADLINE = 10
_SHORT = 5


def regions(session: Session) -> dict[str, Content]:
    entry, latest, rolled = session.latest, session.play.latest, session.rolled
    steps = [step for game in GAMES.values() for step in game.steps(session, rolled)]
    brief_tools = "brief" if len(steps) > 1 else ""

    def tool(name: str, label: str, action: Action, kind: str = "") -> Html:
        content = (icon(name), tag("span", label))
        return button(content, action, class_=f"quiet {brief_tools} {kind}", aria_label=label)

    return {
        "caption": _caption(entry, latest) if entry and latest else None,
        "result": _announcement(entry) if entry else None,
        "thrown": _thrown(rolled) if rolled and rolled.faces else None,
        "next": (steps, tool("star", "Save", save, "apart"), tool("share", "Share", share)),
    }


def _to_keep(session: Session) -> Roll:
    """The latest roll, or before any, the one that is set up."""
    rolled, latest = session.rolled, session.play.latest
    if not (rolled and latest):
        return GAMES[session.play.game].attempt(session).roll
    roll = home_of(rolled.roll).afresh(rolled)
    return left_open(roll) if latest.follows_table else roll


def save(session: Session, _: str) -> None:
    from ..sheets.favourite import new_favourite  # not needed at launch

    session.open(new_favourite(str(_to_keep(session))))


def share(session: Session, _: str) -> None:
    from ..sheets.share import share_roll  # not needed at launch

    share_roll(session, _to_keep(session), session.latest if session.rolled else None)


@remembered
def _caption(entry: Entry, latest: Latest) -> Html:
    rolled = replayed(entry)
    line = brief(left_open(rolled.roll) if latest.follows_table else rolled.roll) if rolled else ""
    about = listed([*map(typed, entry.heading), line, "real dice" if entry.entered else None])
    return tag("p", tag("span", about), tag("span", f"#{latest.number}"), class_="caption")


@remembered
def _announcement(entry: Entry) -> Html:
    """Its ids are new for each roll, so that an equal result is still announced."""
    rolled, id = replayed(entry), f"verdict-{entry.id}"
    if rolled is None:
        return tag("p", tag("b", entry.verdict), class_="verdict long", id=id)
    words = tell(rolled.roll, rolled.outcome)
    letters = len(words.headline)
    size = "long" if letters > _LONG_HEADLINE else "short" if len(str(words)) <= _SHORT else ""
    line = joined(tag("b", words.headline), " ", tag("span", words.score))
    kind = "reason stroke" if words.strokes else "reason"
    return joined(
        tag("p", line, class_=f"verdict {tone(rolled.outcome)} {size}", id=id),
        " ",
        tag("p", words.reason, class_=kind, id=f"reason-{entry.id}"),
    )


@remembered
def _thrown(rolled: Rolled) -> Html:
    rows, entry = rolled.outcome.rows, rolled.entry
    if rolled.outcome.opposing is not None:
        names = (entry.who, entry.against)
        rows = tuple(
            replace(row, name=name or row.name) for row, name in zip(rows, names, strict=True)
        )
    return tag("div", hands(rows), id=f"thrown-{entry.id}")
