"""Holds the page's state, which refers to characters, pools and answers only by id."""

from typing import Literal

from ...campaign.limits import Id, OptionalId
from ...dice import Frozen, replace
from ...fight.turns import Fight


class LatestResult(Frozen):
    """Points to the entry of history that is on the result card."""

    entry: Id
    follows_table: bool = True
    """If true, the roll left its rule to the table, as a favourite made from it then does."""
    screen: str = ""
    other_try: OptionalId = ""
    """Luck, or undoing it, put this result in place of that entry's."""


Role = Literal["actor", "opponent"]


class Choice(Frozen):
    """Points to the roll that was tapped. Anyone else in that place takes theirs of its name."""

    who: OptionalId
    id: str
    name: str
    """This stands in once that roll has been deleted."""


class Place(Frozen):
    who: tuple[OptionalId, ...] = ()
    """Several are a group."""
    choice: Choice | None = None
    is_awaited: bool = False
    """If true, someone has yet to be tapped for it."""
    is_cleared: bool = False
    """If false, the only character in play takes the place of whoever acts."""


class Scene(Frozen):
    """Says who acts against whom, on every screen that has characters."""

    actor: Place = Place()
    opponent: Place = Place()
    marker: Role | None = None
    """The next name that is tapped takes this place. It is None at first, and after a roll."""
    group_aside: Place = Place()
    swap_brings_group: bool = False
    lately: tuple[str, ...] = ()
    """Each is the id of a character and of a roll that they made, with the latest first."""

    def place(self, role: Role) -> Place:
        return self.actor if role == "actor" else self.opponent


class Play(Frozen):
    """Holds the state of play, all of which comes back at launch."""

    screen: str
    game: str
    setups: dict[type[Frozen], Frozen]
    scene: Scene = Scene()
    fight: Fight | None = None
    order_by: str | None = None
    """The user last chose to order a fight by the roll of this name, or with "" by Speed."""
    results: tuple[LatestResult, ...] = ()
    """Each screen has its own, and the latest of all comes last."""
    chart: Literal["exactly", "at_least", "at_most"] = "exactly"

    @property
    def latest(self) -> LatestResult | None:
        return next((each for each in self.results if each.screen == self.game), None)

    def showing(self, result: LatestResult) -> "Play":
        others = (each for each in self.results if each.screen != result.screen)
        return replace(self, results=(*others, result))
