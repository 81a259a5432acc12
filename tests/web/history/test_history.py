"""History by game night, its search, and the playtest report."""

import json

import pytest

from strokeofluck.storage.history import History
from tests.format_1.test_format_1 import HERE
from tests.saved import CAST, NOW, entry
from tests.web.player import Player

HOUR, DAY = 3_600_000, 86_400_000


def nights(gm):
    return [
        gm.text(each).removesuffix(" · tally")
        for each in gm.all("div[@class='night']/details/summary")
    ]


def listed(gm):
    return len(gm.all("ul[@class='log']/li"))


@pytest.fixture
def gm():
    """Release 1's rolls from two nights, months ago."""
    first = [entry(n, NOW - 100 * DAY, who="Pip", question="A Boat?") for n in range(2)]
    second = [entry(n, NOW - 93 * DAY, against="Pip") for n in range(3)]
    return Player(characters=CAST, history=first + second, reminded=NOW).open("#history")


def test_nights_are_divided_by_a_long_break_or_a_new_night_and_old_ones_go_by_their_date(gm):
    assert [each[-13:] for each in nights(gm)] == ["2026: 3 rolls", "2026: 2 rolls"]
    for rolls in (1, 2, 3):
        gm.from_more("History", "New game night")
        assert "This game night" not in gm.text("page")
        gm.go("Meddlers")
        for _ in range(rolls):
            gm.roll()
        gm.go("Campaign", "History")
    assert [each.split(": ")[1] for each in nights(gm)] == [
        "3 rolls",
        "2 rolls",
        "1 roll",
        "3 rolls",
        "2 rolls",
    ]
    assert nights(gm)[0] == "This game night: 3 rolls"
    gm.wait(13 * 60)
    assert "This game night" not in gm.text("page")


def test_it_is_narrowed_to_a_character_or_searched(gm):
    gm.go("Meddlers")
    for name in ("Pip", "Rat"):
        gm.tap(name)
        gm.roll()
    gm.edit("Pip", ("Attack dice", 5))
    gm.go("Campaign", "History")
    found = []
    for name in ("Rat", "Pip"):
        gm.select("Whose rolls", name)
        found.append(listed(gm))
    gm.type("Search", " boat ")
    assert [*found, listed(gm)] == [1, 6, 2]
    assert nights(gm) == []  # a tally is the whole table's
    gm.type("Search", "ship")
    assert "No roll matches." in gm.text("page")
    gm.go("Favourites", "History")
    assert listed(gm) == 7


def test_the_report_covers_tonight_an_earlier_night_or_everything_and_copies_as_text(gm):
    gm.from_more("History", "Playtest report")
    assert "Core mechanic: 5 contests" in gm.text("sheet")
    gm.back()
    gm.go("Meddlers")
    gm.choose_mechanic("Stroke of Luck")
    gm.tap("Pip")
    gm.roll(4, 4, 1, 1, 3, 4, 1)
    gm.go("Campaign", "History")
    gm.from_more("History", "Playtest report")
    assert "Best Stroke: 7, by Pip." in gm.text("sheet")
    assert "Core mechanic: 5" not in gm.text("sheet")
    gm.select("Rolls to report on", gm.options("Rolls to report on")[-1])
    assert "Core mechanic: 2 contests Successes: 2 seen, 1.5 predicted. Too few" in gm.text("sheet")
    gm.select("Rolls to report on", "All of history")
    gm.tap("Copy as text")
    lines = gm.page.clipboard.splitlines()
    assert lines[:3] == [
        "The Meddlers playtest: My table, all of history",
        "",
        "Core mechanic: 5 contests",
    ]
    assert lines[-1] == "- Stroke of Luck: acting side wins 100%, smaller pool wins 0%"


def test_release_1s_own_rolls_are_in_the_report():
    gm = Player(json.loads((HERE / "storage.json").read_bytes())).open("#history")
    gm.from_more("History", "Playtest report")
    assert "Under Core mechanic: Verdicts that would differ: 1 of 1." in gm.text("sheet")


def test_the_first_draw_reads_no_more_of_a_long_history_and_the_rest_follows(monkeypatch):
    reads, get = [], History.get
    monkeypatch.setattr(History, "get", lambda self, id: reads.append(id) or get(self, id))
    gm = Player(history=[entry(n, NOW - HOUR) for n in range(2000)]).open()
    gm.page.go("history")
    gm.app.handle(json.dumps({"kind": "move", "screen": "history", "game": "meddlers"}))
    assert (len(reads), listed(gm), nights(gm)) == (30, 30, ["This game night"])
    gm.wait(0)
    assert "This game night: 2,000 rolls" in gm.text("page")
    assert "Successes, Core mechanic 2000 2000 1546.9" in gm.text("page")


def test_a_result_says_what_another_mechanic_would_have_done_until_the_table_turns_that_off(player):
    player.open().roll(3, 1, 1, 3, 3)
    assert player.reload().text("aside") == "Under Summation this fails."
    player.go("Campaign", "Settings")
    player.tap("Compare mechanics Say when another would have turned a verdict.", "checkbox")
    player.go("Meddlers")
    assert player.text("aside") == ""


def test_a_search_covers_the_nights_after_the_one_that_was_jumped_to():
    later = entry(2, start=NOW - 10**8, question="A boat?")
    gm = Player(history=[entry(1), later]).open("#history")
    gm.from_more("History", "Game nights")
    gm.press(gm.all("div[@class='choices']/button")[1])
    assert "A boat?" not in gm.text("page")
    gm.type("Search", "boat")
    assert "A boat?" in gm.text("page")
