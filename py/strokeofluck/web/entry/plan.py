"""Reads the box and the files, and plans all that Save will do, a slice at a time."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from ...campaign.bringing_in import Brought, Incoming, bring_in
from ...campaign.campaign import Campaign, version_in
from ...campaign.characters.character import MOST_CHARACTERS
from ...campaign.device import Device
from ...campaign.edits import in_campaign
from ...campaign.encounters.encounter import Encounter
from ...campaign.fights_named import monster_names
from ...campaign.limits import RefusedError, check_count
from ...campaign.names import called_as, free_name
from ...campaign.records import SavedThing
from ...campaign.tables.table import Table
from ...dice import Frozen, Source, replace
from ...exchange.characters.entering import Answers
from ...exchange.encounters import ReadEncounter, encounters_in_steps
from ...exchange.prep import Prep, prep_in_steps
from ...exchange.tables import ReadTable
from ..characters.editor.rows import suggested_rows
from ..core.background import BackgroundJob
from ..ui.opened_files import OpenedFile
from .character_plan import CharacterPlan, Choices, PlannedSave


class Reading:
    def __init__(
        self,
        sources: tuple[str, tuple[OpenedFile, ...]],
        home: str,
        answers: tuple[tuple[str, str], ...],
        campaign: Campaign,
        edited: Table | None,
    ) -> None:
        text, files = sources
        self.home, self.edited = home, edited
        self.preps: list[Prep] = []
        self.refusal = ""
        self.refused_files = {place: each.refusal for place, each in enumerate(files)}
        """This has the cause for each file, by its place, and "" for one that was read."""
        self.steps = self._steps(text, files, dict(answers), campaign)

    def _steps(
        self, text: str, files: tuple[OpenedFile, ...], answers: Answers, campaign: Campaign
    ) -> Iterator[None]:
        # A name that the campaign already uses is likeliest the same kind of thing.
        rows = sorted(suggested_rows(campaign), key=lambda each: each[0].is_damage)
        usual = {f"kind {row.name.casefold()}": row.kind for row, _ in reversed(rows)}
        box = f"{self.edited.name}.txt" if self.edited and text.strip() else None
        whole = ((place, x.text, x.name) for place, x in enumerate(files) if not x.refusal)
        for place, own, name in ((-1, text, box), *whole):
            try:
                yield from prep_in_steps(own, self.home, {**usual, **answers}, prep := Prep(), name)
                self.preps.append(prep)
            except RefusedError as refusal:
                self.refused_files[place] = str(refusal)
            yield
        self.refusal = self.refused_files.pop(-1, "")


class Plan:
    def __init__(
        self, reading: Reading, choices: Choices, device: Device, campaign: Campaign, source: Source
    ) -> None:
        self.reading, self.choices = reading, choices
        self.people: list[PlannedSave] = []
        self.encounters: list[ReadEncounter] = []
        self.tables: list[Planned] = []
        self.brought = Brought(campaign, campaign, ())
        self.changed: list[SavedThing] = []
        """These are new, or differ from what is saved."""
        self.refusal = ""
        self.job = BackgroundJob(self._steps(device, source))

    def of(self, key: str) -> PlannedSave | None:
        self.job.finish()
        return next((each for each in self.people if each.key == key), None)

    def _steps(self, device: Device, source: Source) -> Iterator[None]:
        yield from islice(self.reading.steps, None)  # or they would be closed with this plan
        before, self.refusal = self.brought.before, self.reading.refusal
        try:
            if not self.refusal:
                yield from self._plan_people(source)
                yield from self._plan_encounters()
                self._plan_tables()
                in_campaign(before.id, self.brought.edit)(device)  # checks the limits
                new = (each.record for each in self.brought.landed)
                self.changed = [each for each in new if each != version_in(before, each)]
        except RefusedError as refusal:
            self.refusal = str(refusal)

    def _add(self, more: Brought) -> None:
        landed = *self.brought.landed, *more.landed
        self.brought = Brought(self.brought.before, more.after, landed)

    def _plan_people(self, source: Source) -> Iterator[None]:
        plan = CharacterPlan(self.choices, self.brought.after, source)
        self.people = plan.planned
        for each in (one for prep in self.reading.preps for one in prep.people):
            check_count(each.typed.copies or 0, MOST_CHARACTERS, "characters")
            plan.add(each)
            yield
        latest = {new.id: new for each in self.people for new, _ in each.saves}
        self._add(bring_in(self.brought.after, [Incoming(x, "in place") for x in latest.values()]))

    def _plan_encounters(self) -> Iterator[None]:
        """One takes the place of the saved one of its name, and stays played if that was."""
        campaign, found = self.brought.after, list[ReadEncounter]()
        for text in filter(None, (each.encounters for each in self.reading.preps)):
            yield from encounters_in_steps(text, monster_names(campaign), found)
        saved = {called_as(each.name): each for each in campaign.encounters}

        typed = list[str]()

        def incoming(new: Encounter) -> Incoming:
            typed.append((new := replace(new, name=free_name(new.name, typed))).name)
            if not (old := saved.pop(called_as(new.name), None)):
                return Incoming(new, "beside")
            return Incoming(replace(old, groups=new.groups, note=new.note or old.note), "in place")

        self._add(brought := bring_in(campaign, [incoming(each.encounter) for each in found]))
        landed = zip(found, brought.landed, strict=True)
        self.encounters = [replace(each, encounter=its.record) for each, its in landed]

    def _plan_tables(self) -> None:
        taps = [id for id, _ in self.choices.switched]
        switched = {id for id in taps if taps.count(id) % 2}
        preps, edited = self.reading.preps, self.reading.edited
        self.tables, brought = plan_tables(preps, self.brought.after, switched, edited)
        self._add(brought)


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
    plan, incoming = list[Planned](), list[Incoming]()
    saved = {called_as(each.name): each for each in reversed(campaign.tables)}
    asked_about = {edited.id} if edited else set()
    for source, prep in enumerate(preps):
        found = prep.tables
        being_edited = _the_one_edited(found, edited) if edited and not source else None
        for each in found:
            table = each.table
            old = saved.get(called_as(table.name)) if each.is_named else None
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
