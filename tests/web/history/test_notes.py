"""Answers to a hope, notes, and a night as a write-up."""

import pytest

from strokeofluck.exchange.write_up import write_up
from strokeofluck.history.entries import Draw
from strokeofluck.history.roll_context import RollContext
from tests.saved import CAST, NOW
from tests.web.player import Player

HOPE = "What are you hoping for?"


@pytest.fixture
def gm():
    gm = Player().open("#universe")
    gm.type(HOPE, "the door is open")
    gm.roll(2, 3, 3)
    return gm


def note(gm, text, button=""):
    gm.tap_starting(button) if button else gm.from_more("Result", "Note")
    gm.type("Note", text)
    gm.press(*gm.all("button[@type='submit']"))


def backup_of(gm):
    gm.go("Campaign", "Backup")
    return gm.downloaded("Export a backup")


def imported(gm, backup):
    gm.choose_file(backup)
    gm.tap("Import")
    gm.go("Universe")
    return gm


@pytest.mark.parametrize(
    ("line", "faces", "said"),
    [
        ("reaction +1", (6, 6, 6), "As hoped, and far more Excellent +10. 18 +1 = 19."),
        ("reaction", (6, 6, 4), "As hoped, and more Very Good +5. Rolled 16."),
        ("reaction", (6, 6, 1), "As hoped Good +3. Rolled 13."),
        ("reaction", (4, 4, 3), "Neither way Neutral. Rolled 11."),
        ("reaction", (1, 1, 1), "Not as hoped, and much worse Very Bad −8. Rolled 3."),
        ("luck", (4, 3, 3), "As hoped, only just Success. Rolled 10 vs 10."),
        ("luck", (4, 4, 3), "Not as hoped, only just Failure −1. Rolled 11 vs 10."),
        ("luck", (5, 5, 5), "Not as hoped, and worse Failure −5. Rolled 15 vs 10."),
        ("destiny", (3,), "As hoped Good. 1 to 3 is good."),
        ("destiny", (4,), "Not as hoped Bad. 4 to 6 is bad."),
    ],
)
def test_the_answer_comes_before_its_band_and_modifier(player, line, faces, said):
    player.open(f"#roll={line}").roll(*faces)
    assert player.text("result") == said


def test_destiny_settles_an_answer_that_is_neither_way_and_the_last_are_one_tap_away(gm):
    assert "Let Destiny decide" not in gm.buttons("next")
    gm.type(HOPE, "rope")
    gm.roll(4, 4, 3)
    gm.type(HOPE, "the next hope")
    gm.will_roll(2)
    with gm.takes(1):
        gm.tap("Let Destiny decide")
    assert (gm.last("question", "answer"), gm.value(HOPE)) == (
        ["rope", "As hoped"],
        "the next hope",
    )
    gm.tap_starting("Last answers")
    said = [gm.text(each) for each in gm.all("b")]
    assert said == ["As hoped", "Neither way", "Not as hoped"]


def test_the_last_answers_have_only_the_try_that_counts_and_keep_a_note_on_the_other():
    gm = Player(characters=CAST[:1]).open("#universe")
    gm.type(HOPE, "rope")
    gm.roll(2, 2, 2)
    note(gm, "frayed")
    gm.will_roll(5, 5, 5, 1, 1, 1)
    gm.tap("Use Luck")
    gm.tap_starting("Pip")
    assert gm.reload().text("universe-story") == "Last answers: Note frayed"
    gm.roll(2, 2, 2)
    assert gm.text("universe-story") == "Last answers: Note frayed rope As hoped"


def test_a_note_from_the_card_shows_there_is_found_and_can_be_removed_and_brought_back(gm):
    note(gm, "Barred from the café side")
    assert gm.reload().text("aside") == "Barred from the café side"
    gm.go("Campaign", "History")
    gm.type("Search", "barred cafe")
    note(gm, "", "Note on")
    assert "No roll matches" in gm.text("page")
    gm.tap("Undo")
    assert gm.last("note") == ["Barred from the café side"]


def test_a_note_past_its_limit_stays_in_its_box(gm):
    note(gm, "x" * 5_001)
    assert ("limit is 5,000" in gm.notice, gm.in_sheet, gm.last("note")) == (True, True, [None])


def test_two_tabs_that_note_one_roll_keep_both(gm):
    other = gm.second_tab()
    other.from_more("Result", "Note")
    note(gm, "Barred")
    other.type("Note", "Bolted")
    other.tap("Save")
    assert gm.last("note") == ["Bolted\n\nBarred"]


@pytest.mark.parametrize(
    ("ours", "both"), [("", "Barred"), ("Bar", "Barred"), ("Bolted", "Bolted\n\nBarred")]
)
def test_a_note_added_later_survives_a_merge_once_and_goes_if_that_is_undone(gm, ours, both):
    other = imported(Player().open(), backup_of(gm))
    gm.go("Universe")
    note(gm, "Barred")
    other.go("Campaign", "History")
    note(other, ours, "Note on")
    other.clock.now += 1
    other.choose_file(backup := backup_of(gm))
    assert "Adds 1 note to rolls that are here." in other.text("sheet")
    other.tap("Import")
    assert other.last("note") == [both]
    other.choose_file(backup)
    assert "it is all here already" in other.text("sheet")
    other.back()
    other.press(other.all("button[starts-with(., 'Undo import')]")[0])
    assert "My table loses 1 note on your rolls." in other.text("sheet")
    other.tap("Undo the import")
    assert [each.get("note", "") for each in other.log()] == [ours]


def test_undoing_an_import_leaves_a_roll_that_was_noted_since(gm):
    gm.roll(6, 6, 6)
    other = Player(characters=CAST[:1]).open()
    other.choose_file(backup_of(gm))
    other.select("Where My table goes", "Merge into My table")
    other.tap("Import")
    other.go("Campaign", "History")
    note(other, "Mine", "Note on Not as hoped")
    other.go("Backup")
    other.tap_starting("Undo import")
    other.tap("Undo the import")
    assert [each["note"] for each in other.log()] == ["Mine"]


def test_a_night_copies_as_a_write_up_that_follows_the_filter(gm):
    note(gm, "Barred.\nWe try the roof.")
    gm.go("Meddlers")
    gm.roll(4, 1, 1, 2, 1)
    gm.roll(1, 1, 1, 2, 1)
    gm.go("Campaign", "History")
    note(gm, "Dawn.", "Add a note")
    gm.tap_starting("Copy as Markdown")
    title, _, rest = gm.page.clipboard.partition("\n\n")
    assert title.startswith("# My table, ")
    assert rest == (
        "**the door is open**  \nNot as hoped *(Poor, −3)*\n\n> Barred.  \n> We try the roof.\n\n"
        "- 3d4 vs 2d4, Core mechanic: Success, 4 vs 2\n"
        "- 3d4 vs 2d4, Core mechanic: Failure, 1 vs 2\n\nDawn.\n"
    )
    gm.type("Search", "dawn")
    gm.tap_starting("Copy as Markdown")
    assert gm.page.clipboard == f"{title}, only what matches “dawn”\n\nDawn.\n"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("# *a* <b> [c](d) `e`", r"\# \*a\* \<b\> \[c\](d) \`e\`"),
        ("- a", r"\- a"),
        ("1. a", r"1\. a"),
        ("===", r"\=\=\="),
        ("https://a.example", r"https\://a.example"),
    ],
)
def test_users_text_stays_text_in_markdown(text, written):
    drawn = Draw(f"{NOW}-a", NOW, text, text, line="1d6", context=RollContext(name="T", table="t"))
    assert write_up("N", [drawn]) == f"# N\n\n**T**  \n{written}\n\n> {written}\n"


@pytest.mark.parametrize("later", ["Open", ""])
def test_an_older_backup_brings_back_no_earlier_note_and_a_newer_one_replaces_it(gm, later):
    note(gm, "Barred")
    other = imported(Player().open(), older := backup_of(gm))
    gm.go("Universe")
    note(gm, later)
    gm.choose_file(older)
    assert "it is all here already" in gm.text("sheet")
    gm.back()
    if later:
        assert imported(other, backup_of(gm)).last("note") == [later]


@pytest.mark.parametrize(("said", "typed"), [("don’t", "don't"), ("Łódź", "lodz"), ("Ørn", "orn")])
def test_search_takes_what_a_keyboard_types(gm, said, typed):
    note(gm, said)
    gm.go("Campaign", "History")
    gm.type("Search", typed)
    assert said in gm.text("page")
