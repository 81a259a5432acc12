import json
import subprocess
import sys
from contextlib import suppress

import pytest

from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.backup import MOST_BYTES, read_backup, sound_backup, write_backup
from strokeofluck.exchange.merging import merging, replacing
from strokeofluck.storage.keeper import Keeper
from strokeofluck.table.edits import saving, undoing
from strokeofluck.table.limits import TableError
from tests.saved import CAST, backup, character, entry, favourite, stored
from tests.stores import Clock, MemoryStore

TEXT = backup(
    settings={"mechanic": "stroke"},
    favourites=[favourite("Zoë's \"> <b> \U0001f3b2 שלום")],
    characters=CAST[:2],
    history=[entry(1), entry(2)],
)
CLEAN = read_backup(TEXT.encode())

VARIANTS = {
    **{
        name: TEXT.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "two marks": ("\ufeff" + TEXT).encode("utf-8-sig"),
    "sorted and escaped": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "quoted": "".join(f"> {line}\n" for line in TEXT.splitlines()).encode(),
    "no-break indent": TEXT.replace("\n  ", "\n\u00a0\u00a0").encode(),
    "in a message": f'Here it is:\n\n{TEXT}\n\n"Roll well" https://example.org/strokeofluck/'.encode(),
    "floats": TEXT.replace('"count": 4', '"count": 4.0').encode(),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_backup_that_passed_through_other_programs_reads_the_same(name):
    assert read_backup(VARIANTS[name]) == CLEAN


def test_a_backup_saved_as_ansi_reads_the_same():
    text = backup(favourites=[favourite("Zoë’s")])
    assert read_backup(text.encode("cp1252")) == read_backup(text.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"dice": []}', "not a Stroke of Luck backup"),
        (b"\x89PNG\r\n\x1a\n\x81", "not a backup"),
        (TEXT[:300].encode(), "cut short"),
        (TEXT.replace('"stroke"', "stroke").encode(), "line 5, column 17"),
        (TEXT.replace('"format": 1', '"format": 2').encode(), "newer version"),
        (TEXT.replace('"count": 4', '"count": 400').encode(), 'character 1: "pools": "count"'),
        (TEXT.replace('"pool 3d4 vs 2d4"', '"3d"').replace("3d", "3x").encode(), "is no roll"),
        (TEXT.replace('"favourites"', '"favorites"').encode(), '"favourites" is missing'),
        (TEXT.encode().replace(b"Pip", b"P\xffp"), "damaged"),
        ((TEXT + TEXT).encode(), "more data"),
        (b'{"app": "strokeofluck", "x": ' + b"[" * 100_000, "nested too deeply"),
        (TEXT.replace('"count": 4', '"count": ' + "9" * 5000).encode(), "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_with_its_cause(data, cause):
    with pytest.raises(TableError, match=cause):
        read_backup(data)


def test_the_size_limit_just_under_and_just_over():
    assert read_backup(TEXT.encode().ljust(MOST_BYTES)) == CLEAN
    with pytest.raises(TableError, match="25 MB"):
        read_backup(TEXT.encode().ljust(MOST_BYTES + 1))


def test_the_largest_export_imports_in_the_widest_encoding():
    pools = [{"name": "\x01" * 30, "count": 100, "sides": 100, "damage": True, "modifier": -20}]
    data = stored(
        favourites=[{**favourite(str(n)), "name": "\x01" * 200} for n in range(2000)],
        characters=[{**character(str(n)), "pools": pools * 30} for n in range(200)],
        history=[entry(n, question="q" * 200) for n in range(2000)],
    )
    whole = sound_backup(Keeper(MemoryStore(data), Clock()))
    assert read_backup(write_backup(whole).encode("utf-32")) == whole


def test_a_stored_line_that_is_damaged_is_kept_aside_and_does_not_spoil_the_export():
    keeper = Keeper(MemoryStore(stored(favourites=[favourite("A", "3x"), favourite("B")])), Clock())
    exported = read_backup(write_backup(sound_backup(keeper)).encode())
    assert [each.name for each in exported.table.favourites] == ["B"]
    assert '"3x"' in "".join(keeper.store.aside().values())


def imported(keeper, how, incoming=CLEAN):
    plan = how(incoming, keeper.history.oldest_first())
    return plan, keeper.change(plan.edit, plan.history, or_nothing=True)


@pytest.fixture
def store():
    pip = character("Pip", attack=6)
    return MemoryStore(stored(settings={"extremes": True}, characters=[pip], history=[entry(0)]))


def test_merging_keeps_both_versions_and_a_second_time_adds_nothing(store):
    keeper = Keeper(store, Clock())
    imported(keeper, merging)
    once = sound_backup(keeper)
    assert [(one.name, one.pools[0].count) for one in once.table.characters] == [
        ("Pip", 6),
        ("Pip", 4),
        ("Bramble", 3),
    ]
    assert (len(once.history), once.table.settings.mechanic) == (3, "highest")
    imported(keeper, merging)
    assert sound_backup(Keeper(store, Clock())) == once


@pytest.mark.parametrize("how", [merging, replacing])
def test_an_empty_device_gets_everything(how):
    keeper = Keeper(MemoryStore(), Clock())
    imported(keeper, how)
    assert sound_backup(keeper) == CLEAN


@pytest.mark.parametrize("how", [merging, replacing])
def test_an_import_can_be_undone(store, how):
    keeper = Keeper(store, Clock())
    original = sound_backup(keeper)
    plan, change = imported(keeper, how)
    assert sound_backup(keeper) != original
    keeper.change(undoing(*change), plan.history_undone)
    assert sound_backup(Keeper(store, Clock())) == original


def test_an_import_that_does_not_fit_changes_nothing(store):
    keeper, before = Keeper(store, Clock()), dict(store.data)
    store.quota = store.used + 100
    with pytest.raises(TableError, match="too full"):
        imported(keeper, merging)
    assert (store.data, keeper.unsaved, len(keeper.table.characters)) == (before, False, 1)


@pytest.mark.parametrize("how", [merging, replacing])
def test_at_any_quota_an_import_is_whole_or_refused(how):
    data = stored(favourites=[], history=[entry(n) for n in range(20, 40)])
    incoming = read_backup(backup(history=[entry(n) for n in range(20)]).encode())
    found = set()
    for room in range(0, 16_000, 250):
        store = MemoryStore(data)
        store.quota = store.used + room
        with suppress(TableError):
            imported(Keeper(store, Clock()), how, incoming)
        found.add(tuple(Keeper(store, Clock()).history.ids))
    after = range(40) if how is merging else range(20)
    assert found == {tuple(entry(n)["id"] for n in each) for each in (range(20, 40), after)}


def test_undoing_an_import_keeps_a_record_that_was_edited_since():
    keeper = Keeper(MemoryStore(), Clock())
    _, change = imported(keeper, merging)
    pip = keeper.table.characters[0]
    keeper.change(saving(replace(pip, name="Pippin"), pip))
    keeper.change(undoing(*change))
    assert [one.name for one in keeper.table.characters] == ["Pippin"]


def test_the_reader_runs_from_a_shell():
    def run(data):
        command = [sys.executable, "-m", "strokeofluck.cli.read_backup"]
        return subprocess.run(command, input=data, capture_output=True)

    assert read_backup(run(TEXT.encode("utf-16")).stdout) == CLEAN
    assert (run(b"{}").returncode, run(b"{}").stdout) == (2, b"")
