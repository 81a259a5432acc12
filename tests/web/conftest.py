import pytest

from tests.saved import CAST, NOW, full_table
from tests.web.player import Player


@pytest.fixture
def player():
    """Has saved nothing."""
    return Player()


@pytest.fixture
def gm():
    return Player(characters=CAST, reminded=NOW)


@pytest.fixture
def full():
    return Player(**full_table()).open()
