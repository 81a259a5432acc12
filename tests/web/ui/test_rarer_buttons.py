"""The buttons that an ordinary evening does not reach."""

from tests.fights import EVENING, prepared, table_of


def at(screen, text=EVENING):
    gm = prepared(text=text)
    gm.go(screen)
    return gm


def saved(gm, name, kind="characters"):
    return next(each for each in gm.table()[kind] if each["name"] == name)


def test_a_table_shows_its_odds_and_rolls_from_its_own_sheet():
    gm = at("Tables")
    gm.tap_starting("Wandering")
    assert "1-3 1d+1 ghouls 50.0% 1/2" in gm.text("sheet")
    gm.will_roll(6)
    gm.tap("Roll")
    assert gm.page.screen == "universe"
    gm.says("A cold draught")


def test_the_sheet_of_a_table_that_another_tab_deletes_says_so():
    gm = at("Tables")
    gm.tap_starting("Wandering")
    other = gm.second_tab()
    other.go("Tables")
    other.from_more("Wandering", "Delete")
    gm.look_again()
    assert gm.text("sheet") == "Deleted This table has been deleted."


def test_a_new_monster_is_saved_and_put_on_the_table():
    gm = at("Bestiary")
    gm.tap("New monster")
    gm.type("Name", "Imp")
    gm.type("HP counts down from", 5)
    gm.type("Resistances and other armour", "Resists fire")
    gm.tap("Save")
    gm.from_more("Imp", "Put one on the table")
    imp = saved(gm, "Imp")
    assert (imp["foe"], imp["resists"], imp["counters"][0]["full"]) == (True, ["fire"], 5)


def test_an_encounter_loses_a_monster_and_is_marked_as_played():
    gm = at("Encounters")
    gm.from_more("The crypt", "Edit")
    gm.tap("Remove Ghoul")
    gm.tap("Save")
    gm.from_more("The crypt", "Mark as played")
    assert "The crypt Played · Wight Start" in gm.text("page")


def test_a_long_list_of_encounters_says_what_it_leaves_out():
    gm = prepared(
        text=EVENING + "# Encounters\n" + "".join(f"Den {n}: a wight\n" for n in "ABCDEFG")
    )
    gm.tap("Fight")
    assert "And 2 more. Type a few letters of a name." in gm.text("sheet")
    gm.type("Find an encounter", "zz")
    assert "No encounter has that in its name." in gm.text("sheet")


def test_counters_that_were_set_by_hand_are_restored():
    gm = at("Characters")
    gm.from_more("Mira", "Counters of Mira")
    gm.tap("Less HP")
    gm.back()
    assert gm.notice.startswith("That was not saved.")
    for buttons, left in ((["Less HP", "Save"], 10), (["Restore"], 11)):
        gm.from_more("Mira", "Counters of Mira")
        for each in buttons:
            gm.tap(each)
        assert saved(gm, "Mira")["counters"][0]["value"] == left


def test_a_row_of_the_editor_moves_up():
    gm = at("Characters")
    gm.tap("Edit Aldric")
    gm.more("DX")
    gm.tap("Move DX up")
    gm.tap("Save")
    assert [each["name"] for each in saved(gm, "Aldric")["rolls"][:3]] == ["DX", "ST", "IQ"]


def test_a_hidden_screen_comes_back():
    gm = at("Settings")
    for hidden in (["dice"], None):
        gm.tap("Dice", "checkbox")
        assert gm.table().get("hidden_screens") == hidden


def test_show_more_brings_in_the_rest_of_a_list():
    gm = at("Bestiary", "# Bestiary\n" + "".join(f"Rat {n}: HP 2\n" for n in range(40)))
    assert len(gm.all("button[@class='about']")) == 30
    gm.tap("Show more")
    assert len(gm.all("button[@class='about']")) == 40


def test_one_player_sets_up_a_contest_against_a_bare_skill():
    gm = table_of("Mira: Stealth-14", "Skills")
    gm.from_more("Check", "Against another’s skill")
    gm.roll(3, 3, 3, 4, 4, 4)
    assert gm.lines() == ["check 14 vs check 12"]


def test_text_that_the_browser_will_not_copy_is_shown_to_copy_by_hand():
    gm = at("Characters")
    gm.page.copy = lambda _, done: gm.page.after_paint(lambda: done(False))
    gm.from_more("Mira", "Share")
    gm.tap("Copy as text")
    assert "Mira: Bow-15" in gm.find("textarea", "Text to copy").text
    gm.back()
    assert gm.text("sheet").startswith("Share this character")
