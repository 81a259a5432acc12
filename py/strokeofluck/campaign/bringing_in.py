"""Brings saved things into a campaign, so that each reference reaches what it did before.

A merge, a paste, a link, Copy to, Duplicate, a restore and a campaign's copy all come here.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from ..dice import Frozen, replace
from .campaign import Campaign, after_renaming, kind_of, saved_things, without_saved_things
from .limits import LONGEST_NAME, new_id
from .names import free_name
from .records import Find, Reference, SavedThing
from .references import finder, twins, version_id
from .three_way_merge import three_way_merge


class Incoming(Frozen):
    record: SavedThing
    way: Literal["unless here", "beside", "in place"] = "unless here"
    """One that goes in place takes over from the one of its id, if there is one."""
    at: int | None = None
    source: int = 0
    """A name is looked for first among those that came from the same source, such as one file."""


class Landed(Frozen):
    came: SavedThing
    record: SavedThing
    """This is what it is in the campaign, which may be a twin that was there already."""
    is_new: bool
    clash: SavedThing | None = None
    """The campaign had this other one of its id or name, so it stands beside under another."""


class Brought(Frozen):
    before: Campaign
    after: Campaign
    landed: tuple[Landed, ...]

    @property
    def replaced(self) -> list[tuple[SavedThing, SavedThing]]:
        """Pair each that has been taken over from with what is now in its place."""
        new = [each.record for each in self.landed if each.is_new]
        kinds = dict.fromkeys(map(kind_of, new))
        had = {each.keys[1]: each for kind in kinds for each in kind.get(self.before)}
        return [(had[each.keys[1]], each) for each in new if each.keys[1] in had]

    def edit(self, now: Campaign) -> Campaign:
        return three_way_merge(now, self.before, self.after)


def bring_in(
    campaign: Campaign,
    incoming: Sequence[Incoming],
    copy: Callable[[SavedThing], SavedThing] = lambda record: record,
    ending: str = "",
) -> Brought:
    """What is saved is a `copy` of each. One whose name is taken gets the `ending`, or a number."""
    kinds = dict.fromkeys(kind_of(each.record) for each in incoming)
    ours = [record for kind in kinds for record in kind.get(campaign)]
    find_any = finder([each.record for each in incoming])
    sources = {each.record.keys[1]: each.source for each in incoming}
    by_source = groupby(incoming, attrgetter("source"))
    finders = {source: finder([each.record for each in its]) for source, its in by_source}

    def follow(record: SavedThing) -> Find:
        return lambda to: finders[sources[record.keys[1]]](to) or find_any(to)

    optional = [each.record for each in incoming if each.way == "unless here"]
    already = twins(optional, ours, follow) if optional else {}
    landed = _placed(incoming, ours, already, copy, ending)

    def linked(each: Landed) -> Landed:
        def moved(reference: Reference) -> Reference:
            target = follow(each.came)(reference)
            return reference.moved(target, landed[target.keys[1]].record) if target else reference

        record = replace(each.record.with_references(moved), name=each.record.name)
        return replace(each, record=record) if each.is_new else each

    done = tuple(map(linked, landed.values()))
    new = [(each.record, came.at) for each, came in zip(done, incoming, strict=True) if each.is_new]
    brought, after = Brought(campaign, campaign, done), _with_records(campaign, new)
    for old, record in brought.replaced:
        after = after_renaming(after, old, record)
    return replace(brought, after=after)


def _placed(
    incoming: Sequence[Incoming],
    ours: Sequence[SavedThing],
    twins: Mapping[object, SavedThing],
    copy: Callable[[SavedThing], SavedThing],
    ending: str,
) -> dict[object, Landed]:
    """Give each an id and a name that are free."""
    here = {key: each for each in reversed(ours) for key in each.keys}
    names, landed = [*ours, *(each.record for each in incoming)], dict[object, Landed]()
    for each in incoming:
        came, record = each.record, copy(each.record)
        if twin := twins.get(came.keys[1]):
            landed[came.keys[1]] = Landed(came, twin, is_new=False)
            continue
        namesake, old = map(here.get, record.keys)
        clash = old or namesake
        if each.way == "in place":
            clash = None if old and old.keys[0] == record.keys[0] else namesake
        elif old:
            record = replace(record, id=version_id(record))
        if clash and not record.is_unnamed:
            taken = [other.name for other in names if type(other) is type(record)]
            name = record.name[: LONGEST_NAME - len(ending)] + ending
            names.append(record := replace(record, name=free_name(name, taken)))
        if each.way != "unless here":  # namesakes that came from one campaign stay so
            here.setdefault(record.keys[0], record)
        landed[came.keys[1]] = Landed(came, record, True, clash)
    return landed


def _with_records(campaign: Campaign, new: Sequence[tuple[SavedThing, int | None]]) -> Campaign:
    for kind in dict.fromkeys(kind_of(record) for record, _ in new):
        its = {record.id: (record, at) for record, at in new if kind_of(record) is kind}
        records = [its.pop(each.id, (each,))[0] for each in kind.get(campaign)]
        for record, at in its.values():
            records.insert(len(records) if at is None else at, record)
        campaign = kind.put(campaign, records)
    return campaign


def copy_of(campaign: Campaign, name: str) -> Campaign:
    """Start afresh with the same saved things and house rules. The benched stay benched."""

    def copy(record: SavedThing) -> SavedThing:
        return replace(record.without_play_state(but=["benched"]), id=new_id())

    empty = replace(without_saved_things(campaign).without_play_state(), id=new_id(), name=name)
    return bring_in(empty, list(map(Incoming, saved_things(campaign))), copy).after
