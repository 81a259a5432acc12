"""Works out what saving some pasted tables would do to those of the campaign."""

from collections.abc import Collection, Iterable, Sequence
from typing import cast

from ...campaign.bringing_in import Brought, Incoming, bring_in
from ...campaign.campaign import Campaign
from ...campaign.limits import RefusedError
from ...campaign.names import called_as
from ...campaign.records import Reference
from ...campaign.references import finder
from ...campaign.tables.table import Table
from ...dice.frozen import Frozen, replace
from ...exchange.prep import Prep
from ...exchange.tables import ReadTable


class Planned(Frozen):
    table: Table
    remarks: tuple[str, ...]
    namesake: Table | None = None
    """The campaign has this table of the name that was read."""

    @property
    def is_saved_already(self) -> bool:
        return self.table == self.namesake


def plan_tables(
    preps: Iterable[Prep], campaign: Campaign, switched: Collection[str], edited: Table | None
) -> tuple[list[Planned], Brought]:
    """A table replaces a saved one of its name that shares a row, or in a campaign's text any.

    `switched` has the ids for which the user chose the other way.
    """
    find, plan, incoming = finder(campaign.tables), list[Planned](), list[Incoming]()
    asked_about = {edited.id} if edited else set()
    for source, prep in enumerate(preps):
        found = prep.tables
        being_edited = _the_one_edited(found, edited) if edited and not source else None
        for each in found:
            table = each.table
            old = cast(
                "Table | None", find(Reference(Table, table.name)) if each.is_named else None
            )
            if edited and each is being_edited:
                if old and old.id != edited.id and table.name != edited.name:
                    raise RefusedError(f"Another table is named {old.name}.")
                old = edited
            elif old and old.id in asked_about:
                old = None
            came = Incoming(table, "beside", source=source)
            is_the_same = old and (prep.has_headings or _share_a_row(table, old))
            if old and (each is being_edited or is_the_same != (old.id in switched)):
                came = Incoming(replace(table, id=old.id), "in place", source=source)
            asked_about |= {old.id} if old else set()
            incoming.append(came)
            plan.append(Planned(table, each.remarks, old))
    brought = bring_in(campaign, incoming)
    landed = zip(plan, brought.landed, strict=True)
    return [replace(each, table=its.record) for each, its in landed], brought


def _share_a_row(one: Table, other: Table) -> bool:
    return not {row.text for row in one.rows}.isdisjoint(row.text for row in other.rows)


def _the_one_edited(found: Sequence[ReadTable], edited: Table) -> ReadTable | None:
    same = (each for each in found if called_as(each.table.name) == called_as(edited.name))
    return next(same, found[0] if found else None)
