"""Draws the Odds screen, whose pickers start from the roll that is set up."""

from fractions import Fraction
from functools import lru_cache

from ...dice import Chances, Roll, RollError, chance_that_all_succeed, replace
from ...games import describe, label
from ...games.house_rules import following_house_rules, with_house_rules, without_house_rules
from ...games.lines import parse_or_none
from ...words.chart import VIEWS, bars, chances_of_total, median
from ...words.numbers import decimal, number, percent
from ..core import Content, Html, Session, joined, memoize_last, tag
from ..games import GAME_PAGES, page_of
from ..games.odds_pickers import TOTALS, OddsView, show_line, view_of
from ..rolling.attempts import seen_set_up, would_attempt, would_roll
from ..rolling.load_roll import load_roll
from ..rolling.saved_play import blank_attempt
from ..ui.charts import bar_chart, chances_table
from ..ui.controls import line_box, number_box, segments
from ..ui.line_preview import line_preview
from ..ui.widgets import button, control_row, data_table, empty_message, hint, stepper

_MOST_CHARTS = 4
_HIDDEN = "The roll that is set up holds a foe’s hidden numbers. These are another roll’s odds."
_LONGEST_FRACTION = 24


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
    roll = parse_or_none(looking.line)
    return looking, roll and with_house_rules(roll, session.campaign.settings)


def view(session: Session) -> Content:
    looking, roll = _viewed_roll(session)
    home = page_of(roll) if roll else None
    line = line_box("view.line", looking.line, aria_label="Roll to look at", id="odds-line")
    top = _is_hidden(session, session.play.game) and hint(_HIDDEN), control_row(line, kind="entry")
    if not (roll and home):
        return tag("div.pickers", top), tag("div.reading", line_preview(looking.line, show_line))
    rules = session.campaign.settings
    names_a_rule = following_house_rules(roll, rules) != without_house_rules(roll)
    top_part = tag("div.pickers", top, home.pickers(roll)), tag("div", title(roll), id="odds-title")
    remark = names_a_rule and hint("As a line, under its own rule")
    playing = control_row(button("Play this", play, class_="primary"), remark, kind="to-play")
    above = top_part, playing, tag("div", home.odds(session, roll))
    if roll.parts():
        return above, _odds_of_parts(roll, _names(session, roll))
    return above, results(roll, session.play.chart, looking.total)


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
    named = zip(names or [label(without_house_rules(part)) for part in parts], parts, strict=True)
    rows = [(name, [chance]) for name, part in named if (chance := part.chance()) is not None]
    others = list(dict.fromkeys(part for part in parts if part.chance() is None))
    about = "Each one's chance of success"
    table = chances_table(("Who", "Success"), rows)
    successes = (tag("h2", about), bar_chart(about, rows, whole=True), table) if rows else None
    charts = [(tag("h2", label(part)), chart(part, "exactly")) for part in others[:_MOST_CHARTS]]
    rest = len(others) > _MOST_CHARTS and hint("Type any of the others alone to see its odds.")
    return joined(successes, charts, rest)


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
    said = hint(about[0].upper(), about[1:], ".", fraction and f" Exactly {fraction}.")
    return joined(headline and tag("p.headline", headline), said)


@lru_cache(maxsize=1)
def chances_of(roll: Roll) -> Chances | str:
    """Keep the last roll's odds, so that changing the view does not work them out again."""
    try:
        return roll.odds()
    except RollError as refusal:
        return str(refusal)


def short_fraction(chance: Fraction) -> str:
    is_short = chance.denominator < 10**_LONGEST_FRACTION and len(str(chance)) <= _LONGEST_FRACTION
    return str(chance) if is_short else ""


def results(roll: Roll, view: str, total: int | None) -> Content:
    if isinstance(chances := chances_of(roll), str):
        return empty_message(chances)
    one_total = tag("div", _one_total(chances, total), id="odds-total")
    views = segments("play.chart", "Chart", VIEWS, view)
    drawn = tag("div", chart(roll, view), id="odds-chart")
    return tag("h2", chances.title), one_total, views, drawn


def _one_total(chances: Chances, wanted: int | None) -> Content:
    total = min(max(median(chances), TOTALS[0]), TOTALS[-1]) if wanted is None else wanted
    shown = number(total)
    labels = (f"Exactly {shown}", f"{shown} or more", f"{shown} or less")
    found, are_exact = chances_of_total(chances, total)
    rows = [
        (label, percent(chance, 2), short_fraction(chance).replace("/", "/\u200b"))
        if are_exact
        else (label, _tail_percent(chance), "")
        for label, chance in zip(labels, found, strict=True)
    ]
    box = number_box("view.total", total, TOTALS, aria_label="Total")
    steps = stepper("total", box, move_total, f"{total} ")
    picker = tag("div.inline", tag("span", "Any total"), steps)
    return picker, data_table(("Total", "Chance", "Fraction"), rows)


def _tail_percent(chance: Fraction) -> str:
    hair = Fraction(1, 10**12)
    return percent(min(max(chance, hair), 1 - hair), 2)


def move_total(session: Session, total_and_step: str) -> None:
    total = sum(map(int, total_and_step.split()))
    if isinstance(looking := session.views.get("odds"), OddsView) and total in TOTALS:
        session.views["odds"] = replace(looking, total=total)


@memoize_last
def chart(roll: Roll, view: str) -> Html:
    if isinstance(chances := chances_of(roll), str):
        return empty_message(chances)
    rows = [(bar.label_in(view), [getattr(bar, view)]) for bar in bars(chances)]
    about = f"{chances.title}: {VIEWS[view].lower()}"
    return joined(bar_chart(about, rows), chances_table(("Result", "Chance"), rows))
