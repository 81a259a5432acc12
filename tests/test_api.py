import doctest
from fractions import Fraction
from pathlib import Path

import pytest

import strokeofluck
from strokeofluck import RollError, odds, roll
from tests import cases

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("case", cases.load("rolls", "plain-rolls"), ids=cases.name)
def test_roll_case(case):
    result = roll(case["line"], dice=case["dice"], **cases.keywords(case))
    assert {key: getattr(result, key) for key in case["expect"]} == case["expect"]


def test_the_public_names():
    assert strokeofluck.__all__ == ["Odds", "Result", "RollError", "odds", "roll"]


def test_faces_come_from_the_source_that_is_passed_in():
    result = roll("2d8 vs 1d4", source=lambda sides: sides - 1)
    assert (result.dice, result.value, result.opposing) == ((7, 7, 3), 7, 3)


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ([4, 4], "Too few faces.*bonus die"),
        ([4, 3, 1], "Too many faces"),
        ([5, 1], "Face 1 is 5, which a d4 cannot show"),
        ([1, 0], "Face 2 is 0"),
        ([1, 2.0], "Face 2 is 2.0"),
    ],
)
def test_wrong_faces_are_refused(dice, cause):
    with pytest.raises(RollError, match=cause):
        roll("stroke 2d4", dice=dice)


def test_an_unknown_mechanic_is_refused():
    with pytest.raises(RollError, match="highest, sum, stroke"):
        odds("3d4 vs 2d4", mechanic="summation")


def test_results_are_immutable():
    result = odds("destiny")
    with pytest.raises(AttributeError):
        result.success = Fraction(1)
    assert result == odds("DESTINY")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted
    assert not outcome.failed


def test_a_real_d10_or_d100_shows_0_for_its_top_face():
    assert roll("d% + d10", dice=[0, 0]).dice == (100, 10)
    with pytest.raises(RollError, match="cannot show"):
        roll("d20", dice=[0])
