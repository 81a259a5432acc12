import json
from fractions import Fraction

import pytest

from strokeofluck.cli.main import main
from tests import cases


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", cases.load("rolls", "plain-rolls"), ids=cases.name)
def test_roll_case(run, case):
    dice = ",".join(map(str, case["dice"]))
    printed = json.loads(
        run("roll", case["line"], "--dice", dice, "--json", *case.get("flags", []))[1]
    )
    assert {key: printed[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("case", cases.load("odds"), ids=cases.name)
def test_odds_case(run, case):
    printed = json.loads(run("odds", case["line"], "--json")[1])
    assert sum(map(Fraction, [*printed["values"].values(), printed["rest"]])) == 1
    assert Fraction(printed["rest"]) < Fraction(1, 10**9)
    printed["values"] = {v: printed["values"].get(v, "0") for v in case["expect"].get("values", ())}
    assert {key: printed[key] for key in case["expect"]} == case["expect"]


def test_json_has_every_key_and_the_rule_that_was_used(run):
    assert json.loads(run("roll", "luck", "--dice", "1 2, 3", "--json")[1]) == {
        "line": "luck margins",
        "value": 6,
        "opposing": None,
        "success": True,
        "band": None,
        "modifier": 4,
        "margin": 4,
        "critical": None,
        "dice": [1, 2, 3],
        "rolls": None,
    }


def test_a_line_needs_no_quotes_and_may_start_with_a_minus(run):
    assert run("roll", "-1d4", "+", "6", "--dice", "4")[1].startswith("-1d4+6\n2\n")


def test_a_seed_repeats_a_roll(run):
    assert run("roll", "99d6", "--seed", "7") == run("roll", "99d6", "--seed", "7")
    assert run("roll", "99d6", "--seed", "7") != run("roll", "99d6", "--seed", "8")


def test_odds_prints_a_chart(run):
    lines = run("odds", "3d4 vs 6d4", "--mechanic", "stroke")[1].splitlines()
    assert lines[2] == "Success: 40.7%"
    assert lines[9].split() == ["4", "42.2%", "57.8%", "84.4%", "#" * 30]
    assert "or more" in lines[-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "2d6 3"], "2d6 3\n      ^"),
        (["roll", "2d6", "--dice", "1"], "Too few"),
        (["roll", "2d6", "--dice", "one"], "whole numbers"),
        (["roll", "2d6", "--mechanic", "best"], "highest"),
        (["odds", "1000d1000"], "too long"),
        (["serve", "--port", "70000"], "65535"),
    ],
)
def test_a_refusal_exits_2_with_only_its_reason(run, arguments, cause):
    code, out, err = run(*arguments)
    assert (code, out) == (2, "")
    assert cause in err
