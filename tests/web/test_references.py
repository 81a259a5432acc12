"""Sends every kind of reference by every route. Afterwards each must reach the same content."""

import pytest

from strokeofluck.campaign.campaign import KINDS, Campaign, kind_of, saved_things
from strokeofluck.campaign.characters.character import Character, NamedPool
from strokeofluck.campaign.characters.rollers import Rollers
from strokeofluck.campaign.device import Device
from strokeofluck.campaign.edits import delete_record, save_record
from strokeofluck.campaign.encounters.encounter import Encounter, Group
from strokeofluck.campaign.encounters.monster import Monster
from strokeofluck.campaign.favourites.favourite import Favourite
from strokeofluck.campaign.names import called_as
from strokeofluck.campaign.records import Reference
from strokeofluck.campaign.references import needed_by
from strokeofluck.campaign.tables.table import Table
from strokeofluck.dice.frozen import replace
from strokeofluck.exchange.tables.written import write_table
from strokeofluck.games.house_rules import HouseRules
from strokeofluck.storage.device_json import StoredDevice, write_stored_device
from tests.web.player import Player

PIP = Character("pip", "Pip", (NamedPool("Sneak", 2, id="s"), NamedPool("Attack", 4, id="a")))
RAT = Character("rat", "Rat", (NamedPool("Defence", 2, id="d"),), foe=True)
TABLES = (
    Table("road", "Road", "1d2", "1 {weather} and {1d4} rats\n2 {Road}\n"),
    Table("weather", "Weather", "1d2", "1 Their rain\n2 {Wind}\n"),
    Table("wind", "Wind", "1d2", "1 Their gale\n2 {WEATHER}\n"),
)
FAVOURITES = (
    Favourite("sky", "Sky", "1d2", table="Weather"),
    Favourite("stab", "Stab", "pool 4d4 vs 2d4", False, Rollers("pip", "rat", "a", "d"), True),
)
GHOUL = Monster("ghoul", "Ghoul", (NamedPool("Claw", 3, use="attack"),), foe=True)
CRYPT = Encounter("crypt", "Crypt", (Group("ghoul", "1d4"),))
THEIRS = Campaign(
    "theirs", "Theirs", HouseRules(), FAVOURITES, (PIP, RAT), TABLES, (CRYPT,), (GHOUL,)
)
REFERRING = [each for each in saved_things(THEIRS) if each.references()]
# Each name is taken here by something else, in other letter case, but for one who is the same.
MINE = Campaign(
    name="Mine",
    bestiary=(Monster("my-ghoul", "GHOUL", (NamedPool("Claw", 1),), foe=True),),
    characters=(Character("mine", "PIP", (NamedPool("Attack", 1),)), RAT.new_copy()),
    tables=tuple(
        Table(f"my{n}", name, "1d2", "1..2 Mine\n") for n, name in enumerate(("WEATHER", "wind"))
    ),
)


def content(record, campaign, depth=4):
    """Return all that it holds and reaches, with no id or name of any saved thing."""
    reached = []
    for reference in record.references() if depth else ():
        other = campaign.find(reference)
        part = reference.part and replace(other.named()[reference.part], id="")
        reached.append(other and (content(other, campaign, depth - 1), part))
    unlinked = record.with_references(lambda each: Reference(each.kind, "?", "?"))
    return replace(unlinked.without_play_state(), id="", name=""), reached


def holding(*campaigns):
    text = write_stored_device(StoredDevice(Device(campaigns), {}))
    return Player({"strokeofluck:table": text}).open()


def campaigns_of(gm):
    return gm.reload().app.session.device.campaigns


def from_its_menu(gm, record, button):
    gm.go("Campaign", kind_of(record).field.capitalize())
    gm.from_more(record.name, button)


def merged(record, times=1):
    theirs, gm = holding(THEIRS), holding(MINE)
    theirs.go("Campaign", "Backup")
    for _ in range(times):
        gm.choose_file(theirs.downloaded("Export a backup"))
        gm.select("Where Theirs goes", "Merge into Mine")
        for button in gm.all("button[. = 'Import'][not(@disabled)]"):
            gm.press(button)
    return campaigns_of(gm)[0]


def linked(record):
    theirs, gm = holding(THEIRS), holding(MINE)
    from_its_menu(theirs, record, "Share")
    gm.follow(theirs.value("Link"))
    gm.press(gm.all("button[. = 'Add another' or @type='submit']")[0])
    return campaigns_of(gm)[0]


def pasted(record):
    gm = holding(MINE)
    gm.type_tables("\n\n".join(map(write_table, TABLES)))
    gm.tap("Save 3 tables")
    return campaigns_of(gm)[0]


def copied_to(record):
    gm = holding(THEIRS, MINE)
    gm.switch_to("Theirs")
    from_its_menu(gm, record, "Copy to…")
    gm.tap("Mine")
    return campaigns_of(gm)[1]


def duplicated(record):
    gm = holding(THEIRS)
    from_its_menu(gm, record, "Duplicate")
    gm.app.session.change(delete_record(record)) if isinstance(record, Favourite) else None
    return campaigns_of(gm)[0]


def restored(record):
    """What it refers to is renamed while it is away, and other things take the old names."""
    gm = holding(THEIRS)
    from_its_menu(gm, record, "Delete")
    for other in needed_by([record], THEIRS.find):
        gm.app.session.change(save_record(replace(other, name=f"Old {other.name}"), other))
        gm.app.session.change(
            save_record(replace(other, id=f"new-{other.id}", **_EMPTIED[type(other)]))
        )
    gm.reload().tap("Recently removed")
    gm.tap(f"Restore {record.name}")
    return campaigns_of(gm)[0]


_EMPTIED = {
    Table: {"row_lines": "1..2 Another\n"},
    Character: {"pools": ()},
    Monster: {"pools": ()},
}


def in_a_copy(record):
    gm = holding(THEIRS)
    gm.go("Campaign")
    gm.open_campaigns()
    gm.tap("Edit Theirs")
    gm.tap("Make a copy")
    return campaigns_of(gm)[1]


def test_every_kind_that_refers_to_anything_is_tried():
    declaring = {kind.record for kind in KINDS if "with_references" in vars(kind.record)}
    assert declaring == set(map(type, REFERRING))


@pytest.mark.parametrize(
    "route", [merged, linked, pasted, copied_to, duplicated, restored, in_a_copy]
)
@pytest.mark.parametrize("record", REFERRING, ids=lambda each: each.id)
def test_each_reference_reaches_the_same_content(record, route):
    campaign, expected = route(record), content(record, THEIRS)
    if route is linked and record.id == "stab":  # a link has the characters' dice, and not them
        expected = content(Favourite("a", "Stab", record.line), THEIRS)
    if route is pasted and not isinstance(record, Table):  # only tables are pasted with calls
        record, expected = TABLES[0], content(TABLES[0], THEIRS)
    arrived = [e for e in kind_of(record).get(campaign) if e.name.startswith(record.name)]
    assert content(arrived[-1], campaign) == expected
    for kind in KINDS:
        names = [called_as(each.name) for each in kind.get(campaign)]
        assert len(names) == len(set(names))


def test_a_second_merge_adds_nothing_and_a_character_who_is_the_same_is_not_added():
    names = [each.name for each in saved_things(merged(None, times=2))]
    assert names == [
        "PIP",
        "Rat",
        "Pip (backup)",
        "Crypt",
        "GHOUL",
        "Ghoul (backup)",
        "WEATHER",
        "wind",
        "Road",
        "Weather (backup)",
        "Wind (backup)",
        "Sky",
        "Stab",
    ]


def test_the_preview_of_a_merge_names_each_clash():
    theirs, gm = holding(THEIRS), holding(MINE)
    theirs.go("Campaign", "Backup")
    gm.choose_file(theirs.downloaded("Export a backup"))
    gm.select("Where Theirs goes", "Merge into Mine")
    assert "Weather differs from yours, and is kept beside it as Weather (backup)." in gm.text(
        "sheet"
    )


def test_a_second_copy_uses_the_tables_that_the_first_took_along():
    gm = holding(THEIRS, MINE)
    gm.switch_to("Theirs")
    for record in (TABLES[0], FAVOURITES[0]):
        from_its_menu(gm, record, "Copy to…")
        gm.tap("Mine")
    mine = campaigns_of(gm)[1]
    assert [each.name for each in mine.tables[2:]] == ["Road", "Weather 2", "Wind 2"]
    assert mine.favourites[0].table == "Weather 2"


@pytest.mark.parametrize("record", [TABLES[1], PIP], ids=["table", "character"])
def test_one_that_is_restored_leaves_its_name_with_whatever_has_taken_it(record):
    gm = holding(THEIRS)
    from_its_menu(gm, record, "Delete")
    gm.app.session.change(save_record(replace(record, id="new", name=record.name.upper())))
    gm.reload().tap("Recently removed")
    gm.tap(f"Restore {record.name}")
    assert gm.notice == f"Restored {record.name} as {record.name} 2, since its name is taken."
    assert campaigns_of(gm)[0].find(Reference(type(record), record.name)).id == "new"


def test_the_editor_refuses_a_name_that_is_taken():
    gm = holding(THEIRS)
    gm.go("Campaign", "Characters")
    gm.tap("Edit Rat")
    gm.type("Name", " pip")
    gm.tap("Save")
    assert (gm.notice, gm.names("characters")) == (
        "Another character is named Pip.",
        ["Pip", "Rat"],
    )


@pytest.mark.parametrize(
    ("record", "shown"), [(TABLES[0], "Their gale"), (replace(PIP, note="Owes Moss"), "Owes Moss")]
)
def test_both_sheets_of_a_link_show_all_that_it_holds(record, shown):
    theirs, friend = holding(save_record(record)(THEIRS)), Player().open()
    from_its_menu(theirs, record, "Share")
    friend.follow(theirs.value("Link"))
    assert (shown in theirs.text("sheet"), shown in friend.text("sheet")) == (True, True)


def test_an_unnamed_favourite_goes_by_its_characters_present_dice():
    gm = holding(
        replace(THEIRS, id="first", favourites=(replace(FAVOURITES[1], name="4d4 vs 2d4"),))
    )
    gm.edit("Pip", ("Attack dice", 6))
    assert gm.buttons("meddlers-favourites") == ["6d4 vs 2d4"]
    gm.tap("6d4 vs 2d4")
    assert gm.last("name", "line") == ["6d4 vs 2d4", "highest 6d4 vs 2d4"]
    gm.go("Campaign", "Favourites")
    gm.tap("Edit 6d4 vs 2d4")
    assert gm.value("Name") == "6d4 vs 2d4"


def test_a_merged_fight_has_the_backups_characters_and_a_foes_roll_stays_a_foes():
    theirs, gm = (
        holding(replace(THEIRS, id="first")),
        holding(replace(MINE, characters=(replace(RAT, id="mine", foe=False),))),
    )
    for name in ("Fight", "Start", "Next Rat", "Roll"):
        theirs.tap(name)
    theirs.go("Campaign", "Backup")
    gm.choose_file(theirs.downloaded("Export a backup"))
    gm.select("Where Theirs goes", "Merge into Mine")
    gm.tap("Take up its fight, in round 1", "checkbox")
    gm.tap("Import")
    [mine], session = campaigns_of(gm), gm.app.session
    assert [one.name for one in session.play.fight.fighters(mine)] == ["Pip", "Rat (backup)"]
    assert mine.character(gm.log()[1]["who_id"]).name == "Rat (backup)"


def test_a_link_offers_no_update_for_what_it_only_needs_however_often_it_is_opened():
    theirs, gm = holding(THEIRS), holding(MINE)
    from_its_menu(theirs, TABLES[0], "Share")
    for said in ("Saved Road. Undo", "Road is saved here already."):
        gm.follow(theirs.value("Link"))
        assert gm.buttons("sheet") == ["Close", "Not now", "Save table"]
        gm.tap("Save table")
        assert gm.notice == said


def test_a_duplicate_of_an_unnamed_favourite_is_unnamed_too():
    gm = holding(replace(THEIRS, favourites=(replace(FAVOURITES[1], name="4d4 vs 2d4"),)))
    gm.go("Favourites")
    gm.from_more("4d4 vs 2d4", "Duplicate")
    gm.go("Meddlers")
    gm.edit("Pip", ("Attack dice", 6))
    assert gm.buttons("meddlers-favourites") == ["6d4 vs 2d4"] * 2
