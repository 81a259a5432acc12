"""Draws the Odds screen, whose pickers start from the roll that is set up."""

from ...dice.errors import RollError
from ...dice.roll import Roll
from ...dice.several import chance_that_all_succeed
from ...games import describe, label
from ...games.house_rules import following_house_rules, with_house_rules, without_house_rules
from ...games.lines import parse
from ...words.numbers import decimal, percent
from ..core.markup import Content, Html, joined, memoize_last, tag
from ..core.session import Session
from ..games import GAME_PAGES, page_of
from ..games.odds_pickers import OddsView, show_line, view_of
from ..rolling.attempts import seen_set_up, would_attempt, would_roll
from ..rolling.blank_forms import blank_attempt
from ..rolling.load_roll import load_roll
from ..ui.charts import bar_chart, chances_table
from ..ui.controls import line_box
from ..ui.line_preview import line_preview
from ..ui.widgets import button, control_row, hint
from .results import chances_of, chart, results, short_fraction

_MOST_CHARTS = 4
_HIDDEN = "The roll that is set up holds a foe’s hidden numbers. These are another roll’s odds."


def _line_on_screen(session: Session, game: str) -> str:
    """Return the line on a game's screen, or its usual one where that holds none to show."""
    attempt = would_attempt(session, game)
    if not isinstance(attempt, str) and (roll := seen_set_up(session, attempt)):
        return str(roll)
    return str(with_house_rules(blank_attempt(session, game).roll, session.campaign.settings))


def _is_hidden(session: Session, game: str) -> bool:
    attempt = would_attempt(session, game)
    return not isinstance(attempt, str) and not seen_set_up(session, attempt)


def _viewed_roll(session: Session) -> tuple[OddsView, Roll | None]:
    looking = session.view(lambda: view_of(session, _line_on_screen(session, session.play.game)))
    try:
        return looking, with_house_rules(parse(looking.line), session.campaign.settings)
    except RollError:
        return looking, None


def view(session: Session) -> Content:
    looking, roll = _viewed_roll(session)
    home = page_of(roll) if roll else None
    line = line_box("view.line", looking.line, aria_label="Roll to look at", id="odds-line")
    top = (
        hint(_HIDDEN) if _is_hidden(session, session.play.game) else None,
        control_row(line, kind="entry"),
    )
    if not (roll and home):
        return tag("div.pickers", top), tag("div.reading", line_preview(looking.line, show_line))
    names_a_rule = following_house_rules(roll, session.campaign.settings) != without_house_rules(
        roll
    )
    return (
        tag("div.pickers", top, home.pickers(roll)),
        tag("div", title(roll), id="odds-title"),
        control_row(
            button("Play this", play, class_="primary"),
            hint("As a line, under its own rule") if names_a_rule else None,
            kind="to-play",
        ),
        tag("div", home.odds(session, roll)),
        _odds_of_parts(roll, _names(session, roll))
        if roll.parts()
        else results(roll, session.play.chart, looking.total),
    )


def _is_set_up(session: Session, roll: Roll) -> str | None:
    """Return the game whose screen holds just this roll."""
    games = (session.play.game, page_of(roll).name)
    return next((game for game in games if would_roll(session, game) == roll), None)


def _names(session: Session, roll: Roll) -> tuple[str, ...]:
    for game in (session.play.game, page_of(roll).name):
        shown = would_roll(session, game)
        if not isinstance(shown, str) and without_house_rules(shown) == without_house_rules(roll):
            return tuple(member.who for member in GAME_PAGES[game].attempt(session).context.group)
    return ()


def play(session: Session, _: str) -> None:
    if roll := _viewed_roll(session)[1]:
        if game := _is_set_up(session, roll):
            session.go(game)
        else:
            # Set up as a change to a hidden roll, it would give that roll away.
            load_roll(session, roll, "push", from_odds=not _is_hidden(session, page_of(roll).name))


@memoize_last
def _odds_of_parts(roll: Roll, names: tuple[str, ...]) -> Html:
    parts = roll.parts()
    named = list(
        zip(names or [label(without_house_rules(part)) for part in parts], parts, strict=True)
    )
    rows = [(name, [chance]) for name, part in named if (chance := part.chance()) is not None]
    others = list(dict.fromkeys(part for part in parts if part.chance() is None))
    about = "Each one's chance of success"
    return joined(
        (
            tag("h2", about),
            bar_chart(about, rows, whole=True),
            chances_table(("Who", "Success"), rows),
        )
        if rows
        else None,
        [(tag("h2", label(part)), chart(part, "exactly")) for part in others[:_MOST_CHARTS]],
        hint("Type any of the others alone to see its odds.") if others[_MOST_CHARTS:] else None,
    )


@memoize_last
def title(roll: Roll) -> Html:
    chances, success = "" if roll.parts() else chances_of(roll), roll.chance()
    success, headline = chance_that_all_succeed(roll) if success is None else success, None
    if success is not None:
        of_what = "that all succeed" if roll.parts() else "of success"
        headline = joined(percent(success), tag("small", f" chance {of_what}"))
    elif not isinstance(chances, str) and chances.mean is not None:
        headline = joined(decimal(chances.mean), tag("small", " on average"))
    about = describe(roll)
    fraction = success is not None and short_fraction(success)
    return joined(
        headline and tag("p.headline", headline),
        hint(about[0].upper(), about[1:], ".", f" Exactly {fraction}." if fraction else None),
    )
