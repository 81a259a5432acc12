"""Whatever is deleted or overwritten can be restored."""

import pytest

from strokeofluck.games.house_rules import HouseRules
from tests.saved import CAST, NOW, backup, entry, favourite, link_of
from tests.web.player import Player

DAY = 24 * 60


@pytest.fixture
def gm():
    favourites = [favourite(name) for name in "ABC"]
    history = [entry(n) for n in range(9)]
    return Player(favourites=favourites, characters=CAST[:2], history=history, backed_up=NOW).open(
        "#favourites"
    )


def end_campaign(gm, name):
    gm.open_campaigns()
    gm.tap(f"Edit {name}")
    gm.tap("Delete")


def test_two_deletions_outlast_a_relaunch_and_come_back_one_by_one_to_their_places(gm):
    assert "Recently removed" not in gm.buttons("page")
    gm.from_more("B", "Delete")
    gm.from_more("A", "Delete")
    gm.reload().tap("Recently removed")
    assert gm.buttons("sheet") == ["Close", "Restore A", "Restore B", "Empty this list"]
    gm.tap("Restore A")
    gm.tap("Restore B")
    assert (gm.names(), gm.buttons("sheet")) == (["A", "B", "C"], ["Close"])


def test_restoring_takes_away_the_offer_to_undo(gm):
    gm.from_more("B", "Delete")
    for button in ("Recently removed", "Restore B", "Close"):
        gm.tap(button)
    assert (gm.names(), gm.notice) == (["A", "B", "C"], "")


def test_what_was_undone_is_not_offered_again(gm):
    gm.from_more("B", "Delete")
    gm.tap("Undo")
    assert "Recently removed" not in gm.buttons("page")
    gm.from_more("B", "Delete")
    gm.tap("Recently removed")
    assert gm.buttons("sheet") == ["Close", "Restore B", "Empty this list"]


def test_an_overwritten_character_changes_places_with_the_later_version(gm):
    gm.type_in("Pip: Attack 1d4")
    gm.tap("Replace")
    gm.tap("Save 1 character")
    gm.reload().tap("Recently removed")
    assert "Earlier version" in gm.text("sheet")
    for pools in (3, 1):
        gm.tap("Restore Pip")
        assert [len(one["pools"]) for one in gm.table()["characters"]] == [pools, 3]


def test_a_campaign_comes_back_with_its_history(gm):
    gm.start_campaign("Friday")
    end_campaign(gm, "My table")
    gm.wait(29 * DAY)
    gm.reload().tap("Recently removed")
    assert "2 characters, 3 favourites and 9 entries of history" in gm.text("sheet")
    gm.tap("Restore My table")
    assert (gm.names(), len(gm.log())) == (["A", "B", "C"], 9)


def test_a_record_whose_campaign_has_gone_comes_to_the_open_one(gm):
    gm.from_more("B", "Delete")
    gm.start_campaign("Friday")
    end_campaign(gm, "My table")
    gm.tap("Recently removed")
    gm.tap("Restore B")
    assert (gm.table()["name"], gm.names()) == ("Friday", ["B"])


def test_after_thirty_days_it_goes_with_its_rolls(gm):
    gm.start_campaign("Friday")
    end_campaign(gm, "My table")
    gm.wait(31 * DAY)
    assert [key for key in gm.reload().storage() if ":roll" in key or ":removed" in key] == []


def test_nothing_goes_to_make_room_until_the_user_empties_the_list(gm):
    gm.go("Characters")
    gm.from_more("Pip", "Delete")
    gm.from_more("Bramble", "Delete")
    gm.go("Meddlers")
    gm.roll()
    before, gm.store.quota, gm.store.database.can_write = gm.storage(), gm.store.used, False
    gm.roll()
    assert "New rolls are not being saved" in gm.notice
    assert before.keys() == gm.storage().keys()
    gm.go("Campaign")
    for button in ("Recently removed", "Empty this list", "Empty it"):
        gm.tap(button)
    assert (len(gm.log()), gm.notice, "Recently removed" in gm.buttons("page")) == (11, "", False)


def test_house_rules_that_a_link_replaced_can_be_had_back(gm):
    gm.follow(link_of(HouseRules("sum")))
    gm.tap("Use these rules")
    gm.reload().tap("Recently removed")
    for mechanic in ("highest", "sum"):
        gm.tap("Restore House rules")
        assert gm.table()["settings"]["mechanic"] == mechanic


def test_with_no_room_to_keep_it_that_is_said_before_it_goes(gm):
    gm.reorder("Move C up")
    gm.store.quota, gm.store.database.can_write = gm.store.used, False
    gm.from_more("B", "Delete")
    assert ("no room to keep B" in gm.text("sheet"), gm.names()) == (True, ["A", "C", "B"])
    gm.tap("Go ahead")
    assert (gm.names(), len(gm.log())) == (["A", "C"], 9)


def test_what_a_replacing_import_removed_in_format_1_is_here():
    replaced = backup(settings={"mechanic": "sum"}, favourites=[favourite("Old")])
    gm = Player({"strokeofluck:replaced": replaced}, favourites=[favourite("New")]).open("#backup")
    gm.tap("Recently removed")
    gm.tap("Restore Before an import")
    found = [
        (each["settings"]["mechanic"], each["favourites"][0]["name"]) for each in gm.campaigns()
    ]
    assert found == [("highest", "New"), ("sum", "Old")]
    assert "strokeofluck:replaced" not in gm.storage()


def test_a_launch_in_full_storage_costs_nothing_even_when_a_reminder_is_due():
    gm = Player(favourites=[favourite(f"Roll {n}") for n in range(40)], history=[entry(1)])
    before, gm.store.quota = gm.storage(), gm.store.used
    assert ("no recent backup" in gm.open().notice, gm.storage()) == (True, before)


def test_a_restored_campaign_whose_name_is_taken_gets_a_number(gm):
    gm.start_campaign("Friday")
    end_campaign(gm, "My table")
    gm.start_campaign("My table")
    gm.tap("Recently removed")
    gm.tap("Restore My table")
    assert [each["name"] for each in gm.campaigns()] == ["My table 2", "Friday", "My table"]
