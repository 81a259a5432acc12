"""A roll is found by anything that its row shows."""

import pytest

from tests.web.player import Player


@pytest.fixture(scope="module")
def gm():
    gm = Player().open()
    for line in (
        "8d6%20%23%20Fireball%20at%20the%20Caf%C3%A9",
        "sum%203d4%20vs%202d4",
        "2d6-1%5Bcold%5D",
    ):
        gm.follow(f"#roll={line}")
        gm.roll()
    gm.go("Campaign", "History")
    return gm


@pytest.mark.parametrize(
    ("letters", "found"),
    [
        *((each, "8d6") for each in ("8d6", "FIREBALL", "cafe", "CAFÉ fire", "cafe\u0301")),
        ("summation", "3d4"),
        ("2d6-1", "cold"),
        ("cold", "cold"),
    ],
)
def test_the_list_and_its_export_hold_just_what_was_found(gm, letters, found):
    gm.type("Search", letters)
    [row] = gm.all("*[@id='page']//li[details]")
    assert found in "".join(row.itertext())
    gm.more("History")
    [_, exported] = gm.downloaded("Export these as CSV").splitlines()
    assert found in exported.decode()
