import json

import pytest

from strokeofluck.storage.history import MOST_ROLLS
from strokeofluck.storage.keeper import Keeper
from strokeofluck.table import edits
from strokeofluck.table.campaign import Campaign, Favourite
from strokeofluck.table.characters import Character, NamedPool
from strokeofluck.table.counters import Counter
from strokeofluck.table.device import Device
from strokeofluck.table.limits import TableError
from strokeofluck.table.log import Entry
from tests.format_2.test_format_2 import HERE as FORMAT_2
from tests.saved import CAST, NOW, entry, favourite, stored
from tests.stores import Clock, MemoryStore

TABLE = "strokeofluck:table"
SNEAK, CLIMB = Favourite("a", "Sneak", "pool 3d4"), Favourite("b", "Climb", "pool 2d4")


def keeper_of(data=None):
    store = MemoryStore(data)
    return Keeper(store, Clock()), store


def names(keeper):
    return [each.name for each in keeper.campaign.favourites]


def log(keeper, verdict="Good", now=NOW):
    keeper.history.add(Entry(keeper.history.next_id(now), now, verdict))
    keeper.history.trim()


def test_launch_writes_nothing():
    assert keeper_of()[1].data == {}


def test_two_tabs_that_write_at_the_same_moment_keep_both_changes():
    one, store = keeper_of()
    other_view = MemoryStore()
    two = Keeper(other_view, Clock())
    one.change(edits.saving(SNEAK))
    two.change(edits.saving(CLIMB))
    store.data = other_view.data  # the second write lands on top of the first
    one.refresh()
    two.refresh()
    assert names(one) == names(two) == ["Climb", "Sneak"]


def test_edits_to_different_fields_of_one_record_both_hold():
    one, store = keeper_of()
    one.change(edits.saving(SNEAK))
    two = Keeper(store, Clock())
    one.change(edits.saving(Favourite("a", "Creep", SNEAK.line), SNEAK))
    two.change(edits.saving(Favourite("a", SNEAK.name, "pool 5d4"), SNEAK))
    assert two.campaign.favourites == (Favourite("a", "Creep", "pool 5d4"),)


def test_undo_leaves_later_changes_alone():
    keeper, _ = keeper_of(stored(favourites=[favourite(name) for name in "ABC"]))
    before, after = keeper.change(edits.deleting(keeper.campaign.favourites[1]))
    keeper.change(edits.saving(SNEAK))
    keeper.change(edits.setting(mechanic="sum"))
    keeper.change_device(edits.undoing(before, after))
    assert (names(keeper), keeper.campaign.settings.mechanic) == (["A", "B", "C", "Sneak"], "sum")


def test_old_history_gives_way_to_a_favourite():
    keeper, store = keeper_of(stored(history=[entry(n) for n in range(20)], favourites=[]))
    store.quota = store.used
    keeper.change(edits.saving(SNEAK))
    relaunched = Keeper(store, Clock())
    assert names(relaunched) == ["Sneak"]
    assert relaunched.history.ids == [
        entry(n)["id"] for n in range(keeper.room.gave_way.total(), 20)
    ]
    assert 1 <= keeper.room.gave_way.total() <= 2


def test_in_full_storage_new_rolls_take_the_place_of_the_oldest():
    keeper, store = keeper_of(stored(history=[entry(n) for n in range(5)]))
    store.quota = store.used
    for number in range(40):
        log(keeper, str(number))
    assert keeper.history.ids == Keeper(store, Clock()).history.ids
    assert keeper.history.oldest_first()[-1].verdict == "39"


def test_a_roll_is_logged_even_after_the_highest_possible_id():
    keeper, _ = keeper_of(stored(history=[entry(0, id="9" * 13)]))
    log(keeper)
    assert (len(keeper.history.oldest_first()), keeper.store.found_damage) == (2, False)


def test_history_is_put_back_when_giving_way_does_not_help():
    keeper, store = keeper_of(stored(history=[entry(1)], favourites=[]))
    before = dict(store.data)
    store.quota = store.used
    keeper.change(edits.saving(Favourite("a", "x" * 200, "1d6 # " + "y" * 400)))
    assert (store.data, keeper.unsaved, keeper.room.gave_way.total()) == (before, True, 0)
    store.quota = None
    keeper.change(edits.saving(CLIMB))
    assert names(Keeper(store, Clock())) == ["x" * 200, "Climb"]


def test_what_survives_of_a_table_cut_off_anywhere_is_used_and_the_whole_is_kept():
    text = stored(settings={"mechanic": "sum"}, favourites=[favourite("A")], characters=CAST[:2])
    text = text[TABLE]
    for length in range(len(text)):
        keeper, store = keeper_of({TABLE: text[:length]})
        assert list(keeper.store.aside().values()) == [text[:length]]
        assert names(keeper) == (["A"] if length >= text.index('],"characters"') else [])
        assert Keeper(store, Clock()).campaign == keeper.campaign
    assert (keeper.campaign.settings.mechanic, len(keeper.campaign.characters)) == ("sum", 2)


def test_each_campaign_keeps_its_own_records_when_the_table_is_cut_off():
    text = json.loads((FORMAT_2 / "storage.json").read_bytes())[TABLE]
    whole = keeper_of({TABLE: text})[0].device
    assert keeper_of({TABLE: text[:-1]})[0].device.campaigns == whole.campaigns
    first, friday = keeper_of({TABLE: text[: text.index("Broadsword")]})[0].device.campaigns
    assert (first, friday.name, friday.characters) == (whole.campaigns[0], "Friday", ())


@pytest.mark.parametrize("bad", [7, None, {"id": "x"}, {"id": "x", "name": 5, "line": "1d6"}])
def test_one_bad_record_does_not_cost_the_others(bad):
    data = stored(favourites=[favourite("A"), bad], settings={"mechanic": "?", "extremes": True})
    keeper, _ = keeper_of(data)
    assert (names(keeper), keeper.campaign.settings.extremes) == (["A"], True)
    assert list(keeper.store.aside().values()) == [data[TABLE]]


def test_damage_that_cannot_be_kept_aside_is_not_overwritten():
    store = MemoryStore({TABLE: "{broken" * 100})
    store.quota = store.used
    keeper = Keeper(store, Clock())
    keeper.change(edits.saving(SNEAK))
    assert (store.data, names(keeper)) == ({TABLE: "{broken" * 100}, ["Sneak"])


@pytest.mark.parametrize("text", ['{"format":3,"other":[1]}', '{"format":3,"oth'])
def test_newer_data_is_left_untouched(text):
    keeper, store = keeper_of({TABLE: text})
    keeper.change(edits.saving(SNEAK))
    log(keeper)
    assert store.data == {TABLE: text}
    assert (names(keeper), len(keeper.history.oldest_first())) == (["Sneak"], 1)


def test_a_damaged_roll_is_kept_aside_and_a_newer_one_left_alone():
    first, second = (f"strokeofluck:roll:{entry(n)['id']}" for n in (0, 1))
    data = stored(history=[entry(2)]) | {first: "{", second: '{"format":3}'}
    keeper, store = keeper_of(data)
    assert [each.id for each in keeper.history.oldest_first()] == [entry(2)["id"]]
    assert (list(keeper.store.aside().values()), store.data[second]) == (["{"], '{"format":3}')


def test_history_keeps_the_latest_2000_rolls():
    keeper, _ = keeper_of(stored(history=[entry(n) for n in range(MOST_ROLLS - 1)]))
    log(keeper)
    assert (len(keeper.history.ids), keeper.history.ids[0]) == (2000, entry(0)["id"])
    log(keeper)
    assert (len(keeper.history.ids), keeper.history.ids[0]) == (2000, entry(1)["id"])


@pytest.mark.parametrize(("extra", "kept"), [(0, 2), (1, 1)])
def test_history_keeps_what_fits_in_a_million_characters(extra, kept):
    keeper, store = keeper_of()
    log(keeper, "")
    log(keeper, "x" * (1_000_000 - 2 * len(next(iter(store.data.values()))) + extra))
    assert len(store.data) == kept


def test_a_roll_made_after_the_clock_is_set_back_is_still_the_latest():
    keeper, _ = keeper_of()
    log(keeper, "first")
    log(keeper, "second", NOW - 10**7)
    assert [each.verdict for each in keeper.history.oldest_first()] == ["first", "second"]


def _device(**lists):
    """Split between two campaigns, since the limits count over all of them."""
    halves = [{name: items[start::2] for name, items in lists.items()} for start in (0, 1)]
    return Device(tuple(Campaign(**half) for half in halves))


def _text(characters):
    whole, rest = divmod(characters, 700)
    lines = ["x" * 500] * whole
    favourites = [Favourite(str(n), "n" * 200, line) for n, line in enumerate(lines)]
    return _device(favourites=(*favourites, Favourite("last", "", "x" * rest)))


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (lambda n: Favourite("a", "\U0001f3b2" * n, "1d6"), 200),
        (lambda n: Character("a", "x" * n), 200),
        (lambda n: NamedPool("x" * n, 1), 200),
        (lambda n: Entry("a", 0, "", question="x" * n), 200),
        (lambda n: _device(favourites=(SNEAK,) * n), 2000),
        (lambda n: _device(characters=(Character("a", "Pip"),) * n), 200),
        (lambda n: Character("a", "Pip", (NamedPool("Attack", 1),) * n), 100),
        (lambda n: Character("a", "Pip", counters=(Counter("HP"),) * n), 6),
        (lambda n: Device((Campaign(),) * n), 20),
        (_text, 700_000),
    ],
)
def test_each_limit_just_under_and_just_over(make, most):
    make(most)
    with pytest.raises(TableError, match=f"{most:,}"):
        make(most + 1)


def test_a_change_past_a_limit_stores_nothing():
    keeper, store = keeper_of(stored(favourites=[favourite(str(n)) for n in range(2000)]))
    with pytest.raises(TableError):
        keeper.change(edits.saving(SNEAK))
    keeper.change(edits.setting(extremes=True))
    assert len(json.loads(store.data[TABLE])["favourites"]) == 2000
