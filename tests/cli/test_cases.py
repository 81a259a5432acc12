"""The cases for groups, for fights and for dice as players say them, through the command."""

import json

import pytest

from strokeofluck.cli.main import main
from strokeofluck.games.lines import parse
from tests import cases


def as_expected(found, expected):
    """Just the keys, and the results, that a case names."""
    if isinstance(expected, list):
        return [as_expected(*pair) for pair in zip(found, expected, strict=True)]
    if isinstance(expected, dict):
        return {key: as_expected(found[key], value) for key, value in expected.items()}
    return found


@pytest.mark.parametrize(
    "case", cases.load("groups", "spoken", "two-readings", "fights"), ids=cases.name
)
def test_case(case, capsys):
    dice = ["--dice", ",".join(map(str, case["dice"]))] if "dice" in case else []
    code = main(["roll" if dice else "odds", case["line"], "--json", *dice])
    out, err = capsys.readouterr()
    assert code == (2 if "refused" in case else 0)
    for line in case.get("suggests", ()):
        assert line.replace(" ", "") in err.replace(" ", "")
    if "same_as" in case:
        assert str(parse(case["line"])) == str(parse(case["same_as"]))
    if "expect" in case:
        assert as_expected(json.loads(out), case["expect"]) == case["expect"]
        assert err == ""
