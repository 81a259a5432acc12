"""Holds the page's state, which refers to characters, pools and answers only by id."""

from typing import Literal

from ...campaign.limits import Id, Reference
from ...dice.frozen import Frozen


class LatestResult(Frozen):
    """Points to the entry of history that is on the result card."""

    entry: Id
    number: int
    """This counts up, and so tells two equal results apart."""
    follows_table: bool = True
    """If true, the roll left its rule to the table, as a favourite made from it then does."""
    screen: str = ""
    before: Reference = ""
    """This entry was on the card until then."""


class Play(Frozen):
    """Holds the state of play, all of which comes back at launch."""

    screen: str
    game: str
    setups: dict[type[Frozen], Frozen]
    latest: LatestResult | None = None
    set_up_since: bool = False
    """If true, a set-up has changed since that roll, and so is what Save more likely means."""
    chart: Literal["exactly", "at_least", "at_most"] = "exactly"
