"""An import only adds: to the campaign that it came from, or beside the others."""

import json
from contextlib import suppress

import pytest

from tests.saved import CAST, NOW, PARTY, backup, character, entry, favourite
from tests.stores import KilledError
from tests.web.player import Player

ZOE = "Zoë \U0001f3b2"
THEIRS = backup(favourites=[favourite(ZOE)], history=[entry(n) for n in (5, 6, 7)])


@pytest.fixture
def owner():
    return Player(favourites=[favourite("Mine")], history=[entry(1)]).open()


@pytest.fixture
def old_phone():
    settings = {"mechanic": "sum", "vibrate": False}
    gm = Player(settings=settings, characters=CAST, history=[entry(1)], reminded=NOW).open()
    gm.start_campaign("Friday")
    gm.go("Universe")
    gm.tap("Extremes off", "checkbox")
    gm.roll()
    gm.save_as(ZOE)
    gm.go("Table", "Backup")
    return gm


def without_ids(exported):
    data = json.loads(exported)
    return data | {"other_campaigns": [each | {"id": ""} for each in data["other_campaigns"]]}


def test_one_import_gives_back_the_old_phone_and_a_second_adds_nothing(old_phone, player):
    exported = old_phone.downloaded("Export a backup")
    player.open().select("Mechanic", "Stroke of Luck")
    player.choose_file(exported.decode().replace("\n", "\r\n").encode("utf-16"))
    assert "Friday, a new campaign: Adds 1 favourite, 0 characters and 1 roll." in player.text(
        "sheet"
    )
    player.tap("Import")
    assert without_ids(player.reload().downloaded("Export a backup")) == without_ids(exported)
    player.choose_file(exported)
    assert player.text("sheet").count("it is all here already") == 2
    assert player.find("button", "Merge").get("disabled") is not None


def test_a_backup_of_one_campaign_goes_home_whichever_is_open(old_phone):
    exported = old_phone.downloaded("Export just Friday")
    assert (json.loads(exported)["name"], b"Bramble" in exported) == ("Friday", False)
    old_phone.go("Favourites")
    old_phone.tap(f"Delete {ZOE}")
    old_phone.switch_to("My table")
    old_phone.choose_file(exported)
    old_phone.tap("Merge")
    assert [len(each["favourites"]) for each in old_phone.campaigns()] == [0, 1]


def test_a_strangers_backup_arrives_beside_or_is_merged_on_request(owner):
    owner.paste(THEIRS)
    owner.tap("Import")
    assert (owner.text("campaign"), owner.names(), len(owner.log())) == ("My table 2", ["Mine"], 1)
    owner.tap("Undo")
    assert (len(owner.campaigns()), len([key for key in owner.storage() if ":roll" in key])) == (
        1,
        1,
    )
    owner.paste(THEIRS)
    owner.tap("Merge into My table")
    assert (owner.names(), len(owner.log())) == (["Mine", ZOE], 4)
    owner.tap("Undo")
    assert (owner.names(), len(owner.log())) == (["Mine"], 1)


def test_merging_keeps_both_versions_and_the_house_rules():
    gm = Player(settings={"extremes": True}, characters=[character("Pip", attack=6)]).open()
    gm.paste(backup(settings={"mechanic": "sum"}, characters=CAST[:2]))
    assert "Your house rules stay." in gm.text("sheet")
    gm.tap("Merge")
    found = [(one["name"], one["pools"][0]["count"]) for one in gm.table()["characters"]]
    assert found == [("Pip", 6), ("Pip (backup)", 4), ("Bramble", 3)]
    assert gm.table()["settings"]["mechanic"] == "highest"
    gm.paste(backup(characters=CAST[:2]))
    assert "it is all here already" in gm.text("sheet")


def test_rolls_that_do_not_fit_push_none_out_and_are_not_said_to_be_here():
    mine = [favourite("Mine")]
    gm = Player(favourites=mine, history=[entry(n) for n in range(10, 2010)]).open()
    gm.paste(backup(favourites=mine, history=[entry(1), entry(3000)]))
    assert "Adds nothing. History is full, so it leaves out 2 rolls of the backup’s." in gm.text(
        "sheet"
    )


def test_with_little_room_it_is_refused_or_says_what_was_left_out(owner):
    owner.paste(THEIRS)
    before, owner.store.quota = owner.storage(), owner.store.used
    owner.tap("Merge into My table")
    assert ("too full" in owner.notice, owner.storage()) == (True, before)
    owner.store.quota += 700
    owner.tap("Merge into My table")
    assert owner.notice.startswith("Imported, but storage had no room for 2 older rolls.")
    assert [each["id"] for each in owner.log()] == [entry(1)["id"], entry(7)["id"]]


@pytest.mark.parametrize("writes", range(4))
def test_after_a_page_is_closed_among_the_writes_importing_again_completes_it(owner, writes):
    owner.paste(THEIRS)
    owner.store.writes_before_kill = writes
    with suppress(KilledError):
        owner.tap("Import")
    owner.store.writes_before_kill = None
    owner.reload().paste(THEIRS)
    owner.tap("Merge" if writes else "Import")
    assert (len(owner.campaigns()), len([key for key in owner.storage() if ":roll" in key])) == (
        2,
        4,
    )


def test_an_import_that_has_been_played_since_is_not_undone(owner):
    owner.paste(THEIRS)
    owner.tap("Import")
    other = owner.second_tab()
    other.go("Meddlers")
    other.roll()
    owner.tap("Undo")
    assert ("so it stays" in owner.notice, len(owner.campaigns())) == (True, 2)


def test_counters_that_differ_are_not_said_to_be_here():
    gm = Player(characters=PARTY, reminded=NOW).open()
    hurt = [{"name": "HP", "value": 3, "full": 12}, {"name": "Wounds"}]
    gm.paste(backup(characters=[{**PARTY[0], "counters": hurt}]))
    assert "Adds nothing. Counters and benching stay as they are here." in gm.text("sheet")
