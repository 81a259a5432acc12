"""An import goes where the user says, only adds, and can be undone."""

import json
from contextlib import suppress
from itertools import count

import pytest

from tests.saved import CAST, NOW, PARTY, adventurer, backup, character, entry, favourite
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
    gm.switch_extremes()
    gm.roll()
    gm.save_as(ZOE)
    gm.go("Campaign", "Backup")
    return gm


def without_ids(exported):
    data = json.loads(exported)
    others = [each | {"id": "", "origin": ""} for each in data["other_campaigns"]]
    return data | {"other_campaigns": others}


def destinations(gm):
    return [gm.chosen(each) for each in gm.all("select")]


def merge(gm, text):
    gm.paste(text)
    gm.select("Where My table goes", "Merge into My table")
    gm.tap("Import")


def undo_from_backup(gm):
    gm.reload().go("Campaign", "Backup")
    gm.press(gm.all("button[. = 'Undo import']")[0])
    if gm.in_sheet:
        gm.tap("Undo the import")


def delete_campaign(gm, name):
    gm.open_campaigns()
    gm.tap(f"Edit {name}")
    gm.tap("Delete")


def test_undoing_a_merge_warns_only_if_something_goes_for_good(owner):
    merge(owner, backup(favourites=[favourite(ZOE)]))
    for is_warned in (True, False):
        owner.go("Campaign", "Backup")
        owner.press(owner.all("button[. = 'Undo import']")[0])
        assert ("This cannot be undone" in owner.text("sheet")) == is_warned
        owner.back()
        if is_warned:
            owner.go("Favourites")
            owner.from_more(ZOE, "Delete")


def test_one_import_gives_back_the_old_phone_and_a_second_adds_nothing(old_phone, player):
    exported = old_phone.downloaded("Export a backup")
    player.open().choose_file(exported.decode().replace("\n", "\r\n").encode("utf-16"))
    assert "It brings its house rules: D4 Summation." in player.text("sheet")
    assert "Friday A new campaign Adds 1 favourite and 1 roll." in player.text("sheet")
    player.tap("Import")
    assert without_ids(player.reload().downloaded("Export a backup")) == without_ids(exported)
    player.choose_file(exported)
    assert player.text("sheet").count("it is all here already") == 2
    assert player.find("button", "Import").get("disabled") is not None
    player.back()
    undo_from_backup(player)
    assert (player.app.session.storage.is_unused, player.table()["settings"]["vibrate"]) == (
        True,
        False,
    )
    assert player.exported_ids() == [[]]


def test_a_backup_of_one_campaign_goes_home_whichever_is_open(old_phone):
    exported = old_phone.downloaded("Export just Friday")
    assert (json.loads(exported)["name"], b"Bramble" in exported) == ("Friday", False)
    old_phone.go("Favourites")
    old_phone.from_more(ZOE, "Delete")
    old_phone.switch_to("My table")
    old_phone.choose_file(exported)
    old_phone.tap("Import")
    assert [len(each["favourites"]) for each in old_phone.campaigns()] == [0, 1]


def test_a_strangers_backup_arrives_beside_or_is_merged_on_request(owner):
    owner.paste(THEIRS)
    owner.tap("Import")
    opened = owner.app.session.campaign.title
    assert (opened, owner.names(), len(owner.log())) == ("My table 2", ["Mine"], 1)
    owner.tap("Undo")
    assert (len(owner.campaigns()), owner.notice) == (
        1,
        "The import is undone. Deleted My table 2. Recently removed keeps all of it. Undo",
    )
    merge(owner, THEIRS)
    assert (owner.names(), len(owner.log())) == (["Mine", ZOE], 4)
    owner.tap("Undo")
    assert "My table loses 1 favourite and 3 rolls." in owner.text("sheet")
    assert (owner.names(), len(owner.log())) == (["Mine", ZOE], 4)
    owner.tap("Undo the import")
    assert (owner.names(), len(owner.log())) == (["Mine"], 1)


@pytest.mark.parametrize(
    "used",
    [{"history": [entry(n) for n in range(100, 125)]}, {"settings": {"mechanic": "stroke"}}],
    ids=["25 rolls", "a mechanic"],
)
def test_a_phone_that_has_been_used_at_all_keeps_its_own_table(used):
    gm = Player(**used).open()
    before = gm.app.session.campaign
    gm.paste(backup(name="Sam’s", settings={"mechanic": "sum"}, characters=CAST))
    gm.tap("Import")
    ours, theirs = gm.app.session.device.campaigns
    assert (ours, theirs.name) == (before, "Sam’s")


@pytest.mark.parametrize("name", ["My table", "Friday"])
@pytest.mark.parametrize("alone", [True, False])
def test_a_deleted_original_comes_back_and_is_not_mixed_with_its_copy(old_phone, name, alone):
    gm = old_phone
    gm.switch_to(name)
    gm.go("Backup")
    original = gm.downloaded(f"Export just {name}")
    gm.choose_file(original)
    gm.select(f"Where {name} goes", "A new campaign")
    gm.tap("Import")
    everything = gm.downloaded("Export a backup")
    delete_campaign(gm, name)
    gm.choose_file(original if alone else everything)
    assert gm.chosen(gm.find("select", f"Where {name} goes")) == "A new campaign"
    gm.tap("Import")
    assert gm.app.session.device.campaigns[-1].title == name
    gm.choose_file(original)
    assert destinations(gm) == [f"Merge into {name}"]


def test_one_restored_character_does_not_draw_their_campaign_after_them(old_phone):
    gm = old_phone
    gm.type_in("Orc: Attack 2d4")
    gm.tap("Save 1 character")
    gm.go("Backup")
    exported = gm.downloaded("Export just Friday")
    gm.go("Characters")
    gm.from_more("Orc", "Delete")
    delete_campaign(gm, "Friday")
    gm.tap("Recently removed")
    gm.tap("Restore Orc")
    gm.back()
    gm.choose_file(exported)
    gm.tap("Import")
    assert [(each.get("name"), len(each["favourites"])) for each in gm.campaigns()] == [
        (None, 0),
        ("Friday", 1),
    ]


def test_merging_keeps_each_version_under_its_own_name():
    gm = Player(characters=[character("Pip", attack=6)]).open()
    for attack in (4, 5):
        gm.paste(backup(characters=[character("Pip", attack), CAST[1]]))
        gm.tap("Import")
    found = [(one["name"], one["pools"][0]["count"]) for one in gm.table()["characters"]]
    assert found == [("Pip", 6), ("Pip (backup)", 4), ("Bramble", 3), ("Pip (backup) 2", 5)]
    gm.paste(backup(characters=[character("Pip", 4)]))
    assert "it is all here already" in gm.text("sheet")


@pytest.mark.parametrize("accepted", [False, True])
def test_house_rules_change_only_if_that_is_accepted_and_can_be_had_back(accepted):
    gm = Player(characters=CAST[:1]).open()
    gm.paste(backup(settings={"mechanic": "sum"}, characters=CAST[:2]))
    assert "Your house rules stay: Core mechanic." in gm.text("sheet")
    if accepted:
        gm.press(*gm.all("input[@type='checkbox']"))
    gm.tap("Import")
    assert gm.table()["settings"]["mechanic"] == ("sum" if accepted else "highest")
    assert ("Recently removed" in gm.buttons("page")) == accepted
    undo_from_backup(gm)
    assert gm.table()["settings"]["mechanic"] == "highest"


@pytest.mark.parametrize("their_id", ["aldric", "other"])
@pytest.mark.parametrize("sword", [14, 9])
def test_merged_rolls_are_found_under_our_character_and_a_merged_wound_has_no_undo(their_id, sword):
    gm = Player(characters=PARTY, reminded=NOW).open()
    aldric = adventurer("Aldric", sword, 12, luck="luck", serendipity=1, id=their_id)
    his = {"who": "Aldric", "who_id": their_id}
    took = entry(2, line="", verdict="Took 7", value=7, counter="0", **his)
    merge(gm, backup(characters=[aldric], history=[entry(1, **his), took]))
    gm.go("History")
    gm.select("Whose rolls", "Aldric")
    assert len(gm.all("ul[@class='log']/li")) == 2
    assert not [name for name in gm.buttons("page") if name.startswith("Undo")]


def test_an_import_is_undone_after_a_relaunch_and_later_play_is_kept(owner):
    merge(owner, backup(characters=CAST[:2], history=[entry(n) for n in range(5, 505)]))
    owner.edit("Pip", ("Attack dice", 6))
    owner.go("Meddlers")
    owner.roll()
    undo_from_backup(owner)
    assert owner.notice == "The import is undone."
    assert owner.names("characters") == ["Pip"]
    assert not [key for key in owner.store.database.data if key.startswith("roll:")]
    assert (len(*owner.exported_ids()), owner.all("button[. = 'Undo import']")) == (2, [])


def test_a_campaign_that_an_import_began_is_deleted_whole_with_what_was_played_since(owner):
    owner.paste(THEIRS)
    owner.tap("Import")
    other = owner.second_tab()
    other.go("Meddlers")
    other.roll()
    owner.tap("Undo")
    assert [len(each) for each in owner.exported_ids()] == [1]
    owner.tap("Recently removed")
    owner.tap("Restore My table 2")
    owner.back()
    assert [len(each) for each in owner.exported_ids()] == [1, 4]


def test_ten_campaigns_of_2000_rolls_all_arrive(player):
    history = [entry(n) for n in range(2000)]
    empty = {"settings": {}, "favourites": [], "characters": [], "history": history}
    others = [{"id": f"c{n}", "name": f"C{n}", **empty} for n in range(9)]
    player.store.quota = 2_500_000
    player.open().choose_file(backup(history=history, other_campaigns=others).encode())
    player.tap("Import")
    assert [len(each) for each in player.reload().exported_ids()] == [2000] * 10


def test_a_damaged_entry_is_named_and_the_rest_is_imported(owner):
    owner.paste(backup(history=[entry(5), entry(6, time="noon"), entry(7)]))
    assert '1 damaged part will be left out: entry 2 (Success, 4 vs 3): "time"' in owner.text(
        "sheet"
    )
    owner.tap("Import")
    assert owner.exported_ids()[1] == [entry(5)["id"], entry(7)["id"]]


def test_with_little_room_it_is_refused_or_says_what_was_left_out(owner):
    owner.paste(THEIRS)
    owner.select("Where My table goes", "Merge into My table")
    before, owner.store.quota, owner.store.database.can_write = (
        owner.storage(),
        owner.store.used,
        False,
    )
    owner.tap("Import")
    assert ("too full" in owner.notice, owner.storage()) == (True, before)
    owner.store.quota += 1000
    owner.tap("Import")
    assert "Imported, but there was no room for 2 older entries." in owner.notice
    assert [each["id"] for each in owner.log()] == [entry(1)["id"], entry(7)["id"]]


@pytest.mark.parametrize("then", ["import again", "undo"])
@pytest.mark.parametrize("fault", ["writes_before_kill", "writes_before_refusal"])
def test_after_a_kill_or_a_refusal_at_each_write_it_can_be_completed_or_undone(fault, then):
    text = backup(history=[entry(n) for n in range(5, 215)])
    for writes in count():
        gm = Player(favourites=[favourite("Mine")], history=[entry(1)]).open()
        gm.paste(text)
        setattr(gm.store, fault, writes)
        with suppress(KilledError):
            gm.tap("Import")
        left = getattr(gm.store, fault)
        setattr(gm.store, fault, None)
        gm.reload().paste(text) if then == "import again" else gm.reload()
        for button in gm.all("button[. = 'Import' or . = 'Undo import'][not(@disabled)]"):
            gm.press(button)
        assert "stopped" not in gm.notice or then == "undo"
        found = [len(each) for each in gm.reload().exported_ids()]
        assert found == ([1] if then == "undo" else [1, 210]), writes
        if left is not None and left >= 0:
            break
    assert writes > 15


def test_nothing_is_merged_into_a_history_that_cannot_be_read(owner):
    text = backup(history=[entry(n) for n in range(5, 505)])
    merge(owner, text)
    owner.store.database.can_read = False
    owner.reload().paste(text)
    assert "Nothing can be merged into My table now" in owner.text("sheet")
    assert owner.find("button", "Import").get("disabled") is not None


def test_counters_that_differ_are_not_said_to_be_here():
    gm = Player(characters=PARTY, reminded=NOW).open()
    hurt = [{"name": "HP", "value": 3, "full": 12}, {"name": "Wounds"}]
    gm.paste(backup(characters=[{**PARTY[0], "counters": hurt}]))
    assert "Adds nothing. Counters and benching stay as they are here." in gm.text("sheet")


def test_undoing_the_first_import_keeps_the_switches_and_the_campaign_comes_back_as_it_was(player):
    history = [entry(n) for n in range(300)]
    player.open().choose_file(backup(characters=CAST, history=history, hides_foes=True).encode())
    player.tap("Import")
    player.go("Settings")
    player.press(*player.all("input[@name='switches.awake']"))
    player.go("Backup")
    [undo] = player.reload().all("button[. = 'Undo import']")
    for _ in range(2):
        player.press(undo)
    assert (player.exported_ids(), player.table()["settings"]["awake"]) == ([[]], True)
    assert len([key for key in player.storage() if ":removed:" in key]) == 1
    player.tap("Recently removed")
    player.tap("Restore My table")
    player.back()
    assert list(map(len, player.exported_ids())) == [300]
    assert (len(player.table()["characters"]), player.table()["hides_foes"]) == (len(CAST), True)


def test_imports_into_one_campaign_are_undone_latest_first(player):
    for rolls in (2, 4):
        player.open().choose_file(
            backup(characters=CAST, history=[entry(n) for n in range(rolls)]).encode()
        )
        player.tap("Import")
        player.wait(1)
    undos = player.reload().all("button[. = 'Undo import']")
    assert [each.get("disabled") for each in undos] == [None, ""]
    player.press(undos[0])
    player.tap("Undo the import")
    assert (len(player.log()), len(player.table()["characters"])) == (2, len(CAST))
