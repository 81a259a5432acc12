"""Says who makes a roll, against whom and why."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from ..campaign.campaign import Campaign
from ..campaign.characters.consequences import HealthRoll
from ..campaign.characters.rollers import Member, Rollers
from ..campaign.favourites.favourite import Favourite, favourite_for
from ..campaign.limits import OptionalId, new_id
from ..dice import Frozen, fields_of, replace

Defence = Literal["dodge", "parry", "block", "defence"]
Purpose = Literal["", "attack", "attribute", Defence, HealthRoll]
"""An attribute is one that shock leaves alone."""
DEFENCES: tuple[Purpose, ...] = get_args(Defence)


class Penalty(Frozen):
    why: str
    amount: int
    who_id: OptionalId = ""


class RollContext(Rollers):
    """Says who rolls, against whom and why. An attempt hands it whole to its entry."""

    who: str = ""
    against: str = ""
    name: str = ""
    """This names the favourite or pool that is rolled."""
    question: str = ""
    sat_out: str = ""
    """This names those of the group who could not attempt the roll."""
    why_sat_out: str = ""
    against_name: str = ""
    """This names the roll that opposes."""
    purpose: Purpose = ""
    penalties: tuple[Penalty, ...] = ()
    """These are in the line already."""
    by_a_foe: bool = False
    is_harmless: bool = False
    """If true, its success leads to no damage, though no character's roll says so."""
    table: OptionalId = ""
    """It is made on the table with this id, and its verdict is the text that was drawn."""
    eased: int = 0
    """A bonus raises a luck roll's target, so its row is that of a total this much lower."""
    follows: OptionalId = ""
    """A defence or damage answers the hit that has this entry."""

    @property
    def members(self) -> tuple[Member, ...]:
        return self.group or (Member(self.who, self.who_id, self.own),)

    def made_by(
        self, members: Sequence[Member], sat_out: Mapping[str, str] | None = None
    ) -> "RollContext":
        """`sat_out` says why, by name. One who is left of a group rolls alone."""
        names = ", ".join(filter(None, (self.sat_out, *(sat_out or ()))))
        why = ", ".join(filter(None, dict.fromkeys((self.why_sat_out, *(sat_out or {}).values()))))
        context = replace(self, group=tuple(members), sat_out=names, why_sat_out=why)
        if members[1:]:
            return context
        [one] = members
        return replace(context, who=one.who, who_id=one.who_id, own=one.own, group=())

    @property
    def heading(self) -> list[str]:
        against = f"vs {self.against}" if self.against else ""
        who = f"{self.who} {against}".strip()
        why = self.purpose * (self.purpose in get_args(HealthRoll))
        return list(filter(None, (who, self.name, why, self.question, self.sitting_out)))

    @property
    def sitting_out(self) -> str:
        why = self.why_sat_out and f" ({self.why_sat_out})"
        return self.sat_out and f"{self.sat_out} sat out{why}"


def favourite_of(line: str, context: RollContext, campaign: Campaign) -> Favourite:
    """Make a favourite, as yet unnamed, that is tied to the characters whose roll this is."""
    if table := campaign.table(context.table):
        return favourite_for(table)
    group = tuple(replace(each, who="") for each in context.group)
    who = context.who_id if context.own else ""
    ids = Rollers(who, context.against_id, context.own, context.against_own, group)
    ids = replace(ids, of_someone_deleted=context.of_someone_deleted)
    return Favourite(new_id(), "", line, characters=ids).with_line(line, campaign.find)


def context_of(favourite: Favourite, campaign: Campaign) -> RollContext:
    """Leave out anyone who has been deleted."""
    ids = favourite.characters
    if not (favourite.table or all(map(campaign.find, favourite.references()))):
        ids = replace(ids, of_someone_deleted=True)
    if not all(campaign.character(each.who_id) for each in ids.members):
        ids = replace(ids, who_id="", own="", group=())
    if not campaign.character(ids.against_id):
        ids = replace(ids, against_id="", against_own="")
    context = RollContext(name=favourite.name, is_harmless=favourite.is_harmless)
    return replace(context, **fields_of(ids))
