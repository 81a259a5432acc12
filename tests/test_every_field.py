"""Sends every kind of saved thing, with every field away from its default, by each route.

A new field is kept by all of them, is named in an exemption here, or fails.
"""

import pytest

from strokeofluck.campaign.bringing_in import Incoming, bring_in, copy_of
from strokeofluck.campaign.campaign import KINDS, Campaign
from strokeofluck.campaign.device import Device
from strokeofluck.campaign.limits import RefusedError
from strokeofluck.campaign.records import lists_in, text_in
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.characters import read_all
from strokeofluck.exchange.characters.writer import write_character
from strokeofluck.exchange.spreadsheet import csv_row, history_csv
from strokeofluck.exchange.tables.written import write_table
from strokeofluck.games.universe.rolls import Check
from strokeofluck.history.entries import ENTRY_KINDS, Entry
from strokeofluck.history.roll_context import RollContext
from strokeofluck.storage.device_json import StoredDevice, read_stored_device, write_stored_device
from strokeofluck.storage.device_storage import DeviceStorage
from strokeofluck.storage.record_json import read_record
from strokeofluck.web.characters.editor import editor_of
from strokeofluck.web.core.attempt import Attempt
from strokeofluck.web.rolling.attempts import roll_and_show
from strokeofluck.web.saved.item_sheet import CopyToSheet
from strokeofluck.web.saved.save_delete import delete_with_undo
from tests.saved import link_of
from tests.stores import MemoryStore
from tests.unusual import differences, play_state, unusual, variations
from tests.web.player import Player

# Text is read by people, who have no use for ids or clocks. It does give a counter's value.
NOT_IN_TEXT = {
    "id",
    "luck_spent",
    "serendipity_used",
    "benched",
    "marks",
    "sheet_lines",
    "pools.id",
    "rolls.id",
    "counters.id",
    "counters.dice",  # only as HP 2d8, where that gives the maximum
    "monster",
    "consequences",
}
# The cells give names for ids, and the line already holds a carried modifier.
NOT_IN_CSV = {
    *(
        "id",
        "night",
        "carried",
        "improves",
        "counter",
        "imported",
        "could_be_0",
        "effect",
        "amount",
        "earlier_notes",
        "before_armour",
        "who_id",
        "follows",
        "undoes",
        "fells",
        "ruling.armour",
        "ruling.multiplier",
        "ruling.meets_conditions",
    ),
    *(f"offers.{name}" for name in ("title", "encounter", "groups.monster", "groups.count")),
    *(f"context.{name}" for name in ("who_id", "against_id", "own", "follows")),
    *(
        f"context.{name}"
        for name in (
            "against_own",
            "sat_out",
            "why_sat_out",
            "against_name",
            "purpose",
            "penalties.why",
            "penalties.amount",
            "penalties.who_id",
            "by_a_foe",
            "of_someone_deleted",
            "is_harmless",
            "table",
            "eased",
        )
    ),
    *(f"context.group.{name}" for name in ("who", "who_id", "own")),
}

CAMPAIGN = unusual(Campaign)
DEVICE = replace(unusual(Device), campaigns=(CAMPAIGN, Campaign("other", "Other")))
TEXT = write_stored_device(StoredDevice(DEVICE, {}))
each_kind_of_entry = pytest.mark.parametrize("kind", ENTRY_KINDS.values(), ids=ENTRY_KINDS)
each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.field)


@pytest.fixture
def gm():
    return Player({"strokeofluck:table": TEXT}).open("#characters")


def stored_device(gm):
    return DeviceStorage(MemoryStore(gm.storage()), gm.clock).device


def is_a_copy(copy, original):
    assert differences(copy, original) - {"id"} == play_state(original)


def test_every_list_in_a_campaign_is_a_registered_kind():
    assert lists_in(Campaign) == {kind.field: kind.record for kind in KINDS}


def test_storing_and_rescue(gm):
    assert stored_device(gm) == DEVICE
    assert read_stored_device(TEXT[:-1]).device.campaigns == DEVICE.campaigns


@each_kind_of_entry
def test_a_backup_restored_to_an_empty_phone(gm, kind):
    entry = unusual(kind)
    gm.app.session.storage.history.add(entry)
    gm.go("Backup")
    empty = Player().open()
    empty.choose_file(gm.downloaded("Export a backup"))
    empty.tap("Import")
    device = stored_device(empty)
    assert differences(device, DEVICE) <= {
        "campaigns.id",
        "campaigns.origin",
        "backed_up",
        "reminded",
    }
    assert [each.identity for each in device.campaigns] == [
        each.identity for each in DEVICE.campaigns
    ]
    assert [differences(read_record(Entry, each), entry) for each in empty.log()] == [{"imported"}]


def test_copying_a_campaign():
    ids = {"id", "name", *(f"{kind.field}.id" for kind in KINDS)}
    lost = play_state(CAMPAIGN) - {"characters.benched", "bestiary.benched"}
    assert differences(copy_of(CAMPAIGN, "Copy"), CAMPAIGN) == ids | lost


@each_kind
def test_a_link(kind):
    [record], friend = kind.get(CAMPAIGN), Player().open()
    friend.follow(link_of(record))
    friend.press(*friend.all("button[@type='submit']"))
    is_a_copy(*kind.get(stored_device(friend).campaigns[0]), record)


@each_kind
def test_copying_to_another_campaign(gm, kind):
    [record] = kind.get(CAMPAIGN)
    gm.app.session.open(CopyToSheet(record))
    gm.wait(0)
    gm.tap("Other")
    is_a_copy(*kind.get(stored_device(gm).campaigns[1]), record)


@each_kind
def test_recently_removed(gm, kind):
    [record] = kind.get(CAMPAIGN)
    delete_with_undo(gm.app.session, record)
    assert kind.get(stored_device(gm).campaigns[0]) == ()
    gm.reload().tap("Recently removed")
    gm.tap(f"Restore {record.name}")
    assert stored_device(gm) == DEVICE


@each_kind
def test_a_merge_keeps_a_version_that_differs_in_any_field_but_play_state(kind):
    [record] = kind.get(CAMPAIGN)
    for path, is_state, other in variations(record):
        once = bring_in(kind.put(Campaign(), [record]), [Incoming(other)], ending=" (backup)").after
        assert bring_in(once, [Incoming(other)]).after == once, path
        new = kind.get(once)[1:]
        added = [differences(each, other) for each in new]
        assert added == ([] if is_state or path == "id" else [{"id", "name"}]), path


@each_kind
def test_the_limits_count_it(kind):
    [record] = kind.get(CAMPAIGN)
    with pytest.raises(RefusedError, match=f"{kind.most_on_a_device:,}"):
        Device((kind.put(CAMPAIGN, [record] * (kind.most_on_a_device + 1)),))
    assert record.name in text_in(kind.record, [record])


@each_kind
def test_its_editor_changes_only_what_was_edited(gm, kind):
    gm.go(kind.field.capitalize())
    [record], changed = kind.get(CAMPAIGN), {f"{kind.field}.name"}
    if kind.field == "tables":
        gm.tap(f"Edit {record.name}")
        gm.type("Tables", write_table(replace(record, name="Renamed")))
        changed |= {"favourites.name", "favourites.table"}  # this one rolls on it
    else:
        gm.more(record.name) if kind.field == "encounters" else None
        gm.tap("Edit" if gm.in_sheet else f"Edit {record.name}")
        gm.type("Name", "Renamed")
        changed |= {f"{kind.field}.monster"} if hasattr(record, "monster") else set()
        changed |= {"encounters.groups.monster"} if kind.field == "bestiary" else set()
    gm.tap("Save")
    assert differences(stored_device(gm).campaigns[0], CAMPAIGN) == changed


def test_a_new_characters_first_save_and_duplicate(gm):
    [one] = CAMPAIGN.characters
    gm.app.session.open(replace(editor_of(replace(one, id="new", name="")), name="New"))
    gm.wait(0)
    gm.tap("Save")
    gm.from_more(one.name, "Duplicate")
    _, duplicate, new = stored_device(gm).campaigns[0].characters
    for copy in (duplicate, new):
        is_a_copy(replace(copy, name=one.name), one)


def test_share_text():
    [one] = CAMPAIGN.characters
    [again] = read_all(write_character(one)).characters
    assert differences(again.character, one) == NOT_IN_TEXT


@pytest.mark.parametrize(
    ("part", "changes"),
    [
        ("Serendipity 2", {"serendipity"}),
        ("Quill damage 2d7+7", {"pools.count"}),
        ("Quill 1d20+1", {"rolls.line"}),
        ("Quill 9/9", {"counters.full", "counters.dice", "counters.value"}),
    ],
)
def test_retyping_changes_only_what_is_typed(part, changes):
    [one] = CAMPAIGN.characters
    [typed] = read_all(f"{one.name}: {part}").characters
    assert differences(typed.entered(one), one) == changes


@each_kind_of_entry
def test_the_csv(kind):
    entry = unusual(kind)
    text = history_csv([csv_row(entry)])
    assert {
        path for path, _, other in variations(entry) if history_csv([csv_row(other)]) == text
    } == NOT_IN_CSV & {path for path, *_ in variations(entry)}


@pytest.mark.parametrize("button", ["Use Luck", "Repeat Check 12"])
def test_use_luck_and_repeat_keep_who_against_whom_and_why(button):
    context = replace(unusual(RollContext), group=(), table="", purpose="", penalties=())
    gm = Player().open("#universe")
    roll_and_show(gm.app.session, Attempt(Check(12), context=context, takes_typed_question=False))
    gm.go(*(["Universe"] if button == "Use Luck" else ["Campaign", "History"]))
    gm.tap(button)
    assert [read_record(Entry, each).context for each in gm.log()] == [context, context]


def test_an_earlier_version_comes_back_with_todays_play_state():
    [one] = CAMPAIGN.characters
    earlier = replace(one.without_play_state(but=["id"]), name="Earlier")
    assert differences(earlier.with_play_state_of(one), one) == {"name"}
