"""Draws the Universe screen: the hope, the kind of roll, and that kind's own row."""

from functools import lru_cache

from ....campaign.characters.luck import last_clock_change, serendipity_left
from ....campaign.limits import RefusedError
from ....dice.errors import RollError
from ....games.universe.rolls import Destiny, UniverseRoll
from ....history.replay import LoggedRoll
from ...core.markup import Content, Html, joined, memoize_last, tag
from ...core.session import Session
from ...ui.controls import segments, text_box
from ...ui.strips import more_button
from ...ui.widgets import button, stacked
from .carried_modifier import carried_answer, carried_reminder
from .luck import use_serendipity
from .luck_clocks import luck_clocks
from .options_sheet import OptionsSheet
from .setup import (
    Ask,
    UniverseSetup,
    bonuses_for,
    change_bonus,
    current_ask,
    plain_attempt,
    still_stands,
)
from .table_keys import table_keys

ASK_NAMES = {"reaction": "Reaction", "luck": "Luck roll", "destiny": "Destiny"}
_ABOUT = {
    "reaction": "3d6, and higher is better",
    "luck": "3d6, and 10 or less is as hoped",
    "destiny": "One d6, and 1 to 3 is as hoped",
}


def form(session: Session) -> Html:
    setup, campaign = session.setup_of(UniverseSetup), session.campaign
    return _form(
        setup.question,
        current_ask(session),
        still_stands(session, setup.luck_declared),
        carried_answer(session),
        luck_clocks(session.present, last_clock_change(campaign.in_play, session.now)),
        any(map(serendipity_left, session.present)),
        table_keys(campaign, setup.table) if campaign.tables else None,
    )


@memoize_last
def _form(
    hope: str,
    ask: Ask,
    with_luck: bool,
    answer: LoggedRoll | None,
    clocks: Content,
    can_spend: bool,
    tables: Html | None,
) -> Html:
    box = text_box(
        "universe.question",
        hope,
        id="question",
        aria_label="What are you hoping for?",
        placeholder="Hoping for?" if answer else "What are you hoping for?",
        enterkeyhint="go",
    )
    rows = {kind: _row(kind, with_luck=with_luck, can_spend=can_spend) for kind in ASK_NAMES}
    rows |= {"tables": tables} if tables else {}
    return joined(
        tag("div", clocks),
        tag("div.asking", box, carried_reminder(answer) if answer else None),
        segments("universe.ask", "Kind", ASK_NAMES | ({"tables": "Tables"} if tables else {}), ask),
        [tag("div.placed", row, data_when=f"universe.ask={kind}") for kind, row in rows.items()],
    )


def _row(ask: str, *, with_luck: bool, can_spend: bool) -> Html:
    if ask == "destiny":
        return tag("p.facts", _ABOUT[ask])
    return joined(
        tag("p.facts", tag("mark", "Luck, this roll only") if with_luck else _ABOUT[ask]),
        button("Serendipity", use_serendipity) if can_spend or ask == "luck" else None,
        more_button("Luck and options", OptionsSheet),
    )


def likelihood_buttons(session: Session) -> Html:
    """Draw − and +. They make a hope unlikely or likely, and otherwise change a table's total."""
    try:
        roll = plain_attempt(session).roll
    except (RollError, RefusedError):  # edited outside the app; rolling it says what is wrong
        roll = Destiny()
    return _flanks(isinstance(roll, UniverseRoll), len(bonuses_for(roll)) > 1)


@lru_cache(maxsize=4)
def _flanks(is_a_hope: bool, can_change: bool) -> Html:
    return joined(
        button(
            stacked(sign, word if is_a_hope else None),
            change_bonus,
            by,
            class_="flank",
            aria_label=word.capitalize() if is_a_hope else f"{sign}1 to the total",
            aria_keyshortcuts=key,
            disabled=not can_change,
            data_repeats=True,
        )
        for sign, word, by, key in (("−", "unlikely", -1, "-"), ("+", "likely", 1, "Plus"))
    )
