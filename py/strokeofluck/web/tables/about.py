"""Draws a table's rows with their chances, and says what is wrong with it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ...campaign.records import Find
from ...campaign.tables.odds import problems, row_chances
from ...campaign.tables.table import Table
from ...dice import replace
from ...exchange.tables.written import key_text, write_table
from ...words.numbers import percent, plural
from ..core import Content, Html, joined, tag, user_text
from ..saved.about import About
from ..ui.widgets import dotted_list, hint, stacked

EXAMPLE = "Weather\n1-3 Clear\n4-5 Rain for {1d4} hours\n6 Fog"
_MOST_SAID = 12
_LONGEST_FRACTION = 10_000


@lru_cache(maxsize=8)
def rows_with_chances(table: Table) -> Html:
    def chance_cell(chance: Fraction) -> Html:
        is_short = 1 < chance.denominator <= _LONGEST_FRACTION
        return tag("td", stacked(percent(chance), str(chance) if is_short else None))

    chances = row_chances(table)
    rows = []
    for place, row in enumerate(table.rows):
        cells = tag("th", key_text(row, table.line), scope="row"), tag("td", user_text(row.text))
        rows.append(tag("tr", cells, chance_cell(chances[place]) if chances else None))
    drawn = tag("table.rows", tag("tbody", rows), aria_label=f"Rows of {table.name}")
    return joined(drawn, None if chances else hint("The odds of these dice are out of reach."))


def table_summary(table: Table) -> Html:
    return dotted_list([table.line, plural(table.row_lines.count("\n"), "row")])


def faults_of(table: Table, find: Find) -> list[str]:
    missing = (f"It calls “{x}”, and no table has that name." for x in table.missing_calls(find))
    return [*problems(table), *missing]


def table_details(table: Table, faults: Sequence[str] = ()) -> Html:
    said = hint(table_summary(table)), sentences(faults, "refused")
    return tag("div.table", said, rows_with_chances(table))


def sentences(said: Sequence[str], kind: str) -> Content:
    more = [f"And {len(said) - _MOST_SAID:,} more."] if said[_MOST_SAID:] else []
    return [tag("p", user_text(each), class_=kind) for each in (*said[:_MOST_SAID], *more)]


ABOUT = About(table_summary, table_details, write_table, lambda old, new: replace(new, id=old.id))
