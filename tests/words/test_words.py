from fractions import Fraction

import pytest

from strokeofluck import roll
from strokeofluck.games import describe
from strokeofluck.games.lines import parse
from strokeofluck.words.chart import MOST_BARS, VIEWS, bars, chances_of_total
from strokeofluck.words.numbers import percent


@pytest.mark.parametrize(
    ("line", "dice", "verdict", "reason"),
    [
        ("1d4 vs 1d4", [4, 4], "Success, 4 vs 4", "Whoever acts wins a tie."),
        ("sum 2d4 vs 6", [1, 2], "Failure, 3 vs 6", "Dice added: 3 loses to 6."),
        ("stroke 2d4", [4, 4, 4, 2], "10", "Stroke of Luck! 4 + 4 + 2 = 10."),
        (
            "stroke 1d4 vs 2d4",
            [3, 4, 4, 1],
            "Failure, 3 vs 5",
            "Opposing Stroke of Luck! 4 + 1 = 5.",
        ),
        (
            "stroke 2d4 vs 2d4",
            [4, 4, 3, 4, 4, 2],
            "Success, 7 vs 6",
            "Two Strokes of Luck! 4 + 3 = 7 against 4 + 2 = 6.",
        ),
        ("damage 2d4+1", [4, 2], "7 damage", "6 + 1 = 7."),
        ("damage 1d4-3", [1], "0 damage", "1 - 3, and this damage is never below 0."),
        ("reaction", [6, 4, 4], "Good, +3", "14: Good, +3 to what comes next."),
        ("reaction -1", [6, 4, 1], "Neutral", "11 −1 = 10: Neutral, no modifier."),
        ("luck", [6, 4, 2], "Failure, −2", "12 vs 10: missed by 2, −2 to what comes next."),
        ("check 20", [6, 6, 5], "Failure, 17 vs 20", "Target 20: 17 always fails."),
        ("destiny", [4], "Bad, 4", "4 to 6 is bad."),
        ("4d6kh3", [6, 1, 4, 4], "14", "6 + 4 + 4 = 14."),
        ("1d8[blade]+2 # first", [5], "7", "5 [blade] + 2 = 7. first"),
    ],
)
def test_a_verdict_says_why(line, dice, verdict, reason):
    lines = roll(line, dice=dice).text.splitlines()
    assert (lines[0], lines[-1]) == (verdict, reason)


def test_a_line_is_read_back_in_words():
    assert describe(parse("4d6ro1kh3+2")) == (
        "four 6-sided dice (reroll 1 once, then keep the highest 3) + 2"
    )


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        ("0", 1, "0%"),
        ("1", 1, "100%"),
        ("1/1000000", 1, "<0.1%"),
        ("999999/1000000", 1, ">99.9%"),
        ("1/201", 0, "<1%"),
        ("199/200", 0, ">99%"),
        ("5/8", 0, "63%"),
        ("41463/65536", 1, "63.3%"),
    ],
)
def test_rounding_never_makes_a_chance_look_certain(chance, places, shown):
    assert percent(Fraction(chance), places) == shown


@pytest.mark.parametrize(
    ("line", "first", "last"),
    [
        ("3d6", "3", "18"),
        ("stroke 2d4", "1", "15 or more"),
        ("1d6!", "1", "23 or more"),
        ("-1d6!", "−23 or less", "−1"),
        ("1d100", "1 to 5", "96 to 100"),
        ("1d30*10", "10 to 20", "290 to 300"),
        ("100d100", "4199 or less", "5900 or more"),
    ],
)
def test_a_chart_holds_the_whole_chance_in_few_bars(line, first, last):
    chart = bars(parse(line).odds())
    assert (chart[0].label, chart[-1].label) == (first, last)
    assert len(chart) <= MOST_BARS
    assert sum(bar.exactly for bar in chart) == chart[0].at_least == chart[-1].at_most == 1


@pytest.mark.parametrize("line", ["1d100", "1d36", "1d1000-500", "1d99", "1d50*3"])
def test_a_fair_die_looks_even(line):
    assert len({bar.exactly for bar in bars(parse(line).odds())}) == 1


def test_a_short_range_says_so_and_each_view_names_just_what_it_shows():
    first, *_, last = bars(parse("1d97").odds())
    assert [first.label_in(view) for view in VIEWS] == ["1 to 5", "1 or more", "5 or less"]
    assert (last.label_in("exactly"), last.exactly) == ("96 to 97 only", Fraction(2, 97))


@pytest.mark.parametrize("line", ["2d100kh1", "2d100kl1", "30d6", "3d20!", "1d40-1d40"])
def test_each_bar_is_the_chance_of_what_its_label_says(line):
    chances = parse(line).odds()
    chart = bars(chances)
    closed = [bar for bar in chart if None not in (bar.low, bar.high) and not bar.is_short]
    assert len({bar.high - bar.low for bar in closed}) == 1
    for bar in closed:
        assert bar.exactly == chances.results.chance(range(bar.low, bar.high + 1).__contains__)
        assert bar.at_least == chances_of_total(chances, bar.low)[0][1]
        assert bar.at_most == chances_of_total(chances, bar.high)[0][2]
