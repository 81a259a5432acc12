"""Rolls a campaign's tables from the Universe screen: three on keys, and any by a few letters."""

from ....campaign.campaign import Campaign
from ....campaign.shelf import names_in
from ....campaign.tables.table import Table
from ....dice.frozen import replace
from ....words.finding import FEW_ENOUGH_TO_SEE, found_by
from ...core.attempt import Attempt
from ...core.markup import Html, joined, memoize_last, user_text
from ...core.session import PAGE_LENGTH, Session, Sheet
from ...ui.controls import finder_box
from ...ui.sheet_frame import sheet_frame
from ...ui.short_name import short_name
from ...ui.strips import more_button
from ...ui.widgets import button, choices, group, hint, stacked
from .options_sheet import OptionsSheet
from .setup import UniverseSetup, current_attempt

_ON_KEYS = 3


def table_keys(campaign: Campaign, last_rolled: str) -> Html:
    return _keys(campaign.tables, last_rolled)


@memoize_last
def _keys(tables: tuple[Table, ...], last_rolled: str) -> Html:
    chosen = next((each for each in tables if each.id == last_rolled), tables[0])
    shown = tables[:_ON_KEYS] if chosen in tables[:_ON_KEYS] else (*tables[: _ON_KEYS - 1], chosen)
    keys = [
        button(
            stacked(short_name(each.name, among=[other.name for other in shown]), each.line),
            roll_table,
            each.id,
            aria_current="true" if each is chosen else None,
            data_repeats=True,
        )
        for each in shown
    ]
    return joined(
        group("div.pools", "Tables", keys, data_keys=True), more_button("Tables", FindTableSheet)
    )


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
        keys = [
            button(stacked(user_text(each.name), each.line), self.roll, each.id)
            for each in found[:PAGE_LENGTH]
        ]
        rest = len(found) - len(keys)
        return sheet_frame(
            "Real dice for" if self.for_real_dice else "Roll on a table",
            box if len(session.campaign.tables) > FEW_ENOUGH_TO_SEE else None,
            choices(keys) if keys else hint("No table has that in its name."),
            hint(f"And {rest:,} more. Type a few letters of a name.") if rest else None,
            buttons=None if self.for_real_dice else button("Luck and options", OptionsSheet),
            action=self.roll,
        )

    def roll(self, session: Session, id: str) -> Attempt | None:
        """Enter takes the first that was found."""
        first = next((each.id for each in self._found(session) if self.letters.strip()), "")
        attempt = roll_table(session, id or first)
        return replace(attempt, entered=self.for_real_dice) if attempt else None
