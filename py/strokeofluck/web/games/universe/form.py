"""Draws the Universe screen: Luck's clocks, the hope, the kind of roll, tables and options."""

from collections.abc import Mapping
from functools import lru_cache

from ....campaign.characters.character import Character
from ....campaign.characters.luck import last_clock_change, luck_wait, serendipity_left
from ....campaign.limits import RefusedError
from ....campaign.lists import names_in
from ....campaign.tables.table import Table
from ....dice import RollError, replace
from ....games.universe import UniverseRules
from ....games.universe.rolls import Destiny, UniverseRoll
from ....history.replay import LoggedRoll
from ....words.finding import FEW_ENOUGH_TO_SEE, found_by
from ....words.numbers import signed
from ...core import (
    PAGE_LENGTH,
    Action,
    Attempt,
    Attribute,
    Content,
    Html,
    Session,
    Sheet,
    joined,
    memoize_last,
    tag,
    user_text,
)
from ...ui.controls import checkbox, finder_box, segments, switch, text_box
from ...ui.layout import close_sheet, finder_hint, more_button, sheet_frame
from ...ui.short_name import short_name
from ...ui.widgets import button, choices, dotted_list, group, stacked, submit_button
from .luck import takes_serendipity, use_serendipity
from .modifiers import carried_answer, carried_reminder
from .setup import (
    Ask,
    UniverseSetup,
    bonuses_for,
    change_bonus,
    current_ask,
    current_attempt,
    plain_attempt,
    still_stands,
    time_to_declare,
)

ASK_NAMES = {"reaction": "Reaction", "luck": "Luck roll", "destiny": "Destiny"}
_ABOUT = {
    "reaction": "3d6, and higher is better",
    "luck": "3d6, and 10 or less is as hoped",
    "destiny": "One d6, and 1 to 3 is as hoped",
}
_ON_KEYS = 3


def form(session: Session) -> Html:
    setup, campaign = session.setup_of(UniverseSetup), session.campaign
    is_declared = still_stands(session, setup.luck_declared)
    clocks = luck_clocks(session.present, last_clock_change(campaign.in_play, session.now))
    can_spend = any(map(serendipity_left, session.present))
    tables = _table_keys(campaign.tables, setup.table) if campaign.tables else None
    ask, answer = current_ask(session), carried_answer(session)
    return _form(setup.question, ask, is_declared, answer, clocks, can_spend, tables)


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
    label = "What are you hoping for?"
    about = {"aria_label": label, "placeholder": "Hoping for?" if answer else label}
    box = text_box("universe.question", hope, id="question", enterkeyhint="go", **about)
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
    about = tag("p.facts", tag("mark", "Luck, this roll only") if with_luck else _ABOUT[ask])
    spend = (can_spend or ask == "luck") and button("Serendipity", use_serendipity)
    return joined(about, spend, more_button("Luck and options", OptionsSheet))


def likelihood_buttons(session: Session) -> Html:
    """Draw − and +. They make a hope unlikely or likely, and otherwise change a table's total."""
    try:
        roll = plain_attempt(session).roll
    except (RollError, RefusedError):  # edited outside the app; rolling it says what is wrong
        roll = Destiny()
    return _flanks(isinstance(roll, UniverseRoll), len(bonuses_for(roll)) > 1)


@lru_cache(maxsize=4)
def _flanks(is_a_hope: bool, can_change: bool) -> Html:
    buttons = []
    for sign, word, by, key in (("−", "unlikely", -1, "-"), ("+", "likely", 1, "Plus")):
        name = word.capitalize() if is_a_hope else f"{sign}1 to the total"
        more: dict[str, Attribute] = {"aria_label": name, "aria_keyshortcuts": key}
        more |= {"class_": "flank", "disabled": not can_change, "data_repeats": True}
        buttons.append(button(stacked(sign, is_a_hope and word), change_bonus, by, **more))
    return joined(buttons)


@memoize_last
def _table_keys(tables: tuple[Table, ...], last_rolled: str) -> Html:
    chosen = next((each for each in tables if each.id == last_rolled), tables[0])
    shown = tables[:_ON_KEYS] if chosen in tables[:_ON_KEYS] else (*tables[: _ON_KEYS - 1], chosen)
    keys = []
    for each in shown:
        label = stacked(short_name(each.name, names_in(shown)), each.line)
        current = "true" if each is chosen else None
        keys.append(button(label, roll_table, each.id, aria_current=current, data_repeats=True))
    others = more_button("Tables", FindTableSheet)
    return joined(group("div.pools", "Tables", keys, data_keys=True), others)


def roll_table(session: Session, id: str) -> Attempt | None:
    table = session.campaign.table(id)
    return current_attempt(session, table) if table else None


class FindTableSheet(Sheet):
    for_real_dice: bool = False
    letters: str = ""

    def _found(self, session: Session) -> list[Table]:
        """For real dice, the table that was rolled last comes first."""
        tables, last = session.campaign.tables, session.setup_of(UniverseSetup).table
        found = [tables[at] for at in found_by(self.letters, names_in(tables))]
        is_plain = self.for_real_dice and not self.letters.strip()
        return sorted(found, key=lambda each: is_plain and each.id != last)

    def view(self, session: Session) -> Html:
        found = self._found(session)
        box = finder_box("sheet.letters", self.letters, "a table")
        shown = found[:PAGE_LENGTH]
        keys = [button(stacked(user_text(x.name), x.line), self.roll, x.id) for x in shown]
        title = "Real dice for" if self.for_real_dice else "Roll on a table"
        listed = keys and choices(keys), finder_hint("table", len(found), len(keys))
        options = not self.for_real_dice and button("Luck and options", OptionsSheet)
        has_many = len(session.campaign.tables) > FEW_ENOUGH_TO_SEE
        return sheet_frame(title, has_many and box, listed, buttons=options, action=self.roll)

    def roll(self, session: Session, id: str) -> Attempt | None:
        """Enter takes the first that was found."""
        first = next((each.id for each in self._found(session) if self.letters.strip()), "")
        attempt = roll_table(session, id or first)
        return replace(attempt, entered=self.for_real_dice) if attempt else None


def luck_switch(is_on: bool, declare: Action, arg: str = "") -> Html:
    label = stacked("Declare Luck first", "Roll three times, and the best counts.")
    return switch(label, is_on, declare, "" if is_on else arg or "on")


def for_this_roll(added: int, *, with_luck: bool) -> str:
    return " and ".join(filter(None, (signed(added) if added else "", "Luck" * with_luck)))


class OptionsSheet(Sheet):
    def view(self, session: Session) -> Html:
        is_declared = still_stands(session, session.setup_of(UniverseSetup).luck_declared)
        rules = session.rules(UniverseRules)
        switches = luck_switch(is_declared, declare_luck), extremes_switch(rules)
        spend = takes_serendipity(session) and button("Serendipity", use_serendipity)
        buttons = spend, submit_button("Done")
        return sheet_frame("Luck and options", switches, buttons=buttons, action=close_sheet)


def extremes_switch(rules: UniverseRules) -> Html:
    label = stacked("Extremes", "On a luck roll, a 3 gives +10 and an 18 gives −10.")
    return checkbox("settings.extremes", label, rules.extremes)


def declare_luck(session: Session, wanted: str) -> None:
    declared = time_to_declare(session) if wanted else 0
    session.edit_setup(UniverseSetup, luck_declared=declared)


@memoize_last
def luck_clocks(characters: tuple[Character, ...], now: int) -> Content:
    def line(gift: str, states: Mapping[Character, str]) -> Content:
        each = [tag("span", user_text(x.name), " ", tag("b", state)) for x, state in states.items()]
        return tag("li", f"{gift}: ", dotted_list(each)) if each else None

    waits = {one: luck_wait(one, now) for one in characters if one.luck}
    clocks = {one: f"{wait} min" if wait else "ready" for one, wait in waits.items()}
    uses = {one: str(serendipity_left(one)) for one in characters if one.serendipity}
    lines = joined(line("Luck", clocks), line("Serendipity", uses))
    return tag("ul.clocks", lines, aria_label="Luck clocks") if lines else None
