"""Follows references from one saved thing to another, and tells when two hold just the same."""

import re
from collections.abc import Callable, Sequence

from ..dice import replace
from .limits import new_id
from .names import called_as
from .records import Find, Reference, SavedThing

ANOTHER_VERSION = " (backup)"
_ENDINGS = (r" [0-9]+$", r" \(backup\)( [0-9]+)?$")
_ID_STEM = 30


def finder(records: Sequence[SavedThing]) -> Find:
    """Do as `Campaign.find` among any records, and far more quickly when many are sought."""
    index = {key: each for each in reversed(records) for key in each.keys}
    return lambda reference: index.get(reference.key)


def needed_by(records: Sequence[SavedThing], find: Find) -> list[SavedThing]:
    """List the other things that these refer to, however indirectly."""
    found, seen = list(records), {each.keys[1] for each in records}
    for record in found:  # it grows as it is read
        for other in filter(None, map(find, record.references())):
            if other.keys[1] not in seen:
                seen.add(other.keys[1])
                found.append(other)
    return found[len(records) :]


def version_id(record: SavedThing) -> str:
    """Make an id for another version of it, by which a second merge finds the first's."""
    return f"{record.id[:_ID_STEM]}-{new_id()[:8]}"


def _shape(record: SavedThing) -> SavedThing:
    """Leave out its id, its name, its play state and where its references point."""
    unlinked = record.with_references(lambda each: Reference(each.kind, "?", "?"))
    return replace(unlinked.without_play_state(), id="", name="")


def twins(
    theirs: Sequence[SavedThing], ours: Sequence[SavedThing], follow: Callable[[SavedThing], Find]
) -> dict[object, SavedThing]:
    """Pair each of theirs, by its id's key, with one of ours that holds and reaches the same.

    A twin has its name, or the name or id that it was given when it came here before.
    """
    find_ours, index = finder(ours), dict[object, list[tuple[int, SavedThing]]]()
    for each in ours:
        name, id = called_as(each.name), each.id.rpartition("-")[0]
        stems = {re.sub(ending, "", name) for ending in _ENDINGS} - {name}
        taken = [stem for stem in stems if find_ours(Reference(type(each), stem))]
        ranks = {each.keys[0]: 1, (type(each), "", id): 2, each.keys[1]: 3}
        for key, rank in (ranks | {(type(each), stem, ""): 2 for stem in taken}).items():
            index.setdefault(key, []).append((rank, each))
    alike: dict[object, list[tuple[int, SavedThing]]] = {}
    for each in theirs:
        keys = {*each.keys, (type(each), "", each.id[:_ID_STEM])}
        near = [pair for key in keys for pair in index.get(key, ())]
        alike[each.keys[1]] = [pair for pair in near if _shape(pair[1]) == _shape(each)]

    def reaches_the_same(record: SavedThing, other: SavedThing) -> bool:
        for reference, its in zip(record.references(), other.references(), strict=True):
            if target := follow(record)(reference):
                there = (reference.moved(target, e) for _, e in alike.get(target.keys[1], ()))
                if (its.key, its.part) not in [(each.key, each.part) for each in there]:
                    return False
            elif (its.key, its.part) != (reference.key, reference.part):
                return False
        return True

    # Tables can call each other, so all count as the same until one of their calls shows otherwise.
    is_settled = False
    while not is_settled:
        is_settled = True
        for each in theirs:
            was = alike[each.keys[1]]
            alike[each.keys[1]] = [pair for pair in was if reaches_the_same(each, pair[1])]
            is_settled &= len(alike[each.keys[1]]) == len(was)

    # One that has only been renamed here is no twin. Two identical monsters stay two.
    pairs = [(n, e.keys[1] != its, its, e) for its in alike for n, e in alike[its] if n < 3]
    found, used = dict[object, SavedThing](), set[object]()
    for *_, its, each in sorted(pairs, key=lambda pair: pair[:2]):
        if its not in found and each.keys[1] not in used:
            found[its] = each
            used.add(each.keys[1])
    return found
