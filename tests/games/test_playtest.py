"""Second opinions, the playtest's figures and advice on difficulty, against brute force."""

import random
from fractions import Fraction
from itertools import product

import pytest

from strokeofluck.dice.faces import Faces
from strokeofluck.dice.ordinary_luck import ONE_IN, SuccessCount
from strokeofluck.games.lines import parse
from strokeofluck.games.meddlers.difficulty import find_difficulty
from strokeofluck.games.meddlers.findings import beside_the_odds, findings, side_by_side
from strokeofluck.games.meddlers.other_mechanics import chance_under, second_opinion
from strokeofluck.games.meddlers.playtest import Playtest
from strokeofluck.games.meddlers.pools import MECHANICS
from tests.games.test_no_drift import every_way

CHAINS = [
    (4 + 4 * fours + last, Fraction(1, 4 ** (fours + 1)))
    for fours in range(6)
    for last in (1, 2, 3)
]


def results(faces, sides, mechanic):
    """Written from the rules' text, with each chain of bonus dice spelled out."""
    if mechanic == "stroke" and sides == 4 and faces.count(4) > 1:
        return CHAINS
    return [(sum(faces) if mechanic == "sum" else max(faces), 1)]


@pytest.mark.parametrize(
    ("ours", "theirs"), [((3, 4), (2, 4)), ((2, 4), (1, 12)), ((1, 12), (2, 4))]
)
def test_the_same_faces_under_each_mechanic(ours, theirs):
    roll = parse("sum {}d{} vs {}d{}".format(*ours, *theirs))
    hands = (product(range(1, sides + 1), repeat=count) for count, sides in (ours, theirs))
    for (a, b), mechanic in product(product(*hands), MECHANICS):
        pairs = product(results(a, ours[1], mechanic), results(b, theirs[1], mechanic))
        expected = sum(p * q for (x, p), (y, q) in pairs if x >= y)
        assert 0 <= chance_under(mechanic, roll.roll(Faces(a + b))) - expected < Fraction(1, 2000)


@pytest.mark.parametrize(
    ("line", "faces", "said"),
    [
        ("stroke 2d4 vs 1d8", (4, 4, 3, 6), "Under the core rule this fails."),
        ("sum 3d4 vs 1d4", (2, 2, 1, 3), "Under the core rule or Stroke of Luck this fails."),
        ("highest 2d4 vs 2d4", (4, 4, 4, 4), "Under Stroke of Luck it succeeds 3 in 5."),
        (
            "highest 2d4 vs 1d8",
            (4, 4, 6),
            "Under Summation this succeeds. Under Stroke of Luck it succeeds 3 in 4.",
        ),
        ("highest 2d4 vs 1d4", (4, 4, 4), ""),
        ("highest 2d4 vs 3", (2, 2), ""),
        (
            "highest 2d4, 2d4 vs 1d4",
            (2, 2, 1, 1, 3),
            "Under Summation it would go the other way for 1 of them.",
        ),
    ],
)
def test_a_second_opinion_is_given_only_where_it_differs(line, faces, said):
    assert second_opinion(parse(line), parse(line).roll(Faces(faces))) == said


def playtest_of(*rolls):
    playtest = Playtest()
    for line, faces, *who in rolls:
        list(
            playtest.add(
                parse(line),
                parse(line).roll(faces if isinstance(faces, Faces) else Faces(faces)),
                who,
                "Cat",
            )
        )
    return playtest


def test_every_figure_of_a_small_playtest():
    playtest = playtest_of(
        ("stroke 2d4 vs 3d4", (4, 4, 2, 4, 3, 3), "Pip"),
        ("stroke 2d4, 1d4 vs 2d4", (3, 1, 2, 3, 3), "Pip", "Moss"),
        ("stroke 3 vs 2d4", (4, 4, 4, 1)),
        ("highest 2d4 vs 2d4; 1d6", (4, 4, 4, 4, 6)),
    )
    assert findings(playtest) == {
        "Core mechanic: 1 contest": [
            ("Successes", "1 seen, 0.7 predicted. Too few rolls to tell."),
            ("Decided by the tie rule", "1."),
            ("Under D4 Summation", "Verdicts that would differ: 0 of 1. Successes: 1."),
            (
                "Under Stroke of Luck",
                "Verdicts that would differ: 0 of 1. Another 1 would need a bonus die "
                "that was never rolled, and 40% of those would differ. Expected successes: 0.6.",
            ),
        ],
        "Stroke of Luck: 4 contests": [
            ("Successes", "2 seen, 2.2 predicted. Too few rolls to tell."),
            ("Decided by the tie rule", "1."),
            ("The smaller pool won", "1 of 2 uneven contests."),
            ("Strokes", "2 seen, 0.4 predicted. Too few rolls to tell."),
            ("Best Stroke", "9, by Cat."),
            ("Under Core mechanic", "Verdicts that would differ: 0 of 3. Successes: 2."),
            ("Under D4 Summation", "Verdicts that would differ: 2 of 3. Successes: 0."),
            ("Not judged again", "1 contest with a known result."),
        ],
    }
    assert [shares for _, shares in side_by_side(playtest)] == [
        [Fraction(3, 4), Fraction(1, 2)],
        [Fraction(1, 4), 0],
        [Fraction(13, 20), Fraction(1, 2)],
    ]


def test_over_every_way_that_the_dice_can_fall_what_is_seen_is_what_was_predicted():
    line = "highest 2d4 vs 2d4"
    played = playtest_of(*((line, faces) for faces in product(range(1, 5), repeat=4))).played[
        "highest"
    ]
    assert played.successes.seen == played.successes.predicted
    for mechanic in MECHANICS:
        assert played.under[mechanic].successes == 256 * parse(f"{mechanic} 2d4 vs 2d4").chance()


def test_a_groups_range_allows_for_their_shared_opposing_roll():
    line, exact = "highest 1d4, 2d4, 1d4 vs 1d4", SuccessCount()
    outcomes, _ = every_way(line, most_faces=5)
    chances = [
        float(sum(p for each, p in outcomes if sum(r.success for r in each.rolls) == n))
        for n in range(4)
    ]
    for _ in range(40):
        exact.add(chances)
    played = playtest_of(*[(line, (1,) * 5)] * 40).played["highest"]
    assert played.successes.count.ordinary() == exact.ordinary()


def test_the_ordinary_range_of_even_chances():
    count, found = SuccessCount(), {}
    for tosses in range(1, 101):
        count.add([0.5, 0.5])
        found[tosses] = count.ordinary()
    assert (found[9], found[10], found[100]) == (None, range(2, 9), range(40, 61))


def test_on_fair_nights_it_cries_foul_about_as_seldom_as_it_says_and_loaded_dice_are_caught():
    rng = random.Random(0)
    lines = ["stroke 4d4 vs 3d4", "stroke 2d4 vs 5d4", "stroke 3d4, 2d4, 3d4 vs 2d4"] * 12

    def night(source):
        played = playtest_of(*((line, Faces(source=source)) for line in lines)).played["stroke"]
        return ["unusually" in beside_the_odds(seen) for seen in (played.successes, played.strokes)]

    nights = [night(lambda sides: rng.randint(1, sides)) for _ in range(400)]
    for fouls in map(sum, zip(*nights, strict=True)):
        assert 0.3 <= fouls / (400 / ONE_IN) <= 1.2
    assert night(lambda sides: max(rng.randint(1, sides), rng.randint(1, sides)))[1]


@pytest.mark.parametrize(
    ("line", "wanted", "obstacle", "pools"),
    [
        (
            "highest 3d4 vs 2d4",
            50,
            "No d4 pool gets them below 57.8%, because a 4 always wins.",
            "1d8 1d6 8d4",
        ),
        ("stroke 3d4 vs 2d4", 75, "", "2d4 1d4"),
        ("sum 30d4 vs 2d4", 50, "", "30d4 31d4"),
        (
            "stroke 3d4 vs 2d4",
            5,
            "No d4 pool gets them below 9.4%, because they beat even a Stroke that often.",
            None,
        ),
        ("highest 1d4 vs 2d4", 90, "Even against 1d4 they have only 62.5%.", "1d4"),
    ],
)
def test_a_difficulty_is_one_that_a_gm_can_use(line, wanted, obstacle, pools):
    advice = find_difficulty(parse(line), Fraction(wanted, 100))
    assert advice.obstacle == obstacle
    found = [str(each.opposing) for each in advice.offers]
    assert found == pools.split() if pools else abs(advice.offers[0].chance() * 100 - wanted) < 2
