"""The page's state. It refers to characters, pools and answers by id, and copies none of them."""

from typing import Literal

from ...campaign.entries import Member
from ...campaign.limits import Id, Reference
from ...dice.frozen import Frozen
from ...dice.roll import Roll


class LatestResult(Frozen):
    """The entry of history that is on the result card."""

    entry: Id
    number: int
    """Counts up, and so tells two equal results apart."""
    follows_table: bool = True
    """Whether it left its rule to the table, as a favourite made from it then does."""
    screen: str = ""
    """The play screen where it was rolled."""
    before: Reference = ""
    """The entry that was on the card until then."""


class Play(Frozen):
    """The state of play, all of which comes back at launch."""

    screen: str
    game: str
    """The play screen that is open, or was last."""
    setups: dict[type[Frozen], Frozen]
    """Each game's set-up, by its type."""
    latest: LatestResult | None = None
    set_up_since: bool = False
    """Whether a set-up has changed since that roll, and so is what Save more likely means."""
    chart: Literal["exactly", "at_least", "at_most"] = "exactly"


class Attempt(Frozen):
    """A roll on its way from a tap to a result."""

    roll: Roll
    form: str = ""
    """The game whose form it came from, if it did."""
    who_id: str = ""
    against_id: str = ""
    who: str = ""
    """With `against`, a name from history, for someone who is no longer saved."""
    against: str = ""
    name: str = ""
    own: str = ""
    """The id of the character's own roll that it is."""
    group: tuple[Member, ...] = ()
    follows: str = ""
    """For damage, the entry of the hit."""
    question: str | None = None
    """None takes whatever is typed."""
    entered: bool = False
    given: tuple[int, ...] = ()
    """The faces entered so far."""
    improves: LatestResult | None = None
    """A result that this one takes the place of."""
    stays: tuple[int, ...] = ()
    """That result's faces."""
    carried: int = 0
    spent: Literal["", "luck", "serendipity"] = ""
    payer: str | None = None
    """The id of whoever spends that, "" for nobody who is saved, and None until asked."""
