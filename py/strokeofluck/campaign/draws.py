"""Rolls on a table, and then for the dice and the tables that its row names."""

import re

from ..dice import Faces, Frozen, Roll
from .campaign import Campaign
from .encounters.counts import DICE, RANGE
from .encounters.encounter import Offer
from .fights_named import mentions_in, offers_in
from .limits import RefusedError, check_count
from .tables.table import CALL, Table, TableRow, single_roll, table_named

DEEPEST = 10
MOST_ROLLS = 100
_CALL_OR_DICE = re.compile(rf"{CALL}|(?<![\w/])(?:({DICE})(?![^\W_x]|\d)|({RANGE}))", re.I)


class Drawn(Frozen):
    text: str
    beside: str = ""
    """This says what each roll within the row came to: "Weather: 1d6 = 2, 2d4 = 5"."""
    totals: tuple[int, ...] = ()
    """These are the totals of the bare dice, which stay in the text."""
    offers: tuple[Offer, ...] = ()


def draw(table: Table, total: int, campaign: Campaign, faces: Faces) -> Drawn:
    """Take the row for this total, and roll for what it holds, from left to right."""
    drawing = _Drawing(campaign, faces)
    text, with_totals = drawing.row(table, total, ())
    offers = offers_in(with_totals, campaign) if campaign.bestiary or campaign.encounters else ()
    return Drawn(text, ", ".join(drawing.beside), tuple(drawing.totals), offers)


def could_give(row: TableRow, text: str) -> bool:
    """Say whether the text has all the row's own words, which an edit may have changed."""
    return all(words in text for words in re.split(CALL, row.text)[::2])


class _Drawing:
    def __init__(self, campaign: Campaign, faces: Faces) -> None:
        self._campaign, self._faces = campaign, faces
        self._rolls = 1
        self.beside: list[str] = []
        self.totals: list[int] = []

    def row(self, table: Table, total: int, callers: tuple[str, ...]) -> tuple[str, str]:
        """Return its text as it is shown, and again with a total in the place of any bare dice."""
        if not (row := table.row_for(total)):
            return f"{table.name} has no row for {total}", ""
        has_a_range = self._campaign.bestiary and re.search(RANGE, row.text)
        mentions = mentions_in(row.text, self._campaign) if has_a_range else ()
        counts = {each.count_at: each.count for each in mentions}
        shown, with_totals, done = "", "", 0
        for found in _CALL_OR_DICE.finditer(row.text):
            before, done = row.text[done : found.start()], found.end()
            if found[1]:
                own = self._called(found[1], (*callers, table.name))
            else:
                dice = found[2].replace(",", "") if found[2] else counts.get(found.start(), "")
                own = found[0], self._bare(found[0], dice)
            shown, with_totals = shown + before + own[0], with_totals + before + own[1]
        return shown + row.text[done:], with_totals + row.text[done:]

    def _bare(self, text: str, dice: str) -> str:
        if not (roll := "d" in dice.lower() and single_roll(dice)):
            return text
        self.totals.append(total := self._total(roll, text))
        return str(max(total, 1))

    def _called(self, name: str, path: tuple[str, ...]) -> tuple[str, str]:
        if table := table_named(name, self._campaign.tables):
            if len(path) >= DEEPEST:
                raise RefusedError(_too_deep((*path, table.name)))
            return self.row(table, self._total(table.roll, f"{table.name}: {table.line}"), path)
        if not (roll := single_roll(name)):
            raise RefusedError(f"{path[-1]} calls “{name}”, and no table has that name.")
        total = self._total(roll, name)
        return str(total), str(max(total, 1))

    def _total(self, roll: Roll, what: str) -> int:
        self._rolls += 1
        check_count(self._rolls, MOST_ROLLS, "rolls in one draw")
        total = roll.roll(self._faces).value
        self.beside.append(f"{what} = {total}")
        return total


def _too_deep(path: tuple[str, ...]) -> str:
    again = next((name for name in path if path.count(name) > 1), None)
    if again is None:
        return f"{path[0]} calls more than {DEEPEST} tables, one within another."
    start = path.index(again)
    loop = " calls ".join(path[start : path.index(again, start + 1) + 1])
    return f"{loop}, and that had not ended after {DEEPEST} tables."
