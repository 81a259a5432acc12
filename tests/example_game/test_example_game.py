"""Two folders and two registrations make a game. docs/code.md walks through them."""

import json

import pytest

from tests.checkout import Checkout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return Checkout(tmp_path_factory.mktemp("omens")).add_the_example_game()


def test_it_rolls_in_the_command(checkout):
    assert checkout.command("roll", "Omen 2", "--dice", "6,1").splitlines() == [
        "omen 2",
        "Good omen",
        "Omen: 6 (1)",
        "The best die is 6.",
    ]
    assert json.loads(checkout.command("odds", "omen 2", "--json"))["success"] == "11/36"


def test_it_rolls_on_the_page_with_its_heading_colour_history_tally_and_odds(checkout):
    assert checkout.python("-m", "tests.example_game.play") == ""
