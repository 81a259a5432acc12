import pytest

from strokeofluck.dice.frozen import replace
from strokeofluck.games.meddlers.pools import Pool


@pytest.mark.parametrize(
    "make",
    [
        lambda: replace(Pool(3), cuont=9),
        lambda: Pool(3, 4, 99),
        lambda: Pool(3, count=4),
        lambda: Pool(sides=4),
    ],
    ids=["unknown", "surplus", "twice", "missing"],
)
def test_wrong_fields_are_refused(make):
    with pytest.raises(TypeError, match="Pool takes"):
        make()
